"""Look up languages, and format numbers, lists and dates. Babel has the formats, and Weblate the codes."""

import datetime
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from babel import Locale, UnknownLocaleError

from rulepress.model.problems import UsageError
from rulepress.read.parsers import LANGUAGE

# The languages in which a column's name is understood.
_HEADER_LANGUAGES = ("en", "it", "de", "fr", "es", "pt", "nl", "pl")


class WeblateLanguage(NamedTuple):
    """A language as Weblate lists it. `name` is English, and `rule` is a gettext plural expression."""

    code: str
    name: str
    plural_forms: int
    rule: str


@cache
def _weblate_languages() -> dict[str, WeblateLanguage]:
    """Index Weblate's languages by each spelling of their codes, in lowercase."""
    from weblate_language_data.aliases import ALIASES
    from weblate_language_data.languages import LANGUAGES

    found = {row[0].lower().replace("-", "_"): WeblateLanguage(*row) for row in LANGUAGES}
    return {alias: found[code.lower()] for alias, code in ALIASES.items() if code.lower() in found} | found


def weblate_language(code: str) -> WeblateLanguage | None:
    """Return the language with this code, or else the one that it is a variant of."""
    known = _weblate_languages()
    return next((known[name.lower()] for name in _fallback_codes(code) if name.lower() in known), None)


def _fallback_codes(code: str) -> list[str]:
    """List a code and its fallbacks. For pt-BR@formal, they are pt_BR@formal, pt_BR and pt."""
    code = code.replace("-", "_")
    return [code, *(code[: end.start()] for end in reversed(list(re.finditer("[_@]", code))))]


def _babel_locale(code: str) -> Locale | None:
    try:
        return None if "@" in code else Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None


@cache
def standard_code(code: str) -> str:
    """Return the code that tags a page's language: sr_Latn for sr@latin.

    Raises ValueError for an unknown one.
    """
    if _babel_locale(code):
        return code
    listed_as = _weblate_languages().get(code.replace("-", "_").lower())
    if listed_as:
        return listed_as.code.partition("@")[0]
    if "@" in code:
        return standard_code(code.partition("@")[0])
    raise ValueError(f"unknown language “{code}”: use a code such as it, en or pt_BR")


@cache
def locale_of(code: str) -> Locale:
    """Return the Babel locale of a code.

    A language that only Weblate knows is formatted like English. Raises ValueError for an unknown one.
    """
    return next(filter(None, map(_babel_locale, _fallback_codes(standard_code(code)))), Locale("en"))


def require_language(code: str) -> None:
    """Raise UsageError unless a code typed in a call names a known language."""
    try:
        locale_of(LANGUAGE(code))
    except ValueError as error:
        raise UsageError(str(error)) from None


def own_name(code: str) -> str:
    """Return a language's name in that language, or in English if only Weblate knows it."""
    locale = locale_of(code)
    if locale.language == "en" and not code.startswith("en") and (found := weblate_language(code)):
        return found.name
    return locale.get_display_name() or code


def language_names(code: str) -> set[str]:
    """Return what a spreadsheet's column may call the language: de, Deutsch or German."""
    codes = _fallback_codes(code)
    locales = [locale for locale in map(_babel_locale, codes) if locale]
    names = (locale.get_display_name(reader) for locale in locales for reader in (locale, *_HEADER_LANGUAGES))
    return {*codes, *filter(None, names)}


@lru_cache(maxsize=4096)
def number(figure: str, code: str) -> str:
    """Format a figure as the language writes it, with its sign and as many decimals as were typed."""
    from babel.numbers import format_decimal

    digits = figure.lstrip("+-−")
    sign = figure[: len(figure) - len(digits)].replace("-", "−")
    decimals = len(digits.partition(".")[2])
    # Four digits stay together, since they may be a year.
    pattern = ("#,##0" if Decimal(digits) >= 10_000 else "0") + ("." + "0" * decimals if decimals else "")
    return sign + format_decimal(Decimal(digits), pattern, locale=locale_of(code))


def listed(items: Sequence[str], code: str, style: Literal["standard", "or"] = "standard") -> str:
    """Join items as the language does, with its “and” or its “or”."""
    from babel.lists import format_list

    return format_list(items, style, locale_of(code))


def long_date(day: datetime.date, code: str) -> str:
    from babel.dates import format_date

    return format_date(day, "long", locale_of(code))
