"""Enclose each value in a template's HTML with marks that say where it comes from.

A mark has the number of an origin. While a template runs, it is spelled as an HTML comment, so that filters
such as `striptags` pass over it. `typeset/weasy/origins.py` takes the marks out before any style or layout
could see them. They are made of noncharacters, which no source can hold.
"""

import re

from markupsafe import Markup

START, END, _STOP = "\ufdd4\ufdd5\ufdd6"
# A mark as the HTML parser gets it. Its groups are START or END, and the number.
MARK = re.compile(f"([{START}{END}])([0-9]+){_STOP}")
_AS_COMMENT = re.compile(f"<!--([{START}{END}][0-9]+)-->")
_TAG_WITH_MARKS = re.compile(f"<[a-zA-Z/][^<>{START}{END}]*+[{START}{END}][^<>]*>")


def mark(number: int, *, is_start: bool) -> str:
    return f"<!--{START if is_start else END}{number}-->"


def without_marks(html: str) -> str:
    return _AS_COMMENT.sub("", html)


def all_numbers(html: str) -> set[int]:
    return {int(edge[1:]) for edge in _AS_COMMENT.findall(html)}


def written_numbers(html: str) -> set[int]:
    """Return the numbers of the marks that stand in the text, and not inside a tag."""
    text = _TAG_WITH_MARKS.sub("", _AS_COMMENT.sub(rf"\1{_STOP}", html))
    return {int(number) for _, number in MARK.findall(text)}


def bare_words(html: object) -> str:
    """Do what the filter `striptags` does, which would take a mark inside a tag for the end of that tag."""
    return Markup(without_marks(str(html.__html__() if hasattr(html, "__html__") else html))).striptags()


def for_parser(html: str) -> str:
    """Spell the marks as text, and take them out of tags, where they could change a name.

    A picture is enclosed by the marks of its address and its description.
    """

    def unmarked(tag: re.Match[str]) -> str:
        marks = list(MARK.finditer(tag[0])) if tag[0].lower().startswith("<img") else []
        before, after = ("".join(found[0] for found in marks if found[1] == edge) for edge in (START, END))
        return before + MARK.sub("", tag[0]) + after

    return _TAG_WITH_MARKS.sub(unmarked, _AS_COMMENT.sub(rf"\1{_STOP}", html))
