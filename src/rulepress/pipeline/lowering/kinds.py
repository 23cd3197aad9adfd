"""Lower a component of any kind. Boards and boxes are lowered here, and the others in their own modules."""

from dataclasses import replace
from typing import assert_never

from rulepress.model.components import Board, Box, Bundle, Component, Deck, FlowDocument, Tokens
from rulepress.model.content import Fields, Tree, text_of
from rulepress.model.keys import GAME, Key
from rulepress.model.net import Net
from rulepress.model.outline import Outline, Rectangle
from rulepress.model.pieces import Design, Joined, Piece, Pieces, Printable, Side, Subject
from rulepress.model.sizes import Size
from rulepress.pipeline.lowering.deck import lower_card_list
from rulepress.pipeline.lowering.flow import lower_flow
from rulepress.pipeline.version import LanguageVersion

_LIBRARY = "library/box"
# The id of the one piece of a board or a box.
_WHOLE = "front"


def lower(component: Component, version: LanguageVersion) -> Printable:
    """Turn a component into what it prints. No later stage asks what kind it was."""
    match component:
        case Tokens():
            return lower_card_list(component, version, f"{_LIBRARY}/token", component.outline)
        case Board():
            return _lower_board(component, version)
        case Box():
            return _lower_box(component, version)
        case Deck():
            return lower_card_list(component, version)
        case FlowDocument():
            return lower_flow(component, version)
        case Bundle():
            return Joined(
                name=component.name,
                kind=component.kind,
                place=component.place,
                source=None,
                parts=tuple(part for part in component.parts if part in version.game.documents),
                layout=component.layout,
                share_sheets=component.share_sheets,
            )
        case _:
            assert_never(component)


def _lower_board(board: Board, version: LanguageVersion) -> Pieces:
    # Its title prints only in the sheets' margins.
    fields: Fields = {"board": {name: tree for name, tree in board.fields.items() if name != "title"}}
    fields["line-art"] = "yes" if board.has_line_art else ""
    pieces = _one_piece(board, Rectangle(board.size), fields, text_of(board.fields, "color"), "", version)
    return replace(pieces, imposition="tiled", lap=board.lap)


def _lower_box(box: Box, version: LanguageVersion) -> Pieces:
    game = version.game
    if (pile := box.pile(game.documents)) is None:
        return replace(_pieces(box, Size(1, 1), (), {}), imposition="net")
    net = pile.net(box.depth)
    own = {name: tree for name, tree in box.fields.items() if name != "title"}
    deck = game.documents[box.holds[0]]
    assert isinstance(deck, Deck)
    # With no art of its own, it looks like the back of its first deck.
    if "back-image" in deck.fields and not own.keys() & {"image", "icon"}:
        own["image"] = deck.fields["back-image"]
    if "icon" in deck.fields:
        own.setdefault("icon", deck.fields["icon"])
    fields: Fields = {
        "game": {name: game.fields[name] for name in ("title", "author") if name in game.fields},
        "box": own,
        "panels": _panels(net),
        "glue": version.localized.word("box/glue"),
        "revision": version.stamp(box.name) if version.source.revisions else "",
        **version.marks,
    }
    color = text_of(own, "color") or text_of(deck.fields, "color")
    return replace(
        _one_piece(box, net, fields, color, own.get("icon", ""), version), imposition="net", pile=pile
    )


def _panels(net: Net) -> Fields:
    """Describe a box's panels for templates, by name. Measures are in mm, before the content is turned."""
    return {
        name: {
            **{
                key: f"{value:g}"
                for key, value in zip(("x", "y", "width", "height"), (x, y, *size), strict=True)
            },
            "use": use,
            "turn": str(turn),
        }
        for name, x, y, size, use, turn in net.panels().values()
    }


def _one_piece(
    component: Board | Box,
    outline: Outline,
    fields: Fields,
    color: str,
    emblem: Tree,
    version: LanguageVersion,
) -> Pieces:
    """Lower a component that is a single piece. Its one side also stands for its back."""
    assert component.theme
    theme = component.theme
    look: Fields = {"color": theme.shades(theme.printed(color) or theme.palette["accent"]), "emblem": emblem}
    fields |= {"theme": theme.data(), "look": look}
    stems = [f"{_LIBRARY}/{component.kind}", *filter(None, [component.template])]
    design = Design(
        tuple(f"{stem}.html.j2" for stem in reversed(stems)),
        ("base.css", *(f"{stem}.css" for stem in stems)),
        outline=outline,
        are_line_art=theme.is_line_art,
    )
    unread = version.keys_with_read_errors & {GAME, component.key}
    side = Side(design, Subject(fields, component.key, component.place), bool(unread))
    piece = Piece(_WHOLE, text_of(component.fields, "title"), 1, side, side)
    return _pieces(component, outline.size, (piece,), {component.key / _WHOLE: side})


def _pieces(component: Component, size: Size, items: tuple[Piece, ...], pictured: dict[Key, Side]) -> Pieces:
    return Pieces(
        name=component.name,
        kind=component.kind,
        place=component.place,
        source=component.source,
        noun=component.noun,
        size=size,
        items=items,
        pictured=pictured,
    )
