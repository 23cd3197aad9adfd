"""Tell what prints where on a proof's pictures, so that a click can open its source."""

from collections.abc import Iterator
from typing import NamedTuple

from rulepress.model import markup
from rulepress.model.content import MARKUP_KINDS, Value, values_by_path
from rulepress.model.inline_parser import plain
from rulepress.model.keys import TERMS, Key
from rulepress.model.pieces import Side
from rulepress.preview.proof import Cell, Proof
from rulepress.web.assets import Json
from rulepress.web.pictures import Picture

_LONGEST_NAME = 90


class _Printed(NamedTuple):
    """A rectangle in which the value `key` prints, by itself or as a part of `holder`."""

    key: Key
    holder: Value
    box: tuple[float, float, float, float]


def regions_state(cell: Cell, *, back: bool) -> list[Json]:
    """Return the regions of one side as JSON. Each text comes before what it quotes."""
    printed = list(_printed(cell.back if back else cell.front, cell.sides[back])) if cell.sides[back:] else []
    order = {key: index for index, key in enumerate(dict.fromkeys(item.holder.key for item in printed))}
    printed.sort(key=lambda item: (order[item.holder.key], item.key != item.holder.key))
    return [
        {"key": str(item.key), "holder": str(item.holder.key), "box": item.box, "name": _name(item)}
        for item in printed
    ]


def find_picture(proof: Proof, key: Key) -> Json | None:
    """Find the side that prints a value, or anything of a card or section. Its own component is preferred."""
    best: Json | None = None
    for name in sorted(proof.sections, key=lambda name: name != key.component):
        cells = proof.sections[name].cells
        for row in sorted(cells, key=lambda row: row != key.item):
            cell = cells[row]
            for back, side in enumerate(cell.sides):
                for item in _printed(cell.back if back else cell.front, side, with_hidden=True):
                    if not item.key.is_under(key):
                        continue
                    found = {"section": name, "row": row, "back": bool(back), "key": str(item.key)}
                    if item.key == item.holder.key or key.is_under(TERMS):
                        return found
                    best = best or found
    return best


def _printed(picture: Picture | None, side: Side, *, with_hidden: bool = False) -> Iterator[_Printed]:
    """Yield what a click can reach on a picture, or `with_hidden` all that prints there."""
    values = values_by_path(side.design.shared | side.subject.fields)
    taken = set()
    # The innermost of several regions comes first, and is the place where those words are written.
    for region in picture.regions if picture else ():
        holder = values[region.origin.field]
        key = region.origin.quoted or holder.key
        is_hidden = (holder.key, region.box) in taken or _is_amount(key, holder)
        if key and (with_hidden or not is_hidden):
            taken.add((holder.key, region.box))
            yield _Printed(key, holder, region.box)


def _is_amount(key: Key, holder: Value) -> bool:
    """Tell whether a term stands with a figure. A click on `{2 stone}` is for the place that says 2."""
    return key.is_under(TERMS) and any(
        token.figure and token.term == key.item for token in markup.tokens(holder.text)
    )


def _name(item: _Printed) -> str:
    """Name a region for a screen reader: what it is, and how it starts."""
    holder = item.holder
    if item.key.is_under(TERMS):
        named = (token.forms for token in markup.tokens(holder.text) if token.term == item.key.item)
        return f"Term: {(next(named, ()) or (item.key.item,))[0]}"
    quoted = (holder.text[quote.start : quote.end] for quote in holder.quotes if quote.key == item.key)
    text = next(quoted, holder.text)
    words = " ".join((plain(text) if holder.kind in MARKUP_KINDS else text).split())
    what = item.key.field if item.key == holder.key else f"quoted {item.key.field}"
    return f"{what.capitalize()}: {words[:_LONGEST_NAME]}"
