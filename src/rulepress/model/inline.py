"""What a paragraph of a Markdown file can hold beyond markup: links, small pictures, code and struck words.

Sources, catalogs and revisions keep Markdown's own spelling. Just before typesetting, that is replaced by
marks made of noncharacters. No source can hold those, so brackets in any other text stay as typed.
"""

import re
from collections.abc import Callable
from html import escape
from typing import Literal

Element = Literal["link", "code", "struck", "alternative", "unbroken", "page", "picture", "card"]

WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
# A link or a picture. The words of a link may hold a picture.
_WORDS = r"(?:\\.|[^\[\]\\])*"
LINK = re.compile(
    rf"(?<!\\)(?P<picture>!)?(?<!\\)\[(?P<label>{_WORDS}(?:\[{_WORDS}\]\([^()\s]*\){_WORDS})*)\]\((?P<target>[^()\s]*)\)"
)
MARK = re.compile("\ufdd8([a-z-]+):([0-9a-f]*):([0-9a-f]*)\ufdd9")
_TAGS = {
    "link": '<a href="{target}">',
    "end-link": "</a>",
    "code": "<code>",
    "end-code": "</code>",
    "struck": "<s>",
    "end-struck": "</s>",
    "alternative": '<span class="block-alternative">',
    "end-alternative": "</span>",
    "unbroken": '<span class="together">',
    "end-unbroken": "</span>",
    "page": '<span class="page-of" data-target="{target}"></span>',
    "picture": '<img class="inline-picture" src="{target}" alt="{alt}">',
    "card": '<img class="inline-card" src="{target}" alt="{alt}">',
}


def mark(element: Element, target: str = "", alt: str = "") -> str:
    """The texts are written in hex, so that nothing takes them for markup."""
    return f"\ufdd8{element}:{target.encode().hex()}:{alt.encode().hex()}\ufdd9"


def enclosed(element: Element, text: str, target: str = "") -> str:
    return f"{mark(element, target)}{text}\ufdd8end-{element}::\ufdd9"


def marks_to_html(html: str, picture_url: Callable[[str], str], card_url: Callable[[str], str]) -> str:
    def tag(found: re.Match[str]) -> str:
        element, target, alt = found[1], bytes.fromhex(found[2]).decode(), bytes.fromhex(found[3]).decode()
        if element in ("picture", "card"):
            target = picture_url(target) if element == "picture" else card_url(target)
        return _TAGS[element].format(target=escape(target), alt=escape(alt))

    return MARK.sub(tag, html) if "\ufdd8" in html else html
