"""Read the blocks of a Markdown file: paragraphs, lists, tables, quotations, pictures and fenced blocks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rulepress.formats import html_tags, markdown
from rulepress.formats.nodes import Node
from rulepress.formats.yamlfile import parse_yaml
from rulepress.model import limits
from rulepress.model.blocks import LIBRARY
from rulepress.model.content import Fields, Tree, Value
from rulepress.model.keys import NO_KEY, Key
from rulepress.model.names import slug
from rulepress.model.problems import Place, Problem, ProblemError, collecting
from rulepress.read.markdown.paragraphs import LinkedPicture, Paragraph, read_paragraph, read_parts
from rulepress.read.markdown.pictures import picture_value, width_of
from rulepress.read.records import RecordReader, field_text, wording_digest
from rulepress.read.shapes import Block

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

# GitHub's alert label, such as [!NOTE]. It is always English, so it is dropped, or printed as “!” if urgent.
_ALERT = re.compile(r"^\[!(?:(?P<urgent>important|warning|caution)|note|tip)\]\s*", re.IGNORECASE)
_TASK = re.compile(r"\[([ xX])\] ")
_CODE_LINES = 25


class BlockReader:
    """A reader of one Markdown file's blocks. It gives each text a key that comes from its words alone.

    `inline_pictures` collects the pictures inside texts, and `anchors` the names that HTML gives to places.
    """

    def __init__(self, text: str, path: str, key: Key, records: RecordReader, shape: Block) -> None:
        self.inline_pictures: dict[str, Tree] = {}
        self.anchors: list[str] = []
        self.key = key
        self._text = markdown.prepared(text)
        self._lines = self._text.split("\n")
        self._path = path
        self._records = records
        self._values = records.values
        self.problems = records.values.problems
        self._shape = shape
        self._references: dict[str, Any] = {}
        self._ids: Counter[str] = Counter()

    def top_nodes(self) -> list["SyntaxTreeNode"]:
        """Parse the file, and return its top-level nodes, with known HTML converted to Markdown."""
        return list(self._without_html(markdown.parse(self._text, self._references).children))

    def place(self, node: "SyntaxTreeNode") -> Place:
        while not node.map and node.parent:
            node = node.parent
        return Place(self._path, node.map[0] + 1 if node.map else 1)

    def new_id(self, wanted: str, *, is_typed: bool = False) -> str:
        """Reserve and return `wanted`, with a number if it is taken. One that `is_typed` is the author's.

        GitHub numbers repeated headings in the same way.
        """
        name = wanted
        while name in self._ids:
            self._ids[wanted] += 1
            name = f"{wanted}-{self._ids[wanted]}"
        self._ids[name] = 0
        self._records.items[self.key / name] = is_typed
        return name

    def paragraph(self, node: "SyntaxTreeNode") -> Paragraph:
        """Read the text of a paragraph, a heading or a table's cell."""
        return self._collect(read_paragraph(markdown.inline_tokens(node), self.place(node)))

    def _collect(self, found: Paragraph) -> Paragraph:
        """Collect a paragraph's warnings and anchors, and return the paragraph."""
        self.problems += (replace(warning, about=str(self.key)) for warning in found.warnings)
        self.anchors += found.anchors
        return found

    def value(self, paragraph: Paragraph, key: Key = NO_KEY) -> Value:
        """Convert a paragraph to a value. Without a `key`, it gets one from its words."""
        place = paragraph.place
        key = key or self._key(paragraph.text, place) / "text"
        for picture in paragraph.pictures:
            if picture.width.endswith(("mm", "cm")):
                hint = "Give it a line of its own, or leave `width` out."
                self._records.report(picture.place, "a picture inside a text cannot keep a width", key, hint)
            if picture.target not in self.inline_pictures:
                shown = self._picture_value(picture, self._key(picture.target, place) / "picture")
                self.inline_pictures[picture.target] = {"id": picture.target, "picture": shown}
        # Each token is tried alone first, so that a fault has its own line and not the paragraph's.
        tried = [self._values.read("text", token, key, line) for token, line in paragraph.tokens]
        wrong = next((value for value in tried if value.is_missing), None)
        return wrong or self._values.read("text", paragraph.text, key, place)

    def blocks(self, nodes: Iterable["SyntaxTreeNode"]) -> list[Tree]:
        return [block for node in self._without_html(nodes) for block in self._blocks(node)]

    def _without_html(self, nodes: Iterable["SyntaxTreeNode"]) -> Iterator["SyntaxTreeNode"]:
        for node in nodes:
            text = html_tags.block_as_markdown(node.content) if node.type == "html_block" else None
            if text is None:
                yield node
                continue
            root = markdown.parse(text, self._references, html_blocks=False)
            for token in root.to_tokens():
                token.map = list(node.map or ())
            yield from root.children

    def _blocks(self, node: "SyntaxTreeNode") -> list[Tree]:
        place = self.place(node)
        if node.level > limits.NESTING:
            raise ProblemError(Problem(place, "lists and quotations are nested too deeply here"))
        match node.type:
            case "paragraph" | "heading":
                parts = read_parts(markdown.inline_tokens(node), place)
                return [block for part in parts for block in self._prose(node, self._collect(part))]
            case "bullet_list" | "ordered_list":
                return [self._list(node)]
            case "blockquote":
                return [self._quotation(node)]
            case "table":
                return [self._table(node)]
            case "hr":
                return [_block("rule", "")]
            case "html_block":
                self._warn(
                    place, f"HTML is not run, so “{node.content.split()[0][:40]}” prints as typed", "html"
                )
        kind, *words = (node.info.split() if node.type == "fence" else []) or [""]
        if kind in self._shape.kinds and kind != "text":
            return self._fenced(node, kind, words)
        return [self._code(node)]

    def _prose(self, node: "SyntaxTreeNode", paragraph: Paragraph) -> list[Tree]:
        if not paragraph.has_prose:
            pictures: list[Tree] = [self._figure(picture) for picture in paragraph.pictures]
            return [_block("pictures", pictures)] if pictures else []
        if node.type == "heading":
            return [_block("label", self.value(paragraph))]
        within = node.parent.type if node.parent and not node.previous_sibling else ""
        if within == "blockquote":
            paragraph.text = _ALERT.sub(lambda alert: "**!** " if alert["urgent"] else "", paragraph.text)
        if within == "list_item" and (task := _TASK.match(paragraph.text)):
            paragraph.text = f"{'▢' if task[1] == ' ' else '⊠'} {paragraph.text[task.end() :]}"
        return [{"kind": "text", "value": self.value(paragraph)}]

    def _figure(self, picture: LinkedPicture) -> Fields:
        key = self._key(picture.target, picture.place)
        shown = self._picture_value(picture, key / "picture")
        is_card = shown.kind == "card"
        figure: Fields = {"card" if is_card else "file": shown, **width_of(picture, key, self._values)}
        texts = {"alt": picture.alt, "caption": picture.caption}
        if is_card and not picture.caption:
            texts = {"caption": picture.alt}
        read = self._values.read
        return figure | {
            name: read("text", text, key / name, picture.place) for name, text in texts.items() if text
        }

    def _picture_value(self, picture: LinkedPicture, key: Key) -> Value:
        with collecting(self.problems):
            return picture_value(picture, key, self._values)
        return Value("image", picture.target, key, picture.place, is_missing=True)

    def _list(self, node: "SyntaxTreeNode") -> Fields:
        items: list[Tree] = [{"blocks": self.blocks(item.children)} for item in node.children]
        start = str(node.attrs.get("start", 1)) if node.type == "ordered_list" else ""
        return _block("outline", {"start": start, "items": items})

    def _quotation(self, node: "SyntaxTreeNode") -> Fields:
        return _block("example", {"untitled": "yes", "blocks": self.blocks(node.children)})

    def _table(self, node: "SyntaxTreeNode") -> Fields:
        head, *body = (row for part in node.children for row in part.children)
        titles = [self.paragraph(cell) for cell in head.children]
        names = [f"{slug(title.text) or 'column'}-{index + 1}" for index, title in enumerate(titles)]
        columns: list[Tree] = [self.value(title) for title in titles]
        rows: list[Tree] = []
        for row in body:
            place = self.place(row)
            typed = re.split(r"(?<!\\)\|", self._lines[place.line - 1].strip(" >\t").removeprefix("|"))
            if any(cell.strip() for cell in typed[len(titles) :]):
                message = f"this row has more cells than the table's {len(titles)} columns"
                self._records.report(place, message, self.key, "For a | that prints, write \\|.")
            cells = [self.paragraph(cell) for cell in row.children]
            key = self._key(cells[0].text, place)
            keys = [key / name for name in ("name", *names[1:])]
            rows.append([self.value(cell, key) for cell, key in zip(cells, keys, strict=True)])
        sides: list[Tree] = [str(cell.attrs.get("style", "")).rpartition(":")[2] for cell in head.children]
        return _block("grid", {"columns": columns, "align": sides, "rows": rows})

    def _code(self, node: "SyntaxTreeNode") -> Fields:
        """Read a code block, which is not translated.

        It is split into pieces, since a value's length is limited.
        """
        place = self.place(node)
        # A value loses its outer spaces, and no-break ones with them, so a word joiner guards them.
        lines = [
            f"\u2060{line}" if line[:1].isspace() or not line else line for line in _code_lines(node.content)
        ]
        pieces = (
            "\n".join(lines[start : start + _CODE_LINES]) for start in range(0, len(lines), _CODE_LINES)
        )
        values = self._values
        return _block(
            "code", [values.read("plain", text, self._key(text, place) / "code", place) for text in pieces]
        )

    def _fenced(self, node: "SyntaxTreeNode", kind: str, words: list[str]) -> list[Tree]:
        """Read a fenced block that holds a block of the library or of the project, written in YAML."""
        place = self.place(node)
        content = parse_yaml("\n" * place.line + markdown.with_bars(node.content), self._path, self.problems)
        if content is None:
            return []
        content = content if content.value else content._replace(place=place)
        given, whole = slug(" ".join(words)), self._values.with_whole_keys(content)
        name = self.new_id(
            given or slug(field_text(whole, "title")) or wording_digest(whole), is_typed=bool(given)
        )
        key = self.key / name
        block = self._records.read(Node({kind: content}, place), self._shape, key)
        return [block | {"id": name, "key": str(key)}] if isinstance(block, dict) else []

    def _key(self, text: str, place: Place) -> Key:
        return self.key / self.new_id(wording_digest(self._values.with_whole_keys(Node(text, place))))

    def _warn(self, place: Place, message: str, code: str) -> None:
        self.problems.append(Problem(place, message, about=str(self.key), warning=True, code=code))


def _block(kind: str, value: Tree) -> Fields:
    return {"kind": LIBRARY + kind, "value": value}


def _code_lines(code: str) -> list[str]:
    return markdown.with_bars(code).expandtabs(4).rstrip().split("\n")
