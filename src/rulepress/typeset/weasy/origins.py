"""Follow each marked value from the HTML, through the layout, to the place where it is painted.

The marks are taken out as soon as the HTML is parsed, so they cannot change a page. What remains is the
origin of each letter of each element. Layout may drop spaces and change case, so a “letter” here is any
visible character, after case folding.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, groupby
from typing import Any, TypeAlias

from rulepress.model.content import FieldPath
from rulepress.model.findings import Origin, Region, Share
from rulepress.typeset.html.marks import END, MARK, START
from rulepress.typeset.paint.geometry import Bounds
from rulepress.typeset.paint.glyphs import shapes_of
from rulepress.typeset.paint.marks import Run
from rulepress.typeset.paint.visibility import Canvas
from rulepress.typeset.weasy.box_tree import descendants, text_boxes

_INVISIBLE = re.compile(r"[\s\xad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]+")
_NEVER_PRINTED = ("style", "script", "title")


@dataclass(frozen=True, eq=False)
class _Occurrence:
    """One place where a value enters the HTML. A value that prints twice has two."""

    origin: Origin


# For each letter, the occurrences that it is part of: a value, and any quotes and terms inside that.
_Letters: TypeAlias = list[list[_Occurrence]]


@dataclass
class _BoxText:
    """The text of a box before it is broken into lines, which all share it.

    `used` counts the letters that earlier lines have taken.
    """

    text: str
    letters: _Letters
    used: int = 0


class OriginMap:
    """The origins of the texts and pictures of one layout. Making one takes the marks out of the HTML.

    Call `attach` with the boxes before layout, and `locate` with the pages after it.
    """

    def __init__(self, root: Any, origins: Sequence[Origin]) -> None:
        self.origins = origins
        # Each stretch of text between two marks or tags: its element, its length, and its occurrences.
        self._stretches: list[tuple[Any, int, list[_Occurrence]]] = []
        self._open: dict[int, int] = {}
        self._read(root)
        self._by_element: dict[Any, _Letters] = defaultdict(list)
        for element, length, occurrences in self._stretches:
            self._by_element[element] += [occurrences] * length
        self._by_box: dict[Any, _Letters] = {}

    def _read(self, element: Any) -> None:
        for name, value in element.items():
            if START in value or END in value:
                element.set(name, MARK.sub("", value))
        if element.tag == "img":
            self._stretches.append((element, 1, []))
        element.text = self._read_text(element, element.text)
        for child in element:
            self._read(child)
            child.tail = self._read_text(element, child.tail)

    def _read_text(self, element: Any, text: str | None) -> str | None:
        """Return the text without its marks. A mark whose partner a template cut off gives no origin."""
        if not text:
            return text
        parts = MARK.split(text)
        # A comment's tag is no string, and the elements of an inline SVG have a namespace.
        is_text = isinstance(element.tag, str) and element.tag not in _NEVER_PRINTED and element.tag[0] != "{"
        for index in range(0, len(parts), 3):
            if is_text and (length := len(_letters(parts[index]))):
                self._stretches.append((element, length, []))
            if index + 1 < len(parts):
                self._read_mark(parts[index + 1], int(parts[index + 2]))
        return "".join(parts[::3]) or None

    def _read_mark(self, edge: str, number: int) -> None:
        if edge == START:
            self._open[number] = len(self._stretches)
        elif number in self._open:
            occurrence = _Occurrence(self.origins[number])
            for _, _, occurrences in self._stretches[self._open.pop(number) :]:
                occurrences.append(occurrence)

    def attach(self, root: Any) -> None:
        """Give each text box its letters' origins. WeasyPrint copies them to the box's lines."""
        by_element = defaultdict(list)
        for box in text_boxes(root):
            # A pseudo-element, such as a list's marker, shares its element but not its text.
            if any(self._by_element.get(box.element, ())) and "::" not in box.element_tag:
                by_element[box.element].append((box, _letters(box.text)))
        for element, texts in by_element.items():
            letters, start = self._by_element[element], 0
            # A stylesheet may have replaced the text.
            if sum(len(text) for _, text in texts) == len(letters):
                for box, text in texts:
                    box.whole_text = _BoxText(text, letters[start : start + len(text)])
                    start += len(text)

    def locate(self, pages: Iterable[Any]) -> None:
        """Find the part of its whole text that each laid-out text box has."""
        for box in (box for page in pages for box in text_boxes(page)):
            if whole := getattr(box, "whole_text", None):
                hyphen = box.style["hyphenate_character"]
                text = _letters(box.text.removesuffix(hyphen))
                # A table's header and a page's footer start again on each page.
                start = max(whole.text.find(text, whole.used), 0)
                whole.used = start + len(text)
                self._by_box[box] = whole.letters[start : whole.used]

    def fields_in(self, *boxes: Any) -> Counter[FieldPath]:
        """Count the letters and pictures that each value has in these boxes, in reading order."""
        return _count_fields(self._letters_in(boxes))

    def shares_in(self, *boxes: Any) -> tuple[Share, ...]:
        """List the values, quotes and terms that print in these boxes, those with the most letters first."""
        own: Counter[Origin] = Counter()
        occurrences: dict[_Occurrence, None] = {}
        for letter, count in _stretches(self._letters_in(boxes)):
            # The innermost occurrence ends first, and so comes first.
            own[letter[0].origin] += count
            occurrences |= dict.fromkeys(letter)
        times = Counter(found.origin for found in occurrences)
        shares = (Share(origin, own[origin], count) for origin, count in times.items())
        return tuple(sorted(shares, key=lambda share: -share.letters))

    def fields_written(self, *elements: Any) -> Counter[FieldPath]:
        """Count the letters that each value has directly in these elements, whether or not they print."""
        texts = (self._by_element.get(element, ()) for element in elements if element.tag != "img")
        return _count_fields(chain.from_iterable(texts))

    def _letters_in(self, boxes: Iterable[Any]) -> Iterable[list[_Occurrence]]:
        return chain.from_iterable(self._letters_of(box) for outer in boxes for box in descendants(outer))

    def _letters_of(self, box: Any) -> _Letters:
        if box.element_tag == "img" and hasattr(box, "replacement"):
            return self._by_element.get(box.element, [])
        return self._by_box.get(box, [])

    def regions(self, canvas: Canvas, fonts: Iterable[Any], page: int = 0) -> list[Region]:
        """List where each value is painted on one face or page. `fonts` are those of its stream."""
        glyph_texts: dict[int, dict[int, str]] = defaultdict(dict)
        for font in fonts:
            glyph_texts[id(shapes_of(font))] |= font.to_unicode
        found: dict[_Occurrence, list[Bounds]] = defaultdict(list)
        for run in canvas.painting.runs:
            for occurrence, bounds in self._run_bounds(run, glyph_texts):
                found[occurrence].append(bounds)
        with_text = set(found)
        for mark in canvas.painting.marks:
            for letter in self._letters_of(mark.owner) if mark.owner is not None else ():
                for occurrence in letter:
                    found[occurrence].append(mark.bounds)
        piece = canvas.cut.bounds
        visible = (
            (occurrence, Bounds.around_all(parts).within(piece)) for occurrence, parts in found.items()
        )
        return [
            Region(occurrence.origin, page, _as_fractions(bounds, piece), occurrence not in with_text)
            for occurrence, bounds in visible
            if bounds.x0 < bounds.x1 and bounds.y0 < bounds.y1
        ]

    def _run_bounds(
        self, run: Run, glyph_texts: Mapping[int, Mapping[int, str]]
    ) -> Iterator[tuple[_Occurrence, Bounds]]:
        letters = self._by_box.get(run.owner)
        if not letters:
            return
        # Most runs are within one value, and need no look at their glyphs.
        if letters[0] is letters[-1]:
            yield from ((occurrence, run.bounds) for occurrence in letters[0])
            return
        inks: dict[_Occurrence, list[Bounds]] = defaultdict(list)
        position = 0
        for glyph in run.glyphs:
            for occurrence in letters[min(position, len(letters) - 1)]:
                inks[occurrence].append(glyph.ink)
            # A ligature is one glyph for several letters.
            position += len(_letters(glyph_texts[id(glyph.shapes)].get(glyph.number, "")))
        yield from ((key, Bounds.around_all(parts).transformed(run.matrix)) for key, parts in inks.items())


def _letters(text: str) -> str:
    return _INVISIBLE.sub("", text).casefold()


def _stretches(letters: Iterable[list[_Occurrence]]) -> Iterator[tuple[list[_Occurrence], int]]:
    """Yield the occurrences that neighboring letters share, with the number of those letters."""
    return ((occurrences, len(list(alike))) for occurrences, alike in groupby(letters) if occurrences)


def _count_fields(letters: Iterable[list[_Occurrence]]) -> Counter[FieldPath]:
    counts: Counter[FieldPath] = Counter()
    for occurrences, count in _stretches(letters):
        for found in occurrences:
            if not found.origin.quoted:
                counts[found.origin.field] += count
    return counts


def _as_fractions(bounds: Bounds, piece: Bounds) -> tuple[float, float, float, float]:
    """Return the left, top, width and height of `bounds`, as fractions of the piece's size."""
    width, height = piece.x1 - piece.x0, piece.y1 - piece.y0
    return (
        round((bounds.x0 - piece.x0) / width, 4),
        round((piece.y1 - bounds.y1) / height, 4),
        round((bounds.x1 - bounds.x0) / width, 4),
        round((bounds.y1 - bounds.y0) / height, 4),
    )
