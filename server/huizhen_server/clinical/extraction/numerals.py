"""Numbers as notes write them: in digits, in Chinese and in English words."""

import re

_DIGITS = {char: value for value, char in enumerate("零一二三四五六七八九")} | {"两": 2, "俩": 2, "〇": 0}
_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_ONES.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}

_ONE_TO_NINE = "[一二两三四五六七八九]"
_UNDER_HUNDRED = f"{_ONE_TO_NINE}?十{_ONE_TO_NINE}?|[一二两俩三四五六七八九]"

# Patterns for one number, without groups.
DIGITS = r"\d{1,4}(?:\.\d{1,2})?"
CHINESE = f"(?:{_ONE_TO_NINE}百(?:零?(?:{_UNDER_HUNDRED}))?|{_UNDER_HUNDRED})"
ENGLISH = "(?:(?:{})(?:[ -](?:{}))?|{})".format(
    "|".join(_TENS.split()), "|".join(_ONES.split()[1:10]), "|".join(reversed(_ONES.split()[1:]))
)


def number(written: str) -> float:
    """The value of a match of `DIGITS`, `CHINESE` or `ENGLISH`."""
    if written[0].isdigit():
        return float(written)
    if written.isascii():
        return sum(_WORDS[word] for word in re.split("[ -]", written))
    total = digit = 0
    for char in written:
        if char in _DIGITS:
            digit = _DIGITS[char]
        else:
            total, digit = total + (digit or 1) * (10 if char == "十" else 100), 0
    return total + digit
