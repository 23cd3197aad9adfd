"""Patch faults of WeasyPrint 70, only while Rulepress typesets.

tests/typeset/test_patches.py has a test for each, which fails once the correction is no longer needed.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from fontTools.ttLib import TTFont
from weasyprint.layout import inline
from weasyprint.pdf import fonts
from weasyprint.text.line_break import split_first_line

from rulepress.pdf.subset import subset_program

_weasyprint_subset = fonts.Font.subset
# Corrections change shared modules, so one thread at a time may put them in place.
_LOCK = threading.RLock()


@contextmanager
def corrections() -> Iterator[None]:
    """Apply the patches inside the block."""
    with ExitStack() as stack:
        stack.enter_context(_LOCK)
        stack.enter_context(replaced_in_this_thread(inline, "split_first_line", _split_first_line))
        # Without HarfBuzz's subsetter, WeasyPrint uses fontTools, which would stamp each font with the time.
        stack.enter_context(replaced_in_this_thread(fonts, "TTFont", partial(TTFont, recalcTimestamp=False)))
        stack.enter_context(replaced_in_this_thread(fonts.Font, "subset", _subset))
        yield


@contextmanager
def replaced(owner: object, name: str, value: object) -> Iterator[None]:
    """Set an attribute for the length of the block."""
    own_attributes = vars(owner).copy()
    setattr(owner, name, value)
    try:
        yield
    finally:
        if name in own_attributes:
            setattr(owner, name, own_attributes[name])
        else:
            delattr(owner, name)


@contextmanager
def replaced_in_this_thread(owner: object, name: str, function: Callable[..., Any]) -> Iterator[None]:
    """Replace a function for the length of the block. The calling program's other threads keep theirs."""
    original, thread = getattr(owner, name), threading.get_ident()

    def choose(*arguments: Any, **named: Any) -> Any:
        return (function if threading.get_ident() == thread else original)(*arguments, **named)

    with replaced(owner, name, choose):
        yield


def _subset(font: Any, to_unicode: dict[int, str], hinting: bool) -> None:
    """Subset a PostScript font as for cards. WeasyPrint leaves a CID-keyed one with the wrong CIDs."""
    if to_unicode and "CFF " in font.tables:
        font.file_content = subset_program(tuple(to_unicode), font.file_content, font.index)
    else:
        _weasyprint_subset(font, to_unicode, hinting)


def _split_first_line(text: str, style: Any, context: Any, max_width: Any, *rest: Any, **named: Any) -> Any:
    """When a text fits its line but its last space does not, as before an icon, let that space hang.

    WeasyPrint would break the line after the first word.
    """
    line = split_first_line(text, style, context, max_width, *rest, **named)
    _, length, resume_at, *_ = line
    if resume_at is not None and max_width and text.endswith(" ") and b" " not in text.encode()[1:length]:
        _, _, resume_at, width, *_ = split_first_line(text[:-1], style, context, max_width, *rest, **named)
        if resume_at is None and width <= max_width:
            return split_first_line(text, style, context, None, *rest, **named)
    return line
