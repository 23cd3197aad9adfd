"""Choose the plural form of a word for a figure."""

import gettext
import re
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cache, lru_cache

from rulepress.localize.language import locale_of, weblate_language
from rulepress.read.terms import PLURAL_CATEGORIES


class Plurals:
    """A gettext Plural-Forms rule. Raises ValueError when it is not one."""

    def __init__(self, header: str, code: str) -> None:
        count = re.search(r"nplurals\s*=\s*([1-9])\b", header)
        rule = re.search(r"\bplural\s*=([^;]+)", header)
        if not count or not rule:
            raise ValueError("cannot read the Plural-Forms header")
        self.header = header
        self.count = int(count[1])
        self._code = code
        self._rule: Callable[[int], int] = gettext.c2py(rule[1].strip())
        if not all(0 <= self._whole(n) < self.count for n in range(200)):
            raise ValueError("the Plural-Forms rule does not agree with nplurals")

    def _whole(self, n: int) -> int:
        try:
            return self._rule(n)
        except ZeroDivisionError:
            return -1

    def index(self, figure: str) -> int:
        """Return the index of the form for a figure. An empty figure counts as 1."""
        digits = figure.lstrip("+-−") or "1"
        if "." not in digits:
            return min(max(self._whole(int(digits)), 0), self.count - 1)
        # gettext knows only whole numbers, so take one that Babel puts in the same category.
        category = _category(digits, self._code)
        alike = (n for n in (*range(2, 200), 1) if _category(str(n), self._code) == category)
        return self._whole(next(alike, 2))

    def choose(self, forms: Sequence[str], figure: str) -> str:
        """Return the one of `forms` that a figure takes."""
        return forms[min(self.index(figure), len(forms) - 1)]

    def examples(self, index: int) -> list[int]:
        """List up to three numbers that take the form `index`."""
        return [n for n in range(1, 200) if self._whole(n) == index][:3] or [0]


@cache
def plural_header(code: str) -> str:
    """Return the Plural-Forms rule that Weblate gives a new catalog."""
    if found := weblate_language(code):
        rule = f"({found.rule})" if found.plural_forms == 2 and "(" not in found.rule else found.rule
        return f"nplurals={found.plural_forms}; plural={rule};"
    return _cldr_header(code)


@cache
def plurals_for(code: str, forms: int) -> Plurals:
    """Return the rule for words given in this many forms with no header to say more, as in a source.

    CLDR's comes first, as in terms.yaml. In a few languages only Weblate's has that many forms.
    """
    cldr = Plurals(_cldr_header(code), code)
    if forms == cldr.count:
        return cldr
    weblate = Plurals(plural_header(code), code)
    return weblate if forms in (0, weblate.count) else cldr


def term_form(forms: Mapping[str, str], figure: str, code: str) -> str:
    """Return the name that a figure takes, from a term's names by CLDR category."""
    category = _category(figure, code)
    if "one" in forms and category == "other" and _lacks_cldr_rule(code):
        category = "other" if plurals_for(code, 2).index(figure) else "one"
    return forms.get(category, forms["other"])


@cache
def _lacks_cldr_rule(code: str) -> bool:
    """Tell whether a language has two forms and Babel knows only one, as for Latin or Occitan."""
    from babel.messages.plurals import PLURALS

    locale = locale_of(code)
    if locale.plural_form.rules or locale.language in PLURALS:
        return False
    return plurals_for(code, 0).count == 2


@lru_cache(maxsize=4096)
def _category(figure: str, code: str) -> str:
    return locale_of(code).plural_form(Decimal(figure.lstrip("+-−") or 1))


@cache
def _cldr_header(code: str) -> str:
    """Return CLDR's rule without the forms that only decimals or millions use, such as Italian's third."""
    from babel.plural import PluralRule, to_gettext

    rule = locale_of(code).plural_form
    categories = set(map(rule, range(1000)))
    used = [category for category in PLURAL_CATEGORIES if category in categories]
    return to_gettext(PluralRule({category: rule.rules[category] for category in used[:-1]}))
