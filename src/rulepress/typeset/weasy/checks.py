"""Finding text that does not fit and glyphs or fonts that are missing, in WeasyPrint's box tree."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes

from rulepress.localize.words import PREFIX as TOOL_WORDS
from rulepress.model.content import Value, values_in
from rulepress.model.pieces import Subject
from rulepress.model.problems import Place, Problem

PIXELS_PER_MM = 96 / 25.4
_TOLERANCE = 0.4


class Area(NamedTuple):
    """A rectangle in CSS pixels, from the top left corner of the page."""

    left: float
    top: float
    right: float
    bottom: float


class Overflow(NamedTuple):
    """A line that leaves its box. `fit` is the box around it that may shrink, if there is one."""

    text: str
    key: str
    sideways: bool
    fit: Any


def children(box: Any) -> list[Any]:
    """With the boxes that absolute positioning hides behind placeholders."""
    return [getattr(child, "_box", child) for child in getattr(box, "children", ())]


def text_boxes(box: Any) -> Iterator[Any]:
    waiting = [box]
    while waiting:
        box = waiting.pop()
        if isinstance(box, boxes.TextBox):
            yield box
        else:
            waiting += reversed(children(box))


def letters_by_element(*roots: Any) -> Counter[Any]:
    letters: Counter[Any] = Counter()
    for root in roots:
        for box in text_boxes(root):
            letters[box.element] += sum(map(str.isalnum, box.text))
    return letters


def content_area(box: Any) -> Area:
    left, top = box.content_box_x(), box.content_box_y()
    return Area(left, top, left + box.width, top + box.height)


def is_fit_box(box: Any) -> bool:
    """Anonymous boxes and pseudo-elements share their parent's element, and are not the box itself."""
    return (
        isinstance(box, boxes.BlockContainerBox)
        and box.element is not None
        and "data-fit" in box.element.attrib
        and "::" not in box.element_tag
        and type(box.style).__name__ != "AnonymousStyle"
    )


def overflows(box: Any, outer: Area, area: Area | None = None, fit: Any = None) -> Iterator[Overflow]:
    """Lines outside a box around them. An absolutely placed box is bound only by `outer`."""
    if area is None or box.is_absolutely_positioned():
        area, fit = outer, None
    elif box.is_floated() and fit is None:
        # A float may be taller than its parent.
        area = area._replace(top=outer.top, bottom=outer.bottom)
    if isinstance(box, boxes.LineBox):
        sideways = (
            box.position_x < area.left - _TOLERANCE or box.position_x + box.width > area.right + _TOLERANCE
        )
        below = (
            box.position_y < area.top - _TOLERANCE or box.position_y + box.height > area.bottom + _TOLERANCE
        )
        # A line of pictures alone may bleed, unless it stands in a box that is meant to hold it.
        if (sideways or below) and ((text := "".join(part.text for part in text_boxes(box)).strip()) or fit):
            yield Overflow(text.replace("\u200b", ""), key_in(box), sideways, fit)
    elif isinstance(box, boxes.BlockContainerBox):
        if is_fit_box(box):
            fit, own = box, content_area(box)
        else:
            left, top = box.border_box_x(), box.border_box_y()
            own = Area(left, top, left + box.border_width(), top + box.border_height())
        area = Area(max(area[0], own[0]), max(area[1], own[1]), min(area[2], own[2]), min(area[3], own[3]))
    for child in children(box):
        if not isinstance(child, boxes.TextBox):
            yield from overflows(child, outer, area, fit)


def key_in(box: Any) -> str:
    """The key of the first value printed in `box`. Only documents mark their values."""
    key: str = "" if box.element is None else box.element.get("data-key", "")
    return key or next(filter(None, map(key_in, children(box))), "")


def place_of(subject: Subject, fragment: str, key: str = "") -> tuple[Place, str]:
    """The place and key of the value with this `key`, or else of the likeliest source of `fragment`."""
    words = fragment.lower().replace("‐", " ").split()

    def likeness(value: Value) -> tuple[bool, int]:
        return value.key == key, sum(len(word) for word in words if word in value.text.lower())

    own = (value for value in values_in(subject.fields) if not value.key.startswith(TOOL_WORDS))
    best = max(own, key=likeness, default=None)
    return (best.place, best.key) if best and any(likeness(best)) else (subject.place, subject.about)


def overflow_problem(subject: Subject, overflow: Overflow, limit: str = "") -> Problem:
    field = f"{subject.about}/{overflow.fit.element.get('data-fit')}" if overflow.fit else ""
    place, key = place_of(subject, overflow.text, overflow.key or field)
    fault = (
        f"“{overflow.text[:40]}” is too wide for its box"
        if overflow.sideways
        else "the text overflows its box"
    )
    hint = "Shorten it." if overflow.sideways else f"Shorten it: there is no room for “{overflow.text[:40]}”."
    return Problem(place, fault + limit, hint, key)


def lost_text(subject: Subject, before: Counter[Any], after: Counter[Any], root: Any) -> Iterator[Problem]:
    """WeasyPrint drops some text that it finds no room for, without a word."""
    for element in root.iter():
        if after[element] < before[element]:
            place, key = place_of(subject, "".join(element.itertext()), element.get("data-key", ""))
            yield Problem(place, "part of this text is cut off", "Shorten it.", key)


def missing_glyphs(subject: Subject, fonts: Iterable[Any]) -> Iterator[Problem]:
    missing: dict[tuple[Place, str], list[str]] = {}
    for char in sorted({chr(code) for font in fonts for code in font.missing}):
        values = [value for value in values_in(subject.fields) if char in value.text]
        for where in [(value.place, value.key) for value in values] or [(subject.place, subject.about)]:
            missing.setdefault(where, []).append(char)
    for (place, key), chars in missing.items():
        named = f"“{chars[0]}” (U+{ord(chars[0]):04X} {unicodedata.name(chars[0], 'unnamed')})"
        more = f", nor for {' '.join(chars[1:12])}" if chars[1:] else ""
        hint = "Put a font that has it in the project's fonts/ folder, or use an icon."
        yield Problem(place, f"no font has a glyph for {named}{more}", hint, key)
