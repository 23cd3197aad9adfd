"""An amount with no word: a figure inside its coin, up to three cubes, or else a figure beside its icon."""

from rulepress.icons import amount_style, figure_color
from rulepress.model.content import Asset

# Styled here and not in base.css, which a project may hold an older copy of.
_SIZES = {1: "1.65em", 2: "2em"}
_BOX = "display:inline-block;position:relative;width:{0};line-height:{0};text-align:center"
_BEHIND = "position:absolute;left:0;top:0;margin:0;width:{0};height:{0}"
_FIGURE = "position:relative;font-family:Fira Sans Condensed;font-weight:600;font-style:normal"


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
