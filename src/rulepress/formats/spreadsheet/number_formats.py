"""Format numbers and dates as Excel shows them. A workbook stores only the number and a format code."""

import math
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from rulepress.formats.spreadsheet.format_codes import Tokens, UnknownFormatError, literal, number_section
from rulepress.formats.spreadsheet.region import calendar_name, separators, windows_language

_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)
_DIGITS = ("0", "#", "?")
# In an outline, each token is one character, and "x" stands for any longer one.
_FRACTION = re.compile(r"(?:([0#?][0#?,]*)[^0#?/]+)?([0#?]+) */ *([1-9][0-9]*|[0#?]+)")
# The most characters that the General format gives a number with decimals.
_GENERAL_WIDTH = 11
_DATE_UNIT = re.compile(r"[ymdhs]+|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def shown_number(stored: str, code: str = "", language: str = "en", from_1904: bool = False) -> str:
    """Format a number, with the language's separators. Raises UnknownFormatError."""
    try:
        value = float(stored)
    except ValueError:
        return stored
    if not math.isfinite(value):
        return stored
    tokens, signed = number_section(code, value)
    if is_date(tokens):
        return _format_date(value, tokens, language, from_1904)
    outline = "".join(token if len(token) == 1 else "E" if token[0] in "Ee" else "x" for token in tokens)
    size = _exact(abs(value)).scaleb(2 * outline.count("%"))
    if fraction := _FRACTION.search(outline):
        text, size = _fraction(size, tokens, fraction)
    elif "E" in outline:
        text = _scientific(size, tokens, outline.index("E"), language)
    elif any(digit in outline for digit in _DIGITS):
        text, size = _decimal(size, tokens, language)
    elif "general" in map(str.lower, tokens):
        text = "".join(_general(size, language) if t.lower() == "general" else literal(t) for t in tokens)
    else:
        return "".join(map(literal, tokens)).strip()
    text = " ".join(filter(None, text.split(" ")))
    return f"-{text}" if signed and value < 0 and size and text else text


def is_cut_short(stored: str, code: str) -> bool:
    """Tell whether a number in the General format has more decimals than Excel has room to show."""
    if code.lower() not in ("", "general") or len(stored) <= _GENERAL_WIDTH:
        return False
    try:
        size = _exact(abs(float(stored)))
    except ValueError:
        return False
    return size.is_finite() and Decimal(_general(size, "en")) != size


def is_date(tokens: Tokens) -> bool:
    return any(map(_DATE_UNIT.fullmatch, tokens))


def _format_date(days: float, tokens: Tokens, language: str, from_1904: bool) -> str:
    """Format a date or a time, which Excel stores as a number of days."""
    codes = [token.lower() for token in tokens]
    places = codes.count("0")  # of a second
    if not 0 <= days < 2_950_000 or places > 3:
        raise UnknownFormatError
    seconds, fraction = divmod(round(days * 86400 * 10**places), 10**places)
    # Excel counts a February 29, 1900, that never was.
    epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 60 else 30)
    moment = epoch + timedelta(seconds=seconds)
    named = [windows_language(token[:-1].partition("-")[2]) for token in tokens if token.startswith("[$")]
    names_in = next(filter(None, named), language)
    halves = {"am/pm": ("AM", "PM"), "a/p": ("a", "p")}
    hour = (moment.hour % 12 or 12) if halves.keys() & codes else moment.hour
    units = [(at, code.lstrip("[")[0]) for at, code in enumerate(codes) if _DATE_UNIT.fullmatch(code)]
    order = " " + "".join(unit for _, unit in units) + " "
    parts = [
        halves[code][moment.hour >= 12] if code in halves else literal(token)
        for code, token in zip(codes, tokens, strict=True)
    ]
    for index, (at, unit) in enumerate(units, 1):
        letters = len(codes[at].strip("[]"))
        if codes[at][0] == "[":
            parts[at] = str(seconds // _SECONDS[unit]).zfill(letters)
        elif unit == "y":
            parts[at] = str(moment.year) if letters > 2 else f"{moment.year % 100:02}"
        elif unit in "md" and letters > 2:
            number = moment.month if unit == "m" else moment.weekday()
            parts[at] = calendar_name(unit, number, letters, names_in, beside_day="d" in order)
        else:
            is_minute = order[index - 1] == "h" or order[index + 1] == "s"
            numbers = {"m": moment.minute if is_minute else moment.month, "d": moment.day, "h": hour}
            parts[at] = str(numbers.get(unit, moment.second)).zfill(min(letters, 2))
    if places:
        first = codes.index("0")
        parts[max(0, first - 1) : first + places] = [separators(language)[0], str(fraction).zfill(places)]
    return "".join(parts).strip()


def _exact(value: float) -> Decimal:
    """Round to fifteen digits, like Excel, to hide the binary noise in 0.1 + 0.2."""
    return Decimal(f"{value:.15g}")


def _rounded(size: Decimal, places: int) -> Decimal:
    return _ROUNDING.quantize(size, Decimal(1).scaleb(-places))


def _general(size: Decimal, language: str) -> str:
    places = max(0, _GENERAL_WIDTH - 1 - len(str(int(size))))
    whole, _, decimals = format(_rounded(size, places) or size, "f").partition(".")
    decimals = decimals.rstrip("0")
    return whole + separators(language)[0] + decimals if decimals else whole


def _decimal(size: Decimal, tokens: Tokens, language: str) -> tuple[str, Decimal]:
    """Format a decimal number. Return the text and the number as rounded for it."""
    slots = [at for at, token in enumerate(tokens) if token in _DIGITS]
    if not slots:
        raise UnknownFormatError
    point = tokens.index(".") if "." in tokens[: slots[-1] + 2] else len(tokens)
    last_whole = max((at for at in slots if at < point), default=-1)
    grouped = False
    kept: list[str] = []
    for at, token in enumerate(tokens):
        if token != "," or at < slots[0] or tokens[at - 1] not in (*_DIGITS, ","):
            kept.append(token)
            continue
        kept.append("")
        if at < last_whole:
            grouped = True
        else:  # each comma after the digits divides by a thousand
            size = size.scaleb(-3)
    size = _rounded(size, sum(at > point for at in slots))
    whole, _, decimals = format(size, "f").partition(".")
    text = _whole(whole, tuple(kept[:point]), separators(language)[1] if grouped else "")
    needed = sum(at > point and "0" in tokens[at : slots[-1] + 1] for at in slots)
    decimals = decimals.rstrip("0").ljust(needed, "0")
    digits = iter(decimals)
    after = "".join(next(digits, "") if token in _DIGITS else literal(token) for token in kept[point + 1 :])
    return text + (separators(language)[0] if decimals else "") + after, size


def _whole(number: str, tokens: Tokens, group: str = "") -> str:
    """Fill the digit placeholders from the right. The first one takes all the digits that are left."""
    slots = [at for at, token in enumerate(tokens) if token in _DIGITS]
    needed = sum("0" in tokens[: at + 1] for at in slots)
    digits = list(number.lstrip("0").zfill(needed))
    for at in range(len(digits) - 4, -1, -3):
        digits[at] += group
    parts = [literal(token) for token in tokens]
    if not slots:
        return "".join(parts + digits)
    for at in reversed(slots[1:]):
        parts[at] = digits.pop() if digits else ""
    parts[slots[0]] = "".join(digits)
    return "".join(parts)


def _scientific(size: Decimal, tokens: Tokens, at: int, language: str) -> str:
    mantissa = tokens[:at]
    point = mantissa.index(".") if "." in mantissa else at
    step = max(1, sum(token in _DIGITS for token in mantissa[:point]))
    exponent = size.adjusted() // step * step if size else 0
    text, rounded = _decimal(size.scaleb(-exponent), mantissa, language)
    if rounded >= 10**step:  # 9.999 became 10.00
        exponent += step
        text, _ = _decimal(size.scaleb(-exponent), mantissa, language)
    sign = "-" if exponent < 0 else "+" if tokens[at][1] == "+" else ""
    return text + tokens[at][0] + sign + _whole(str(abs(exponent)), tokens[at + 1 :])


def _fraction(size: Decimal, tokens: Tokens, match: re.Match[str]) -> tuple[str, Decimal]:
    """Format a fraction. Return the text and the number as rounded for it."""
    if match[3][0] in _DIGITS:
        denominator = Fraction(size).limit_denominator(10 ** len(match[3]) - 1).denominator
    else:
        denominator = int(match[3])
    numerator = int(_rounded(size * denominator, 0))
    whole, rest = divmod(numerator, denominator) if match[1] else (0, numerator)

    def between(start: int, end: int | None) -> str:
        return "".join(map(literal, tokens[start:end]))

    text = f"{rest}{between(match.end(2), match.start(3))}{denominator}"
    if match[1] and not rest:
        text = str(whole)
    elif match[1] and (whole or "0" in match[1]):
        text = f"{whole}{between(match.end(1), match.start(2))}{text}"
    return between(0, match.start()) + text + between(match.end(), None), Decimal(numerator)
