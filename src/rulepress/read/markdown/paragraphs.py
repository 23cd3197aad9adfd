"""Read the inside of a Markdown paragraph as an inline tree, and write that as catalog text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from rulepress.formats import html_tags
from rulepress.formats.markdown import with_bars
from rulepress.model import limits, markup
from rulepress.model.ids import stable_digest
from rulepress.model.inline import WEB_ADDRESS, InlineNode, Link, Picture, Style, Styled, Verbatim, to_markup
from rulepress.model.problems import Place, Problem

if TYPE_CHECKING:
    from markdown_it.token import Token as MarkdownToken

_BREAKS = ("softbreak", "hardbreak")
_STYLES: dict[str, Style] = {"strong": "strong", "em": "em", "s": "struck"}
_MEANT_AS_TOKEN = re.compile(r"[-+]?[0-9]|[:@]\w")
_WIDTH = re.compile(r"""\bwidth\s*=\s*["']?([0-9.]+\s*[a-z%]*)""")


@dataclass
class LinkedPicture:
    """A picture in a paragraph. `width` is as typed, such as 60mm or 300."""

    address: str
    alt: str
    caption: str
    width: str
    place: Place

    @property
    def target(self) -> str:
        """The name that stands for it in a text. The whole of an embedded picture would be too long there."""
        if self.address.startswith("data:"):
            return f"embedded-{stable_digest(self.address)[:8]}"
        return quote(self.address, safe="/:")


@dataclass
class Paragraph:
    """A paragraph's markup, and what is in it. `tokens` are its brace tokens, each with its place."""

    place: Place
    text: str = ""
    has_prose: bool = False
    pictures: list[LinkedPicture] = field(default_factory=list)
    tokens: list[tuple[str, Place]] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def anchor_id(typed: str) -> str:
    """Normalize an anchor's name, so that a heading and its links spell it alike."""
    return re.sub(r"[^\w.-]+", "-", unquote(typed).lower()).strip("-")


def read_paragraph(tokens: "list[MarkdownToken]", place: Place) -> Paragraph:
    return _ParagraphReader(place).read(tokens)


def read_parts(tokens: "list[MarkdownToken]", place: Place) -> list[Paragraph]:
    """Read a paragraph, split around pictures that have a line to themselves or follow its last sentence."""
    lines: list[list[MarkdownToken]] = [[]]
    depth = 0
    for index, token in enumerate(tokens):
        follows_sentence = index and tokens[index - 1].content.rstrip().endswith((".", "!", "?"))
        if not depth and token.type == "image" and follows_sentence:
            lines.append([])
        lines[-1].append(token)
        depth += token.nesting
        if not depth and token.type in _BREAKS:
            lines.append([])

    def has_only_pictures(line: "list[MarkdownToken]") -> bool:
        found = read_paragraph(line, place)
        return bool(found.pictures) and not found.has_prose

    parts = []
    for _, group in groupby(lines, has_only_pictures):
        part = [token for line in group for token in line]
        parts.append(read_paragraph(part, place))
        place = Place(place.path, place.line + sum(token.type in _BREAKS for token in part))
    return parts


class _ParagraphReader:
    """A converter of markdown-it's tokens for one paragraph into an inline tree, and so into markup."""

    def __init__(self, place: Place) -> None:
        self._place = place
        self._found = Paragraph(place)
        # The styles and links around the next node, each with its nodes so far. None stands for a mere group.
        self._open: list[tuple[Styled | Link | None, list[InlineNode]]] = [(None, [])]

    def read(self, tokens: "list[MarkdownToken]") -> Paragraph:
        for index, token in enumerate(tokens):
            if token.type == "braces":
                self._braces(token.content, tokens[index - 1 : index], tokens[index + 1 : index + 2])
            else:
                self._token(token)
        while len(self._open) > 1:
            self._close()
        text = to_markup(tuple(self._open[0][1]))
        self._found.text = re.sub(r" *\n *", "\n", re.sub(" +", " ", text)).strip()
        return self._found

    def _token(self, token: "MarkdownToken") -> None:
        name, _, side = token.type.rpartition("_")
        if side == "open":
            self._start(name, str(token.attrs.get("href", "")))
        elif side == "close":
            self._close()
        elif token.type in _BREAKS:
            self._add(" " if token.type == "softbreak" else "\n")
            self._place = self._place._replace(line=self._place.line + 1, column=1)
        elif token.type == "code_inline":
            self._add_prose(Styled("code", (with_bars(token.content),)))
        elif token.type == "image":
            alt = read_paragraph(token.children or [], self._place).text
            self._picture(str(token.attrs["src"]), alt, str(token.attrs.get("title", "")), "")
        elif token.type == "html_inline":
            self._html(token.content)
        else:
            self._add_prose(Verbatim("*") if token.type == "star" else with_bars(token.content))

    def _add(self, *nodes: InlineNode) -> None:
        self._open[-1][1].extend(nodes)

    def _add_prose(self, node: InlineNode) -> None:
        self._found.has_prose |= not isinstance(node, str) or bool(
            node.strip(f"{html_tags.CELL_SEPARATOR}\xa0")
        )
        self._add(node)

    def _start(self, tag: str, address: str) -> None:
        """Open a style or a link. Unclosed tags can nest without end, so the deepest are left out."""
        node = Styled(_STYLES[tag], ()) if tag in _STYLES else _link(address)
        self._open.append((node if len(self._open) <= limits.NESTING else None, []))

    def _close(self) -> None:
        if len(self._open) == 1:
            return
        node, children = self._open.pop()
        if isinstance(node, Link) and node.target.startswith("#"):
            # Without words of its own, it prints those of its heading.
            self._found.has_prose |= not any(children)
        self._add(*([replace(node, children=tuple(children))] if node else children))

    def _braces(self, typed: str, before: "list[MarkdownToken]", after: "list[MarkdownToken]") -> None:
        text = with_bars(" ".join(typed.split()))
        if before and before[0].type == "image" and re.match(r"\{ ?[\w-]+=", text):
            if (width := _WIDTH.search(text)) and self._found.pictures:
                self._found.pictures[-1].width = width[1]
        elif _is_token(text, text[1:] or "".join(token.content for token in after)):
            self._found.tokens.append((text, self._place))
            self._add_prose(Verbatim(text))
        else:
            self._warn(f"“{text[:40]}” is no amount or term, and prints as typed", "braces")
            self._add_prose(text)
        self._place = self._place._replace(line=self._place.line + typed.count("\n"))

    def _picture(self, address: str, alt: str, caption: str, width: str) -> None:
        if re.match(r"(?i)(?:https?:)?//", address):
            hint = "A build fetches nothing. Save it in the game's folder, and give its path."
            self._warn(f"the picture at “{address[:60]}” is left out", "remote-picture", hint)
            return
        address = address if address.startswith("data:") else unquote(address.partition("?")[0])
        picture = LinkedPicture(address, alt, _as_markup(caption), width, self._place)
        self._found.pictures.append(picture)
        self._add(Picture(picture.target, (Verbatim(alt),)))

    def _html(self, html: str) -> None:
        tag = html_tags.known_tag(html)
        if tag is None:
            if html_tags.without_comments(html):
                self._warn(f"HTML is not run, so “{html[:40]}” prints as typed", "html")
                self._add_prose(with_bars(" ".join(html.split())))
        elif tag.name == "br":
            self._add("\n")
        elif tag.name == "img":
            src, alt, title, width = (
                tag.attributes.get(name, "") for name in ("src", "alt", "title", "width")
            )
            self._picture(src, _as_markup(alt), title, width)
        elif tag.name == "sup" and not tag.closes:
            # Without it, 10<sup>2</sup> would read as 102.
            self._add("^")
        elif tag.name == "a" or tag.name in html_tags.EMPHASIS:
            self._enclosing_tag(tag)
        self._place = self._place._replace(line=self._place.line + html.count("\n"))

    def _enclosing_tag(self, tag: html_tags.Tag) -> None:
        if tag.closes:
            self._close()
        else:
            self._found.anchors += _anchors(tag)
            self._start(html_tags.EMPHASIS.get(tag.name, ""), tag.attributes.get("href", ""))

    def _warn(self, message: str, code: str, hint: str = "") -> None:
        self._found.warnings.append(Problem(self._place, message, hint, warning=True, code=code))


def _anchors(tag: html_tags.Tag) -> Iterator[str]:
    return (anchor_id(tag.attributes[name]) for name in ("name", "id") if name in tag.attributes)


def _as_markup(words: str) -> str:
    return to_markup((with_bars(words),))


def _link(address: str) -> Link | None:
    """Make a link to a heading or to the web. One to another file means nothing on paper, and gives None."""
    if address.startswith("#") and anchor_id(address):
        return Link(f"#{anchor_id(address)}", ())
    return Link(quote(address, safe="/:?&=#%@+,;~"), ()) if WEB_ADDRESS.match(address) else None


def _is_token(text: str, inside: str) -> bool:
    """Tell whether braces were meant as a token. A broken one such as `{2 stone` counts, to be refused."""
    try:
        return bool(markup.tokens(text))
    except markup.MarkupError:
        return bool(_MEANT_AS_TOKEN.match(inside)) and "," not in text
