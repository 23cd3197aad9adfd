"""Look up separators, currencies and month names by language, since an XLSX file does not store them."""

import locale
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from babel import Locale


@cache
def separators(language: str) -> tuple[str, str]:
    """Return the decimal sign, and the sign between thousands."""
    if language == "en":
        return ".", ","
    symbols = _locale(language).number_symbols["latn"]
    # Many fonts lack the narrow no-break space.
    return symbols["decimal"], symbols["group"].replace("\u202f", "\xa0")


@cache
def with_currency(digits: str, language: str) -> str:
    """Build the format code for an amount of the money that is usual where the language is spoken."""
    from babel.core import get_global, parse_locale
    from babel.numbers import get_territory_currencies

    found = _locale(language)
    territory = found.territory or parse_locale(get_global("likely_subtags").get(found.language, "en_US"))[1]
    currency = next(iter(get_territory_currencies(territory or "US")), "USD")
    symbol = found.currency_symbols.get(currency, currency)
    leads = found.currency_formats["standard"].pattern.startswith("¤")
    return f'"{symbol}"{digits}' if leads else f'{digits}" {symbol}"'


def calendar_name(unit: str, number: int, letters: int, language: str, beside_day: bool) -> str:
    """Name a month ("m", from 1) or a weekday ("d", from 0), as a code of so many letters shows it."""
    names = _locale(language).months if unit == "m" else _locale(language).days
    context: Literal["format", "stand-alone"] = "format" if beside_day else "stand-alone"
    name: str = names[context]["abbreviated" if letters == 3 else "wide"][number]
    return name[0] if unit == "m" and letters == 5 else name


def windows_language(code: str) -> str | None:
    """Return the language that a format names by its Windows number or by its tag: `410` or `it-IT`."""
    try:
        return locale.windows_locale.get(int(code, 16) & 0xFFFF)
    except ValueError:
        return code if code[:2].isalpha() and code[2:3] == "-" else None


@cache
def _locale(language: str) -> "Locale":
    from babel import Locale, UnknownLocaleError

    tag = language.replace("-", "_")
    for candidate in (tag, tag.partition("_")[0]):
        try:
            return Locale.parse(candidate)
        except (ValueError, UnknownLocaleError):
            continue
    return Locale("en")
