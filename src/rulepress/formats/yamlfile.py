"""YAML as Nodes: every scalar as typed, with its place."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from rulepress.formats import yaml_hints
from rulepress.formats.nodes import Node
from rulepress.formats.text import decode, normalize, place_at, read_bytes
from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError

_Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Characters that YAML forbids, and those it takes for line ends though editors do not.
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def read_yaml(path: Path, problems: list[Problem], unused: Collection[str] = ()) -> Node | None:
    """The file's content, or None, with an error in `problems`, when it is unreadable.

    A mistyped value of one of the `unused` keys is mended without a word.
    """
    try:
        text, _ = decode(read_bytes(path), str(path), problems)
    except ProblemError as error:
        problems.extend(error.problems)
        return None
    return parse_yaml(text, str(path), problems, unused)


def parse_yaml(text: str, path: str, problems: list[Problem], unused: Collection[str] = ()) -> Node | None:
    """Like `read_yaml`. Usual mistakes are reported and mended, so a Node may come with errors."""
    found: list[Problem] = []
    text = _without_controls(normalize(text), path, found)
    try:
        node = _parse(text, path, found, unused)
    except ProblemError as error:
        found.extend(error.problems)
        node = None
    problems.extend(sorted(found, key=lambda problem: problem.place))
    return node


def _without_controls(text: str, path: str, problems: list[Problem]) -> str:
    if match := _CONTROL.search(text):
        message = f"there is an invisible control character here (U+{ord(match[0]):04X})"
        hint = "Delete it. Such characters come along with text pasted from other programs."
        problems.append(Problem(place_at(text, match.start(), path), message, hint))
        return _CONTROL.sub(" ", text)
    return text


def _parse(text: str, path: str, problems: list[Problem], unused: Collection[str]) -> Node:
    # A sound file is parsed once. Only a doubtful one pays for the line-by-line look.
    if "\xa0" not in text or not yaml_hints.HARD_SPACE.search(text):
        builder = _Builder(text, path, unused)
        try:
            node = builder.build()
        except yaml.YAMLError:
            pass
        except ProblemError:
            problems.extend(builder.problems)
            raise
        else:
            if not builder.doubts and not builder.suspect:
                problems.extend(builder.problems)
                return node
    builder = _Builder(yaml_hints.repair(text, path, problems, unused), path, unused)
    try:
        node = builder.build()
    except yaml.YAMLError as error:
        raise ProblemError(yaml_hints.syntax_problem(error, text.split("\n"), path)) from None
    finally:
        problems.extend(builder.problems)
    problems.extend(builder.doubts)
    return node


@dataclass(slots=True)
class _Collection:
    """A list or mapping that is being filled. In a mapping, `key` is the name that awaits its value."""

    items: Any
    place: Place
    is_mapping: bool = False
    anchor: str | None = None
    flow: bool = False
    values_before: int = 0
    height: int = 1
    merged: dict[str, Node] | None = None
    key: str | None = None
    key_place: Place | None = None
    key_end: Any = None


class _Builder:
    """A builder of Nodes from the parser's events. It loops, so that depth cannot overflow the stack."""

    def __init__(self, text: str, path: str, unused_keys: Collection[str]) -> None:
        self.unused_keys = unused_keys
        self.text = text
        self.lines = [*text.split("\n"), ""]
        self.path = path
        self.problems: list[Problem] = []
        # Valid YAML that is hardly what was meant. `yaml_hints.repair` mostly has a better message.
        self.doubts: list[Problem] = []
        self.suspect = False
        # Each anchor's node, how many values it holds and how deep it is.
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        # The open collections, innermost last. The first only receives the document's value.
        self.stack = [_Collection([], Place(path))]
        self.values = 0

    def build(self) -> Node:
        loader = _Loader(self.text)
        try:
            node = self._document(loader.get_event)
            self._rest(loader.get_event)
        except (ValueError, OverflowError) as error:  # the Python loader, on an escape beyond Unicode
            raise yaml.YAMLError(str(error)) from None
        finally:
            loader.dispose()
        for name, place in self.unused_anchors.items():
            self._doubt(place, f"“&{name}” is read as an anchor and drops out of the text")
        return node

    def _document(self, next_event: Any) -> Node:
        next_event()
        if isinstance(next_event(), yaml.StreamEndEvent):
            return Node("", Place(self.path))
        document: list[Node] = self.stack[0].items
        while not document:
            event = next_event()
            kind = type(event)
            place = Place(self.path, event.start_mark.line + 1, event.start_mark.column + 1)
            if kind is yaml.ScalarEvent:
                self._add(self._scalar(event, place), place, event)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._open(event, place)
            elif kind is yaml.AliasEvent:
                self._add(self._alias(event.anchor, place), place, event)
            else:
                self._close(event)
        return document[0]

    def _scalar(self, event: Any, place: Place) -> str:
        value: str = self._unescaped(event.value, place) if event.style == '"' else event.value
        if event.anchor or event.tag:
            self._note_properties(event, place)
        parent = self.stack[-1]
        if parent.is_mapping and parent.key is None:
            return value
        self.values += 1
        if event.style:
            return value
        if not value and parent.is_mapping and parent.flow:
            self._check_colon(parent.key, parent.key_end, parent.key_place or place)
        elif "#" in self.lines[event.end_mark.line]:
            return self._with_comment(event, parent.key, place)
        return value

    def _open(self, event: Any, place: Place) -> None:
        if len(self.stack) > limits.NESTING:
            raise yaml_hints.too_deep(place)
        if event.tag:
            self._note_properties(event, place)
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        items: object = {} if is_mapping else []
        self.stack.append(_Collection(items, place, is_mapping, event.anchor, event.flow_style, self.values))
        self.values += 1

    def _close(self, event: Any) -> None:
        done = self.stack.pop()
        parent = self.stack[-1]
        value = done.merged | done.items if done.merged else done.items
        if done.anchor:
            self.anchors[done.anchor] = (
                Node(value, done.place),
                self.values - done.values_before,
                done.height,
            )
        parent.height = max(parent.height, done.height + 1)
        if done.flow and not done.is_mapping and parent.key in yaml_hints.PROSE_KEYS:
            self.suspect = True
        self._add(value, done.place, event)

    def _add(self, value: Any, place: Place, event: Any) -> None:
        """Puts a finished value into the innermost collection: as an item, a name or a name's value."""
        if self.values > limits.VALUES:
            message = f"this file holds more than {limits.VALUES:,} values, counting each use of an alias"
            raise ProblemError(Problem(place, message))
        parent = self.stack[-1]
        key = parent.key
        if not parent.is_mapping:
            parent.items.append(Node(value, place))
            if len(self.stack) == 2 and len(parent.items) > limits.CARDS:
                message = f"this list goes on past the limit of {limits.CARDS:,} cards or sections"
                raise ProblemError(Problem(place, message))
        elif key is None:
            if not isinstance(value, str):
                self._doubt(place, "a list or a mapping stands where a name belongs")
                value = f"({place.line}:{place.column})"
            parent.key, parent.key_place, parent.key_end = value, place, event.end_mark
        else:
            parent.key = None
            if key == "<<":
                self._merge(parent, Node(value, place))
            elif key in parent.items:
                self._report(
                    yaml_hints.duplicate(key, parent.key_place or place, parent.items[key], self.lines)
                )
            else:
                parent.items[key] = Node(value, place, parent.key_place)

    def _rest(self, next_event: Any) -> None:
        """Refuses further documents, but not a closing `---` with nothing after it."""
        start = None
        while (event := next_event()) is not None:
            if isinstance(event, yaml.DocumentStartEvent):
                start = event.start_mark
            elif start and isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                message = "a second document starts here, and a file can hold only one"
                hint = f"Delete this line, or make it a comment:\n# {self.lines[start.line][:100]}"
                self._report(Problem(Place(self.path, start.line + 1), message, hint))
                return

    def _doubt(self, place: Place, message: str) -> None:
        self.doubts.append(Problem(place, message, "If this is a text, put all of it in quotes."))

    def _report(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) > yaml_hints.MOST_PROBLEMS and not problem.warning:
            raise yaml_hints.too_many(problem.place)

    def _unescaped(self, value: str, place: Place) -> str:
        """Escapes can spell what the file as a whole was cleared of."""
        if value.isprintable():
            return unicodedata.normalize("NFC", value)
        if problem := yaml_hints.escaped_path(value, place, self.lines[place.line - 1]):
            self._report(problem)
        return unicodedata.normalize("NFC", value.encode("utf-8", "replace").decode())

    def _note_properties(self, event: Any, place: Place) -> None:
        if event.tag:
            self._doubt(place, "a word that starts with “!” is read as a tag and drops out of the text")
        elif event.anchor:
            self.anchors[event.anchor] = (Node(unicodedata.normalize("NFC", event.value), place), 1, 0)
            if not event.style:
                self.unused_anchors[event.anchor] = place

    def _check_colon(self, key: str | None, key_end: Any, place: Place) -> None:
        if not self.lines[key_end.line][key_end.column : key_end.column + 80].lstrip().startswith(":"):
            self._doubt(place, f"“{key}” is read as a name without a value: in braces, a comma ends a text")

    def _with_comment(self, event: Any, key: str | None, place: Place) -> str:
        end = event.end_mark
        cut = yaml_hints.cut_by_comment(
            event.value, key, self.lines[end.line], end.column, place, end.line + 1
        )
        if cut is None:
            return str(event.value)
        if key not in self.unused_keys:
            self._report(cut[1])
        return cut[0]

    def _alias(self, name: str, place: Place) -> object:
        if name not in self.anchors:
            self._doubt(place, f"“*{name}” is read as an alias, but no complete “&{name}” comes before it")
            self.values += 1
            return f"*{name}"
        self.unused_anchors.pop(name, None)
        node, size, height = self.anchors[name]
        if len(self.stack) - 1 + height > limits.NESTING:
            raise yaml_hints.too_deep(place)
        self.stack[-1].height = max(self.stack[-1].height, height + 1)
        self.values += size
        return node.value

    def _merge(self, target: _Collection, node: Node) -> None:
        merged = target.merged = target.merged or {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if isinstance(source.value, dict):
                for key, value in source.value.items():
                    merged.setdefault(key, value)
            else:
                hint = "Mark a mapping with `&name`, then write `<<: *name`."
                self._report(Problem(source.place, "“<<” can only merge mappings", hint))
