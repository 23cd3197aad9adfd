"""Split Excel's format codes, such as `0" VP";[Red]-0" VP"`, and choose the section for a value."""

import operator
import re
from functools import lru_cache

from rulepress.formats.spreadsheet.region import with_currency

# Excel shows 14 and 22 by the reader's region, which the file does not record: ISO is unmistakable.
_BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    14: "yyyy-mm-dd",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd hh:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
}
_BUILT_IN |= dict.fromkeys([*range(27, 32), 36, *range(50, 59)], "yyyy-mm-dd")
_BUILT_IN |= {32: "h:mm", 33: "h:mm:ss", 34: "h:mm", 35: "h:mm:ss"}
# Amounts whose negatives, and whose currency, go by the region.
_AMOUNTS = dict.fromkeys([5, 6, 37, 38, 41, 42], "#,##0") | dict.fromkeys([7, 8, 39, 40, 43, 44], "#,##0.00")
_MONEY = (5, 6, 7, 8, 42, 44)

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_CONDITION = re.compile(r"\[(<>|[<>]=?|=)\s*(-?\d+(?:\.\d+)?)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
# Other digits than ours, other calendars, and eras.
_FOREIGN = re.compile(
    r"\[(?:DBNum|NatNum|~).*|\[\$[^-]*-(?:0*[1-9A-F][0-9A-F]{4,7}|.*,.*)\]|[bge]", re.IGNORECASE
)

Tokens = tuple[str, ...]


class UnknownFormatError(ValueError):
    """A format, or a value in it, for which we cannot tell what the sheet shows."""


def built_in_code(number: int, language: str) -> str:
    """Return the code of a format that a workbook names only by its number. Blank is General."""
    if number not in _AMOUNTS:
        return _BUILT_IN.get(number, "")
    amount = _AMOUNTS[number]
    zero = '"-"' if number > 40 else amount
    if number in _MONEY:
        amount, zero = with_currency(amount, language), with_currency(zero, language)
    return f"{amount};({amount});{zero}" if language.startswith("en") else f"{amount};-{amount};{zero}"


def number_section(code: str, value: float) -> tuple[Tokens, bool]:
    """Return the section for a number, and whether a negative one still needs its minus sign."""
    sections = [section for section in _sections(code)[:3] if "@" not in section] or [("General",)]
    stated = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    usual = {1: [], 2: [(">=", 0.0)], 3: [(">", 0.0), ("<", 0.0)]}[len(sections)]
    for index, section in enumerate(sections):
        if any(map(_FOREIGN.fullmatch, section)):
            raise UnknownFormatError
        if match := stated[index]:
            sign, bound = match[1], float(match[2])
        elif index < len(usual):
            sign, bound = usual[index]
        else:
            takes_only_negatives = index == 1 and (not stated[0] or stated[0][0] in ("[>0]", "[>=0]"))
            return section, not takes_only_negatives
        if _COMPARE[sign](value, bound):
            takes_only_negatives = (sign == "<" and bound <= 0) or (sign in ("<=", "=") and bound < 0)
            return section, not takes_only_negatives
    return ("General",), True


def shown_text(text: str, code: str) -> str:
    """Apply a cell's format to a text, which can add words to it or hide it."""
    sections = _sections(code)
    if len(sections) < 4 and "@" not in sections[-1]:
        return text
    return "".join(
        text if token.lower() in ("@", "general") else literal(token) for token in sections[-1]
    ).strip()


def literal(token: str) -> str:
    """Return what a token without digits prints. Colors, conditions and padding print nothing."""
    if len(token) <= 1:
        return token
    if token[0] == '"':
        return token[1:-1]
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":
        return ""
    return token.removeprefix("\\")


@lru_cache(maxsize=256)
def _sections(code: str) -> list[Tokens]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code or "General"):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return [tuple(section) for section in sections]
