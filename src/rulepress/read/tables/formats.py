"""Excel stores a number and a format code, not what it shows. This works out what it shows."""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# Excel shows 14 and 22 by the reader's region, which the file does not record: ISO is unmistakable.
BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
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
    47: "mm:ss",
} | dict.fromkeys([*range(27, 32), 36, *range(50, 59)], "yyyy-mm-dd")
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|[#0?][#0?,]*(?:\.[#0?]*)?|\.[#0?]+|.',
    re.IGNORECASE,
)
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)


def shown_number(stored: str, code: str = "", from_1904: bool = False) -> str:
    """The number in its format, or plainly if the format is beyond this."""
    try:
        value = float(stored)
    except ValueError:
        return stored
    if not math.isfinite(value):
        return stored
    if not code or re.search(r"\[[<>=]|[0#]E[-+]", code, re.IGNORECASE):
        return _plain(value)
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens, sign = sections[index], "-" if value < 0 and not index else ""
    if any(token[0].lower() in "ymdhs" for token in tokens):
        try:
            return _date(value, tokens, from_1904)
        except (OverflowError, ValueError):
            return _plain(value)
    if "/" in tokens and "?" in code:
        whole, part = divmod(Fraction(abs(value)).limit_denominator(99), 1)
        return sign + (f"{whole or ''} {part or ''}".strip() or "0")
    slots = [token for token in tokens if _is_slot(token)]
    # A format that hides a zero must not turn a quantity of 0 into a blank, which means 1.
    if len(slots) != 1 or (value == 0 and "0" not in slots[0] and slots[0][0] in "#?."):
        return _plain(value)
    scaled = abs(value) * (100 if "%" in tokens else 1)
    return (
        sign
        + "".join(_digits(scaled, token) if _is_slot(token) else _literal(token) for token in tokens).strip()
    )


def _plain(value: float) -> str:
    """Fifteen digits, like Excel, which hide the binary noise in 0.1 + 0.2."""
    return format(Decimal(f"{value:.15g}"), "f") if value else "0"


def _is_slot(token: str) -> bool:
    return token[0] in "#0?@" or token.lower() == "general" or (token[0] == "." and len(token) > 1)


def _literal(token: str) -> str:
    if token[0] == '"':
        return token[1:-1]
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in "[_*\\":
        return token[1] if token[0] == "\\" else ""
    return token


def _digits(value: float, slot: str) -> str:
    if slot[0] in "@Gg" or not math.isfinite(value):
        return _plain(value)
    before, _, after = slot.partition(".")
    rounded = _ROUNDING.quantize(Decimal(_plain(value)), Decimal(10) ** -len(after))
    whole, _, decimals = format(rounded, ",f" if "," in before else "f").partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (f".{decimals}" if decimals else "")


def _date(value: float, tokens: list[str], from_1904: bool) -> str:
    # Excel counts a February 29, 1900, that never was.
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if value < 60 else 30)
    seconds = round(value * 86400)
    moment = epoch + timedelta(seconds=seconds)
    codes = [token.lower() for token in tokens]
    units = [
        (at, code.lstrip("[")[0]) for at, code in enumerate(codes) if re.match(r"[ymdhs]|\[[hms]+\]", code)
    ]
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    parts = ["" if _is_slot(token) else _literal(token) for token in tokens]
    for index, (at, unit) in enumerate(units):
        code = codes[at]
        before, after = (
            units[index - 1][1] if index else "",
            units[index + 1][1] if index + 1 < len(units) else "",
        )
        if code[0] == "[":
            parts[at] = str(seconds // {"h": 3600, "m": 60, "s": 1}[unit])
        elif unit == "y":
            parts[at] = str(moment.year) if len(code) > 2 else f"{moment.year % 100:02}"
        elif unit in "md" and len(code) > 2:
            parts[at] = moment.strftime({"m": "%b %B", "d": "%a %A"}[unit].split()[len(code) > 3])
        else:
            month_or_minute = moment.minute if before == "h" or after == "s" else moment.month
            number = {"m": month_or_minute, "d": moment.day, "h": hour, "s": moment.second}[unit]
            parts[at] = str(number).zfill(min(len(code), 2))
    if "am/pm" in codes:
        parts[codes.index("am/pm")] = "AM" if moment.hour < 12 else "PM"
    return "".join(parts).strip()
