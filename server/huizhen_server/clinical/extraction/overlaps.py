"""Which of the overlapping matches in a passage stand. In general the longer wins."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from huizhen_kb.lexicon import Match
from huizhen_kb.pack import Pack
from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Cue, Kind

_FEATURES = (Role.FEATURE, Role.BOUND_FEATURE)
_FINDINGS = (Role.CONCEPT, Role.NORMAL)
_MEASURED, _GIVEN = "measured", "given"
# These say something of a finding even from within its wording, as 右 does in 右下腹.
_PERVASIVE = frozenset(
    {
        *(Cue.LEFT, Cue.RIGHT, Cue.BOTH, Cue.ONE_SIDE, Cue.NOW, Cue.FLARE, Cue.WHEN_AFTER, Cue.PAST_AFTER),
        *(
            Cue.ALLERGY,
            Cue.STOPPED,
            Cue.STOPPED_AFTER,
            Cue.TAKING,
            Cue.PLANNED,
            Cue.NOT_CLINICAL,
            Cue.NAMED_ONLY,
        ),
    }
)
_DENYING = (Cue.DENY, Cue.DENY_NEXT)
_DENIALS = frozenset({Cue.DENY, Cue.DENY_LIST, Cue.DENY_AFTER})


def settle(
    matches: Sequence[Match],
    size: int,
    measured: Sequence[tuple[int, int]],
    given: Sequence[tuple[int, int]],
    pack: Pack,
) -> list[Match]:
    """The matches that stand, in order of position."""
    covering: list[list[Match]] = [[] for _ in range(size)]
    for name, extents in ((_MEASURED, measured), (_GIVEN, given)):
        for start, end in extents:
            _cover(covering, Match(start, end, Role.CUE, name))
    standing = []
    open_matches = set(matches).difference(_misread_denials(matches))
    for _, _, match in sorted([(-_length(m), m.role is Role.CUE, m) for m in open_matches]):
        overlapped = covering[match.start] or covering[match.end - 1]
        if not (overlapped and any(_hides(outer, match, pack) for outer in _around(match, covering))):
            standing.append(match)
            _cover(covering, match)
    return sorted(match for match in standing if not _straddles(match, covering))


def _straddles(match: Match, covering: list[list[Match]]) -> bool:
    """Two characters that are the end of one word and the start of the next: 断发 in 间断发热."""
    if match.role is not Role.CONCEPT or match.end - match.start != 2 or match.parts:
        return False
    left = (m for m in covering[match.start] if m.end == match.start + 1 and m.start < match.start)
    right = (m for m in covering[match.start + 1] if m.start == match.start + 1 and m.end > match.end)
    return all(
        any(m.role in (Role.CONCEPT, Role.SITE) and not m.parts for m in side) for side in (left, right)
    )


def _misread_denials(matches: Sequence[Match]) -> Iterator[Match]:
    """Wording that only opens a longer denial (无尿 in 无尿频), and normality that is denied (神志不清)."""
    denying = sorted((m for m in matches if m.id in _DENYING and m.role is Role.CUE), reverse=True)
    if not denying:
        return
    denials = {m.start: m.end for m in denying}
    reaches = {m.start: m.end for m in sorted(m for m in matches if m.role is Role.CONCEPT and not m.parts)}
    for match in matches:
        after = denials.get(match.start, match.end)
        gaps = (p for one, two in pairwise(match.parts) for p in range(one[1], two[0]))
        opens_longer = match.role in _FINDINGS and after < match.end < reaches.get(after, 0)
        if opens_longer or (match.role is Role.NORMAL and not denials.keys().isdisjoint(gaps)):
            yield match


def _length(match: Match) -> int:
    return sum(end - start for start, end in match.parts) if match.parts else match.end - match.start


def _cover(covering: list[list[Match]], match: Match) -> None:
    for start, end in match.parts or [(match.start, match.end)]:
        for position in range(start, end):
            covering[position].append(match)


def _around(match: Match, covering: list[list[Match]]) -> Iterator[Match]:
    """The standing matches that hold this one, and for a cue also those that it cuts into."""
    last = covering[match.end - 1]
    if match.role is Role.CUE:
        for outer in (*covering[match.start], *last):
            inside = outer.start <= match.start and match.end <= outer.end
            if inside or (outer.role in (*_FINDINGS, *_FEATURES) and _length(outer) > 1 and not outer.parts):
                yield outer
    else:
        yield from (outer for outer in covering[match.start] if outer in last)


def _hides(outer: Match, inner: Match, pack: Pack) -> bool:
    same = (outer.start, outer.end) == (inner.start, inner.end)
    if inner.role is Role.CUE:
        return _hides_cue(outer, inner, same)
    if outer.role is Role.CUE:
        if outer.id == _MEASURED:
            return inner.role not in _FINDINGS or _kind(inner, pack) is Kind.DISEASE
        if outer.id == Cue.FALSE_CUE:
            return inner.role in _FEATURES
        return outer.id == Cue.NOT_CLINICAL and not same
    if outer.parts:
        return inner.role is outer.role and inner.id in pack.concepts[outer.id].lineage - {outer.id}
    if same or outer.role is Role.SPECIALTY:
        return False
    if inner.role is Role.SITE:
        return _hides_site(outer, inner, pack)
    if inner.role in _FEATURES:
        return _hides_feature(outer, inner, pack)
    if inner.role in _FINDINGS:
        return _hides_finding(outer, inner, pack)
    named_within = _kind(outer, pack) in (None, Kind.HISTORY, Kind.EXPOSURE)
    return outer.role is inner.role or (inner.role is Role.DRUG and not named_within)


def _kind(match: Match, pack: Pack) -> Kind | None:
    return pack.concepts[match.id].kind if match.role in _FINDINGS else None


def _hides_cue(outer: Match, cue: Match, same: bool) -> bool:
    if outer.id == _GIVEN:
        return not (cue.id in _DENIALS and cue.start == outer.start and not same)
    if outer.role is Role.CUE:
        return not same and outer.id != Cue.INSERTED and not outer.id.startswith("heading_")
    if cue.id in _PERVASIVE or cue.id.startswith("heading_"):
        return False
    if outer.role is Role.NORMAL and cue.id in _DENIALS:  # the denial in 淋巴结未触及 runs on to 肿大
        return False
    return not same or outer.role in _FINDINGS


def _hides_site(outer: Match, site: Match, pack: Pack) -> bool:
    """A site that opens a longer phrase can still be shared: 胸闷痛, 膝关节MRI示积液."""
    if outer.role in _FINDINGS:
        concept = pack.concepts[outer.id]
        return site.start != outer.start and concept.cell is None and concept.kind is not Kind.QUALIFIER
    return outer.role is not Role.TEST or site.start != outer.start


def _hides_feature(outer: Match, feature: Match, pack: Pack) -> bool:
    """A feature that closes a longer phrase can still take another site: 右下腹痛 holds 腹痛."""
    if outer.role is not Role.CONCEPT:
        return True
    concept = pack.concepts[outer.id]
    if concept.cell or outer.id == feature.id:
        return False
    return concept.kind is Kind.DISEASE or (feature.end != outer.end and not _is_word(feature, concept.kind))


def _is_word(feature: Match, around: Kind) -> bool:
    return around in (Kind.QUALIFIER, Kind.SYMPTOM) and feature.role is Role.FEATURE


def _hides_finding(outer: Match, inner: Match, pack: Pack) -> bool:
    around = _kind(outer, pack)
    if around is None:
        return outer.role is not Role.TEST or _kind(inner, pack) not in (Kind.IMAGING, Kind.ECG)
    if _kind(inner, pack) is Kind.QUALIFIER and outer.role is inner.role:
        return around not in (Kind.SYMPTOM, Kind.QUALIFIER) or inner.id == outer.id
    if around is Kind.QUALIFIER or outer.role is inner.role is Role.NORMAL:
        return False
    return outer.role is not inner.role or outer.id not in pack.concepts[inner.id].lineage - {inner.id}
