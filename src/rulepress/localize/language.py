"""What Babel knows about a language: plurals, numbers, lists and dates."""

import datetime
import gettext
import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cache, lru_cache
from typing import Literal

from babel import Locale, UnknownLocaleError

from rulepress.model.problems import UsageError
from rulepress.read.parsers import LANGUAGE
from rulepress.read.terms import PLURAL_CATEGORIES


@cache
def locale_of(code: str) -> Locale:
    """Raises ValueError for a language that Babel does not know."""
    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise ValueError(f"unknown language “{code}”: use a code such as it, en or pt_BR") from None


def require_language(code: str) -> None:
    """For a code typed in a call. Raises UsageError."""
    try:
        locale_of(LANGUAGE(code))
    except ValueError as error:
        raise UsageError(str(error)) from None


def own_name(code: str) -> str:
    return locale_of(code).get_display_name() or code


@lru_cache(maxsize=4096)
def number(figure: str, code: str) -> str:
    """A figure as the language writes it, with its sign and as many decimals as were typed."""
    from babel.numbers import format_decimal

    digits = figure.lstrip("+-−")
    sign = figure[: len(figure) - len(digits)].replace("-", "−")
    decimals = len(digits.partition(".")[2])
    # Four digits stay together, since they may be a year.
    pattern = ("#,##0" if Decimal(digits) >= 10_000 else "0") + ("." + "0" * decimals if decimals else "")
    return sign + format_decimal(Decimal(digits), pattern, locale=locale_of(code))


def listed(items: Sequence[str], code: str, style: Literal["standard", "or"] = "standard") -> str:
    from babel.lists import format_list

    return format_list(items, style, locale_of(code))


def long_date(day: datetime.date, code: str) -> str:
    from babel.dates import format_date

    return format_date(day, "long", locale_of(code))


@lru_cache(maxsize=4096)
def plural_category(figure: str, code: str) -> str:
    return locale_of(code).plural_form(Decimal(figure.lstrip("+-−") or 1))


class Plurals:
    """A gettext Plural-Forms rule. Raises ValueError when it is not one."""

    def __init__(self, header: str, code: str) -> None:
        match = re.fullmatch(r"\s*nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+);?\s*", header)
        if not match:
            raise ValueError("cannot read the Plural-Forms header")
        self.count = int(match[1])
        self._code = code
        self._rule: Callable[[int], int] = gettext.c2py(match[2].strip())
        if not all(0 <= self._whole(n) < self.count for n in range(200)):
            raise ValueError("the Plural-Forms rule does not agree with nplurals")

    def _whole(self, n: int) -> int:
        try:
            return self._rule(n)
        except ZeroDivisionError:
            return -1

    def index(self, figure: str) -> int:
        """The form for a figure; no figure counts as one."""
        digits = figure.lstrip("+-−") or "1"
        if "." not in digits:
            return min(max(self._whole(int(digits)), 0), self.count - 1)
        # gettext knows only whole numbers, so take one that Babel puts in the same category.
        category = plural_category(digits, self._code)
        alike = (n for n in range(200) if plural_category(str(n), self._code) == category)
        return self._whole(next(alike, 2))

    def examples(self, index: int) -> list[int]:
        return [n for n in range(1, 200) if self._whole(n) == index][:3] or [0]


@cache
def plural_header(code: str) -> str:
    """CLDR's rule, without the forms that only decimals or millions use, such as the third one of Italian."""
    from babel.messages.plurals import get_plural
    from babel.plural import PluralRule, to_gettext

    rule = locale_of(code).plural_form
    categories = [rule(n) for n in range(1000)]
    used = [category for category in PLURAL_CATEGORIES if category in categories]
    indexes = [used.index(category) for category in categories]
    # Translators' tools know the short, customary expressions.
    for expression in ("0", "(n != 1)", "(n > 1)", get_plural(locale_of(code)).plural_expr):
        if list(map(gettext.c2py(expression), range(1000))) == indexes:
            return f"nplurals={len(used)}; plural={expression};"
    return to_gettext(PluralRule({category: rule.rules[category] for category in used[:-1]}))
