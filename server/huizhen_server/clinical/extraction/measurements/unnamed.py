"""Values whose unit alone says what they are: 38.4℃, 80/50 mmHg."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from huizhen_kb.analytes import Name
from huizhen_server.clinical.extraction.measurements import words
from huizhen_server.clinical.extraction.measurements.quantities import Fit, Reader, Valued, read_quantity
from huizhen_server.clinical.extraction.measurements.results import Quantity, quantity_at
from huizhen_server.clinical.extraction.timing.cues import Before
from huizhen_server.clinical.reading import Flag, Measurement

_START = re.compile(
    r"[\d三四](?<![a-z\d./十].)"
    r"(?=[\d.~/ 十一二三四五六七八九-]{1,14}(?:[℃℉°度]|摄氏度|deg|[cf]\b|mm ?hg)|\d\.\d)",
    re.ASCII,
)
_NOT_THE_BODY = re.compile(words.NOT_THE_BODY)
_BARE_DEGREES = re.compile(words.BARE_DEGREES)
_BARE_BEFORE = Before(words.BARE_DEGREES_BEFORE)
_CLAUSE_MARK = re.compile(r"[,;。\n]|\. ")
_NEAR = 12
_NAME_REACH = 30


def read_unnamed(reader: Reader, names: Sequence[Name], named: Sequence[Measurement]) -> list[Measurement]:
    found: list[Measurement] = []
    spans = sorted((each.start, each.end) for each in named)
    done = 0
    for match in _START.finditer(reader.folded):
        at = match.start()
        index = bisect_right(spans, (at, len(reader.folded)))
        if (
            at < done
            or (index and spans[index - 1][1] > at)
            or not (quantity := quantity_at(reader.folded, at))
        ):
            continue
        valued = read_quantity(reader, reader.table.unnamed, quantity)
        if (
            valued
            and (valued.fit is Fit.UNIT_WRITTEN or _is_bare_degrees(reader.folded, quantity))
            and _is_the_patients(reader.folded, names, quantity, valued)
        ):
            found += [reader.measurement(key, at, valued.end, each) for key, each in valued.verdicts.items()]
            done = valued.end
    return found


def _is_bare_degrees(folded: str, quantity: Quantity) -> bool:
    """Parents give a temperature with no name or scale: 现在38.5了, 38度多."""
    return bool(_BARE_DEGREES.match(folded, quantity.start)) and bool(_BARE_BEFORE(folded, quantity.start))


def _is_the_patients(folded: str, names: Sequence[Name], quantity: Quantity, valued: Valued) -> bool:
    analyte, verdict = valued.meaning.analyte, valued.verdicts[valued.meaning.id]
    low, high = analyte.likely or analyte.possible
    if verdict.flag is Flag.IMPLAUSIBLE or not low <= (verdict.value or 0) <= high:
        return False
    last = bisect_right(names, quantity.start, key=lambda name: name.end)
    near = [name for name in names[max(0, last - 4) : last] if quantity.start - name.end <= _NAME_REACH]
    if (
        near and not near[-1].meanings and quantity.start - near[-1].end <= _NEAR
    ):  # 肺动脉收缩压, room temperature
        return False
    if analyte.over:
        return bool(quantity.under) and not _is_named_otherwise(near, quantity)
    before = _CLAUSE_MARK.split(folded[max(0, quantity.start - _NEAR) : quantity.start])[-1]
    after = _CLAUSE_MARK.split(folded[valued.end : valued.end + _NEAR])[0]
    if _NOT_THE_BODY.search(f"{before}|{after}"):
        return False
    # Whole degrees with no scale may be an angle, and "38 F" a patient.
    has_scale = analyte.convert(1, quantity.unit) is not None and len(quantity.unit.strip("cf")) > 0
    mentioned = any(each.id == valued.meaning.id for name in near for each in name.meanings)
    return has_scale or "." in quantity.values[0] or mentioned or _is_bare_degrees(folded, quantity)


def _is_named_otherwise(near: Sequence[Name], quantity: Quantity) -> bool:
    """眼压 45/20 mmHg gives the two eyes."""
    return bool(near) and quantity.start - near[-1].end <= 2
