"""The findings that a passage mentions, whether by their wording or by composition."""

from collections import defaultdict
from collections.abc import Iterator

from huizhen_kb.pack import Pack
from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Cue, Kind
from huizhen_server.clinical.extraction.composition import Composer, side_at
from huizhen_server.clinical.extraction.layout import Layout, Mention
from huizhen_server.clinical.reading import Origin

_BREAKS = (Cue.AND, Cue.OR, Cue.CONTRAST, Cue.NOT_CLINICAL, Cue.DENY, Cue.FALSE_CUE)


def find_mentions(layout: Layout, pack: Pack) -> list[Mention]:
    composer = Composer(layout, pack)
    composed, circumstances = composer.mentions(), composer.circumstances()
    worded = [
        mention
        for mention in _worded(layout, pack)
        if pack.concepts[mention.concept].kind is not Kind.SYMPTOM
        or not circumstances.issuperset(range(mention.start, mention.end))
    ]
    candidates = [*worded, *composed]
    covering: dict[int, list[Mention]] = defaultdict(list)
    for mention in candidates:
        for position in range(mention.start, mention.end):
            covering[position].append(mention)
    standing: dict[tuple[str, int, bool], Mention] = {}
    for mention in candidates:
        rivals = [other for other in covering[mention.anchors[-1]] if other is not mention]
        if not any(_outranks(other, mention, pack) for other in rivals):
            kept = standing.setdefault((mention.concept, mention.start, mention.normal), mention)
            kept.side = kept.side or mention.side
    found = list(standing.values())
    found += _reworded(layout, found, pack)
    return sorted(found, key=lambda mention: (mention.start, -mention.end, mention.concept))


def _reworded(layout: Layout, found: list[Mention], pack: Pack) -> list[Mention]:
    """Wording in another order counts only if it takes in a word that nothing else accounts for."""
    said = {(layout.clause[m.start], above) for m in found for above in pack.concepts[m.concept].lineage}
    reworded = []
    for index, (start, end) in enumerate(layout.clauses):
        if not layout.strange(start, end) or layout.is_chinese(start):
            continue
        for concept, positions in pack.rewordings.find(layout.words, start, end):
            first, last = positions[0], positions[-1]
            fresh = any(layout.strange(position, position + 1) for position in positions)
            broken = layout.has_cue(first, last + 1, *_BREAKS) or layout.cue_to(first + 1, *_BREAKS)
            if fresh and not broken and (index, concept) not in said:
                said.add((index, concept))
                reworded.append(Mention(concept, first, last + 1, positions, Origin.INFERRED))
    return reworded


def _worded(layout: Layout, pack: Pack) -> Iterator[Mention]:
    # Whether a drug is being taken is read with the drug, which may have been stopped.
    drugs = {
        (match.start, match.end, concept)
        for match in layout.matches[Role.DRUG]
        for name in pack.drug_classes[match.id]
        for concept in pack.entries.drugs[name].taking
    }
    names = [
        m for m in layout.matches[Role.CONCEPT] if not m.parts and pack.concepts[m.id].kind is Kind.DISEASE
    ]
    names += [m for m in layout.matches[Role.CUE] if m.id == Cue.NOT_CLINICAL]
    spoken_for = {position: m for m in names for position in range(m.start, m.end)}
    for match in (*layout.matches[Role.CONCEPT], *layout.matches[Role.NORMAL]):
        # A phrase with gaps may not borrow a word from a name: "food poisoning" is no delusion.
        lenders = ((spoken_for.get(start), end - start) for start, end in match.parts)
        borrows = any(name and name.end - name.start > length for name, length in lenders)
        if borrows or (match.start, match.end, match.id) in drugs:
            continue
        gaps = [(a[1], b[0]) for a, b in zip(match.parts, match.parts[1:], strict=False)]
        if any(layout.has_cue(start, end, Cue.CONTRAST) for start, end in gaps):
            continue
        if match.role is Role.NORMAL and match.start and layout.words[match.start - 1] in ("不", "欠", "not"):
            continue
        anchors = tuple(start for start, _ in match.parts) or (match.start,)
        side = side_at(layout, match.start, match.end)
        yield Mention(match.id, match.start, match.end, anchors, normal=match.role is Role.NORMAL, side=side)


def _outranks(other: Mention, mention: Mention, pack: Pack) -> bool:
    """Whether `other`, which lies over the mention's anchor, says the same better."""
    theirs, mine = pack.concepts[other.concept], pack.concepts[mention.concept]
    holds = other.start <= mention.start and mention.end <= other.end
    longer = other.end - other.start > mention.end - mention.start
    unbroken = other.origin is Origin.WORDING and len(other.anchors) == 1
    if other.normal or mention.normal:
        return (
            other.normal and not mention.normal and holds and (unbroken or other.concept == mention.concept)
        )
    if other.concept == mention.concept:
        return holds and longer and (unbroken or mention.origin is Origin.WORDING)
    if mention.concept in theirs.lineage:
        shares_words = unbroken or mention.start <= other.anchors[-1] < mention.end
        return shares_words and (holds or mention.origin is Origin.WORDING)
    if other.concept in mine.lineage or Kind.QUALIFIER in (theirs.kind, mine.kind):
        return False
    if mention.origin is Origin.COMPOSED:
        return holds and unbroken
    # 四肢乏力 is weakness of the limbs, and not fatigue as well.
    feature_is_all = (
        other.origin is Origin.COMPOSED and other.anchors == mention.anchors and mine.cell is None
    )
    return holds and longer and feature_is_all and mine.kind is Kind.SYMPTOM and other.end == mention.end
