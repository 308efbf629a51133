"""What is written beside an analyte's name: a number with its unit and printed range, or a word or sign."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from huizhen_server.clinical.extraction import numerals
from huizhen_server.clinical.extraction.measurements import words


class Said(Enum):
    HIGH = auto()
    LOW = auto()
    NORMAL = auto()
    NOT_HIGH = auto()
    NOT_LOW = auto()
    POSITIVE = auto()
    NEGATIVE = auto()
    TRACE = auto()


@dataclass(frozen=True, slots=True)
class Statement:
    """A result in words or signs. `by_sign` is an arrow or a plus, which prose never holds by chance."""

    start: int
    end: int
    said: Said
    pluses: int = 0
    by_sign: bool = False


@dataclass(frozen=True, slots=True)
class Quantity:
    """A result in figures. `values` has two for 38-39, and `under` holds what follows a stroke, as in 120/80.

    `unit` may be no more than the next word. `counts` says that, unless it is the analyte's unit,
    the number counts something else. `bound` is -1 after "<" and 1 after ">".
    """

    start: int
    number_end: int
    end: int
    values: tuple[str, ...]
    under: tuple[str, ...] = ()
    unit: str = ""
    counts: bool = False
    bound: int = 0
    titre: bool = False


@dataclass(frozen=True, slots=True)
class Remarks:
    """What a laboratory prints after a value."""

    end: int
    said: Said | None = None
    low: float | None = None
    high: float | None = None
    unit: str = ""


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.ASCII)


_NUMBER = r"(?:[1-9]\d{0,2}(?:,\d{3}){1,2}(?!/?\d|\.\d)|\d{1,7}(?:\.\d{1,6})?+(?!\d))"
_UNIT = (
    rf"(?:{words.UNIT_POWER} ?)?(?:{words.UNIT_HEAD})?"
    rf"(?: ?(?:/|每|per ) ?(?:{words.UNIT_BELOW_LINE})){{0,2}}(?: ?\(?(?:feu|ddu)\)?)?"
)
_LINK = _compile(rf"{words.PEAK_AFTER_DURATION}|{words.LINK}")
_QUANTITY = _compile(
    rf"(?P<open>\( ?)?(?:(?P<below>{words.BELOW})|(?P<above>{words.ABOVE})|~)?(?:(?<=[<>=≤≥~]) )?"
    rf"(?:1 ?: ?(?P<titre>\d{{1,5}})"
    r"|(?P<whole>[34]\d|[三四]十[一二三四五六七八九]?)[度点](?P<tenth>[\d一二三四五六七八九]"
    r"(?![\d天次个日周小]))?"
    rf"|(?P<first>[-+]?{_NUMBER})(?:[℃%]?{words.TO}(?P<second>{_NUMBER}))?"
    rf"(?:(?: ?/ ?| over | out of )(?P<under>\d{{1,3}}(?:\.\d)?)(?!\d| ?h|小时)"
    rf"(?:{words.TO}(?P<under2>\d{{2,3}}))?)?"
    rf"(?P<gap> ?)(?P<unit>{_UNIT}))"
)
_COUNTER = _compile(rf"{words.COUNTER}|[:./-]\d|\+")
_SAID = (
    rf"(?P<TRACE>{words.TRACE})|(?P<NORMAL>{words.NORMAL})|(?P<NEGATIVE>{words.NEGATIVE})"
    rf"|(?P<POSITIVE>{words.POSITIVE})|(?P<HIGH>{words.HIGH})|(?P<LOW>{words.LOW})"
)
_WORD = _compile(rf"\(?(?P<not>{words.NOT})??(?:{_SAID})")
_SIGN = _compile(
    r"(?P<open>\( ?)?(?:(?P<up>↑+)|(?P<down>↓+)|(?P<trace>±|\+/?-)|(?P<count>[1-4])\+"
    r"|\+{1,4}[~-](?P<most>\+{2,4})"
    r"|(?P<pluses>\+{2,4}|\+(?![\w\u4e00-\u9fff]))|(?:-|一(?=\)))(?= ?(?:[),;。、\n]|$)))(?(open) ?\))"
)
_BEFORE = _compile(
    rf"(?<![a-z])(?P<not>{words.BEFORE_NOT})?(?:{_SAID}|(?P<count>[1-4])\+) {words.BEFORE_FILLER}$"
)
_NOT_BEFORE = _compile(rf"(?:{words.BEFORE_NOT})$")
_OUT_OF_BEFORE = _compile(r"(?<![\d./])(\d{1,2})(?:/| out of )(\d\d) (?:[a-z-]+,? ){0,4}$")
_REMARK = _compile(
    r" {0,3}(?:(?P<arrow>[↑↓]+|\([↑↓]+\))|(?P<letter>[(\[][hl][)\]]|(?<= )[hl](?![a-z]| ?[:=%]? ?\d))"
    rf"|[(\[] ?(?:{words.REFERENCE})?[ :=,为]{{0,3}}(?:(?P<low>-?{_NUMBER})%?{words.TO}\+?(?P<high>{_NUMBER})"
    rf"|(?:{words.BELOW}) ?(?P<ceiling>{_NUMBER})|(?:{words.ABOVE}) ?(?P<floor>{_NUMBER}))"
    rf" ?(?P<unit>{_UNIT}) ?[)\]])"
)
_WORD_GROUPS = tuple(said for said in Said if said.name in _WORD.groupindex)
_DENIED = {Said.HIGH: Said.NOT_HIGH, Said.LOW: Said.NOT_LOW, Said.POSITIVE: Said.NEGATIVE}
_MOST_LINKS = 12
_LOOK_BACK = 48


def result_after(folded: str, at: int) -> tuple[Quantity | None, Statement | None]:
    """The figure and the word that follow a name. "Raised to 25" has both."""
    statement = None
    for _ in range(_MOST_LINKS):
        if not statement and (sign := _SIGN.match(folded, at)):
            return None, _signed(sign)
        if quantity := quantity_at(folded, at):
            return quantity, statement
        if not statement and (word := _WORD.match(folded, at)):
            statement = _worded(word)
            at = word.end()
        elif link := _LINK.match(folded, at):
            at = link.end()
        else:
            break
    return None, statement


def quantity_at(folded: str, at: int) -> Quantity | None:
    match = _QUANTITY.match(folded, at)
    if not match:
        return None
    end = match.end()
    bound = -1 if match["below"] else 1 if match["above"] else 0
    if match["titre"]:
        return Quantity(at, end, end, (match["titre"],), bound=bound, titre=True)
    if match["whole"]:
        degrees = numerals.number(match["whole"]) + numerals.number(match["tenth"] or "0") / 10
        return Quantity(at, end, end, (f"{degrees:g}",), unit="°", counts=True, bound=bound)
    number_end = match.start("gap")
    unit = match["unit"].rstrip()
    return Quantity(
        at,
        number_end,
        match.start("unit") + len(unit) if unit else number_end,
        values=tuple(filter(None, match.group("first", "second"))),
        under=tuple(filter(None, match.group("under", "under2"))),
        unit=unit,
        counts=bool(_COUNTER.match(folded, number_end)),
        bound=bound,
    )


def remarks_at(text: str, folded: str, at: int) -> Remarks:
    said, low, high, unit = None, None, None, ""
    for _ in range(2):
        match = _REMARK.match(folded, at)
        if not match or (match["letter"] and not text[at : match.end()].isupper()):
            break
        if mark := match["arrow"] or match["letter"]:
            said = Said.HIGH if "↑" in mark or "h" in mark else Said.LOW
        else:
            lower, upper = match["low"] or match["floor"], match["high"] or match["ceiling"]
            low, high = (figure(limit) if limit else None for limit in (lower, upper))
            unit = match["unit"]
        at = match.end()
    if low is not None and high is not None and low > high:
        low = high = None
    return Remarks(at, said, low, high, unit)


def statement_before(folded: str, at: int) -> Statement | None:
    """English puts the word first: "elevated lipase", "2+ protein"."""
    if not at or folded[at - 1] != " ":
        return None
    match = _BEFORE.search(folded, max(0, at - _LOOK_BACK), at)
    if not match:
        return None
    if match["count"]:
        return Statement(match.start(), at, Said.POSITIVE, int(match["count"]), by_sign=True)
    return _worded(match)


def with_denial(folded: str, name_start: int, statement: Statement) -> Statement:
    """未见白细胞升高 denies the rise. The statement then starts at the denial."""
    denial = _NOT_BEFORE.search(folded, max(0, name_start - 24), name_start)
    if denial and statement.said in _DENIED:
        return Statement(denial.start(), statement.end, _DENIED[statement.said])
    return statement


def score_before(folded: str, at: int) -> Quantity | None:
    """As in "8/10 chest pain"."""
    match = _OUT_OF_BEFORE.search(folded, max(0, at - _LOOK_BACK), at)
    return match and Quantity(match.start(), match.end(2), match.end(2), (match[1],), (match[2],))


def figure(written: str) -> float:
    return float(written.replace(",", ""))


def _worded(match: re.Match[str]) -> Statement:
    said = next(said for said in _WORD_GROUPS if match[said.name])
    if match["not"]:
        said = _DENIED.get(said, Said.TRACE)  # "not normal" gives no direction
    closed = match[0].startswith("(") and match.string.startswith(")", match.end())
    return Statement(match.start(), match.end() + closed, said)


def _signed(match: re.Match[str]) -> Statement:
    pluses = int(match["count"] or 0) or len(match["most"] or match["pluses"] or "")
    if match["up"] or match["down"]:
        said = Said.HIGH if match["up"] else Said.LOW
    else:
        said = Said.POSITIVE if pluses else Said.TRACE if match["trace"] else Said.NEGATIVE
    return Statement(match.start(), match.end(), said, pluses, by_sign=True)
