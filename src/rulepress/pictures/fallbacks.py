"""Choose a fallback font for each emoji or symbol that the project's other fonts lack."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from rulepress.pictures.fonts import EMOJI, FALLBACK_FAMILIES, StaticFont
from rulepress.pictures.symbol_colors import BLACK_AND_WHITE, COLORS

_AS_TEXT = "\ufe0e"
# What belongs to the character before it: accents, keycaps, variation selectors, skin tones, a flag's tags.
_MODIFIER = "[\u0300-\u036f\u20d0-\u20ff\ufe00-\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
# Characters that print as one sign, and so must come from one font. U+200D joins two emoji.
_CLUSTER = re.compile(
    f"{_FLAG}|.{_MODIFIER}*(?:\u200d[\u2190-\u2bff\U0001f000-\U0001faff]{_MODIFIER}*)*", re.DOTALL
)


class FallbackRun(NamedTuple):
    """A part of a text, and the family that prints it. Positions count UTF-8 bytes, as Pango's do."""

    start: int
    end: int
    text: str
    family: str


class _Coverage(dict[str, bool]):
    """Whether some font of a group has a character, filled on demand."""

    def __init__(self, fonts: Sequence[StaticFont]) -> None:
        super().__init__()
        self._paths = dict.fromkeys(font.path for font in fonts)

    @cached_property
    def _code_points(self) -> list[Any]:
        import uharfbuzz

        files = [uharfbuzz.Blob(path.read_bytes()) for path in self._paths]
        faces = (uharfbuzz.Face(file, index) for file in files for index in range(uharfbuzz.Face(file).count))
        return [face.unicodes for face in faces]

    def __missing__(self, char: str) -> bool:
        # HarfBuzz builds an accented letter from its parts.
        spellings = char, unicodedata.normalize("NFD", char)
        self[char] = _needs_no_glyph(char) or any(
            all(ord(part) in codes for part in spelling)
            for codes in self._code_points
            for spelling in spellings
        )
        return self[char]

    def has(self, text: str) -> bool:
        return all(map(self.__getitem__, text))


class Fallbacks:
    """The fallback fonts among a project's fonts. They never take a character that another font has."""

    def __init__(self, fonts: Sequence[StaticFont]) -> None:
        self._ordinary = _Coverage([font for font in fonts if font.family not in FALLBACK_FAMILIES])
        self._by_family = {
            family: _Coverage([font for font in fonts if font.name == family]) for family in FALLBACK_FAMILIES
        }

    def are_needed(self, text: str) -> bool:
        return not text.isascii() and not self._ordinary.has(text)

    def runs(self, text: str, family: str, *, is_light: bool = False) -> list[FallbackRun]:
        """List the parts of a text in `family` that a fallback font prints.

        `is_light` says that the text has a light color, in which an ordinary font's ⚫ would be white.
        """
        chosen = next((name for name in FALLBACK_FAMILIES if name.lower() == family.lower()), None)
        swapped = BLACK_AND_WHITE.intersection(text) if is_light else frozenset()
        if not (chosen or swapped or self.are_needed(text)):
            return []
        runs: list[FallbackRun] = []
        end = 0
        for cluster in self._clusters(text):
            start, end = end, end + len(cluster.encode())
            if chosen and self._by_family[chosen].has(cluster):
                runs.append(FallbackRun(start, end, cluster, chosen))
            elif (cluster[0] in swapped or self.are_needed(cluster)) and (found := self._family_for(cluster)):
                runs.append(FallbackRun(start, end, cluster, found))
        return runs

    def _clusters(self, text: str) -> Iterator[str]:
        """Split a text into clusters, and one that no font has whole into its characters."""
        for cluster in _CLUSTER.findall(text):
            is_whole = not self.are_needed(cluster) or self._family_for(cluster)
            yield from [cluster] if is_whole else cluster

    def _family_for(self, cluster: str) -> str | None:
        families = (EMOJI, *FALLBACK_FAMILIES) if _is_emoji(cluster) else FALLBACK_FAMILIES
        return next((family for family in families if self._by_family[family].has(cluster)), None)


def _needs_no_glyph(char: str) -> bool:
    category = unicodedata.category(char)
    return category[0] == "Z" or category in ("Cc", "Cf") or "\ufe00" <= char <= "\ufe0f"


def _is_emoji(cluster: str) -> bool:
    """Tell whether a cluster is meant as a picture, as ⚡ and ⚔️ are, and not as a plain sign, as ✔ is."""
    first = cluster[0]
    is_picture = first in COLORS or first > "\uffff" or unicodedata.east_asian_width(first) == "W"
    return _AS_TEXT not in cluster and (is_picture or len(cluster) > 1)
