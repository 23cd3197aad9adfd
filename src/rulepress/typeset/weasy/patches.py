"""Corrections to WeasyPrint 70 and its HTML parser."""

import re
from typing import Any

from tinyhtml5 import inputstream
from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line


def apply_corrections() -> None:
    inline.split_first_line = _split_first_line
    inputstream.characters_until_regex = _Patterns()


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """tinyhtml5 stores each pattern under the wrong key, and so builds it again for every attribute."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, opposite = key
        self[key] = re.compile(f"[{'' if opposite else '^'}{re.escape(''.join(characters))}]+")
        return self[key]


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
