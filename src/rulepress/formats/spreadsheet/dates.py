"""A date or a time, which Excel stores as a number of days, in its format."""

import re
from datetime import datetime, timedelta

from rulepress.formats.spreadsheet.format_codes import Tokens, UnknownFormatError, literal
from rulepress.formats.spreadsheet.region import calendar_name, separators, windows_language

_UNIT = re.compile(r"[ymdhs]+|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def is_date(tokens: Tokens) -> bool:
    return any(map(_UNIT.fullmatch, tokens))


def shown_date(days: float, tokens: Tokens, language: str, from_1904: bool) -> str:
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
    units = [(at, code.lstrip("[")[0]) for at, code in enumerate(codes) if _UNIT.fullmatch(code)]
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
