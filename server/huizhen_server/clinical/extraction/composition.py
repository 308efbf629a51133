"""Joining features to their sites: 双手和膝关节肿痛, "pain in the right lower belly"."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from huizhen_kb.concepts import stands_alone
from huizhen_kb.lexicon import Match
from huizhen_kb.pack import Pack
from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Cue, Kind
from huizhen_server.clinical.extraction.layout import Layout, Mention
from huizhen_server.clinical.reading import Origin, Side

_SIDES = {Cue.LEFT: Side.LEFT, Cue.RIGHT: Side.RIGHT, Cue.BOTH: Side.BOTH, Cue.ONE_SIDE: Side.ONE}
_JOINERS = (Cue.AND, Cue.OR)
# Distances in words. The limits also keep the work linear in the length of the note.
_REACH = 32
_FORWARD_REACH = 10
_LONGEST_LIST = 8
_WHOLE_SPAN = 10
# How many unknown words may part a feature from the site before it.
_FREE_SLACK, _BOUND_SLACK, _RESULT_SLACK = 8, 2, 14


def side_at(layout: Layout, start: int, end: int) -> Side | None:
    """The side named at the start of these words, just before them, or just after."""
    cue = layout.cue_from(start, *_SIDES) or layout.cue_to(start, *_SIDES)
    if not cue and start and layout.cue_to(start, Cue.FILLER):
        cue = layout.cue_to(start - 1, *_SIDES)
    if not cue and end < layout.size and not layout.is_chinese(end):
        cue = layout.cue_from(end, Cue.BOTH)
    return _SIDES[Cue(cue.id)] if cue else None


class Composer:
    def __init__(self, layout: Layout, pack: Pack) -> None:
        self._layout, self._pack = layout, pack
        self._sites = layout.matches[Role.SITE]
        self._site_starts = [site.start for site in self._sites]
        self._features = sorted(layout.matches[Role.FEATURE] + layout.matches[Role.BOUND_FEATURE])
        self._feature_starts = [feature.start for feature in self._features]
        self._features_from: dict[int, list[Match]] = defaultdict(list)
        for feature in self._features:
            self._features_from[feature.start].append(feature)
        self._worded = {(m.start, m.end): m.id for m in layout.matches[Role.CONCEPT]}
        self._used: set[Match] = set()

    def mentions(self) -> list[Mention]:
        found: list[Mention] = []
        for _, senses in groupby(self._features, key=lambda feature: (feature.start, feature.end)):
            for feature in senses:
                composed = [self._join(site, feature) for site in self._sites_of(feature)]
                found += composed or self._alone(feature)
        return [*found, *self._relocated(), *self._triggers(found)]

    def circumstances(self) -> set[int]:
        """The words that only say when a complaint comes: the cough of "worse on coughing" is no symptom."""
        factors = filter(self._is_factor, self._used)
        return {position for site in factors for position in range(site.start, site.end)}

    def _takes(self, site: Match, feature: Match) -> bool:
        return (site.id, feature.id) in self._pack.compositions

    def _is_qualifier(self, feature: Match) -> bool:
        return self._pack.entries.features[feature.id].kind is Kind.QUALIFIER

    def _between(self, start: int, end: int) -> list[Match]:
        return self._features[
            bisect_left(self._feature_starts, start) : bisect_left(self._feature_starts, end)
        ]

    def _sites_of(self, feature: Match) -> list[Match]:
        before, after = self._before(feature), self._after(feature)
        if before is None:
            return [] if after is None else self._list_from(after, feature, 1)
        earlier = self._list_from(before, feature, -1)
        if after is None:
            return earlier
        later = self._list_from(after, feature, 1)
        site = self._sites[before]
        if site.end < feature.start or self._is_qualifier(feature):
            return later
        within = site.id in self._pack.enclosing[later[0].id]  # abdominal pain in the right lower quadrant
        return later if within else earlier

    def _before(self, feature: Match) -> int | None:
        layout, entry = self._layout, self._pack.entries.features[feature.id]
        bound = feature.role is Role.BOUND_FEATURE
        lone_character = bound and feature.end - feature.start == 1 and layout.is_chinese(feature.start)
        # 乏力 is fatigue, and weakness only right after a limb.
        ambiguous = self._worded.get((feature.start, feature.end), feature.id) != feature.id
        reported = entry.kind in (Kind.IMAGING, Kind.SIGN) and not lone_character
        slack = _RESULT_SLACK if reported else 0 if lone_character else _BOUND_SLACK if bound else _FREE_SLACK
        carries = reported or (not bound and entry.kind is not Kind.QUALIFIER)
        for index in range(bisect_left(self._site_starts, feature.start) - 1, -1, -1):
            site = self._sites[index]
            if (
                feature.start - site.end > _REACH
                or layout.sentence[site.start] != layout.sentence[feature.start]
            ):
                return None
            same_clause = layout.clause[site.start] == layout.clause[feature.start]
            if layout.strange(site.end, feature.start) > slack or not (same_clause or carries):
                return None
            complaint = (site.start, site.end) in self._worded and self._is_factor(site)  # "cough got worse"
            if site.end > feature.start or (complaint and not layout.is_chinese(site.start)):
                continue
            others = self._between(site.end, feature.start)
            if self._takes(site, feature):
                parted = bool(others) or not same_clause or layout.has_cue(site.end, feature.start, *_JOINERS)
                shares = layout.is_chinese(feature.start) or not bound
                taken = bool(others) and entry.kind is Kind.QUALIFIER and not self._is_factor(site)
                if parted and (ambiguous or not shares or taken):
                    return None
                return index
            if (
                not reported
                and not self._is_qualifier(feature)
                and not self._is_factor(site)
                and not self._beside_site(index)
            ):
                return None
        return None

    def _is_factor(self, site: Match) -> bool:
        features = self._pack.entries.features
        return all(
            features[name].kind is Kind.QUALIFIER for name in self._pack.entries.sites[site.id].features
        )

    def _beside_site(self, index: int) -> bool:
        """Whether this site only refines the one before it, as 皮肤 does in 小腿皮肤."""
        return index > 0 and self._sites[index].start - self._sites[index - 1].end <= 2

    def _after(self, feature: Match) -> int | None:
        layout = self._layout
        chinese = layout.is_chinese(feature.start)
        for index in range(bisect_left(self._site_starts, feature.end), len(self._sites)):
            site = self._sites[index]
            listed = not chinese and feature.end + 1 in self._features_from  # "swollen, painful wrist"
            commas = layout.clause[site.start] - layout.clause[feature.start]
            if site.start - feature.end > _FORWARD_REACH or commas > (
                listed and layout.words[feature.end] == ","
            ):
                return None
            others = self._between(feature.end, site.start)
            linked = layout.has_cue(feature.end, site.start, Cue.AT, Cue.LOCATED)
            slack = 0 if chinese or (feature.role is Role.BOUND_FEATURE and not linked) else 2
            joined = layout.has_cue(others[-1].end if others else feature.end, site.start, *_JOINERS)
            if (
                joined
                or any(map(self._is_qualifier, others))
                or layout.strange(feature.end, site.start) > slack
            ):
                return None
            if self._takes(site, feature):
                leads_here = linked or (not chinese and site.start - feature.end <= 3)
                has_own = self._has_own_feature(site) and (chinese or site.start > feature.end)
                return index if leads_here and not has_own else None
        return None

    def _has_own_feature(self, site: Match) -> bool:
        return any(self._takes(site, feature) for feature in self._features_from.get(site.end, ()))

    def _list_from(self, index: int, feature: Match, step: int) -> list[Match]:
        """The sites listed with this one, less those that only enclose another."""
        listed = [self._sites[index]]
        edge = listed[0]
        while 0 <= (index := index + step) < len(self._sites) and len(listed) < _LONGEST_LIST:
            site = self._sites[index]
            first, second = (edge, site) if step > 0 else (site, edge)
            if not self._listed_together(first, second, across_commas=step > 0):
                break
            if step > 0 and self._has_own_feature(site):
                break
            edge = site
            if self._takes(site, feature):
                listed.append(site)
        enclosing = self._pack.enclosing
        return [
            site
            for site in listed
            if not any(
                site.id in enclosing[other.id] - {other.id}
                and abs(site.start - other.start) <= _adjacent(site, other)
                for other in listed
            )
        ]

    def _listed_together(self, first: Match, second: Match, *, across_commas: bool) -> bool:
        layout, position = self._layout, first.end
        while position < second.start <= first.end + 6:
            if cue := layout.cue_from(position, *_JOINERS, *_SIDES, Cue.FILLER):
                position = cue.end
            elif across_commas and layout.words[position] == "," and not layout.is_chinese(first.start):
                position += 1
            else:
                return False
        return position >= second.start

    def _join(self, site: Match, feature: Match) -> Mention:
        self._used.add(site)
        start, end = min(site.start, feature.start), max(site.end, feature.end)
        if end - start > _WHOLE_SPAN or self._layout.clause[start] != self._layout.clause[end - 1]:
            start, end = feature.start, feature.end
        side = side_at(self._layout, site.start, site.end)
        concept = self._pack.compositions[site.id, feature.id]
        return Mention(concept, start, end, (feature.start,), Origin.COMPOSED, side=side)

    def _alone(self, feature: Match) -> list[Mention]:
        if feature.role is Role.FEATURE and stands_alone(self._pack.entries.features[feature.id]):
            return [Mention(feature.id, feature.start, feature.end, (feature.start,), Origin.COMPOSED)]
        return []

    def _relocated(self) -> Iterator[Mention]:
        """A site given as an afterthought takes the last feature: 腹痛3天，以右下腹为主."""
        layout = self._layout
        for index, site in enumerate(self._sites):
            if site in self._used or not layout.has_cue(max(site.start - 4, 0), site.start, Cue.LOCATED):
                continue
            for feature in reversed(self._between(site.start - _REACH, site.start)):
                if self._takes(site, feature) and not self._is_qualifier(feature):
                    for each in self._list_from(index, feature, 1):
                        concept = self._pack.compositions[each.id, feature.id]
                        yield Mention(concept, each.start, each.end, (feature.start,), Origin.COMPOSED)
                    break

    def _triggers(self, composed: list[Mention]) -> Iterator[Mention]:
        """A factor beside a complaint is its trigger with no verb: 活动后胸闷, "cough at night"."""
        layout, concepts = self._layout, self._pack.concepts
        found = [(m.concept, m.start, m.end) for m in composed]
        found += [(m.id, m.start, m.end) for m in layout.matches[Role.CONCEPT]]
        starts = {start for concept, start, _ in found if concepts[concept].kind is Kind.SYMPTOM}
        ends = {end for concept, _, end in found if concepts[concept].kind is Kind.SYMPTOM}
        implied = [name for name, feature in self._pack.entries.features.items() if feature.implied]
        for site in self._sites:
            if site in self._used or not self._is_factor(site):
                continue
            if layout.is_chinese(site.start):
                marked = layout.cue_from(site.end, Cue.WHEN_AFTER) or layout.cue_to(site.end, Cue.WHEN_AFTER)
                nearby = range(
                    site.end, min(site.end + (5 if marked else 1), layout.clause_of(site.start)[1])
                )
                beside = not starts.isdisjoint(nearby)
            else:
                marked = layout.cue_to(site.start, Cue.WHEN)
                beside = site.end in starts or bool(
                    marked and not ends.isdisjoint(range(site.start - 3, site.start))
                )
            for feature in implied if beside else ():
                if concept := self._pack.compositions.get((site.id, feature)):
                    yield Mention(concept, site.start, site.end, (site.start,), Origin.COMPOSED)


def _adjacent(site: Match, other: Match) -> int:
    first = min(site, other)
    return first.end - first.start
