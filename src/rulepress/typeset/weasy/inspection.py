"""Putting into words what is wrong with a painted face or page, and finding the value that it comes from."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from babel import Locale, UnknownLocaleError

from rulepress.model.content import Asset, Value, values_in
from rulepress.model.findings import Finding
from rulepress.model.keys import TOOL_WORDS
from rulepress.model.pieces import Subject
from rulepress.typeset.findings import values_by_path
from rulepress.typeset.paint.contrast import Palette
from rulepress.typeset.paint.geometry import Bounds
from rulepress.typeset.paint.judge import Flaw, faint_drawings, icon_flaws, text_flaws
from rulepress.typeset.paint.marks import Run
from rulepress.typeset.paint.visibility import Canvas
from rulepress.typeset.weasy import checks

PLACEHOLDER = "□"
_RIGHT_TO_LEFT_WORD = re.compile(
    "[\u05d0-\u08ff\ufb1d-\ufdcf\ufdf0-\ufefc][\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufefc]+"
)
# For each kind of flaw: its code, what it says of a text, and a hint.
_WORDING = {
    "cut": ("hidden-text", "runs over the edge of the {piece}", "Shorten it, or move it in the template."),
    "clip": (
        "hidden-text",
        "is cut off by a box that hides what overflows",
        "Shorten it, or enlarge that box.",
    ),
    "cover": (
        "hidden-text",
        "is covered by something that is painted later",
        "Shorten it, or move one of the two. To put a text in front, give it `position` and a `z-index`.",
    ),
    "collision": ("overlap", "is printed over {other}", "Shorten one of them, or move them apart."),
    "contrast": ("low-contrast", "can hardly be told from its ground", "Make one of them lighter or darker."),
    "size": ("small-text", "is too small to read", "Set it larger."),
}


class Fault(NamedTuple):
    """A finding, and the area that a draft marks for it, in points."""

    finding: Finding
    area: Bounds | None = None


class Inspector:
    """The checks on one subject, whose HTML is under `root`. `piece` is the word for what is printed."""

    def __init__(self, subject: Subject, root: Any, piece: str, palettes: dict[bytes, Palette]) -> None:
        self._subject = subject
        self._root = root
        self._piece = piece
        self._palettes = palettes
        hidden = (element for element in root.iter() if element.get("aria-hidden") == "true")
        self._ornament = {inner for element in hidden for inner in element.iter()}

    @cached_property
    def values(self) -> dict[str, Value]:
        """The author's own values, by path."""
        found = values_by_path(self._subject.fields).items()
        return {path: value for path, value in found if value.key and not value.key.is_under(TOOL_WORDS)}

    @cached_property
    def _parents(self) -> dict[Any, Any]:
        return {child: parent for parent in self._root.iter() for child in parent}

    def _ancestry(self, element: Any) -> Iterator[Any]:
        while element is not None:
            yield element
            element = self._parents.get(element)

    def is_stamp(self, box: Any) -> bool:
        return any("stamp" in element.get("class", "").split() for element in self._ancestry(box.element))

    def field_of(self, fragment: str, key: str = "") -> str:
        """The path of the value with this `key`, or else of the likeliest source of `fragment`."""
        words = fragment.lower().replace("‐", " ").split()

        def likeness(path: str) -> tuple[bool, int]:
            value = self.values[path]
            text = "" if value.kind in ("image", "color") else value.text.lower()
            return str(value.key) == key, sum(len(word) for word in words if word in text)

        best = max(self.values, key=likeness, default="")
        return best if best and any(likeness(best)) else ""

    def _field_in(self, box: Any, text: str) -> str:
        if self.is_stamp(box):
            return ""
        keys = (element.get("data-key") for element in self._ancestry(box.element))
        return self.field_of(text, next(filter(None, keys), ""))

    def overflow(self, overflow: checks.Overflow, limit: str = "") -> Finding:
        field = f"{self._subject.key}/{overflow.fit.element.get('data-fit')}" if overflow.fit else ""
        text = overflow.text[:40]
        if overflow.sideways:
            message, hint = f"“{text}” is too wide for its box", "Shorten it."
        else:
            message, hint = "the text overflows its box", f"Shorten it: there is no room for “{text}”."
        path = self.field_of(overflow.text, checks.key_in(overflow.line) or field)
        return Finding("", message + limit, hint, path, is_error=True)

    def overflows(
        self, found: Iterable[checks.Overflow], canvas: Canvas
    ) -> Iterator[tuple[checks.Overflow, Bounds]]:
        """Those that show in print, with their areas. A line may be taller or wider than its ink."""
        for overflow in found:
            inside = set(checks.descendants(overflow.line))
            runs = [run for run in canvas.painting.runs if run.owner in inside]
            if overflow.line.element in self._ornament:
                continue
            if overflow.fit or checks.ink_overflows(overflow, runs):
                x0, y0, x1, y1 = zip(*([run.bounds for run in runs] or [canvas.cut.bounds]), strict=True)
                yield overflow, Bounds(min(x0), min(y0), max(x1), max(y1))

    def lost_text(self, before: Counter[Any], after: Counter[Any]) -> Iterator[Fault]:
        """WeasyPrint drops some text that it finds no room for, without a word."""
        for element in self._root.iter():
            if after[element] < before[element]:
                path = self.field_of("".join(element.itertext()), element.get("data-key", ""))
                yield Fault(Finding("", "part of this text is cut off", "Shorten it.", path, is_error=True))

    def painted(self, canvas: Canvas, pictures: Mapping[str, Asset]) -> list[Fault]:
        """The first fault of each kind in each value. Its further lines would only repeat it."""
        runs = [run for run in canvas.painting.runs if run.owner.element not in self._ornament]
        flaws = (*text_flaws(canvas, runs), *icon_flaws(canvas, self._is_icon, self._palettes))
        first: dict[object, Finding] = {}
        faults = []
        for flaw in sorted(flaws, key=lambda flaw: not flaw.is_certain):
            finding = self._finding(flaw)
            faults.append(Fault(first.setdefault((finding.code, finding.field), finding), flaw.bounds))
        return faults + self._faint_drawings(canvas, pictures)

    def _faint_drawings(self, canvas: Canvas, pictures: Mapping[str, Asset]) -> list[Fault]:
        if not self._drawing_names:
            return []
        digests = {pictures[name].digest for name in self._drawing_names if name in pictures}
        code, message, hint = _WORDING["contrast"]
        faint = faint_drawings(
            canvas, lambda box: getattr(box.replacement, "digest", "") in digests, self._palettes
        )
        return [Fault(Finding(code, message, hint, picture=box.replacement.digest)) for box in faint]

    @cached_property
    def _drawing_names(self) -> list[str]:
        """The SVG files that the author names."""
        own = (value for value in values_in(self._subject.fields) if value.key and value.kind == "image")
        return [value.text for value in own if ".svg" in value.text.lower()]

    def _is_icon(self, box: Any) -> bool:
        return "icon" in box.element.get("class", "") and box.element not in self._ornament

    def _finding(self, flaw: Flaw) -> Finding:
        code, message, hint = _WORDING[flaw.kind]
        message = message.format(piece=self._piece, other=_named(flaw.other) if flaw.other else "")
        # A card whose stamp is painted over is still right for playing.
        is_certain = flaw.is_certain and not (self.is_stamp(flaw.box) and flaw.kind != "collision")
        # A template may paint over a built-in part, and print that one value again in its own way.
        if flaw.has_copy and sum(_words(flaw.box) in value.text for value in self.values.values()) == 1:
            is_certain = False
        field = self._field_in(flaw.box, _words(flaw.box))
        if flaw.other and not field:
            field = self._field_in(flaw.other, _words(flaw.other))
        return Finding(code, f"{_named(flaw.box)} {message}", hint, field, is_error=is_certain)

    def right_to_left(self, runs: list[Run], locale: str) -> Iterator[Fault]:
        """WeasyPrint misorders the parts of such a line. One word among those of another script is safe."""
        painted = set(_RIGHT_TO_LEFT_WORD.findall(" ".join(run.owner.text for run in runs)))
        for path, value in self.values.items() if painted else ():
            words = _RIGHT_TO_LEFT_WORD.findall(value.text)
            if painted.intersection(words):
                message = f"“{words[0]}” runs from right to left, which Rulepress cannot typeset"
                hint = "Its words could print in the wrong order. Put the text in a picture."
                is_certain = len(words) > 1 or _runs_right_to_left(locale)
                yield Fault(Finding("right-to-left", message, hint, path, is_error=is_certain))

    def missing_glyphs(self, characters: Iterable[str]) -> Iterator[Fault]:
        by_path: dict[str, list[str]] = {}
        for char in sorted(characters):
            for path in [path for path, value in self.values.items() if char in value.text] or [""]:
                by_path.setdefault(path, []).append(char)
        for path, chars in by_path.items():
            named = f"“{chars[0]}” (U+{ord(chars[0]):04X} {unicodedata.name(chars[0], 'unnamed')})"
            more = f", nor for {' '.join(chars[1:12])}" if chars[1:] else ""
            hint = "Put a font that has it in the project's fonts/ folder, or use an icon."
            yield Fault(Finding("", f"no font has a glyph for {named}{more}", hint, path, is_error=True))


def missing_characters(fonts: Iterable[Any]) -> frozenset[str]:
    return frozenset(chr(code) for font in fonts for code in font.missing)


def with_placeholders(html: str, characters: frozenset[str]) -> str:
    return html.translate(dict.fromkeys(map(ord, characters), PLACEHOLDER)) if characters else html


def _words(box: Any) -> str:
    text: str = box.text if hasattr(box, "text") else box.element.get("alt", "")
    return text.replace("\u200b", "").strip()


def _named(box: Any) -> str:
    words = _words(box)[:40]
    return f"“{words}”" if hasattr(box, "text") else f"the icon “{words}”" if words else "an icon"


def _runs_right_to_left(locale: str) -> bool:
    try:
        return Locale.parse(locale).text_direction == "rtl"
    except (UnknownLocaleError, ValueError):
        return False
