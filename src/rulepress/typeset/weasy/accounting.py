"""Find the author's values that a finished face or document does not show."""

from collections.abc import Iterable, Sequence
from typing import Any

from rulepress.model.components import BACK_FIELDS
from rulepress.model.content import MARKUP_KINDS, FieldPath, Value
from rulepress.model.findings import Region
from rulepress.model.inline import Picture, walk
from rulepress.read.template_code import names_looked_up
from rulepress.typeset.html.data import template_name
from rulepress.typeset.html.marks import all_numbers, written_numbers
from rulepress.typeset.html.rendering import Rendering
from rulepress.typeset.jobs import Setup
from rulepress.typeset.weasy.box_tree import descendants
from rulepress.typeset.weasy.inspection import Inspector

_PICTURE_KINDS = ("image", "card")


def unprinted_values(
    inspector: Inspector, rendering: Rendering, boxes: Sequence[Any], regions: Iterable[Region], setup: Setup
) -> tuple[FieldPath, ...]:
    """List the values of a card or a document that are neither painted nor left out on purpose.

    A stylesheet that hides a value means it. So may a game's own template that reads one and then takes it
    apart, or only tests it, or names a document's label or picture for another case. Low ink leaves out
    pictures.
    """
    origins, values = inspector.origins.origins, inspector.values
    in_html = {origins[number].field for number in all_numbers(rendering.html)}
    in_text = {origins[number].field for number in written_numbers(rendering.html)}
    painted = {region.origin.field for region in regions}

    def is_accounted_for(path: FieldPath, value: Value) -> bool:
        is_picture = value.kind in _PICTURE_KINDS
        if path in (in_html if is_picture else in_text):
            if path in painted or not (own := _visible_boxes(inspector, boxes, path)):
                return True
            # A drawing may hold only words, and those inside a picture leave no region.
            return value.text.lower().endswith(".svg") and any(box.width and box.height for box in own)
        if _is_layout(path, value) or (is_picture and setup.low_ink and not setup.keeps_pictures):
            return True
        spelled = tuple(template_name(step) if isinstance(step, str) else step for step in path)
        if spelled in rendering.asked_values:
            return bool(rendering.game_templates)
        is_optional = path[0] == "document" and (is_picture or path[1] == "labels")
        return is_optional and spelled[-2:] in names_looked_up(setup.assets, rendering.game_templates)

    accounted = [value for path, value in values.items() if is_accounted_for(path, value)]
    # A design may get a value a second time, as it does a badge's figure, and print that one. And a page
    # prints a title once, though the game and the document both have it.
    keys = {value.key for value in accounted}
    words = {value.text for value in accounted if value.kind == "text" and not value.text.isdigit()}
    # A small picture is painted as a part of the text that holds it.
    nodes = (node for value in accounted for node in walk(value.lowered or ()))
    words.update(node.target for node in nodes if isinstance(node, Picture))
    return tuple(
        path
        for path, value in values.items()
        if value.key not in keys
        and value.text not in words
        and value.text.strip()
        and (path[0] == "document" or (path[0] == "card" and path[1] not in BACK_FIELDS))
    )


def _is_layout(path: FieldPath, value: Value) -> bool:
    """Tell whether a value arranges or describes what prints, as a block's width or a picture's `alt` do.

    A card's `icon` and `suit` count too: they choose its emblem, which a design gets with no origin.
    """
    is_in_block = path[0] == "document" or "blocks" in path
    is_printable = value.kind in (*MARKUP_KINDS, *_PICTURE_KINDS)
    if is_in_block:
        return not is_printable or path[-1] == "alt"
    return value.kind == "color" or path[-1] in ("icon", "suit")


def _visible_boxes(inspector: Inspector, boxes: Sequence[Any], path: FieldPath) -> list[Any]:
    leaves = (box for outer in boxes for box in descendants(outer) if not getattr(box, "children", ()))
    visible = (box for box in leaves if box.style["visibility"] == "visible")
    return [box for box in visible if path in inspector.origins.fields_in(box)]
