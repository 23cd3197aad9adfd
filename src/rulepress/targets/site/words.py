"""Look up the site's own words, as plain text in one language."""

from collections.abc import Mapping

from rulepress.localize import words
from rulepress.localize.language import locale_of, standard_code
from rulepress.model import markup
from rulepress.model.content import Value
from rulepress.model.inline_parser import plain
from rulepress.model.keys import TOOL_WORDS, Key

_SITE = TOOL_WORDS / "site"


class SiteWords:
    """A lookup of the tool's words for a page. A name without a slash is one of locale/site.yaml."""

    def __init__(self, language: str, texts: Mapping[Key, Value]) -> None:
        self.language = language
        self.tag = standard_code(language).replace("_", "-")
        self.direction = locale_of(language).text_direction
        self._texts = texts
        # A page that falls back to English says so, for screen readers and for the direction of its text.
        english = words.all_words()[_SITE / "what"].texts["en"]
        self.is_fallback = texts[_SITE / "what"].text == english and words.base_language(language) != "en"

    def __call__(self, name: str, /, **blanks: object) -> str:
        value = self._texts[(TOOL_WORDS if "/" in name else _SITE) / name]
        escaped = {blank: markup.escape(str(text)) for blank, text in blanks.items()}
        return plain(words.fill(value.text, escaped))

    def size(self, byte_count: int) -> str:
        """Format a file size in kilobytes or megabytes."""
        from babel.units import format_unit

        is_large = byte_count >= 1_000_000
        amount = round(byte_count / 1e6, 1) if is_large else max(1, round(byte_count / 1000))
        unit = "digital-megabyte" if is_large else "digital-kilobyte"
        return format_unit(amount, unit, "short", locale=locale_of(self.language))
