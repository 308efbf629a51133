"""Chinese names. A surname is weak evidence by itself: 高, 黄 and 马 also begin 高热, 黄疸 and 马尾."""

import re
from collections.abc import Iterator

from huizhen_kb.wording import is_han
from huizhen_server.clinical.intake.masking import words
from huizhen_server.clinical.intake.masking.page import Page, Span

_HAN = r"[^\W\d_a-z]"  # near enough in folded text, and far quicker to compile than the range
_SURNAME = re.compile(
    "|".join(sorted(words.COMPOUND_SURNAMES))
    + f"|[{words.PLAIN_SURNAMES}{words.WORDY_SURNAMES}{words.GRAMMAR_SURNAMES}]"
)
_LABELLED = re.compile(rf"(?:{words.NAME_LABEL})(?={_HAN})")
_DOTTED = re.compile(rf"{_HAN}{{2,6}}(?:[·•・]{_HAN}{{2,5}}){{1,2}}")
_ROLE = re.compile(rf"(?:{words.ROLE})(?:\([^()]{{1,6}}\))?(?P<colon> ?: {{0,3}})?[是为叫, (]?")
_TITLE = re.compile(words.TITLE)
_PARTICULARS = re.compile(
    r"[,( 、/]{0,3}(?:[男女]性?(?:(?![^\W\d])|(?=[汉已未年]))|性别|年龄"
    r"|(?:今年|现年)?\d{1,3} ?(?:周?岁|个月[,大])|电话|手机|身份证|住院号|1[3-9]\d{9})"
)
_NICKNAME = re.compile(rf"[老小][{words.PLAIN_SURNAMES}]")
_GIVEN = frozenset(words.GIVEN)


def chinese_names(page: Page) -> Iterator[Span]:
    folded = page.folded
    if folded.isascii():
        return
    ends = {match.end(): bool(match["colon"]) for match in _ROLE.finditer(folded)}
    found = [
        *filter(None, (_after_label(page, match.end()) for match in _LABELLED.finditer(folded))),
        *filter(None, (_after_role(page, at, colon=colon) for at, colon in ends.items())),
        *filter(None, (_before_title(page, match) for match in _TITLE.finditer(folded))),
    ]
    surnames = list(_SURNAME.finditer(folded))
    found += filter(None, (_standing_alone(page, surname) for surname in surnames))
    yield from found
    known = {
        name for start, end in found if end - start > 1 and not page.is_clinical(name := folded[start:end])
    }
    for start in (surname.start() for surname in surnames if known):
        for end in range(start + 2, start + 5):
            if folded[start:end] in known and end <= len(folded) and not page.word_starts_at(start):
                yield start, end


def _after_label(page: Page, at: int) -> Span | None:
    """After 姓名, even a rare surname will do."""
    if dotted := _DOTTED.match(page.folded, at):
        return at, _before_prose(page, dotted.end() - 3, dotted.end())
    surname = _SURNAME.match(page.folded, at)
    given = surname.end() if surname else at + 1
    run = _run_end(page.folded, at, 5)
    if not surname and (page.folded[at] in words.AFTER_A_NAME or page.word_starts_at(at)):
        return None
    if run - at <= 4 and _before_prose(page, given + 1, run) == run:
        return at, run
    return at, max(_given_end(page, given), min(given + 1, run))


def _after_role(page: Page, at: int, *, colon: bool) -> Span | None:
    folded = page.folded
    if dotted := _DOTTED.match(folded, at):
        return at, _before_prose(page, dotted.end() - 3, dotted.end())
    if nickname := _NICKNAME.match(folded, at):
        return None if page.word_overlaps(*nickname.span()) else nickname.span()
    surname = _SURNAME.match(folded, at)
    if not surname or _is_a_word(page, at):
        return None
    end = _given_end(page, surname.end())
    if end == surname.end():
        return None
    stands_out = _run_end(folded, end, 1) == end
    if len(surname[0]) > 1 or _PARTICULARS.match(folded, end) or (colon and stands_out):
        return at, end
    given = folded[surname.end() : end]
    if surname[0] in words.PLAIN_SURNAMES:
        return (at, end) if stands_out or given[0] in _GIVEN or folded[end] in words.AFTER_A_NAME else None
    if surname[0] in words.GRAMMAR_SURNAMES and len(given) < 2 and not stands_out:
        return None
    if surname[0] in words.WORDY_SURNAMES and folded.startswith("因", end):  # as in 患者某某因腹痛入院
        return at, end
    is_followed = len(given) == 2 and folded[end : end + 1] in tuple(words.AFTER_A_FULL_NAME)
    return (at, end) if _GIVEN.issuperset(given) or (is_followed and not _GIVEN.isdisjoint(given)) else None


def _before_title(page: Page, title: re.Match[str]) -> Span | None:
    folded, end = page.folded, title.start()
    for start in range(max(0, end - 4), end):
        surname = _SURNAME.match(folded, start, end)
        given = folded[surname.end() : end] if surname else ""
        if not surname or len(given) > 2 or not all(map(is_han, given)) or _is_a_word(page, start):
            continue
        introduced = not start or not is_han(folded[start - 1]) or folded[start - 1] in words.INTRODUCES
        plain = len(surname[0]) > 1 or surname[0] in words.PLAIN_SURNAMES
        if given:
            fits = _GIVEN.issuperset(given) or (
                introduced
                and (plain or not _GIVEN.isdisjoint(given))
                and set(given).isdisjoint(words.AFTER_A_NAME)
            )
        else:
            fits = plain or folded[start - 1 : start] in tuple(words.INTRODUCES)
            fits |= surname[0] in words.WORDY_SURNAMES and (introduced or title[0] not in words.COMMON_TITLES)
        if (
            fits
            and not page.word_overlaps(start, end)
            and folded[max(0, start - 1) : end] not in words.ORDINARY
        ):
            return start, end
    return None


def _standing_alone(page: Page, surname: re.Match[str]) -> Span | None:
    """A name that opens a clause: before a sex or an age, or with two characters that given names use."""
    folded, start = page.folded, surname.start()
    opens = not start or not is_han(folded[start - 1])
    if (not opens and folded[start - 1] not in words.INTRODUCES) or _TITLE.match(folded, surname.end()):
        return None
    for end in (surname.end() + 1, surname.end() + 2):
        given = folded[surname.end() : end]
        if (
            end > len(folded)
            or not is_han(given[-1])
            or (given[-1] in words.AFTER_A_NAME and given[-1] not in _GIVEN)
        ):
            return None
        plain = len(surname[0]) > 1 or surname[0] in words.PLAIN_SURNAMES
        likely = _GIVEN.issuperset(given)
        if _PARTICULARS.match(folded, end) and (plain or likely or not is_han(folded[end])):
            break
        is_person = not opens and folded[start - 1] in words.INTRODUCES_A_PERSON
        if (
            likely
            and (plain or is_person)
            and (len(given) == 2 or (is_person and folded[end : end + 1] not in _GIVEN))
        ):
            break
    else:
        return None
    return None if _is_a_word(page, start) or page.word_overlaps(start, end) else (start, end)


def _is_a_word(page: Page, at: int) -> bool:
    return page.folded[at : at + 2] in words.ORDINARY or page.word_starts_at(at)


def _run_end(folded: str, at: int, most: int) -> int:
    end = at
    while end < min(len(folded), at + most) and is_han(folded[end]):
        end += 1
    return end


def _before_prose(page: Page, start: int, end: int) -> int:
    """Where, in this span, a name gives way to the sentence."""
    for at in range(start, end):
        char = page.folded[at]
        if page.word_starts_at(at) or (
            char not in _GIVEN and (char in words.AFTER_A_NAME or page.is_clinical(char))
        ):
            return at
        if _TITLE.match(page.folded, at) and char != "某":
            return at
    return end


def _given_end(page: Page, at: int) -> int:
    """A given name's second character must be a usual one, or stand where a name can end."""
    folded = page.folded
    end = _before_prose(page, at, _run_end(folded, at, 2))
    if end - at < 2 or folded[at + 1] in _GIVEN:
        return end
    can_end = _before_prose(page, end, _run_end(folded, end, 1)) == end and not folded.startswith("性", end)
    return end if can_end or folded.startswith("性别", end) else end - 1
