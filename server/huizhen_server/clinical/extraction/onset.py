"""Which findings each time phrase belongs to."""

from bisect import bisect_left
from collections.abc import Sequence

from huizhen_kb.terms import Role
from huizhen_kb.vocabulary import Cue
from huizhen_server.clinical.extraction.durations import TimePhrase
from huizhen_server.clinical.extraction.layout import Layout, Mention
from huizhen_server.clinical.reading import Duration


def flares(layout: Layout, phrases: Sequence[TimePhrase]) -> list[Duration]:
    """The times of worsening or return, as in 胸痛5年，加重2小时."""
    flaring = {layout.clause[cue.start] for cue in layout.matches[Role.CUE] if cue.id == Cue.FLARE}
    timed = zip(layout.timed, phrases, strict=True)
    return [
        phrase.duration for (start, end), phrase in timed if start < end and layout.clause[start] in flaring
    ]


def attach_durations(
    layout: Layout, mentions: Sequence[Mention], phrases: Sequence[TimePhrase]
) -> list[Duration | None]:
    """One duration, or none, for each mention. A phrase reaches no further than its neighbours."""
    order = sorted(range(len(mentions)), key=lambda index: mentions[index].anchors[0])
    anchors = [mentions[index].anchors[0] for index in order]
    durations: list[Duration | None] = [None] * len(mentions)

    # 3年前患脑梗死，今突发无力: a word for "now" ends the story that a time opened.
    turns = [*(cue.start for cue in layout.matches[Role.CUE] if cue.id == Cue.NOW), layout.size]

    def between(start: int, end: int) -> list[int]:
        return order[bisect_left(anchors, start) : bisect_left(anchors, end)]

    timed = [
        (extent, phrase)
        for extent, phrase in zip(layout.timed, phrases, strict=True)
        if extent[0] < extent[1]
    ]
    for n, ((start, end), phrase) in enumerate(timed):
        floor = timed[n - 1][0][1] if n else 0
        ceiling = timed[n + 1][0][0] if n + 1 < len(timed) else layout.size
        clause_start, clause_end = layout.clause_of(start)
        sentence = layout.sentence[start]
        before = between(max(clause_start, floor), start)
        after = between(end, min(clause_end, ceiling))
        opens_story = phrase.ago and (not before or (bool(after) and layout.is_chinese(end - 1)))
        if opens_story:  # 3天前出现发热，伴咳嗽
            ceiling = min(ceiling, turns[bisect_left(turns, clause_end)])
            following = between(end, ceiling)
            if layout.clause[start] == layout.clause[min(ceiling, layout.size - 1)] or not following:
                chosen = following
            else:
                limit = layout.clause_of(ceiling)[0] if ceiling < layout.size else ceiling
                chosen = [i for i in between(end, limit) if layout.sentence[mentions[i].start] == sentence]
            chosen = chosen or between(floor, start)[-1:]
        elif before or after:
            fresh = [index for index in before if durations[index] is None]
            chosen = fresh or after
        else:  # 咳嗽，流涕，已经3天了
            earlier = between(floor, start)
            chosen = [i for i in earlier if layout.sentence[mentions[i].start] == sentence] or earlier[-1:]
        for index in chosen:
            durations[index] = durations[index] or phrase.duration
    return durations
