"""One column of someone's card list, and what its cells look like."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from statistics import mean

from rulepress.read.tables.names import header_words

# As printed in a badge: 3, +1, 2.5, 50%, 2+, 1-3, 2/4, 1d6+1, X, IV, * and a dash.
_BADGE = re.compile(
    r"[-+−]?\d[\d.,]*[%+*]?|\d+ ?[-–/] ?\d+|\d*[dDwW]\d+(?:[-+]\d+)?|[-+]?[X*?∞]|[A-Z]|[IVX]{2,4}|[-–—]"
)
_PICTURE = re.compile(r".+\.(?:png|jpe?g|svg|gif|webp|psd|tiff?|bmp)", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
_SENTENCE_END = tuple('.!?…。！？”"»')
_WHOLE = re.compile(r"(\d{1,15})(?:[.,]0{1,2})?")


@dataclass(eq=False)
class Column:
    """A column of a sheet, or a key of a YAML list.

    `name` is how `read: {columns: ...}` refers to it, and `header` is blank in a list without one.
    `cells` holds what is filled, and `places` its line and column, by row. `fault` says why
    no cell can be read.
    """

    name: str
    header: str
    cells: dict[int, str] = field(default_factory=dict)
    places: dict[int, tuple[int, int]] = field(default_factory=dict)
    fault: str = ""

    @property
    def label(self) -> str:
        """The header as a player should read it: `hit_points` gives “Hit points”."""
        text = " ".join(self.header.split())
        if " " not in text and re.search("_|[a-z]-[a-z]|[a-z][A-Z][a-z]", text):
            text = " ".join(header_words(text)).lower()
        return text.upper() if len(text) <= 2 else text[:1].upper() + text[1:]

    @cached_property
    def distinct(self) -> set[str]:
        return set(self.cells.values())

    @cached_property
    def length(self) -> float:
        return mean(map(len, self.cells.values())) if self.cells else 0

    @cached_property
    def holds_numbers(self) -> bool:
        """Whether every cell fits a badge, and most are figures or stand for one."""
        return self._share(_BADGE) >= 0.8 and max(map(len, self.distinct)) <= 7

    @cached_property
    def whole_numbers(self) -> list[int]:
        """The cells as numbers, or nothing unless all are whole."""
        matches = [_WHOLE.fullmatch(cell) for cell in self.cells.values()]
        return [int(match[1]) for match in matches if match] if all(matches) else []

    @property
    def numbers_the_rows(self) -> bool:
        numbers = self.whole_numbers
        return (
            len(numbers) > 2
            and numbers[0] <= 1
            and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
        )

    @cached_property
    def holds_pictures(self) -> bool:
        return self._share(_PICTURE) > 0.5

    @cached_property
    def holds_addresses(self) -> bool:
        return self._share(_ADDRESS) > 0.5

    @cached_property
    def holds_sentences(self) -> bool:
        if self.holds_pictures or self.holds_addresses:
            return False
        return sum(map(_is_sentence, self.cells.values())) * 2 > len(self.cells)

    @property
    def has_a_sentence(self) -> bool:
        return any(map(_is_sentence, self.distinct))

    def _share(self, pattern: re.Pattern[str]) -> float:
        return sum(bool(pattern.fullmatch(cell)) for cell in self.cells.values()) / max(1, len(self.cells))


def _is_sentence(cell: str) -> bool:
    words = len(cell.split())
    # Chinese and Japanese have no spaces.
    return words > 6 or len(cell) > 45 or (cell.endswith(_SENTENCE_END) and (words > 1 or len(cell) > 4))
