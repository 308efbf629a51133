"""The finding hierarchy: authored findings, composed ones and named diseases in one namespace."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from huizhen_kb.schema import Entries, Feature, FindingEntry
from huizhen_kb.vocabulary import Kind, Text

Cell = tuple[str, str]  # a site and a feature


@dataclass(frozen=True, slots=True)
class Concept:
    """`lineage` is the concept itself and all its ancestors."""

    name: Text
    kind: Kind
    parents: tuple[str, ...] = ()
    lineage: frozenset[str] = frozenset()
    cell: Cell | None = None
    one_sided: str = ""
    both_sided: str = ""
    test: str = ""
    incidental: bool = False
    acute: bool = False
    hpo: str = ""


def stands_alone(feature: Feature) -> bool:
    return bool(feature.zh or feature.en)


def name_cells(entries: Entries) -> dict[Cell, str]:
    """The concept id of every site and feature that compose."""
    cells = {
        (site, feature): f"{site}_{feature}"
        for site, entry in entries.sites.items()
        for feature in entry.features
        if feature in entries.features
    }
    for name, finding in entries.findings.items():
        if finding.of and finding.of[0] in entries.sites and finding.of[1] in entries.features:
            cells[finding.of] = name
    return cells


def nearest_cells(
    entries: Entries, cells: Mapping[Cell, str], sites: Iterable[str], feature: str
) -> list[str]:
    """The feature at these sites or, where one does not take it, at the nearest enclosing site that does."""
    found: list[str] = []
    queue = list(sites)
    for site in queue:
        if (site, feature) in cells:
            found.append(cells[site, feature])
        elif site in entries.sites:
            queue.extend(parent for parent in entries.sites[site].parents if parent not in queue)
    return found


def ancestry(start: str, parents_of: Callable[[str], Iterable[str]]) -> list[str]:
    """`start` and everything above it, nearest first."""
    line = [start]
    for name in line:
        line.extend(parent for parent in parents_of(name) if parent not in line)
    return line


def build_concepts(entries: Entries, cells: Mapping[Cell, str]) -> dict[str, Concept]:
    concepts = {
        name: _bare(entries, feature) for name, feature in entries.features.items() if stands_alone(feature)
    }
    concepts |= {name: _composed(entries, cells, cell) for cell, name in cells.items()}
    for name, finding in entries.findings.items():
        concepts[name] = _authored(finding, concepts.get(name))
    for name, condition in entries.conditions.items():
        known = concepts.get(name, Concept(condition.name, Kind.DISEASE))
        kind = Kind.DISEASE if known.kind is Kind.HISTORY else known.kind
        concepts[name] = replace(known, kind=kind, parents=(*known.parents, *condition.parents))

    def parents_of(name: str) -> list[str]:
        return [parent for parent in concepts[name].parents if parent in concepts]

    return {
        name: replace(concept, lineage=frozenset(ancestry(name, parents_of)))
        for name, concept in sorted(concepts.items())
    }


def _bare(entries: Entries, feature: Feature) -> Concept:
    parent = entries.features.get(feature.parent)
    parents = (feature.parent,) if parent and stands_alone(parent) else ()
    return Concept(Text(feature.name.zh, feature.name.en.capitalize()), feature.kind, parents)


def _composed(entries: Entries, cells: Mapping[Cell, str], cell: Cell) -> Concept:
    site, feature = entries.sites[cell[0]], entries.features[cell[1]]
    parents = nearest_cells(entries, cells, site.parents, cell[1])
    if not parents and stands_alone(feature):
        parents.append(cell[1])
    parents += nearest_cells(entries, cells, [cell[0]], feature.parent)
    name = Text(site.name.zh + feature.name.zh, f"{site.name.en} {feature.name.en}")
    return Concept(name, feature.kind, tuple(parents), cell=cell)


def _authored(finding: FindingEntry, composed: Concept | None) -> Concept:
    base = composed or Concept(finding.name, Kind.SYMPTOM)
    return replace(
        base,
        name=finding.name,
        kind=finding.kind or base.kind,
        parents=tuple(dict.fromkeys((*base.parents, *finding.parents))),
        one_sided=finding.one_sided,
        both_sided=finding.both_sided,
        test=finding.test,
        incidental=finding.incidental,
        acute=finding.acute,
        hpo=finding.hpo,
    )
