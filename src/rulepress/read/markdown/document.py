"""Read a Markdown file into a document's fields: its title, and its headings as sections."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from rulepress.formats import markdown
from rulepress.formats.html import HEADINGS, Element, RefusedError
from rulepress.formats.html_layout import as_lines, blocks_of, is_blank
from rulepress.formats.text import decode, read_bytes
from rulepress.formats.yamlfile import parse_yaml
from rulepress.model.blocks import LIBRARY
from rulepress.model.content import Fields, Tree, Value, map_fields, text_of
from rulepress.model.inline import Link, Picture
from rulepress.model.inline_parser import replace_links
from rulepress.model.keys import Key
from rulepress.model.markup import MarkupError
from rulepress.model.names import slug
from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.read.markdown.blocks import PAGE_BREAK, BlockReader
from rulepress.read.markdown.paragraphs import Paragraph, anchor_id, read_paragraph
from rulepress.read.records import RecordReader, field_span, field_text
from rulepress.read.shapes import Block

_FRONT_MATTER = re.compile(r"---\n(?=[\w-]+:)(.*?\n)(?:---|\.\.\.)[ \t]*(?=\n|$)", re.DOTALL)
_FRONT_FIELDS = {"title": "title", "subtitle": "subtitle", "author": "byline"}
_ATTRIBUTES = re.compile(r"\{\s*((?:[#.][^\s{}]+(?=[\s}])\s*|-\s*)+)\}")


@dataclass
class _Heading:
    """A heading as typed. `depth` is its number of #, and `styles` are the words after dots in its braces."""

    depth: int
    id: str
    paragraph: Paragraph
    styles: list[str]


def read_markdown(
    path: Path, key: Key, given: Fields, game_title: str, records: RecordReader, shape: Block
) -> Fields:
    """Return the fields `given` in game.yaml, with those from the file. Raises ProblemError."""
    problems = records.values.problems
    text, _ = decode(read_bytes(path), str(path), problems)
    fields = dict(given)
    if front := _FRONT_MATTER.match(text):
        fields |= _front_matter(front[1], str(path), key, given, records)
        # Spaces take its place, so that the rest keeps its position.
        text = re.sub(".", " ", front[0]) + text[front.end() :]
    try:
        root, unused, fences = markdown.parse(text, str(path))
    except RefusedError as error:
        raise ProblemError(Problem(Place(str(path), error.line), str(error), about=str(key))) from None
    for line, typed in unused:
        message = f"“{typed[:40]}” is read as the address of a link, and is left out"
        hint = "To print it, write \\[ for its first bracket."
        problems.append(
            Problem(Place(str(path), line), message, hint, str(key), warning=True, code="left-out")
        )
    outline = _Outline(BlockReader(str(path), key, records, shape, fences))
    fields["sections"] = outline.sections(list(blocks_of(root)), fields, game_title)
    if pictures := list(outline.reader.inline_pictures.values()):
        fields["inline-pictures"] = pictures
    return map_fields(fields, lambda value: _with_checked_links(value, outline.anchors, problems))


def _front_matter(text: str, path: str, key: Key, given: Fields, records: RecordReader) -> Fields:
    """Read the fields that game.yaml has not `given`, and name in one warning what else is there."""
    # Other programs keep their settings here, so its faults are not ours to report.
    # The spaces stand for its first line.
    root = parse_yaml("   \n" + text, path, [])
    read = {typed: words for typed in _FRONT_FIELDS if root and (words := field_text(root, typed))}
    keys = ((line, re.match(r"[^\s#:-][^:]*", typed)) for line, typed in enumerate(text.split("\n"), 2))
    if others := [(line, name[0].strip()) for line, name in keys if name and name[0].strip() not in read]:
        names = ", ".join(f"“{name[:40]}”" for _, name in others)
        message = f"this front matter is left out: {names}"
        hint = "Only a title, a subtitle and one author print."
        place = Place(path, others[0][0])
        records.values.problems.append(Problem(place, message, hint, str(key), warning=True, code="left-out"))
    return {
        own: records.values.read("text", read[typed], key / own, root.place, field_span(root, typed))
        for typed, own in _FRONT_FIELDS.items()
        if root and typed in read and own not in given
    }


class _Outline:
    """The headings of one file. `anchors` has each name that a link may use, with its heading's id."""

    def __init__(self, reader: BlockReader) -> None:
        self.reader = reader
        self.anchors: dict[str, str] = {}
        self._problems = reader.problems
        self._last_id = ""

    def sections(self, nodes: list[Element], fields: Fields, game_title: str) -> list[Tree]:
        """Split the file into sections at its headings. Its title, if it has one, is added to `fields`."""
        tops = [node for node in nodes if node.name == "h1"]
        first = next((node for node in nodes if node.name in HEADINGS), None)
        blocks: list[Tree] = []
        sections: list[Fields] = [{"id": "", "blocks": blocks}]
        depths: list[int] = []
        for node in nodes:
            if node.name == "#page" and blocks[-1:] == [PAGE_BREAK]:
                continue
            heading = self._heading(node) if node.name in HEADINGS else None
            if heading is None:
                found = self.reader.blocks([node])
                blocks += found
                if found:
                    self._claim_anchors()
            elif not (node is first and self._takes_title(heading, len(tops), fields, game_title)):
                # Levels close up, since PDF/UA lets no heading skip one.
                depths = [*(depth for depth in depths if depth < heading.depth), heading.depth]
                group = self._heading_fields(heading)
                if len(depths) == 1:
                    sections.append(group | {"blocks": (blocks := [])})
                else:
                    level = str(min(len(depths) + 1, 6))
                    blocks.append({"kind": f"{LIBRARY}subheading", "value": group | {"level": level}})
        if blocks[-1:] == [PAGE_BREAK]:
            blocks.pop()
        return [section for section in sections if section["blocks"] or "title" in section]

    def _heading(self, node: Element) -> _Heading | None:
        """Read a heading and register its anchors. Return None for one without words, such as a logo."""
        last = next((child for child in reversed(node.children) if not is_blank(child)), node)
        attributes = _ATTRIBUTES.fullmatch(last.text) if last.name == "#braces" else None
        words = attributes[1].split() if attributes else []
        if attributes:
            node.children = [child for child in node.children if child is not last]
        if "id" in node.attributes:
            words.append(f"#{node.attributes['id']}")
        place = self.reader.place(node)
        paragraph = read_paragraph(as_lines(node), place)
        if not paragraph.has_prose:
            return None
        self.reader.collect(paragraph)
        # A heading is the target of links, and cannot hold one. Some editors make every heading bold.
        paragraph.text = _replace_links(
            paragraph.text, lambda link, label: label if isinstance(link, Link) else None
        )
        paragraph.text = re.sub(r"^\*\*([^*]+)\*\*$", r"\1", paragraph.text)
        bare = re.sub(r"[^\w\s-]", "", _replace_links(paragraph.text, lambda link, label: ""))
        automatic = anchor_id(re.sub(r"\s", "-", bare)) or "section"
        given = next((anchor_id(word[1:]) for word in words if word.startswith("#")), "")
        name = self.reader.new_id(given or automatic, is_typed=bool(given))
        if given and name != given:
            self._problems.append(
                Problem(place, f"the name “#{given}” is used twice", about=str(self.reader.key))
            )
        self.anchors |= {name: name}
        self.anchors.setdefault(automatic, name)
        styles = [
            word[1:] for word in words if word.startswith(".") and word not in (".unnumbered", ".unlisted")
        ]
        return _Heading(int(node.name[1]), name, paragraph, styles)

    def _takes_title(self, heading: _Heading, tops: int, fields: Fields, game_title: str) -> bool:
        """Use the first heading as the document's title, and tell whether that was done.

        It is, if the masthead has its words already, or if it is the only heading with one #.
        """
        if heading.depth > 1:
            return False
        printed = _words(f"{game_title} {text_of(fields, 'title')}")
        free = [name for name in ("title", "subtitle") if name not in fields]
        if not _words(heading.paragraph.text) <= printed:
            if tops > 1 or not free:
                return False
            # The masthead has the game's title already.
            rest = re.sub(rf"(?i)^{re.escape(game_title)}(?:\s*[:–—·-])?\s+", "", heading.paragraph.text)
            heading.paragraph.text = rest[:1].upper() + rest[1:]
            fields[free[0]] = self.reader.value(heading.paragraph, self.reader.key / free[0])._replace(
                widths=()
            )
        self.anchors = dict.fromkeys(self.anchors, "")
        return True

    def _heading_fields(self, heading: _Heading) -> Fields:
        key = self.reader.key / heading.id
        self._last_id = heading.id
        self._claim_anchors()
        group: Fields = {
            "id": heading.id,
            "title": self.reader.value(heading.paragraph, key / "title")._replace(widths=()),
        }
        if heading.styles:
            group["style"] = Value("plain", " ".join(heading.styles), key / "style", heading.paragraph.place)
        return group

    def _claim_anchors(self) -> None:
        """Assign the pending HTML anchors to the heading that they stand at, or under."""
        while self.reader.anchors:
            self.anchors.setdefault(self.reader.anchors.pop(), self._last_id)


def _replace_links(text: str, change: Callable[[Link | Picture, str], str | None]) -> str:
    """Replace links, but leave a text with a broken token as it is. Reading its value reports the fault."""
    try:
        return replace_links(text, change)
    except MarkupError:
        return text


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))


def _with_checked_links(value: Value, anchors: dict[str, str], problems: list[Problem]) -> Value:
    """Point each link at its heading's id. A link to the title, whose id is "", keeps only its words."""

    def checked(link: Link | Picture, label: str) -> str | None:
        if isinstance(link, Picture) or not link.target.startswith("#"):
            return None
        name = link.target.removeprefix("#")
        target = anchors.get(name) or next(
            (anchors[known] for known in anchors if slug(known) == slug(name)), None
        )
        if not target and (target is None or not label):
            hint = suggestion(name, filter(anchors.get, anchors))
            problem = Problem(value.place, f"no heading has the name “#{name}”", hint, str(value.key))
            problems.append(replace(problem, warning=True, code="broken-link") if label else problem)
        return f"[{label}](#{target})" if target else label

    return value._replace(text=replace_links(value.text, checked)) if value.kind == "text" else value
