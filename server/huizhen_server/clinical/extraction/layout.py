"""A passage as words, clauses and sentences, with the pack's phrases that stand once overlaps are settled."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from huizhen_kb.lexicon import Match
from huizhen_kb.pack import Pack
from huizhen_kb.terms import Role
from huizhen_kb.wording import is_han
from huizhen_server.clinical.extraction.overlaps import settle
from huizhen_server.clinical.reading import Origin, Side

Extent = tuple[int, int]

_SENTENCE_ENDS = frozenset(".。!?;\n")
_ABBREVIATED = frozenset({"dr", "mr", "mrs", "ms", "vs", "approx", "abd", "pt", "hx"})


@dataclass(slots=True)
class Mention:
    """A finding in words. Its context is judged at `anchors`: 腹部无压痛 is denied at 压痛."""

    concept: str
    start: int
    end: int
    anchors: tuple[int, ...]
    origin: Origin = Origin.WORDING
    normal: bool = False
    side: Side | None = None


class Layout:
    """`measured` and `timed` are the offsets of measurements and times; `given` those of a caller's spans."""

    def __init__(
        self,
        text: str,
        folded: str,
        pack: Pack,
        *,
        measured: Iterable[Extent],
        timed: Iterable[Extent],
        given: Iterable[Extent],
    ) -> None:
        self.text = text
        self.words, self.starts, self.ends, matches = pack.lexicon.scan(text, folded)
        self.size = len(self.words)
        self.measured = [self.extent(*each) for each in measured]
        self.timed = [self.extent(*each) for each in timed]
        self.given = [self.extent(*each) for each in given]
        settled = settle(matches, self.size, self._unclaimed(), self.given, pack)
        self.matches: dict[Role, list[Match]] = defaultdict(list)
        self.cues_from: dict[int, list[Match]] = defaultdict(list)
        self.cues_to: dict[int, list[Match]] = defaultdict(list)
        for match in settled:
            self.matches[match.role].append(match)
            if match.role is Role.CUE:
                self.cues_from[match.start].append(match)
                self.cues_to[match.end].append(match)
        self._cue_places = [cue.start for cue in self.matches[Role.CUE]]
        self._cue_ids = [cue.id for cue in self.matches[Role.CUE]]
        self._divide()
        self._strange = [0, *accumulate(not known for known in self._known(settled))]

    def extent(self, start: int, end: int) -> Extent:
        """The words that overlap these offsets."""
        return bisect_right(self.ends, start), bisect_left(self.starts, end)

    def offsets(self, start: int, end: int) -> Extent:
        return self.starts[start], self.ends[end - 1]

    def strange(self, start: int, end: int) -> int:
        """How many of these words the pack does not know."""
        return self._strange[end] - self._strange[start] if end > start else 0

    def cue_from(self, position: int, *cues: str) -> Match | None:
        return _first(self.cues_from[position], cues) if position in self.cues_from else None

    def cue_to(self, position: int, *cues: str) -> Match | None:
        return _first(self.cues_to[position], cues) if position in self.cues_to else None

    def has_cue(self, start: int, end: int, *cues: str) -> bool:
        places = self._cue_places
        return not set(cues).isdisjoint(self._cue_ids[bisect_left(places, start) : bisect_left(places, end)])

    def is_chinese(self, position: int) -> bool:
        return self.words[position] >= "\u3400" and is_han(self.words[position][0])

    def clause_of(self, position: int) -> Extent:
        return self.clauses[self.clause[position]]

    def _unclaimed(self) -> list[Extent]:
        """A caller's span takes the words after it from a measurement: "[troponin] negative"."""
        claimed = {start for start, _ in self.given}
        return [extent for extent in self.measured if extent[0] not in claimed]

    def _divide(self) -> None:
        """A clause and a sentence each include the mark that ends them."""
        words, last = self.words, self.size - 1
        stops = {p for p, word in enumerate(words) if word in _SENTENCE_ENDS and not self._abbreviates(p)}
        stops.update(start - 1 for start in self._numbered_items())
        pauses = {p for p, word in enumerate(words) if word == ","}
        if not self.text.isascii():
            pauses.update(filter(self._spaced, range(last)))
        self.clause: list[int] = []
        self.sentence: list[int] = []
        self.clauses: list[Extent] = []
        start = sentence = 0
        for position in sorted({*stops, *pauses, last} - {-1}):
            self.clause += [len(self.clauses)] * (position + 1 - start)
            self.sentence += [sentence] * (position + 1 - start)
            self.clauses.append((start, position + 1))
            start = position + 1
            sentence += position in stops

    def _abbreviates(self, position: int) -> bool:
        if self.words[position] != "." or position == 0:
            return False
        before = self.words[position - 1]
        initial = len(before) == 1 and before.isascii() and before.isalpha()
        follows = self.text[self.ends[position] : self.ends[position] + 2].strip()[:1]
        return before in _ABBREVIATED or (initial and follows.islower())

    def _numbered_items(self) -> Iterator[int]:
        """Where each later item of a numbered list starts: 2、头痛, (2)头痛, ②头痛."""
        words = self.words
        for position in (p for p in range(1, self.size - 1) if words[p][0].isdigit()):
            if not self.text[self.starts[position]].isdecimal() and is_han(words[position + 1][0]):
                yield position
            elif words[position + 1] in "、)" and len(words[position]) <= 2 and position + 2 < self.size:
                start = position - (words[position - 1] == "(")
                apart = is_han(words[start - 1]) or self.starts[start] > self.ends[start - 1]
                if start and apart and words[position + 2].isalpha():
                    yield start

    def _spaced(self, position: int) -> bool:
        """Chinese typed in haste has spaces for commas."""
        apart = self.starts[position + 1] > self.ends[position]
        return apart and self.is_chinese(position) and self.is_chinese(position + 1)

    def _known(self, matches: Sequence[Match]) -> list[bool]:
        known = [not word[0].isalpha() for word in self.words]
        extents = [part for match in matches for part in match.parts or [(match.start, match.end)]]
        for start, end in (*extents, *self.measured, *self.timed, *self.given):
            known[start:end] = [True] * (end - start)
        return known


def _first(matches: list[Match], cues: tuple[str, ...]) -> Match | None:
    for match in matches:
        if match.id in cues:
            return match
    return None
