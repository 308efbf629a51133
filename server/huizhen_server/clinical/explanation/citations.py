"""The citations of a condition. Each is a clause that the pack lists, or else the pack's own entry."""

from huizhen_kb.pack import Pack
from huizhen_kb.vocabulary import Language
from huizhen_server.clinical.advice import Citation, CitationKind


def cite_condition(condition: str, language: Language, pack: Pack) -> tuple[Citation, ...]:
    listed = ((name, pack.entries.sources[name]) for name in pack.entries.conditions[condition].sources)
    referenced = tuple(
        Citation(
            CitationKind.REFERENCED, name, source.title, source.issuer, source.year, source.clause, source.url
        )
        for name, source in listed
    )
    return referenced or (cite_entry(condition, language, pack),)


def cite_entry(condition: str, language: Language, pack: Pack) -> Citation:
    title = pack.say("citation_pack_title", language, name=pack.entries.conditions[condition].name[language])
    return Citation(
        CitationKind.MODEL_AUTHORED, f"pack:{condition}", title, f"Huizhen {pack.name} {pack.version}"
    )
