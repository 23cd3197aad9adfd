"""Read the blocks of a Markdown file: paragraphs, lists, tables, quotations, pictures and fenced blocks."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from rulepress.formats.html import HEADINGS, Element
from rulepress.formats.html_layout import as_lines, blocks_of, side_of, whole_number
from rulepress.formats.markdown_spans import Excerpt
from rulepress.formats.nodes import Node
from rulepress.formats.yamlfile import parse_yaml
from rulepress.model import limits
from rulepress.model.blocks import LIBRARY
from rulepress.model.content import Fields, Tree, Value
from rulepress.model.keys import NO_KEY, Key
from rulepress.model.names import slug
from rulepress.model.problems import Place, Problem, ProblemError, collecting
from rulepress.read.markdown.paragraphs import LinkedPicture, Paragraph, read_paragraph, read_parts
from rulepress.read.markdown.pictures import css_length, picture_value, width_of
from rulepress.read.markdown.tables import Cell, cells_of
from rulepress.read.records import RecordReader, field_text, wording_digest
from rulepress.read.shapes import Block

# GitHub's alert label, such as [!NOTE]. It is always English, so it is dropped, or printed as “!” if urgent.
_ALERT = re.compile(r"^\[!(?:(?P<urgent>important|warning|caution)|note|tip)\]\s*", re.IGNORECASE)
_TASK = re.compile(r"\[([ xX])\] ")
_CODE_LINES = 25
PAGE_BREAK: Fields = {"kind": f"{LIBRARY}html-break", "value": ""}
_NUMBERINGS = {"a": "lower-alpha", "A": "upper-alpha", "i": "lower-roman", "I": "upper-roman"}


class BlockReader:
    """A reader of one Markdown file's blocks. It gives each text a key that comes from its words alone.

    `inline_pictures` collects the pictures inside texts, and `anchors` the names that HTML gives to places.
    """

    def __init__(
        self, path: str, key: Key, records: RecordReader, shape: Block, fences: dict[int, tuple[Excerpt, str]]
    ) -> None:
        self._fences = fences
        self.inline_pictures: dict[str, Tree] = {}
        self.anchors: list[str] = []
        self.key = key
        self._path = path
        self._records = records
        self._values = records.values
        self.problems = records.values.problems
        self._shape = shape
        self._depth = 0
        self._ids: Counter[str] = Counter()

    def place(self, node: Element) -> Place:
        return Place(self._path, node.line)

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

    def paragraph(self, node: Element) -> Paragraph:
        """Read a heading or a table's cell as one text."""
        return self.collect(read_paragraph(as_lines(node), self.place(node)))

    def collect(self, found: Paragraph) -> Paragraph:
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
        value = wrong or self._values.read("text", paragraph.text, key, place)
        widths = ((it.target, css_length(it.width) or "auto") for it in paragraph.pictures if it.is_wide)
        return value._replace(scripts=tuple(paragraph.scripts), widths=tuple(widths), span=paragraph.span)

    def blocks(self, nodes: Iterable[Element], within: str = "") -> list[Tree]:
        """Read what `blocks_of` yields. `within` is the name of the element around it."""
        blocks: list[Tree] = []
        self._depth += 1
        for node in nodes:
            if self._depth > limits.NESTING:
                raise ProblemError(
                    Problem(self.place(node), "lists and quotations are nested too deeply here")
                )
            blocks += self._blocks(node, "" if blocks else within)
        self._depth -= 1
        return blocks

    def _blocks(self, node: Element, within: str) -> list[Tree]:
        match node.name:
            case "ul" | "ol":
                return self._list(node)
            case "blockquote":
                inner = self.blocks(blocks_of(node), node.name)
                return [_block("example", {"untitled": "yes", "blocks": inner})]
            case "table":
                return [self._table(node)] if node.is_markdown else self._html_table(node)
            case "hr":
                return [_block("rule" if node.is_markdown else "html-rule", "")]
            case "#page":
                return [PAGE_BREAK]
            case "pre" if all(child.name == "#text" for child in node.children):
                return [self._code(node, "".join(child.text for child in node.children).lstrip("\n"))]
            case "pre":
                return self.blocks(blocks_of(node))
            case "#fence":
                kind, *words = node.attributes.get("info", "").split() or [""]
                if kind in self._shape.kinds and kind != "text":
                    return self._fenced(node, kind, words)
                return [self._code(node, node.text)]
        parts = read_parts(as_lines(node), self.place(node))
        blocks = [block for part in parts for block in self._prose(node, self.collect(part), within)]
        side, is_label = side_of(node).removeprefix("left"), "yes" if node.name == "#label" else ""
        if (side or is_label) and any(part.has_prose for part in parts):
            return [_block("html-style", {"side": side, "is-label": is_label, "blocks": blocks})]
        return blocks

    def _prose(self, node: Element, paragraph: Paragraph, within: str) -> list[Tree]:
        if not paragraph.has_prose:
            pictures: list[Tree] = [self._figure(picture) for picture in paragraph.pictures]
            return [_block("pictures", pictures)] if pictures else []
        if node.name in HEADINGS:
            return [_block("label", self.value(paragraph))]
        if within == "blockquote":
            paragraph.text = _ALERT.sub(lambda alert: "**!** " if alert["urgent"] else "", paragraph.text)
        if within == "li" and (task := _TASK.match(paragraph.text)):
            paragraph.text = f"{'▢' if task[1] == ' ' else '⊠'} {paragraph.text[task.end() :]}"
        for picture in paragraph.pictures:
            # With a line to itself, as in <img><br>caption, a picture is no icon.
            line = rf"(?m)^\[?!\[[^\]]*\]\({re.escape(picture.target)}\)(?:\]\(\S*\))?$"
            picture.has_own_line = bool(re.search(line, paragraph.text))
        return [{"kind": "text", "value": self.value(paragraph)}]

    def _figure(self, picture: LinkedPicture) -> Fields:
        key = self._key(picture.target, picture.place)
        shown = self._picture_value(picture, key / "picture")
        is_card = shown.kind == "card"
        figure: Fields = {"card" if is_card else "file": shown, **width_of(picture, key, self._values)}
        texts = {"alt": (picture.alt, picture.alt_span), "caption": (picture.caption, picture.caption_span)}
        if is_card and not picture.caption:
            texts = {"caption": texts["alt"]}
        read = self._values.read
        return figure | {
            name: read("text", text, key / name, picture.place, span)
            for name, (text, span) in texts.items()
            if text
        }

    def _picture_value(self, picture: LinkedPicture, key: Key) -> Value:
        with collecting(self.problems):
            return picture_value(picture, key, self._values)
        return Value("image", picture.target, key, picture.place, is_missing=True)

    def _list(self, node: Element) -> list[Tree]:
        items: list[Fields] = []
        for child in node.children:
            is_item = child.name == "li"
            blocks = self.blocks(blocks_of(child if is_item else replace(node, children=[child])), "li")
            if is_item or (blocks and not items):
                items.append({"blocks": blocks})
                if "value" in child.attributes:
                    items[-1]["number"] = str(whole_number(child, "value", len(items)))
            elif blocks and isinstance(earlier := items[-1]["blocks"], list):
                # What stands between two items, such as a list within the list, belongs to the first.
                earlier += blocks
        start = str(whole_number(node, "start", 1)) if node.name == "ol" else ""
        outline: Fields = {"start": start, "items": [*items]}
        if numbering := _NUMBERINGS.get(node.attributes.get("type", "")):
            outline["numbering"] = numbering
        if start and "reversed" in node.attributes:
            first = whole_number(node, "start", len(items))
            outline["items"] = [{"number": str(first - at), **item} for at, item in enumerate(items)]
        return [_block("outline", outline)] if items else []

    def _table(self, node: Element) -> Fields:
        head, *body = (row for row in node.walk() if row.name == "tr" and row.is_markdown)
        titles = [self.paragraph(cell) for cell in head.children]
        names = [f"{slug(title.text) or 'column'}-{index + 1}" for index, title in enumerate(titles)]
        columns: list[Tree] = [self.value(title) for title in titles]
        rows: list[Tree] = []
        widths = [_picture_width(title) for title in titles]
        for row in body:
            place = self.place(row)
            typed = re.split(r"(?<!\\)\|", row.attributes.get("typed", "").strip(" >\t").removeprefix("|"))
            if any(cell.strip() for cell in typed[len(titles) :]):
                message = f"this row has more cells than the table's {len(titles)} columns"
                self._records.report(place, message, self.key, "For a | that prints, write \\|.")
            cells = [self.paragraph(cell) for cell in row.children]
            cells += [Paragraph(place)] * (len(titles) - len(cells))
            widths = [_picture_width(cell) or width for cell, width in zip(cells, widths, strict=False)]
            key = self._key(cells[0].text, place)
            keys = [key / name for name in ("name", *names[1:])]
            rows.append([self.value(cell, key) for cell, key in zip(cells, keys, strict=True)])
        sides: list[Tree] = [side_of(cell) for cell in head.children]
        grid: Fields = {"columns": columns, "align": sides, "rows": rows}
        return _block("grid", grid | {"html-widths": [*widths]} if any(widths) else grid)

    def _html_table(self, node: Element) -> list[Tree]:
        """Read an HTML table, whose cells can span others and hold any blocks."""
        captions = replace(node, children=[child for child in node.children if child.name == "caption"])
        blocks = self.blocks(blocks_of(captions))
        head, body = cells_of(node)
        table: Fields = {
            name: [[self._cell(cell) for cell in row] for row in rows]
            for name, rows in (("head", head), ("body", body))
        }
        return [*blocks, _block("cells", table)] if head or body else blocks

    def _cell(self, cell: Cell) -> Fields:
        element = cell.element
        pictures = (inner for inner in element.walk() if inner.name == "img")
        widths = (element.look("width"), *(picture.look("width") for picture in pictures))
        return {
            "tag": element.name,
            "across": str(cell.across),
            "down": str(cell.down),
            "side": cell.side,
            "width": css_length(widths[0]) or next(filter(None, map(_in_pixels, widths)), ""),
            "has-picture": "yes" if widths[1:] else "",
            "blocks": self.blocks(blocks_of(element)),
        }

    def _code(self, node: Element, code: str) -> Fields:
        """Read a code block, which is not translated.

        It is split into pieces, since a value's length is limited.
        """
        place = self.place(node)
        # A value loses its outer spaces, and no-break ones with them, so a word joiner guards them.
        lines = [
            f"\u2060{line}" if line[:1].isspace() or not line else line
            for line in code.expandtabs(4).rstrip().split("\n")
        ]
        pieces = (
            "\n".join(lines[start : start + _CODE_LINES]) for start in range(0, len(lines), _CODE_LINES)
        )
        values = self._values
        return _block(
            "code", [values.read("plain", text, self._key(text, place) / "code", place) for text in pieces]
        )

    def _fenced(self, node: Element, kind: str, words: list[str]) -> list[Tree]:
        """Read a fenced block that holds a block of the library or of the project, written in YAML."""
        place = self.place(node)
        content = parse_yaml("\n" * place.line + node.text, self._path, self.problems)
        if content is None:
            return []
        excerpt, margin = self._fences[node.line]
        content = excerpt.located(content, margin, skipped=place.line)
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


def _block(kind: str, value: Tree) -> Fields:
    return {"kind": LIBRARY + kind, "value": value}


def _in_pixels(width: str) -> str:
    return "" if width.endswith("%") else css_length(width)


def _picture_width(cell: Paragraph) -> str:
    """Return the width that a table's column needs for the wide pictures in a cell."""
    return next((_in_pixels(it.width) or "30%" for it in cell.pictures if it.is_wide and it.width), "")
