"""How far each cue reaches: which words are denied, doubted, past, supposed or about someone else."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from huizhen_kb.lexicon import Match
from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Cue
from huizhen_kb.wording import stem
from huizhen_server.clinical.extraction.layout import Extent, Layout
from huizhen_server.clinical.reading import Polarity, Subject, Timing

_LONGEST_ITEM = 6  # words in one item of a list with commas
_LONGEST_LIST = 30  # items
_BACKWARD_REACH = 40  # words
_CHINESE_SLACK = 6  # unknown characters in a row that a denial can cross
_ASSERTING = (Cue.AFFIRM, Cue.CONTRAST, Cue.PATIENT, Cue.FALSE_CUE, Cue.NOW, Cue.AFFIRM_AFTER)
_DENYING = (Cue.DENY, Cue.DENY_LIST, Cue.DENY_NEXT)
_TRAILING = frozenset(",.。;!?)\n了的啊呀呢吧")
_ADJECTIVES = frozenset(map(stem, ("negative", "free")))
_AFTER = {
    Cue.DENY_AFTER: Polarity.ABSENT,
    Cue.DENY: Polarity.ABSENT,
    Cue.DOUBT_AFTER: Polarity.UNCERTAIN,
    Cue.AFFIRM_AFTER: Polarity.PRESENT,
}
_LOOKING_BACK = frozenset({*_AFTER, Cue.PAST_AFTER, Cue.RESOLVED, Cue.RELATIVE})
_LOOKING_ON = frozenset(
    {*_ASSERTING, *_DENYING, Cue.DOUBT, Cue.PAST, Cue.SUPPOSE, Cue.RELATIVE, Cue.OTHER_PERSON}
)


class Scope(NamedTuple):
    """`None` where no cue speaks, so that the section can."""

    polarity: Polarity | None = None
    timing: Timing | None = None
    subject: Subject | None = None


@dataclass(slots=True)
class _Open:
    """The scopes that are open as the sweep passes."""

    polarity: Polarity | None = None
    cue: Match | None = None
    timing: Timing | None = None
    subject: Subject | None = None


class Scopes:
    """`items` are the extents of everything that a cue can apply to."""

    def __init__(self, layout: Layout, items: Iterable[Extent]) -> None:
        self._layout = layout
        self._item_starts: dict[int, int] = {}
        for start, end in items:
            if start < end:
                self._item_starts[end] = min(start, self._item_starts.get(end, start))
        self._timed = {
            layout.clause[start] for start, end in (*layout.timed, *layout.measured) if end > start
        }
        self._relievers = {
            match.start for match in layout.matches[Role.BOUND_FEATURE] if match.id in ("better", "worse")
        }
        self.at: list[Scope] = []
        self._sweep()
        self._doubt_timed_tails()
        for cue in layout.matches[Role.CUE]:
            if cue.id in _LOOKING_BACK:
                self._reach_back(cue)

    def _sweep(self) -> None:
        layout, state = self._layout, _Open()
        turning = {cue.start for cue in layout.matches[Role.CUE] if cue.id in _LOOKING_ON}
        for index, (start, end) in enumerate(layout.clauses):
            if index == 0 or layout.sentence[start] != layout.sentence[start - 1]:
                state = _Open()
            else:
                self._cross_comma(state, index)
            scope = Scope(state.polarity, state.timing, state.subject)
            for position in range(start, end):
                if position in turning or (state.cue and self._lapses(state.cue, position)):
                    self._step(state, position, layout.cues_from.get(position, ()))
                    scope = Scope(state.polarity, state.timing, state.subject)
                self.at.append(scope)

    def _doubt_timed_tails(self) -> None:
        """In 无发热胸痛2小时 a comma is more likely missing than the pain denied."""
        for end, _ in self._layout.timed:
            start = self._item_starts.get(end)
            if start in self._item_starts and self.at[end - 1].polarity is Polarity.ABSENT:
                self.at[start:end] = [
                    scope._replace(polarity=Polarity.UNCERTAIN) for scope in self.at[start:end]
                ]

    def _lapses(self, cue: Match, position: int) -> bool:
        layout = self._layout
        if position <= cue.end:
            return False
        if layout.words[position - 1] == ":" and position > cue.end + 3 and cue.id != Cue.DENY_LIST:
            return True
        if cue.id == Cue.DENY_NEXT:
            return position > cue.end + 1 or not layout.cue_to(position, Cue.FILLER)
        if (
            position - 1 in self._relievers and position - cue.end <= 3
        ):  # 未能缓解胸痛 denies the relief alone
            return True
        if (
            position - cue.end <= _CHINESE_SLACK
            or cue.id == Cue.DENY_LIST
            or not layout.is_chinese(cue.start)
        ):
            return False
        return layout.strange(position - _CHINESE_SLACK - 1, position) > _CHINESE_SLACK

    def _step(self, state: _Open, position: int, cues: Sequence[Match]) -> None:
        if state.cue and self._lapses(state.cue, position):
            state.polarity = state.cue = None
        for cue in cues:
            if cue.id in _ASSERTING and self._ends_denial(state, cue):
                state.polarity = state.cue = None
        for cue in cues:
            match cue.id:
                case Cue.DENY | Cue.DENY_LIST | Cue.DENY_NEXT if not self._answers(cue):
                    if cue.id != Cue.DENY_NEXT or state.polarity is not Polarity.ABSENT:
                        state.polarity, state.cue = Polarity.ABSENT, cue
                case Cue.DOUBT if state.polarity is not Polarity.ABSENT:
                    state.polarity, state.cue = Polarity.UNCERTAIN, cue
                case _:
                    self._set_time_and_subject(state, cue)

    def _set_time_and_subject(self, state: _Open, cue: Match) -> None:
        match cue.id:
            case Cue.PAST if state.timing is not Timing.HYPOTHETICAL:
                state.timing = Timing.PAST
            case Cue.AFFIRM if state.timing is Timing.PAST and self._follows_item(cue):
                state.timing = None  # "a man with previous gallstones has chills"
            case Cue.SUPPOSE:
                state.timing = Timing.HYPOTHETICAL
            case Cue.NOW if state.timing is not Timing.HYPOTHETICAL:
                state.timing = Timing.CURRENT
                state.subject = (
                    None if state.subject is not Subject.PATIENT and self._opens(cue) else state.subject
                )
            case Cue.CONTRAST:
                state.timing = state.subject = None
            case Cue.RELATIVE if not self._is_company(cue):
                state.subject = Subject.FAMILY
            case Cue.OTHER_PERSON if cue.start - self._layout.clause_of(cue.start)[
                0
            ] <= 2 and not self._is_company(cue):
                state.subject = Subject.OTHER
            case Cue.PATIENT:
                state.subject = Subject.PATIENT

    def _follows_item(self, cue: Match) -> bool:
        return not self._layout.is_chinese(cue.start) and self._has_item(max(cue.start - 2, 0), cue.start)

    def _is_company(self, cue: Match) -> bool:
        """与母亲争吵后胸闷 and "at dinner with his brother" are still about the patient."""
        before = self._layout.cue_to(cue.start, Cue.AT, Cue.COMPANY)
        return bool(before) and not self._layout.cue_from(cue.end, Cue.AFFIRM, Cue.AT)

    def _opens(self, cue: Match) -> bool:
        return cue.start == self._layout.clause_of(cue.start)[0]

    def _ends_denial(self, state: _Open, cue: Match) -> bool:
        """A verb that leads on to the denied thing is part of the denial: "denies that she had"."""
        layout, denial = self._layout, state.cue
        if denial is None:
            return False
        if cue.id == Cue.NOW:
            return self._opens(cue)
        if (
            cue.id not in (Cue.AFFIRM, Cue.PATIENT)
            or self._opens(cue)
            or layout.words[cue.start - 1] == "and"
        ):
            return True
        if layout.words[cue.start] == "感" or layout.words[cue.start - 1] == "that":
            return False
        complement = denial.id == Cue.DENY_LIST or "that" in layout.words[denial.end : denial.end + 3]
        if (
            complement
            and layout.clause[cue.start] > layout.clause[denial.start]
            and not layout.is_chinese(cue.start)
        ):
            return cue.start - layout.clause_of(cue.start)[0] < 2 or bool(layout.cue_to(cue.start, Cue.AND))
        return cue.start - denial.end > (6 if complement else 2) or self._has_item(denial.end, cue.start)

    def _answers(self, cue: Match) -> bool:
        """Whether a denial is the answer to what went before: "Fever: no", 肝脾未触及."""
        layout = self._layout
        end = layout.clause_of(cue.start)[1]
        if (
            cue.id == Cue.DENY_NEXT
            and cue.start in self._item_starts
            and layout.cue_from(cue.start, Cue.DENY_AFTER)
        ):
            return True
        if layout.words[cue.start] == "none" and layout.words[cue.start - 1] == ":":
            return True
        if end - cue.end > 3 or self._opens(cue):
            return False
        return all(word in _TRAILING for word in layout.words[cue.end : end])

    def _cross_comma(self, state: _Open, index: int) -> None:
        layout = self._layout
        start = layout.clauses[index][0]
        chinese = layout.is_chinese(state.cue.start if state.cue else start)
        if state.cue and state.cue.end < start:
            # 没有，夜里咳得厉害 is an answer, and "it has not eased, the arm aches" no list.
            bare = self._denies_nothing(state.cue, start)
            listed = (
                state.cue.id != Cue.DENY_NEXT and not bare and self._continues_list(index, state.cue, chinese)
            )
            # In 无畏寒，头痛、恶心 the writer may mean either.
            in_doubt = (
                layout.words[state.cue.start] == "无"
                and self._has_item(state.cue.end, start)
                and self._is_bare(index)
            )
            if not listed and in_doubt:
                state.polarity = Polarity.UNCERTAIN
            elif not listed:
                state.polarity = state.cue = None
        if not self._is_item(index, strict=True):
            if (
                chinese
                or layout.cue_from(start, *_DENYING)
                or layout.has_cue(*layout.clauses[index], Cue.PATIENT)
            ):
                state.timing = None if state.timing is not Timing.CURRENT else state.timing
            if chinese and not layout.has_cue(start, start + 1, Cue.AFFIRM):
                state.subject = None

    def _continues_list(self, index: int, cue: Match, chinese: bool) -> bool:
        """无发热，咳嗽 may assert the cough, so only a sure list carries a denial over a comma."""
        layout = self._layout
        if not self._is_item(index, strict=chinese):
            return False
        closed = layout.has_cue(*layout.clauses[index - 1], Cue.OR)
        start, end = layout.clauses[index]
        terse = self._is_item(index, strict=True) or (
            end - start <= 2 and cue.end >= layout.clauses[index - 1][0] - 8
        )
        if cue.id == Cue.DENY_LIST or (not chinese and not closed and terse):
            return True
        sentence = layout.sentence[cue.start]
        for later in range(index, min(index + _LONGEST_LIST, len(layout.clauses))):
            start, end = layout.clauses[later]
            if layout.sentence[start] != sentence:
                break
            if layout.has_cue(start, min(end, start + _LONGEST_ITEM * 2), Cue.OR):
                return not layout.has_cue(start, start + 1, *_DENYING)
            if not self._is_item(later, strict=chinese):
                break
        return False

    def _denies_nothing(self, cue: Match, start: int) -> bool:
        layout = self._layout
        if layout.words[start - 1] != "," or layout.clause[cue.start] != layout.clause[start - 1]:
            return False
        verbal = layout.words[cue.end - 1].endswith(("not", "n't", "never"))
        return cue.end == start - 1 or (verbal and not self._has_item(cue.end, start))

    def _has_item(self, start: int, end: int) -> bool:
        return any(position in self._item_starts for position in range(start + 1, end + 1))

    def _is_bare(self, index: int) -> bool:
        """Whether a clause only names findings, with no word about them."""
        layout = self._layout
        position = layout.clauses[index][1] - (not layout.is_chinese(layout.clauses[index][1] - 1))
        while position > layout.clauses[index][0]:
            joiner = layout.cue_to(position, Cue.AND)
            if position not in self._item_starts and not joiner:
                return False
            position = min(self._item_starts.get(position, position), joiner.start if joiner else position)
        return self._is_item(index, strict=True)

    def _is_item(self, index: int, *, strict: bool) -> bool:
        """Whether a clause is a mere list item, with no verb, time or value of its own."""
        layout = self._layout
        start, end = layout.clauses[index]
        head = next((p for p in range(start, end) if layout.cue_from(p, Cue.OR, Cue.AND)), end)
        if head == start:
            return bool(layout.cue_from(start, Cue.OR)) or (
                end - start <= 4 and not layout.has_cue(start, end, *_ASSERTING)
            )
        verb_zone = head if strict else min(head, start + 2)
        if layout.has_cue(start, verb_zone, *_ASSERTING, *_DENYING) or (index in self._timed and head == end):
            return False
        return layout.strange(start, head) == 0 if strict else head - start <= _LONGEST_ITEM + 1

    def _reach_back(self, cue: Match) -> None:
        polarity = _AFTER.get(Cue(cue.id)) if cue.id in _AFTER else None
        dash = self._layout.words[cue.start] == "-" and cue.end - cue.start == 1
        if (cue.id == Cue.DENY or dash) and not self._answers(cue):
            return
        layout = self._layout
        if (
            cue.id == Cue.RELATIVE and cue.start and layout.words[cue.start - 1] == "in"
        ):  # diabetes in her mother
            for position in range(self._list_start(cue, whole=True), cue.start):
                self.at[position] = self.at[position]._replace(subject=Subject.FAMILY)
        if polarity is None and cue.id not in (Cue.PAST_AFTER, Cue.RESOLVED):
            return
        if cue.id in (Cue.DENY_AFTER, Cue.DOUBT_AFTER) and self._leads_on(cue):
            return
        marks_one = layout.words[cue.start] in ("(", "-", "?", "吗") or layout.words[cue.start - 1] in (
            ":",
            "(",
        )
        for position in range(self._list_start(cue, whole=not marks_one), cue.start):
            scope = self.at[position]
            if polarity is None:
                self.at[position] = scope._replace(timing=scope.timing or Timing.PAST)
            elif polarity is Polarity.ABSENT or scope.polarity is not Polarity.ABSENT or marks_one:
                self.at[position] = scope._replace(polarity=polarity)

    def _leads_on(self, cue: Match) -> bool:
        """Whether a cue that can stand on either side is about what follows it: 头痛可能是偏头痛."""
        layout = self._layout
        if cue.id == Cue.DENY_AFTER:  # "negative deflections", but not "negative twice"
            following = cue.end < layout.size and layout.words[cue.start] in _ADJECTIVES
            return (
                following and layout.strange(cue.end, cue.end + 1) > 0 and cue.start not in self._item_starts
            )
        twin = layout.cue_from(cue.start, Cue.DOUBT)
        return bool(twin and twin.end == cue.end) and not self._answers(cue)

    def _list_start(self, cue: Match, *, whole: bool) -> int:
        """Where the item before a cue begins or, with `whole`, the list that the item ends."""
        layout = self._layout
        floor = max(layout.clause_of(cue.start)[0], cue.start - _BACKWARD_REACH)
        start = position = cue.start
        while position > floor and layout.strange(position, start) <= 2:
            if position in self._item_starts:
                start = position = max(self._item_starts[position], floor)
                joiner = layout.cue_to(position, Cue.AND, Cue.OR)
                if not (whole and joiner):
                    break
                start = position = joiner.start
            elif layout.cue_to(position, Cue.CONTRAST, Cue.AND) or start - position > _LONGEST_ITEM:
                break
            else:
                position -= 1
        return start
