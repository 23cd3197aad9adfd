"""Icons as pictures of a game, and what templates and credits need to know about them."""

from functools import lru_cache

from rulepress.icons import drawing
from rulepress.icons.figures import figure_svg
from rulepress.icons.library import Icon
from rulepress.icons.tones import INK, WHITE, is_dark
from rulepress.model.content import Asset
from rulepress.model.game import Game
from rulepress.model.ids import stable_digest


def icon_picture(icon: Icon, color: str = "", mark: Icon | str = "") -> Asset:
    """`color` is #rrggbb, and `mark` is another icon or a figure.

    Raises ValueError if the icon cannot take them, and ProblemError for a fault in the file of its set.
    """
    root = drawing.parse_icon(icon.source.svg(icon.name))
    drawing.paint(root, color)
    used = [icon]
    if isinstance(mark, Icon):
        drawing.add_mark(root, drawing.parse_icon(mark.source.svg(mark.name)))
        used.append(mark)
    elif mark:
        drawing.add_mark(root, drawing.parse_icon(figure_svg(mark)))
    shape = stable_digest(_identity(icon), _identity(mark) if isinstance(mark, Icon) else mark)
    root.set("data-shape", shape)
    credit = "\n".join(part.source.credit for part in used if part.source.credit)
    return Asset(icon.source.path, stable_digest("icon", shape, color), drawing.to_bytes(root), credit)


def _identity(icon: Icon) -> str:
    """What revisions know an icon by. A built-in icon stays the same when redrawn, and a user's does not."""
    return icon.label if icon.source.built_in else icon.source.svg(icon.name)


@lru_cache(maxsize=256)
def silhouette(picture: Asset, color: str) -> Asset:
    """An icon in one color, #rrggbb, and square, for a large emblem. A picture file is returned as it is."""
    if picture.data is None:
        return picture
    data = drawing.to_bytes(drawing.silhouette_of(drawing.parse_icon(picture.data), color))
    return picture._replace(digest=stable_digest("silhouette", picture.digest, color), data=data)


def shape_of(picture: Asset) -> str:
    """A text that is the same for two icons that differ only in color."""
    return _root_attributes(picture).get("data-shape", picture.digest)


def amount_style(picture: Asset) -> str:
    """How to show an amount: its figure `inside` or `beside` the icon, or `repeat` the icon."""
    return picture.amount or _root_attributes(picture).get("data-amount", "beside")


def figure_color(picture: Asset) -> str:
    """The color for a figure inside the icon. In low ink the icon is white, and the figure must be dark."""
    return WHITE if is_dark(_root_attributes(picture).get("color", WHITE)) else INK


@lru_cache(maxsize=256)
def _root_attributes(picture: Asset) -> dict[str, str]:
    return drawing.parse_icon(picture.data).attrib if picture.data else {}


def credit_lines(game: Game) -> list[str]:
    """The lines that the licenses of the game's icons ask for. They are plain text in no language."""
    return sorted({line for picture in game.pictures.values() for line in picture.credit.splitlines()})
