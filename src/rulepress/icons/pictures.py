"""Turn icons into a game's pictures, and answer what templates and credits ask about them."""

from functools import lru_cache

from rulepress.icons import drawing
from rulepress.icons.figures import figure_svg
from rulepress.icons.library import Icon
from rulepress.icons.tones import INK, WHITE, is_dark
from rulepress.model.content import Asset
from rulepress.model.game import Game
from rulepress.model.ids import stable_digest


def icon_picture(icon: Icon, color: str = "", mark: Icon | str = "") -> Asset:
    """Draw an icon as a picture. `color` is #rrggbb, and `mark` is another icon or a number.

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
    """Return the text that identifies an icon in revisions.

    A built-in icon keeps its identity when it is redrawn, and a user's icon does not.
    """
    return icon.label if icon.source.built_in else icon.source.svg(icon.name)


def shape_of(picture: Asset) -> str:
    """Return an id that is the same for two icons that differ only in color."""
    return _root_attributes(picture).get("data-shape", picture.digest)


def amount_style(picture: Asset) -> str:
    """Return how to show an amount: as a number `inside` or `beside` the icon, or as a `repeat` of it."""
    return picture.amount or _root_attributes(picture).get("data-amount", "beside")


def figure_color(picture: Asset) -> str:
    """Return the color for a number inside the icon.

    This is for full color: in low ink the icon is white, and the number must be dark.
    """
    return WHITE if is_dark(_root_attributes(picture).get("color", WHITE)) else INK


@lru_cache(maxsize=256)
def _root_attributes(picture: Asset) -> dict[str, str]:
    return drawing.parse_icon(picture.data).attrib if picture.data else {}


def credit_lines(game: Game) -> list[str]:
    """Return the credits that the licenses of the game's icons require, as plain, untranslated text."""
    return sorted({line for picture in game.pictures.values() for line in picture.credit.splitlines()})
