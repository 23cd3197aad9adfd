"""A correction to WeasyPrint 70's line breaking.

When a text fits its line but the space at its end does not, as before an icon, WeasyPrint breaks after
the first word. The space should hang instead.
"""

from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line


def let_last_spaces_hang() -> None:
    inline.split_first_line = _split_first_line


def _split_first_line(text: str, style: Any, context: Any, max_width: Any, *rest: Any, **named: Any) -> Any:
    line = split_first_line(text, style, context, max_width, *rest, **named)
    _, length, resume_at, *_ = line
    if resume_at is not None and max_width and text.endswith(" ") and b" " not in text.encode()[1:length]:
        _, _, resume_at, width, *_ = split_first_line(text[:-1], style, context, max_width, *rest, **named)
        if resume_at is None and width <= max_width:
            return split_first_line(text, style, context, None, *rest, **named)
    return line
