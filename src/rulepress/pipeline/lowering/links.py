"""Resolve the links and small pictures in the texts of a Markdown document."""

from dataclasses import replace
from urllib.parse import quote

from rulepress.localize.localized import LocalizedGame
from rulepress.model.blocks import groups_in
from rulepress.model.content import Fields, Value, map_fields
from rulepress.model.inline import (
    WEB_ADDRESS,
    Inline,
    InlineNode,
    Link,
    PageNumber,
    Picture,
    Styled,
    rewrite,
    with_scripts,
)
from rulepress.model.inline_parser import parse
from rulepress.model.keys import TOOL_WORDS
from rulepress.model.markup import Token


def with_links(fields: Fields, localized: LocalizedGame) -> Fields:
    """Give each text the tree that it prints: links to headings get a page number, and pictures a file."""
    return map_fields(fields, _LinkResolver(fields, localized).resolve)


class _LinkResolver:
    """The headings and pictures of one document, in one language, that its texts can name."""

    def __init__(self, fields: Fields, localized: LocalizedGame) -> None:
        self._page_word = localized.words[TOOL_WORDS / "document/page"]
        self._headings = {
            str(group["id"]): title
            for group in groups_in(fields)
            if "id" in group and "key" not in group and isinstance(title := group.get("title"), Value)
        }
        self._pictures = {
            str(group["id"]): picture
            for group in groups_in(fields.get("inline-pictures", []))
            if isinstance(picture := group["picture"], Value)
        }

    def resolve(self, value: Value) -> Value:
        if value.kind != "text":
            return value
        nodes = with_scripts(parse(value.text, is_markdown=True, quotes=value.quotes), value.scripts)
        return value._replace(lowered=rewrite(nodes, lambda node: self._resolved(node, value.widths)))

    def _resolved(self, node: InlineNode, widths: tuple[tuple[str, str], ...] = ()) -> Inline:
        """Resolve a link or a picture. One with no target, as in a draft's translation, prints as typed."""
        if isinstance(node, Picture):
            if not (picture := self._pictures.get(node.target)):
                return ("![", *node.alt, f"]({node.target})")
            if picture.is_missing:
                return (f"[{node.target}]",)
            width = dict(widths).get(node.target, "")
            return (replace(node, width=width, target=picture.text, is_card=picture.kind == "card"),)
        if not isinstance(node, Link) or WEB_ADDRESS.match(node.target):
            return (node,)
        if node.target.startswith("#") and (heading := self._headings.get(node.target[1:])):
            return (self._to_heading(node, heading),)
        return ("[", *node.children, f"]({node.target})")

    def _to_heading(self, link: Link, heading: Value) -> Link:
        address = f"#{quote(link.target[1:])}"
        page = rewrite(
            self._page_word.inline, lambda node: (PageNumber(address) if isinstance(node, Token) else node,)
        )
        # A heading cannot lead on to another, but a translator may have put a link in it.
        words = link.children or rewrite(
            parse(heading.text, is_markdown=True),
            lambda node: node.children if isinstance(node, Link) else self._resolved(node),
        )
        return Link(address, (*words, " ", Styled("unbroken", ("(", *page, ")"))))
