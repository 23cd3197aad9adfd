"""An amount with no word: a figure inside its coin, up to three cubes, or else a figure beside its icon."""

from rulepress.icons import amount_style, figure_color
from rulepress.model.content import Asset

# Styled here and not in base.css, which a project may hold an older copy of.
# Nothing is positioned, since that would take the figure out of the PDF's reading order.
_SIZES = {1: "1.65em", 2: "2em"}
_BOX = "display:inline-block;width:{0};line-height:{0};text-align:center"
_BEHIND = "display:block;overflow:visible;margin:0 0 -{0};width:{0};height:{0}"
_FIGURE = "font-family:Fira Sans Condensed;font-weight:600;font-style:normal"


def amount_html(figure: str, icon: str, picture: Asset, *, low_ink: bool) -> str:
    """`icon` is the <img> of `picture`. A user's own picture always has its figure beside it."""
    style = amount_style(picture)
    if style == "repeat" and figure in ("1", "2", "3"):
        return f'<span class="amount">{icon * int(figure)}</span>'
    if style == "inside" and len(figure) in _SIZES:
        size = _SIZES[len(figure)]
        ground = icon.replace("<img ", f'<img style="{_BEHIND.format(size)}" ')
        color = "" if low_ink else f";color:{figure_color(picture)}"
        text = f'<span style="{_FIGURE}{color}">{figure}</span>'
        return f'<span class="amount inside" style="{_BOX.format(size)}">{ground}{text}</span>'
    return f'<span class="amount">{figure}{icon}</span>'
