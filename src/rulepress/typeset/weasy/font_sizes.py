"""Make all of a document's text smaller, in whatever units its stylesheets give the sizes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from weasyprint import css

from rulepress.typeset.weasy.patches import replaced

_OF_THE_PARENT = frozenset(("%", "em", "ex", "ch", "lh", "cap", "ic", "larger", "smaller"))
_OF_THE_ROOT = frozenset(("rem", "rex", "rch", "rlh", "rcap", "ric"))


class Shrinking(NamedTuple):
    """The factor for every font size. It takes no text below `floor`, in pixels."""

    factor: float
    floor: float


class _ShrunkSize(float):
    """A font size after shrinking. `factor` is by how much it shrank, which is less at the floor."""

    factor: float


@contextmanager
def shrunk_text(shrinking: Shrinking | None, fonts: object) -> Iterator[None]:
    """Shrink text and line heights inside the block, for styles with the font configuration `fonts`."""
    if shrinking is None:
        yield
        return
    compute: dict[str, Callable[[Any, str, Any], Any]] = css.COMPUTER_FUNCTIONS

    def font_size(style: Any, name: str, value: Any) -> Any:
        size = compute[name](style, name, value)
        if style.font_config is not fonts or not size:
            return size
        stated = size / _inherited_factor(style, value)
        shrunk = _ShrunkSize(max(stated * shrinking.factor, min(stated, shrinking.floor)))
        shrunk.factor = shrunk / stated
        return shrunk

    def line_height(style: Any, name: str, value: Any) -> Any:
        height = compute[name](style, name, value)
        if getattr(value, "unit", None) in (None, *_OF_THE_PARENT, *_OF_THE_ROOT):
            return height
        return height._replace(value=height.value * _factor(style))

    with replaced(css, "COMPUTER_FUNCTIONS", compute | {"font_size": font_size, "line_height": line_height}):
        yield


def _inherited_factor(style: Any, value: Any) -> float:
    """Return the factor by which a relative size has shrunk already, with the one that it refers to."""
    unit = getattr(value, "unit", value)
    if style.parent_style is None:
        return 1
    if unit in _OF_THE_ROOT:
        return _factor(style.root_style)
    return _factor(style.parent_style) if unit in _OF_THE_PARENT else 1


def _factor(style: Any) -> float:
    return getattr(style["font_size"], "factor", 1)
