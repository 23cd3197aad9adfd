"""Keep the drawings of the terms' icons in a revision, so that errata can show an icon that was replaced."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from rulepress.model.content import Asset
from rulepress.model.game import Game
from rulepress.read.assets import read_asset
from rulepress.revisions.store import Revision, revision_path

# A larger file is a picture, and would bloat every revision.
_LARGEST = 20_000
_SVG = re.compile(rb"<svg[\s>]")


def icon_drawings(game: Game, digests: Mapping[str, str]) -> dict[str, str]:
    """Return the SVG of each term's icon, by the digest that a snapshot has for that term."""
    drawings = {}
    for term, digest in digests.items():
        data = read_asset(game.pictures[game.icons[term]])
        if len(data) <= _LARGEST and _SVG.search(data):
            with suppress(UnicodeDecodeError):
                drawings[digest] = data.decode()
    return drawings


def with_old_icons(game: Game, revisions: Iterable[Revision]) -> Game:
    """Add to the game's pictures each recorded icon that it no longer has."""
    pictures = dict(game.pictures)
    for revision in revisions:
        for digest, drawing in revision.icon_drawings.items():
            if not old_icon_name(game, digest):
                path = revision_path(game, revision.name)
                pictures[f"released-{digest}.svg"] = Asset(path, digest, drawing.encode())
    return replace(game, pictures=pictures)


def old_icon_name(game: Game, digest: str) -> str:
    """Return the name of the picture with this recorded digest, or "" if the game has none."""
    names = (name for name, picture in game.pictures.items() if digest and picture.digest.startswith(digest))
    return next(names, "")
