"""Read the HTML in Markdown files. None is run: a usual tag is read as the Markdown that it means."""

import re
from html import unescape
from typing import NamedTuple

# Tags that enclose text, each with the tag that Markdown writes for the same.
EMPHASIS = {"b": "strong", "strong": "strong", "i": "em", "em": "em", "s": "s", "del": "s", "strike": "s"}
_ENDS_PARAGRAPH = (
    "p|div|center|details|summary|figure|figcaption|blockquote|ul|ol|table|tr|hr|h1|h2|h3|h4|h5|h6"
)
# Tags that only arrange or color their text, which prints without them.
_IGNORED = f"{_ENDS_PARAGRAPH}|li|td|th|thead|tbody|colgroup|col|caption|picture|source|span|font|small|u|ins"
_KNOWN = {*EMPHASIS, *_IGNORED.split("|"), "a", "img", "br", "sup", "sub", "code", "kbd", "tt", "mark"}

_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*)")
_ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_HEADING = re.compile(r"(?is)<h([1-6])\b([^>]*)>(.*?)</h\1>")
CELL_SEPARATOR = " · "


class Tag(NamedTuple):
    """An opening or closing HTML tag."""

    name: str
    closes: bool
    attributes: dict[str, str]


def known_tag(html: str) -> Tag | None:
    """Parse the tag that `html` starts with. Return None for an unknown one."""
    found = _TAG.match(html)
    if not found or found[2].lower() not in _KNOWN:
        return None
    return Tag(found[2].lower(), bool(found[1]), _attributes(html))


def without_comments(html: str) -> str:
    return _COMMENT.sub("", html).strip()


def block_as_markdown(html: str) -> str | None:
    """Convert an HTML block to Markdown with inline tags. Return None if it starts with an unknown tag."""
    html = " ".join(without_comments(html).split())
    if html.startswith("<") and not known_tag(html):
        return None
    html = _HEADING.sub(_heading, html)
    html = re.sub(r"(?i)</t[dh]> ?<t[dh]\b[^>]*>", CELL_SEPARATOR, html)
    html = re.sub(r"(?i) ?<li\b[^>]*>", "\n- ", html)
    return re.sub(rf"(?i) ?</?(?:{_ENDS_PARAGRAPH})\b[^>]*> ?", "\n\n", html)


def _heading(found: re.Match[str]) -> str:
    anchor = _attributes(found[2]).get("id")
    return f"\n\n{'#' * int(found[1])} {found[3]}{f' {{#{anchor}}}' if anchor else ''}\n\n"


def _attributes(html: str) -> dict[str, str]:
    return {name.lower(): unescape("".join(values)) for name, *values in _ATTRIBUTE.findall(html)}
