"""Tokens, a board and a tuck box as pieces."""

from dataclasses import replace
from functools import cache

from rulepress.model.box import Board, Box, Tokens
from rulepress.model.content import Fields, Tree, text_of
from rulepress.model.deck import Deck
from rulepress.model.keys import GAME
from rulepress.model.net import Net
from rulepress.model.outline import Outline, Rectangle
from rulepress.model.pieces import Design, Piece, Pieces, Side, Subject
from rulepress.model.sizes import Size
from rulepress.pipeline.lowering.deck import lower_deck
from rulepress.pipeline.version import LanguageVersion

_LIBRARY = "library/box"
# The id of the one piece of a board or a box.
_WHOLE = "front"


def lower_tokens(tokens: Tokens, version: LanguageVersion) -> Pieces:
    pieces = lower_deck(tokens, version, library=f"{_LIBRARY}/token")

    @cache
    def shaped(design: Design) -> Design:
        return replace(design, outline=tokens.outline)

    def cut(side: Side) -> Side:
        return side._replace(design=shaped(side.design))

    items = tuple(item._replace(front=cut(item.front), back=cut(item.back)) for item in pieces.items)
    return replace(pieces, items=items, pictured={key: cut(side) for key, side in pieces.pictured.items()})


def lower_board(board: Board, version: LanguageVersion) -> Pieces:
    # Its title prints only in the sheets' margins.
    fields: Fields = {"board": {name: tree for name, tree in board.fields.items() if name != "title"}}
    fields["line-art"] = "yes" if board.has_line_art else ""
    pieces = _one_piece(board, Rectangle(board.size), fields, text_of(board.fields, "color"), "", version)
    return replace(pieces, lap=board.lap)


def lower_box(box: Box, version: LanguageVersion) -> Pieces:
    game = version.game
    if (net := box.net(game.documents)) is None:
        return Pieces(box.name, box.place, Size(1, 1), (), {})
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
    return _one_piece(box, net, fields, color, own.get("icon", ""), version)


def _panels(net: Net) -> Fields:
    """For templates, by name. The measures are in mm, before the panel's content is turned."""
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
    """It has one side, which also stands for its back."""
    assert component.theme
    theme, name = component.theme, component.name
    look: Fields = {"color": theme.shades(color or theme.palette["accent"]), "emblem": emblem}
    fields |= {"theme": theme.data(), "look": look}
    stems = [f"{_LIBRARY}/{component.kind}", *filter(None, [component.template])]
    design = Design(
        tuple(f"{stem}.html.j2" for stem in reversed(stems)),
        ("base.css", *(f"{stem}.css" for stem in stems)),
        outline=outline,
    )
    unread = version.keys_with_read_errors & {GAME, component.key}
    side = Side(design, Subject(fields, component.key, component.place), bool(unread))
    piece = Piece(_WHOLE, text_of(component.fields, "title"), 1, side, side)
    return Pieces(name, component.place, outline.size, (piece,), {component.key / _WHOLE: side})
