"""Find out what a template does with a value: print it, arrange the page by it, or leave it to be quoted.

This renders templates to HTML, and lays nothing out.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from rulepress.model.content import MARKUP_KINDS, Fields, Value, map_fields, values_by_path
from rulepress.model.keys import Key
from rulepress.model.pieces import Flow, Pieces, Printables, Side, fills_a_grid
from rulepress.model.problems import ProblemError
from rulepress.model.sizes import Size, parse_paper
from rulepress.pipeline.version import LanguageVersion
from rulepress.revisions.changes import Changes, card_of
from rulepress.revisions.edits import Edit
from rulepress.revisions.parts import Part

Use: TypeAlias = Literal["words", "layout", "none"]

# What HTML holds for screen readers and stylesheets, and does not print.
_UNPRINTED = re.compile(r' (?:alt|aria-label|data-key)="[^"]*"')
_TAG = re.compile(r"<[^>]*>")


class _Rendered(NamedTuple):
    """A side's HTML without marks, its values by key, and the keys of those that it writes as text."""

    html: str
    values: dict[Key, Value]
    written: set[Key]


class ValueUses:
    """The uses of a game's values, in one language. Where a template leaves doubt, a value prints."""

    def __init__(self, version: LanguageVersion, printables: Printables) -> None:
        self._version = version
        self._printables = printables
        self._rendered: dict[Key, list[tuple[Side, Size, _Rendered]]] = {}

    def as_printed(self, changes: Sequence[Changes]) -> list[Changes]:
        """Drop the edits of values that do not print, and turn those of layout values into notes."""
        return [
            replace(item, edits=[it for edit in item.edits for it in self._printed(edit)]) for item in changes
        ]

    def _printed(self, edit: Edit) -> Iterator[Edit]:
        if edit.kind == "changed":
            use = self._use(edit.part, edit.texts[0])
            yield from [] if use == "none" else [edit] if use == "words" else [edit._replace(kind="layout")]
        elif edit.kind in ("new", "removed"):
            uses = {
                value: self._use(value, "") if edit.new else self._former_use(value)
                for value in edit.own_values
            }
            silent = frozenset(value for value, use in uses.items() if use != "words")
            if edit.part is card_of(edit.part) or set(uses.values()) != {"none"}:
                yield edit._replace(unprinted=silent)
        else:
            yield edit

    def _use(self, part: Part, other_text: str) -> Use:
        """Tell how a value is used. One that is not written out is changed, to see what that does."""
        if part.head or (part.parent and part.parent.name is part):
            return "words"
        is_quoted = part.key in self._version.quoted_keys
        # A card is replaced for any change, since its color and its back come from its values too.
        if fills_a_grid(self._printables.get(part.key.component)) and not is_quoted:
            return "words"
        holding = [found for found in self._sides(part) if part.key in found[2].values]
        if not holding or any(part.key in rendered.written for _, _, rendered in holding):
            return "words"
        side, size, rendered = holding[0]
        value = rendered.values[part.key]
        if value.kind in ("image", "card", "choice"):
            return "words"
        if value.kind == "color":
            return "layout"
        is_markup = value.kind in MARKUP_KINDS
        other = value._replace(text=other_text if is_markup else f"{value.text}1", quotes=(), lowered=None)
        changed = self._render(side, size, lambda own: other if own.key == part.key else own)
        if not changed or _TAG.sub("", changed.html) != _TAG.sub("", rendered.html):
            return "words"
        # Lowering may have read a plain value or a number already, and so the test proves nothing for those.
        if changed.html == rendered.html and (is_markup or is_quoted):
            return "none"
        return "words" if is_markup else "layout"

    def _former_use(self, part: Part) -> Use:
        """Judge a value that is gone by today's values of its field, or of its list such as `amounts`."""
        holder = part.parent
        if not holder or not holder.parent or card_of(part) or (part.is_item and holder.is_item):
            return "words"
        kind = holder.id if part.is_item else part.id
        alike = {
            key: key in rendered.written
            for *_, rendered in self._sides(part)
            for key in rendered.values
            if (key.parent if part.is_item else key).field == kind
        }
        return "words" if not alike or any(alike.values()) else self._use(Part(min(alike), "field", ""), "")

    def _sides(self, part: Part) -> list[tuple[Side, Size, _Rendered]]:
        """Render the document or the card that a part is in. One whose values have no marks is left out."""
        key = part.key.start(2 if card_of(part) else 1)
        if key not in self._rendered:
            printable, sides, size = self._printables.get(key.component), [], parse_paper("a4").size
            if isinstance(printable, Flow):
                sides, size = [printable.side], printable.size or size
            elif isinstance(printable, Pieces):
                pieces = [
                    piece for piece in printable.items if piece.id == key.item or not fills_a_grid(printable)
                ]
                sides, size = [side for piece in pieces for side in (piece.front, piece.back)], printable.size
            found = [(side, size, self._render(side, size, lambda value: value)) for side in sides]
            self._rendered[key] = [(side, size, it) for side, size, it in found if it and it.written]
        return self._rendered[key]

    def _render(self, side: Side, size: Size, change: Callable[[Value], Value]) -> _Rendered | None:
        """Render a side with its values changed. Return None if its template fails on them."""
        from rulepress.typeset.html.marks import without_marks, written_numbers
        from rulepress.typeset.html.templates import TemplateRenderer
        from rulepress.typeset.html.text import TextWriter

        renderer = TemplateRenderer(
            TextWriter(self._version.setup(low_ink=False), str, str), is_document=True
        )
        fields: Fields = map_fields(side.design.shared | side.subject.fields, change)
        shape = side.design.outline.shape if side.design.outline else "rectangle"
        extra = {"fit": lambda *_, **__: "", "width": size.width, "height": size.height, "shape": shape}
        try:
            html = renderer.render(side.design.templates, replace(side.subject, fields=fields), extra).html
        except ProblemError:
            return None
        by_path, origins = values_by_path(fields), renderer.origins
        written = (origins[number] for number in written_numbers(html))
        return _Rendered(
            _UNPRINTED.sub("", without_marks(html)),
            {value.key: value for value in by_path.values()},
            {by_path[origin.field].key for origin in written if not origin.quoted},
        )
