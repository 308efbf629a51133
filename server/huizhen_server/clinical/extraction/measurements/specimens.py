"""Which specimen a name is about: 白细胞 in a urinalysis is not the blood count."""

import re

from huizhen_kb.analytes import Meaning, Name, Specimen
from huizhen_server.clinical.extraction.measurements import words

_REPORTS = [(specimen, re.compile(cue)) for specimen, cue in words.SPECIMEN_REPORTS.items()]
_REPORT = re.compile("|".join(words.SPECIMEN_REPORTS.values()))  # without groups, which slow the search
_PREFIX = re.compile("|".join(f"(?P<{specimen}>{cue})$" for specimen, cue in words.SPECIMEN_PREFIXES.items()))
_NAMED_AS_BLOOD = re.compile(words.SPECIMEN_PREFIXES[Specimen.BLOOD])
_REPORT_END = re.compile(r"。|\.\s|\n\n")
_REACH = 160
_LONGEST_PREFIX = 8
_LONGEST_CUE = 20


class Specimens:
    """Follows the reports in one text. Names must be asked about in order."""

    def __init__(self, folded: str) -> None:
        self._folded = folded
        self._current = Specimen.BLOOD
        self._since = 0
        self._scanned = 0

    @staticmethod
    def is_prefix(folded: str) -> bool:
        """Whether these words, before a name, say nothing but its specimen."""
        return not folded or bool(_PREFIX.fullmatch(folded) or _REPORT.fullmatch(folded.strip()))

    def meanings(self, name: Name) -> tuple[list[Meaning], list[Meaning]]:
        """What the name means here, and what it means if its unit turns out to be the blood test's."""
        if all(meaning.analyte.specimen is Specimen.ANY for meaning in name.meanings):
            return list(name.meanings), []
        self._advance(name.start)
        prefix = _PREFIX.search(self._folded, max(0, name.start - _LONGEST_PREFIX), name.start)
        specimen = Specimen(prefix.lastgroup or "") if prefix else self._current
        anywhere = [meaning for meaning in name.meanings if not meaning.local]
        if specimen is Specimen.BLOOD or _NAMED_AS_BLOOD.match(self._folded, name.start, name.end):
            return anywhere, []
        if own := [meaning for meaning in name.meanings if meaning.analyte.specimen is specimen]:
            return own, [] if prefix else anywhere
        if prefix or specimen in (Specimen.CSF, Specimen.OTHER_FLUID):  # these hold what blood does
            return [meaning for meaning in anywhere if meaning.analyte.specimen is not Specimen.BLOOD], []
        return anywhere, []

    def read(self, meaning: Meaning, end: int) -> None:
        """A result keeps its specimen's report open, and closes any other."""
        if meaning.analyte.specimen is not Specimen.ANY:
            self._current, self._since = meaning.analyte.specimen, end

    def _advance(self, at: int) -> None:
        for report in _REPORT.finditer(self._folded, max(self._scanned, self._since, at - _REACH), at):
            self._current = next(kind for kind, cue in _REPORTS if cue.match(self._folded, report.start()))
            self._since = report.end()
        self._scanned = max(self._since, at - _LONGEST_CUE)
        if self._current is not Specimen.BLOOD and (
            at - self._since > _REACH or _REPORT_END.search(self._folded, self._since, at)
        ):
            self._current = Specimen.BLOOD
