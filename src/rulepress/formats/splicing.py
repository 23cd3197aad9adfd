"""Replace a part of a text file, and keep every other byte of it."""

import codecs
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from rulepress.formats.text import decode, normalize
from rulepress.model.problems import Place

_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")
_WORD_OR_SPACE = re.compile(r"\S+|\s")


class SourceText:
    """A file's bytes, and in `text` what the readers make of them. Raises ProblemError."""

    def __init__(self, data: bytes, encoding: str = "") -> None:
        self.data = data
        self.encoding = self._codec = encoding or decode(data, "", [])[1]
        if self.encoding in ("utf-16", "utf-32"):
            # These codecs would drop the byte-order mark, and write in this machine's order.
            is_big = data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
            self._codec += "-be" if is_big else "-le"
        self._raw = data.decode(self._codec)
        self.text = normalize(self._raw)
        first = len(self._raw) - len(self._raw.lstrip("\ufeff"))
        self._raw_starts = [first, *(end.end() for end in _LINE_END.finditer(self._raw))]
        self._starts = [0, *(end.end() for end in re.finditer("\n", self.text))]

    def index(self, place: Place) -> int:
        """Return the position in `text` of a line and column."""
        return self._starts[place.line - 1] + place.column - 1

    def replaced(self, start: int, end: int, new: str) -> bytes:
        """Return the bytes with `new` for `text[start:end]`. Raises ValueError for a sign with no bytes."""
        old = self.text[start:end]
        # What stays the same keeps its bytes too, such as accents that are stored apart from their letters.
        head = _shared_length(old, new)
        tail = _shared_length(old[head:][::-1], new[head:][::-1])
        line_end = _LINE_END.search(self._raw, self._raw_index(start)) or _LINE_END.search(self._raw)
        changed = new[head : len(new) - tail].replace("\n", line_end[0] if line_end else "\n")
        try:
            middle = changed.encode(self._codec)
        except UnicodeEncodeError as error:
            raise ValueError(
                f"This file is saved as {self.encoding}, which has no “{changed[error.start]}”. "
                "Save the file as UTF-8 first."
            ) from None
        return self.data[: self._byte(start + head)] + middle + self.data[self._byte(end - tail) :]

    def _byte(self, index: int) -> int:
        return len(self._raw[: self._raw_index(index)].encode(self._codec))

    def _raw_index(self, index: int) -> int:
        line = bisect_right(self._starts, index) - 1
        start = self._raw_starts[line]
        line_end = _LINE_END.search(self._raw, start)
        raw = self._raw[start : line_end.start() if line_end else None]

        def composed_length(length: int) -> int:
            return len(unicodedata.normalize("NFC", raw[:length]))

        return start + bisect_right(range(len(raw) + 1), index - self._starts[line], key=composed_length) - 1


def _shared_length(one: str, other: str) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


class Spelled(NamedTuple):
    """A bit of a text and its spelling, such as a space that is spelled as the end of a line."""

    text: str
    spelling: str


def carried_over(old: Iterable[Spelled], text: str, spell: Callable[[str], str]) -> str:
    """Spell a new text. The words and spaces that it shares with the `old` one are spelled as they were."""
    words: list[Spelled] = []
    for is_space, group in groupby(old, lambda bit: bit.text.isspace()):
        bits = list(group)
        words += bits if is_space else [Spelled(*map("".join, zip(*bits, strict=True)))]
    new = _WORD_OR_SPACE.findall(text)
    spellings: list[str] = []
    for change, start, end, new_start, new_end in SequenceMatcher(
        None, [word.text for word in words], new
    ).get_opcodes():
        if change == "equal":
            spellings += (word.spelling for word in words[start:end])
            continue
        # Among changed words, the spaces keep their order, so that the lines break about where they did.
        spaces = iter([word.spelling for word in words[start:end] if word.text == " "])
        spellings += (next(spaces, " ") if word == " " else spell(word) for word in new[new_start:new_end])
    return "".join(spellings)
