"""Working out once what the elements of a layout have in common, as the cards of a deck do.

WeasyPrint gives one computed style to all elements that match the same rules under the same parent style.
"""

import copy
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from operator import attrgetter, itemgetter
from typing import Any

import tinycss2
from weasyprint import css
from weasyprint.layout import absolute, block, inline

from rulepress.typeset.weasy.patches import replaced_in_this_thread

_SIDES = ("top", "right", "bottom", "left")
# What WeasyPrint works out for each box from its style and the size of the box around it.
_LENGTHS = (
    *(f"{limit}{axis}" for limit in ("", "min_", "max_") for axis in ("width", "height")),
    *(name for side in _SIDES for name in (f"margin_{side}", f"padding_{side}", f"border_{side}_width")),
)
_lengths_in_style = itemgetter("box_sizing", *_LENGTHS)
_lengths_of_box = attrgetter(*_LENGTHS)


@contextmanager
def sharing_work() -> Iterator[None]:
    """What is remembered lasts for the block, and no result depends on it."""
    with ExitStack() as stack:
        for owner, name, remembering in (
            (tinycss2, "parse_blocks_contents", _parsing_once),
            (css, "preprocess_declarations", _validating_once),
            (inline, "split_first_line", _breaking_once),
            (absolute, "resolve_percentages", _measuring_once),
            (block, "resolve_percentages", _measuring_once),
            (inline, "resolve_percentages", _measuring_once),
        ):
            stack.enter_context(replaced_in_this_thread(owner, name, remembering(getattr(owner, name))))
        yield


def _parsing_once(parse: Callable[..., Any]) -> Callable[..., Any]:
    """WeasyPrint compares `style` attributes by the identity of their parsed declarations.

    Without this, an element that has one shares no style with its like, and nothing inside it does.
    """
    known: dict[str, Any] = {}

    def parse_once(source: Any, *options: Any, **named: Any) -> Any:
        if options or named or not isinstance(source, str):
            return parse(source, *options, **named)
        if source not in known:
            known[source] = parse(source)
        return known[source]

    return parse_once


def _validating_once(validate: Callable[..., Any]) -> Callable[..., Any]:
    known: dict[object, Any] = {}

    def validate_once(base_url: str, declarations: Any, *options: Any, **named: Any) -> Any:
        if options or named:
            return validate(base_url, declarations, *options, **named)
        key = base_url, tuple(declarations)
        if key not in known:
            known[key] = list(validate(*key))
        return known[key]

    return validate_once


def _breaking_once(split: Callable[..., Any]) -> Callable[..., Any]:
    # Each entry holds on to its style, so that no other style can get the same id.
    known: dict[object, tuple[Any, Any]] = {}

    def split_once(text: str, style: Any, context: Any, *options: Any, **named: Any) -> Any:
        key = text, id(style), options, *named.items()
        if key not in known:
            known[key] = split(text, style, context, *options, **named), style
        layout, *measures = known[key][0]
        # Each text box changes its own layout when it is justified or painted.
        return copy.copy(layout), *measures

    return split_once


def _measuring_once(resolve: Callable[..., Any]) -> Callable[..., Any]:
    # Each entry holds on to its style, so that no other style can get the same id.
    known: dict[object, tuple[dict[str, Any], Any]] = {}

    def resolve_once(box: Any, around: Any) -> None:
        style = box.style
        size = around if isinstance(around, tuple) else (around.width, around.height)
        # Flex and grid layout change the lengths in a style, so its id is not enough.
        key = id(style), size, _lengths_in_style(style)
        if found := known.get(key):
            vars(box).update(found[0])
            return
        resolve(box, around)
        # Collapsed borders depend on the neighboring cells.
        if style["border_collapse"] != "collapse":
            known[key] = dict(zip(_LENGTHS, _lengths_of_box(box), strict=True)), style

    return resolve_once
