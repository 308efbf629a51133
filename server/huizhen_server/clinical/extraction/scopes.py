"""How far each cue reaches: which words are denied, doubted, past, supposed or about someone else."""

from typing import NamedTuple

from huizhen_kb.lexicon import Match
from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Cue
from huizhen_server.clinical.extraction.afterwords import Afterword, afterwords, is_answer
from huizhen_server.clinical.extraction.items import ASSERTING, DENYING, Items
from huizhen_server.clinical.extraction.layout import Layout
from huizhen_server.clinical.reading import Polarity, Subject, Timing

_CHINESE_SLACK = 6  # unknown characters in a row that a denial can cross
_TURNING = frozenset({*ASSERTING, *DENYING, Cue.DOUBT, Cue.PAST, Cue.SUPPOSE, Cue.RELATIVE, Cue.OTHER_PERSON})


class Scope(NamedTuple):
    """`None` where no cue speaks, so that the section can."""

    polarity: Polarity | None = None
    timing: Timing | None = None
    subject: Subject | None = None


def read_scopes(layout: Layout, items: Items) -> list[Scope]:
    """One scope for each word."""
    scopes = _Sweep(layout, items).run()
    for end, _ in layout.timed:  # in 无发热胸痛2小时 a comma is more likely missing than the pain denied
        start = items.starts.get(end)
        if start in items.starts and scopes[end - 1].polarity is Polarity.ABSENT:
            scopes[start:end] = [scope._replace(polarity=Polarity.UNCERTAIN) for scope in scopes[start:end]]
    for afterword in afterwords(layout, items):
        for position in afterword.words:
            scopes[position] = _amended(scopes[position], afterword)
    return scopes


def _amended(scope: Scope, afterword: Afterword) -> Scope:
    says = afterword.says
    if isinstance(says, Subject):
        return scope._replace(subject=says)
    if isinstance(says, Timing):
        return scope._replace(timing=scope.timing or says)
    return (
        scope._replace(polarity=says) if afterword.pointed or scope.polarity is not Polarity.ABSENT else scope
    )


class _Sweep:
    """One pass from left to right. `_cue` is the denial or doubt whose scope is open."""

    def __init__(self, layout: Layout, items: Items) -> None:
        self._layout, self._items = layout, items
        self._relievers = {m.start for m in layout.matches[Role.BOUND_FEATURE] if m.id in ("better", "worse")}
        self._scope = Scope()
        self._cue: Match | None = None

    def run(self) -> list[Scope]:
        layout, scopes = self._layout, []
        turning = {cue.start for cue in layout.matches[Role.CUE] if cue.id in _TURNING}
        for clause, (start, end) in enumerate(layout.clauses):
            if clause == 0 or layout.sentence[start] != layout.sentence[start - 1]:
                self._scope, self._cue = Scope(), None
            else:
                self._cross_comma(clause)
            for position in range(start, end):
                if self._cue and self._lapses(self._cue, position):
                    self._open(None, None)
                if position in turning:
                    self._turn(layout.cues_from[position])
                scopes.append(self._scope)
        return scopes

    def _open(self, polarity: Polarity | None, cue: Match | None) -> None:
        self._scope, self._cue = self._scope._replace(polarity=polarity), cue

    def _cross_comma(self, clause: int) -> None:
        layout, items, cue = self._layout, self._items, self._cue
        start, end = layout.clauses[clause]
        chinese = layout.is_chinese(cue.start if cue else start)
        if cue and cue.end < start and not items.continues_denial(clause, cue):
            # In 无畏寒，头痛、恶心 the writer may mean either.
            formal = layout.words[cue.start] == "无" and items.any_within(cue.end, start)
            self._open(*((Polarity.UNCERTAIN, cue) if formal and items.only_names(clause) else (None, None)))
        if self._scope == Scope() or items.is_list_item(clause, strict=True):
            return
        afresh = chinese or layout.cue_from(start, *DENYING) or layout.has_cue(start, end, Cue.PATIENT)
        if afresh and self._scope.timing is not Timing.CURRENT:
            self._scope = self._scope._replace(timing=None)
        if chinese and not layout.cue_from(start, Cue.AFFIRM):
            self._scope = self._scope._replace(subject=None)

    def _lapses(self, cue: Match, position: int) -> bool:
        layout, distance = self._layout, position - cue.end
        if distance <= 0:
            return False
        if cue.id == Cue.DENY_NEXT:
            return distance > 1 or not layout.cue_to(position, Cue.FILLER)
        if position - 1 in self._relievers and distance <= 3:  # 未能缓解胸痛 denies the relief alone
            return True
        if cue.id == Cue.DENY_LIST or distance <= 3:
            return False
        if layout.words[position - 1] == ":":
            return True
        far = distance > _CHINESE_SLACK and layout.is_chinese(cue.start)
        return far and layout.strange(position - _CHINESE_SLACK - 1, position) > _CHINESE_SLACK

    def _turn(self, cues: list[Match]) -> None:
        if any(self._cue and cue.id in ASSERTING and self._ends(self._cue, cue) for cue in cues):
            self._open(None, None)
        for cue in cues:
            denied = self._scope.polarity is Polarity.ABSENT
            if cue.id in DENYING:
                if not (is_answer(cue, self._layout, self._items) or (denied and cue.id == Cue.DENY_NEXT)):
                    self._open(Polarity.ABSENT, cue)
            elif cue.id == Cue.DOUBT and not denied:
                self._open(Polarity.UNCERTAIN, cue)
            elif cue.id in _TURNING:
                self._scope = Scope(self._scope.polarity, self._timing(cue), self._subject(cue))

    def _ends(self, denial: Match, cue: Match) -> bool:
        """A verb that leads on to the denied thing is part of the denial: "denies that she had"."""
        layout, depth = self._layout, self._depth(cue)
        if cue.id == Cue.NOW:
            return depth == 0
        before = layout.words[cue.start - 1]
        if cue.id not in (Cue.AFFIRM, Cue.PATIENT) or depth == 0 or before == "and":
            return True
        if layout.words[cue.start] == "感" or before == "that":
            return False
        complement = denial.id == Cue.DENY_LIST or "that" in layout.words[denial.end : denial.end + 3]
        later_item = layout.clause[cue.start] > layout.clause[denial.start] and not layout.is_chinese(
            cue.start
        )
        if complement and later_item:
            return depth < 2
        far = cue.start - denial.end > (6 if complement else 2)
        return far or self._items.any_within(denial.end, cue.start)

    def _timing(self, cue: Match) -> Timing | None:
        timing = self._scope.timing
        match cue.id:
            case Cue.SUPPOSE:
                return Timing.HYPOTHETICAL
            case Cue.PAST | Cue.NOW if timing is not Timing.HYPOTHETICAL:
                return Timing.PAST if cue.id == Cue.PAST else Timing.CURRENT
            case Cue.CONTRAST:
                return None
            case Cue.AFFIRM if timing is Timing.PAST and not self._layout.is_chinese(cue.start):
                # "a man with previous gallstones has chills"
                return None if self._items.any_within(max(cue.start - 2, 0), cue.start) else timing
        return timing

    def _subject(self, cue: Match) -> Subject | None:
        subject = self._scope.subject
        match cue.id:
            case Cue.PATIENT:
                return Subject.PATIENT
            case Cue.RELATIVE if not self._is_company(cue):
                return Subject.FAMILY
            case Cue.OTHER_PERSON if self._depth(cue) <= 2 and not self._is_company(cue):
                return Subject.OTHER
            case Cue.CONTRAST:
                return None
            case Cue.NOW if self._depth(cue) == 0 and subject is not Subject.PATIENT:
                return None
        return subject

    def _is_company(self, cue: Match) -> bool:
        """与母亲争吵后胸闷 and "at dinner with his brother" are still about the patient."""
        before = self._layout.cue_to(cue.start, Cue.AT, Cue.COMPANY)
        return bool(before) and not self._layout.cue_from(cue.end, Cue.AFFIRM, Cue.AT)

    def _depth(self, cue: Match) -> int:
        """How many words of its clause stand before a cue."""
        return cue.start - self._layout.clause_of(cue.start)[0]
