"""Read the inside of a Markdown paragraph as an inline tree, and write that as catalog text."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby
from urllib.parse import quote, unquote

from rulepress.formats.html import Element
from rulepress.formats.html_layout import LINE_ENDS, anchors_of, with_line_ends
from rulepress.formats.markdown_spans import span_of
from rulepress.model import markup
from rulepress.model.ids import stable_digest
from rulepress.model.inline import WEB_ADDRESS, InlineNode, Link, Picture, Styled, Verbatim, to_markup
from rulepress.model.problems import Place, Problem
from rulepress.model.spans import Span
from rulepress.read.html_texts import STYLES, script_of, tag_warning

_BREAKS = ("#wrap", "#newline")
# In pixels. A picture that is declared wider than this is no icon.
_WIDEST_ICON = 64
_MEANT_AS_TOKEN = re.compile(r"[-+]?[0-9]|[:@]\w")
# GitHub Pages gives an element CSS classes as in {:.wide}.
_JEKYLL_CLASSES = re.compile(r"\{:(?: ?[.#][\w-]+)+ ?\}")
_WIDTH = re.compile(r"""\bwidth\s*=\s*["']?([0-9.]+\s*[a-z%]*)""")


@dataclass
class LinkedPicture:
    """A picture in a paragraph. `width` is as typed, such as 60mm or 300, and so is `height`."""

    address: str
    alt: str
    caption: str
    width: str
    place: Place
    height: str = ""
    has_own_line: bool = False
    alt_span: Span | None = None
    caption_span: Span | None = None

    @property
    def is_wide(self) -> bool:
        """Whether it keeps its size inside a text. Any other picture is as tall as the words there."""
        size = re.fullmatch(r"([0-9]{1,5})(?:\.[0-9]*)?(px|%|)", self.width)
        return (
            int(size[1]) > (10 if size[2] == "%" else _WIDEST_ICON)
            if size
            else self.has_own_line and not self.height
        )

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
    scripts: list[str] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    span: Span | None = None


def anchor_id(typed: str) -> str:
    """Normalize an anchor's name, so that a heading and its links spell it alike."""
    return re.sub(r"[^\w.-]+", "-", unquote(typed).lower()).strip("-")


def read_paragraph(nodes: list[Element], place: Place) -> Paragraph:
    return _ParagraphReader(place).read(nodes)


def read_parts(nodes: list[Element], place: Place) -> list[Paragraph]:
    """Read a paragraph, split around pictures that have a line to themselves or follow its last sentence."""
    if not any(inner.name == "img" for node in nodes for inner in node.walk()):
        return [read_paragraph(nodes, place)]

    def has_only_pictures(line: list[Element]) -> bool:
        found = read_paragraph(line, place)
        return bool(found.pictures) and not found.has_prose

    lines: list[list[Element]] = [[]]
    for index, node in enumerate(nodes):
        follows_sentence = index and nodes[index - 1].text.rstrip().endswith((".", "!", "?"))
        if node.name == "img" and node.is_markdown and follows_sentence:
            lines.append([])
        lines[-1].append(node)
        if node.name in _BREAKS:
            lines.append([])
    groups = groupby(filter(None, lines), has_only_pictures)
    parts = ([node for line in group for node in line] for _, group in groups)
    return [read_paragraph(part, Place(place.path, part[0].line)) for part in parts]


class _ParagraphReader:
    """A converter of one paragraph's elements into an inline tree, and so into markup."""

    def __init__(self, place: Place) -> None:
        self._found = Paragraph(place)

    def read(self, elements: list[Element]) -> Paragraph:
        text = with_line_ends(to_markup(self._nodes(elements)))
        self._found.text = re.sub(r" *\n *", "\n", re.sub(" +", " ", text)).strip()
        self._found.span = span_of(elements)
        # Dots that only part pictures are no words.
        self._found.has_prose |= "·" in text and not self._found.pictures
        return self._found

    def _nodes(self, elements: list[Element]) -> tuple[InlineNode, ...]:
        nodes: list[InlineNode] = []
        for index, element in enumerate(elements):
            before, after = elements[index - 1] if index else None, elements[index + 1 : index + 2]
            self._found.anchors += map(anchor_id, anchors_of(element))
            if element.name == "#braces":
                nodes += self._braces(element, before, "".join(node.text for node in after))
            elif element.name in ("sup", "sub"):
                mark, script = script_of(element, before)
                self._found.scripts += filter(None, [script])
                nodes += (mark, *self._nodes(element.children))
            else:
                nodes += self._element(element)
        return tuple(nodes)

    def _element(self, element: Element) -> tuple[InlineNode, ...]:
        match element.name:
            case "#text":
                return self._prose(element.text)
            case "#star":
                return self._prose(Verbatim("*"))
            case "#code":
                return self._prose(Styled("code", (element.text,)))
            case "#wrap" | "#newline" | "br":
                return (" " if element.name == "#wrap" else "\n",)
            case "#break" | "#gap":
                return (LINE_ENDS[element.name],)
            case "#typed" | "#warning":
                self._warn(element, tag_warning(element), "html")
                return self._prose(" ".join(element.text.split())) if element.name == "#typed" else ()
            case "#fence":
                return self._prose(element.text)
            case "img":
                return self._picture(element)
        children = self._nodes(element.children)
        if element.name in STYLES:
            return (Styled(STYLES[element.name], children),)
        if element.name == "a" and (link := _link(element.attributes.get("href", ""))):
            # Without words of its own, it prints those of its heading.
            self._found.has_prose |= link.target.startswith("#") and element.is_markdown and not any(children)
            return (replace(link, children=children),) if element.is_markdown or any(children) else ()
        return ("“", *children, "”") if element.name == "q" else children

    def _prose(self, node: InlineNode) -> tuple[InlineNode, ...]:
        self._found.has_prose |= not isinstance(node, str) or bool(node.strip(" ·\xa0\t"))
        return (node,)

    def _place(self, element: Element) -> Place:
        return Place(self._found.place.path, element.line)

    def _braces(self, element: Element, before: Element | None, after: str) -> tuple[InlineNode, ...]:
        text = " ".join(element.text.split())
        if before and before.name == "img" and before.is_markdown and re.match(r"\{ ?[\w-]+=", text):
            if (width := _WIDTH.search(text)) and not _is_remote(before):
                self._found.pictures[-1].width = width[1]
            return ()
        if _JEKYLL_CLASSES.fullmatch(text):
            return ()
        if text in ("{:toc}", "{:no_toc}") and before and before.name == "#wrap":
            hint = "`contents: true` in game.yaml lists the headings."
            self._warn(element, f"“{text}” is meant for a website, and is left out", "left-out", hint)
            return ()
        if _is_token(text, text[1:] or after):
            self._found.tokens.append((text, self._place(element)))
            return self._prose(Verbatim(text))
        self._warn(element, f"“{text[:40]}” is no amount or term, and prints as typed", "braces")
        return self._prose(text)

    def _picture(self, element: Element) -> tuple[InlineNode, ...]:
        address, place = element.attributes.get("src", "").strip(), self._place(element)
        if _is_remote(element):
            hint = "A build fetches nothing. Save it in the game's folder, and give its path."
            self._warn(element, f"the picture at “{address[:60]}” is left out", "remote-picture", hint)
            return ()
        alt = read_paragraph(element.children, place).text or _as_markup(element.attributes.get("alt", ""))
        caption = _as_markup(element.attributes.get("title", ""))
        width, height = (element.look(name).removeprefix("auto") for name in ("width", "height"))
        picture = LinkedPicture(local_address(element), alt, caption, width, place, height)
        picture.alt_span, picture.caption_span = map(element.attribute_spans.get, ("alt", "title"))
        self._found.pictures.append(picture)
        return (Picture(picture.target, (Verbatim(alt),)),)

    def _warn(self, element: Element, message: str, code: str, hint: str = "") -> None:
        self._found.warnings.append(Problem(self._place(element), message, hint, warning=True, code=code))


def _is_remote(picture: Element) -> bool:
    """Tell whether a picture is on the web, or has no address at all."""
    return bool(re.match(r"(?i)\s*(?:(?:https?:)?//|$)", picture.attributes.get("src", "")))


def local_address(picture: Element) -> str:
    """Return a picture's path, its card or its embedded data. One on the web gives ""."""
    address = "" if _is_remote(picture) else picture.attributes["src"].strip()
    if address.startswith("data:"):
        return address
    # GitHub takes options after a ?, and after a # such as #gh-light-mode-only.
    return unquote(re.sub(r"(?i)(\.(?:png|jpe?g|gif|svg|webp))#[\w=-]*$", r"\1", address.partition("?")[0]))


def _as_markup(words: str) -> str:
    return to_markup((" ".join(words.split()),))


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
