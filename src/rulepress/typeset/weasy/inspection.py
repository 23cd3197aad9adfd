"""Check a laid-out face or document, and name the value that each finding is about."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from babel import Locale, UnknownLocaleError

from rulepress.model.components import BACK_FIELDS
from rulepress.model.content import Asset, FieldPath, Value, values_by_path, values_in
from rulepress.model.findings import Finding, Origin
from rulepress.model.keys import TOOL_WORDS
from rulepress.model.pieces import Subject
from rulepress.typeset.html.data import template_name
from rulepress.typeset.paint.contrast import Palette
from rulepress.typeset.paint.geometry import Bounds
from rulepress.typeset.paint.judge import PaintJudge
from rulepress.typeset.paint.marks import Painting, Run
from rulepress.typeset.paint.visibility import Canvas
from rulepress.typeset.problems import card_fields
from rulepress.typeset.weasy.box_tree import Line, descendants, text_boxes
from rulepress.typeset.weasy.origins import OriginMap

PLACEHOLDER = "□"
_RIGHT_TO_LEFT_WORD = re.compile(
    "[\u05d0-\u08ff\ufb1d-\ufdcf\ufdf0-\ufefc][\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufefc]+"
)


class Inspector:
    """The checks on one subject, whose HTML is under `root`. `piece` is the word for what is printed."""

    def __init__(self, subject: Subject, root: Any, origins: OriginMap, piece: str) -> None:
        self.origins = origins
        self._subject = subject
        self._root = root
        self._piece = piece
        self._ornament = _inside(root, lambda element: element.get("aria-hidden") == "true")
        self._stamp = _inside(root, lambda element: "stamp" in element.get("class", "").split())

    @cached_property
    def values(self) -> dict[FieldPath, Value]:
        """The author's own values, without the tool's words and the pictures that a design chose."""
        found = values_by_path(self._subject.fields).items()
        return {path: value for path, value in found if value.key and not value.key.is_under(TOOL_WORDS)}

    def field_in(self, *boxes: Any) -> FieldPath:
        """Return the author's value that has the most letters in these boxes. There may be none."""
        return self._main_field(self.origins.fields_in(*boxes))

    def _causes(self, box: Any, lines: Iterable[Line]) -> tuple[Origin, ...]:
        """List the texts in a box that can give up as many letters as these lines have outside their room.

        They are the longest ones, until they have that many together, and any that could by losing its half.
        """
        excess = sum(
            line.share_outside * sum(share.letters for share in self.origins.shares_in(line.box))
            for line in lines
        )
        causes: list[Origin] = []
        taken = 0
        for origin, letters, _ in self.origins.shares_in(box):
            if letters and origin.field in self.values and (taken <= excess or letters >= 2 * excess):
                causes.append(origin)
                taken += letters
        return tuple(causes)

    def _main_field(self, letters: Counter[FieldPath]) -> FieldPath:
        return next((path for path, _ in letters.most_common() if path in self.values), ())

    def overflows(
        self, lines: Iterable[Line], canvas: Canvas, limit: Callable[[Line], str] = lambda line: ""
    ) -> Iterator[tuple[Line, Finding]]:
        """Report the lines that leave their boxes in print. A line may be taller or wider than its ink.

        `limit` gives the end of the message, which says how far the text has shrunk.
        """
        lines = list(lines)
        blamed: dict[int, tuple[FieldPath, tuple[Origin, ...]]] = {}
        for line in lines:
            inside = set(descendants(line.box))
            runs = [run for run in canvas.painting.runs if run.owner in inside]
            if line.box.element in self._ornament or not (line.fit or line.ink_overflows(runs)):
                continue
            text = line.text[:40]
            if line.is_too_wide:
                message, hint = f"“{text}” is too wide for its box", "Shorten it."
            else:
                message, hint = "the text overflows its box", f"Shorten it: there is no room for “{text}”."
            area = Bounds.around_all([run.bounds for run in runs] or [canvas.cut.bounds])
            box = line.crowded_box
            if id(box) not in blamed:
                alike = (other for other in lines if other.crowded_box is box)
                blamed[id(box)] = self.field_in(box), self._causes(box, alike)
            field, causes = blamed[id(box)]
            message += limit(line)
            yield line, Finding("", message, hint, field, is_error=True, area=area, causes=causes)

    def lost_text(self, before: Counter[Any], after: Counter[Any]) -> Iterator[Finding]:
        """Report the elements that have fewer letters after layout. WeasyPrint drops them without a word."""
        for element in self._root.iter():
            if after[element] < before[element]:
                field = self._main_field(self.origins.fields_written(element))
                yield Finding("", "part of this text is cut off", "Shorten it.", field, is_error=True)

    def painted(
        self, canvas: Canvas, pictures: Mapping[str, Asset], palettes: dict[bytes, Palette]
    ) -> list[Finding]:
        """Report the texts, icons and drawings that cannot be read as they are painted.

        A value's further lines would only repeat its first finding, so they add just their areas.
        """
        judge = PaintJudge(canvas, self._piece, self.field_in, self._is_stamp, palettes)
        runs = [run for run in canvas.painting.runs if run.owner.element not in self._ornament]
        found = sorted((*judge.texts(runs), *judge.icons(self._is_icon)), key=lambda it: not it.is_error)
        first: dict[object, Finding] = {}
        findings = [
            replace(first.setdefault((finding.code, finding.field), finding), area=finding.area)
            for finding in found
        ]
        digests = {pictures[name].digest for name in self._drawing_names if name in pictures}
        return [*findings, *judge.faint_drawings(digests)] if digests else findings

    @cached_property
    def _drawing_names(self) -> list[str]:
        """The SVG files that the author names."""
        images = (value.text for value in self.values.values() if value.kind == "image")
        return [name for name in images if ".svg" in name.lower()]

    def _is_stamp(self, box: Any) -> bool:
        return box.element in self._stamp

    def _is_icon(self, box: Any) -> bool:
        classes = box.element.get("class", "").replace("-", " ").split()
        return "icon" in classes and box.element not in self._ornament

    def right_to_left(self, runs: list[Run], locale: str) -> Iterator[Finding]:
        """Report Hebrew and Arabic, which WeasyPrint misorders. A single word is only a warning."""
        for run in runs:
            if painted := _RIGHT_TO_LEFT_WORD.findall(run.owner.text):
                in_box = (path for path in self.origins.fields_in(run.owner) if path in self.values)
                texts = {path: _RIGHT_TO_LEFT_WORD.findall(self.values[path].text) for path in in_box}
                for path, words in [item for item in texts.items() if item[1]] or [((), painted[:1])]:
                    message = f"“{words[0]}” runs from right to left, which Rulepress cannot typeset"
                    hint = "Its words could print in the wrong order. Put the text in a picture."
                    is_certain = len(words) > 1 or _runs_right_to_left(locale)
                    yield Finding("right-to-left", message, hint, path, is_error=is_certain)

    def missing_glyphs(self, characters: Iterable[str]) -> Iterator[Finding]:
        """Report the characters that no font has, once for each printed value that holds some."""
        by_field: dict[FieldPath, list[str]] = defaultdict(list)
        for char in sorted(characters):
            holders = (
                path for path in self._written if path in self.values and char in self.values[path].text
            )
            for path in list(holders) or [()]:
                by_field[path].append(char)
        for path, chars in by_field.items():
            named = f"“{chars[0]}” (U+{ord(chars[0]):04X} {unicodedata.name(chars[0], 'unnamed')})"
            more = f" (nor for {' '.join(chars[1:12])})" if chars[1:] else ""
            hint = "Put a font that has it in the project's fonts/ folder, or use an icon."
            yield Finding("", f"no font has a glyph for {named}{more}", hint, path, is_error=True)

    @cached_property
    def _written(self) -> Counter[FieldPath]:
        """The values whose text is in the HTML."""
        return self.origins.fields_written(*self._root.iter())

    def hidden_fields(self, face: Any, painting: Painting) -> set[str]:
        """Name the card's fields that the template prints and a style hides. `face` is the face's box."""
        painted = {run.owner for run in painting.runs}
        shown = self.origins.fields_in(*painted)
        hidden = _card_field_names(self._written) - _card_field_names(shown)
        # Words with no origin may be one of these values, which the template has taken apart.
        is_unsure = hidden and any(
            box in painted and re.search(r"\w", box.text) and not self.origins.fields_in(box)
            for box in text_boxes(face)
            if not self._is_stamp(box)
        )
        return set() if is_unsure else hidden

    def blank_card(self, used_fields: frozenset[str], painting: Painting) -> list[Finding]:
        """Warn when a card shows none of its values. A card with only a color is exempt."""
        card = card_fields(self._subject)
        fields = {template_name(name) for name in card if name not in BACK_FIELDS}
        if "card" not in self._subject.fields or "back" in self._subject.fields or fields == {"color"}:
            return []
        has_picture = any(value.kind == "image" for value in values_in(card))
        has_picture |= any(mark.operators[-1].endswith(b"Do") for mark in painting.marks)
        if (fields & used_fields) - {"color"} and has_picture:
            return []
        if any(not self._is_stamp(run.owner) for run in painting.runs):
            return []
        cause = "its face shows none of its values" if fields else "it has no values"
        return [Finding("blank", f"this card would be blank: {cause}")]


def missing_characters(fonts: Iterable[Any]) -> frozenset[str]:
    return frozenset(chr(code) for font in fonts for code in font.missing)


def with_placeholders(html: str, characters: frozenset[str]) -> str:
    return html.translate(dict.fromkeys(map(ord, characters), PLACEHOLDER)) if characters else html


def _inside(root: Any, is_wanted: Callable[[Any], bool]) -> set[Any]:
    """Collect the wanted elements, and all that they hold."""
    return {inner for element in root.iter() if is_wanted(element) for inner in element.iter()}


def _card_field_names(paths: Iterable[FieldPath]) -> set[str]:
    return {template_name(str(path[1])) for path in paths if path[0] == "card"}


def _runs_right_to_left(locale: str) -> bool:
    try:
        return Locale.parse(locale).text_direction == "rtl"
    except (UnknownLocaleError, ValueError):
        return False
