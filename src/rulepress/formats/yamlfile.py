"""Read YAML into Nodes, which keep every scalar as typed, with its place."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

import yaml

from rulepress.formats import yaml_hints
from rulepress.formats.nodes import Node
from rulepress.formats.text import decode, normalize, place_at, read_bytes
from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError, collecting, has_errors
from rulepress.model.spans import Span

_Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Characters that YAML forbids, and those it takes for line ends though editors do not.
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
# What may stand before a scalar: its anchor, and the spaces and comments after that.
_ANCHOR = re.compile(r"&[\w-]+(?:\s+|#.*)*")
_MOST_PROBLEMS = 500
# This ends the parsing where a hint does not cure its line.
_MOST_HINTS_A_LINE = 3


def read_yaml(path: Path, problems: list[Problem], unused: Collection[str] = ()) -> Node | None:
    """Read a YAML file. Return None, with an error in `problems`, if it is unreadable.

    A common slip in the value of one of the `unused` keys is not reported.
    """
    with collecting(problems):
        text, _ = decode(read_bytes(path), str(path), problems)
        return parse_yaml(text, str(path), problems, unused)
    return None


def parse_yaml(text: str, path: str, problems: list[Problem], unused: Collection[str] = ()) -> Node | None:
    """Parse a text as `read_yaml` does. Reading goes on after a common slip, so a Node may have errors."""
    found: list[Problem] = []
    node, _ = _parse(text, path, found, unused)
    problems.extend(sorted(found, key=lambda problem: problem.place))
    return node


def _without_controls(text: str, path: str, problems: list[Problem]) -> str:
    if match := _CONTROL.search(text):
        message = f"there is an invisible control character here (U+{ord(match[0]):04X})"
        hint = "Delete it. Such characters come along with text pasted from other programs."
        problems.append(Problem(place_at(text, match.start(), path), message, hint))
        return _CONTROL.sub(" ", text)
    return text


def _parse(text: str, path: str, problems: list[Problem], unused: Collection[str]) -> tuple[Node | None, str]:
    """Return the root, if there is one, and the text with the hints applied.

    PyYAML stops at its first error. It runs again on the line that a hint shows, since a slip in an unused
    key or in Markdown's front matter must not cost the rest of the file.
    """
    text = typed = _without_controls(normalize(text), path, problems)
    hints_by_line: Counter[int] = Counter()
    while True:
        builder = _Builder(text, typed, path, unused)
        try:
            root = builder.build()
        except ProblemError as error:
            problems += [*builder.problems, *error.problems]
            return None, text
        for place in sorted(builder.origins):
            correction = yaml_hints.correct(text, place, unused)
            if correction and hints_by_line[place.line] < _MOST_HINTS_A_LINE:
                hints_by_line[place.line] += 1
                text = correction.text
                problems += [correction.problem] if correction.problem else []
                if len(problems) > _MOST_PROBLEMS:
                    problems.append(_too_many(place))
                    return None, text
                if root is None:  # what follows a syntax error may only be its consequence
                    break
        if text == builder.text:
            break
    if (syntax := builder.syntax_error) is None:
        problems += builder.suspicions
    # An error in a corrected line would be about words that the user did not type.
    elif not has_errors(problems) or builder.lines[syntax.place.line - 1] in typed.split("\n"):
        problems.append(syntax)
    problems += builder.problems
    return root, text


def _too_deep(place: Place) -> ProblemError:
    return ProblemError(Problem(place, f"this is nested more than {limits.NESTING} levels deep"))


def _too_many(place: Place) -> Problem:
    return Problem(place, "the rest of this file was not read, after so many mistakes")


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
    key_span: Span | None = None
    indent: int = 0


class _Builder:
    """A builder of Nodes from the parser's events. It loops, so that depth cannot overflow the stack.

    `typed` is the file's text, and `text` may have hints applied to it.
    """

    def __init__(self, text: str, typed: str, path: str, unused_keys: Collection[str]) -> None:
        self.unused_keys = unused_keys
        self.text = text
        self.lines = [*text.split("\n"), ""]
        self.typed = typed
        self.typed_lines = [*typed.split("\n"), ""]
        self.line_starts = [0, *accumulate(len(line) + 1 for line in self.typed_lines)]
        self.path = path
        self.problems: list[Problem] = []
        # Valid YAML that drops or changes the user's words.
        self.suspicions: list[Problem] = []
        self.syntax_error: Problem | None = None
        # Where the slip behind each suspicion, or behind the syntax error, may have started.
        self.origins: list[Place] = []
        self.last_scalar: Any = None
        # Where the last finished value ends.
        self.end = Place(path)
        # Each anchor's node, how many values it holds and how deep it is.
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        # The open collections, innermost last. The first only receives the document's value.
        self.stack = [_Collection([], Place(path))]
        self.values = 0

    def build(self) -> Node | None:
        """Return the root, or None after a syntax error. Raises ProblemError beyond a limit."""
        loader = _Loader(self.text)
        try:
            node = self._document(loader.get_event)
            self._check_single_document(loader.get_event)
        # The Python loader raises the last two on an escape beyond Unicode.
        except (yaml.YAMLError, ValueError, OverflowError) as error:
            self._note_syntax_error(error)
            return None
        finally:
            loader.dispose()
        for name, place in self.unused_anchors.items():
            self._suspect(place, f"“&{name}” is read as an anchor and drops out of the text")
        return node

    def _open_bracket(self) -> Place | None:
        return next((collection.place for collection in self.stack if collection.flow), None)

    def _place(self, mark: Any) -> Place:
        # The C parser adds a line end to a file that has none.
        return Place(self.path, min(mark.line + 1, len(self.lines) - 1), mark.column + 1)

    def _note_syntax_error(self, error: Exception) -> None:
        complaint, context = (
            getattr(error, "problem", None) or str(error),
            getattr(error, "context", "") or "",
        )
        mark, opening = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
        if opening and ("expected ':'" in complaint or "quoted scalar" in context):
            mark = opening
        place = self._place(mark) if mark else Place(self.path)
        if "nesting depth" in complaint:  # newer parsers have a bound of their own, met in looking ahead
            raise _too_deep(place)
        bracket = self._open_bracket()
        line = self.lines[place.line - 1]
        self.syntax_error = yaml_hints.syntax_problem(complaint, context, place, line, bracket)
        # An open bracket, or a text of several lines, is noticed only further down.
        self.origins.append(bracket or place)
        if self.last_scalar and self.last_scalar.end_mark.line + 1 == place.line:
            self.origins.append(self._place(self.last_scalar.start_mark))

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
                text = self._scalar(event, place)
                self._add(text, place, event, self._span(event, text))
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._open(event, place)
            elif kind is yaml.AliasEvent:
                node = self._alias(event.anchor, place)
                self._add(node.value, place, event, node.span)
            else:
                self._close(event)
        return document[0]

    def _scalar(self, event: Any, place: Place) -> str:
        value: str = self._unescaped(event.value, place) if event.style == '"' else event.value
        if event.anchor or event.tag:
            self._note_properties(event, place)
        self.last_scalar = event
        parent = self.stack[-1]
        if "\xa0" in value and not event.style and not parent.flow:
            self._check_spaces(event)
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

    def _span(self, event: Any, text: str) -> Span | None:
        start, end = self._typed_index(event.start_mark), self._typed_index(event.end_mark)
        if start is None or end is None or event.tag:
            return None
        if event.anchor and (anchor := _ANCHOR.match(self.typed, start, end)):
            start = anchor.end()
        if event.style in ("|", ">"):  # These end only where the next thing starts.
            end = start + len(self.typed[start:end].rstrip(" \n"))
        elif not event.style and text != event.value:  # The text has taken in what only looks like a comment.
            start = self.typed.index("#", start) if start == end else start
            end = start + len(text)
            if self.typed[start:end] != text:
                return None
        parent = self.stack[-1]
        is_name = parent.is_mapping and parent.key is None
        indent = parent.key_place.column - 1 if parent.key_place else parent.indent
        span = Span(
            self.path,
            "yaml-name" if is_name else "yaml-flow" if parent.flow else "yaml",
            start,
            end,
            text,
            indent,
        )
        if event.anchor:
            node, size, height = self.anchors[event.anchor]
            self.anchors[event.anchor] = (node._replace(span=span), size, height)
        return span

    def _typed_index(self, mark: Any) -> int | None:
        """Return a mark's position in the file, or None if it lies amid what a hint has changed."""
        if len(self.lines) != len(self.typed_lines):
            return None
        line, typed, column = self.lines[mark.line], self.typed_lines[mark.line], int(mark.column)
        if line != typed:
            if typed.endswith(line[column:]):
                column += len(typed) - len(line)
            elif not typed.startswith(line[:column]):
                return None
        return min(self.line_starts[mark.line] + column, len(self.typed))

    def _open(self, event: Any, place: Place) -> None:
        if len(self.stack) > limits.NESTING:
            raise _too_deep(place)
        if event.tag:
            self._note_properties(event, place)
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        items: object = {} if is_mapping else []
        self.stack.append(_Collection(items, place, is_mapping, event.anchor, event.flow_style, self.values))
        # The parser ends the start of a list at its first dash, or just after it.
        self.stack[-1].indent = max(event.end_mark.column - 1, 0)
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
        if done.flow and not done.is_mapping and parent.key in yaml_hints.PROSE_KEYS and len(value) == 1:
            _, line, column = value[0].place
            if re.match(r"\[[^\"'{*]", self.lines[line - 1][column - 2 : column]):
                self._suspect(done.place, "a text in square brackets is read as a list")
        self._add(value, done.place, event)

    def _add(self, value: Any, place: Place, event: Any, span: Span | None = None) -> None:
        """Put a finished value into the innermost collection: as an item, a name or a name's value."""
        if self.values > limits.VALUES:
            message = f"this file holds more than {limits.VALUES:,} values, counting each use of an alias"
            raise ProblemError(Problem(place, message))
        # The parser ends an indented list or mapping only where the next thing starts.
        if event.start_mark.index < event.end_mark.index or isinstance(event, yaml.ScalarEvent):
            self.end = Place(self.path, event.end_mark.line + 1, event.end_mark.column + 1)
        parent = self.stack[-1]
        key = parent.key
        if not parent.is_mapping:
            parent.items.append(Node(value, place, end=self.end, span=span))
            if len(self.stack) == 2 and len(parent.items) > limits.CARDS:
                message = f"this list goes on past the limit of {limits.CARDS:,} cards or sections"
                raise ProblemError(Problem(place, message))
        elif key is None:
            if not isinstance(value, str):
                self._suspect(place, "a list or a mapping stands where a name belongs")
                value = f"({place.line}:{place.column})"
            parent.key, parent.key_place, parent.key_end = value, place, event.end_mark
            parent.key_span = span
        else:
            parent.key = None
            if key == "<<":
                self._merge(parent, Node(value, place))
            elif key in parent.items:
                here, first = parent.key_place or place, parent.items[key].key_place
                self._report(yaml_hints.duplicate_key(key, here, first, self.lines[here.line - 1]))
            else:
                parent.items[key] = Node(value, place, parent.key_place, self.end, span, parent.key_span)

    def _check_single_document(self, next_event: Any) -> None:
        """Refuse further documents, but not a closing `---` with nothing after it."""
        start = None
        while (event := next_event()) is not None:
            if isinstance(event, yaml.DocumentStartEvent):
                start = event.start_mark
            elif start and isinstance(event, yaml.NodeEvent) and getattr(event, "value", None) != "":
                message = "a second document starts here, and a file can hold only one"
                hint = f"Delete this line, or make it a comment:\n# {self.lines[start.line][:100]}"
                self._report(Problem(Place(self.path, start.line + 1), message, hint))
                return

    def _suspect(self, place: Place, message: str) -> None:
        self.suspicions.append(Problem(place, message, "If this is a text, put all of it in quotes."))
        bracket = self._open_bracket()
        self.origins.append(bracket if bracket and bracket.line < place.line else place)

    def _report(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) > _MOST_PROBLEMS and not problem.warning:
            raise ProblemError(_too_many(problem.place))

    def _unescaped(self, value: str, place: Place) -> str:
        """Normalize a double-quoted text again, since its escapes can spell any character."""
        if value.isprintable():
            return unicodedata.normalize("NFC", value)
        if problem := yaml_hints.escaped_path(value, place, self.lines[place.line - 1]):
            self._report(problem)
        return unicodedata.normalize("NFC", value.encode("utf-8", "replace").decode())

    def _note_properties(self, event: Any, place: Place) -> None:
        if event.tag:
            self._suspect(place, "a word that starts with “!” is read as a tag and drops out of the text")
        elif event.anchor:
            self.anchors[event.anchor] = (Node(unicodedata.normalize("NFC", event.value), place), 1, 0)
            if not event.style:
                self.unused_anchors[event.anchor] = place

    def _check_spaces(self, event: Any) -> None:
        """Suspect a no-break space where YAML needs a plain one: it makes the line part of a text."""
        for mark in (event.start_mark, event.end_mark):
            line = self.lines[mark.line]
            if yaml_hints.NO_BREAK_SPACE.match(line) and (mark is event.start_mark or line.isspace()):
                self._suspect(self._place(mark), "a no-break space stands where YAML needs a plain one")

    def _check_colon(self, key: str | None, key_end: Any, place: Place) -> None:
        if not self.lines[key_end.line][key_end.column : key_end.column + 80].lstrip().startswith(":"):
            self._suspect(place, f"“{key}” is read as a name without a value: in braces, a comma ends a text")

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

    def _alias(self, name: str, place: Place) -> Node:
        if name not in self.anchors:
            self._suspect(place, f"“*{name}” is read as an alias, but no complete “&{name}” comes before it")
            self.values += 1
            return Node(f"*{name}", place)
        self.unused_anchors.pop(name, None)
        node, size, height = self.anchors[name]
        if len(self.stack) - 1 + height > limits.NESTING:
            raise _too_deep(place)
        self.stack[-1].height = max(self.stack[-1].height, height + 1)
        self.values += size
        return node

    def _merge(self, target: _Collection, node: Node) -> None:
        merged = target.merged = target.merged or {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if isinstance(source.value, dict):
                for key, value in source.value.items():
                    merged.setdefault(key, value)
            else:
                hint = "Mark a mapping with `&name`, then write `<<: *name`."
                self._report(Problem(source.place, "“<<” can only merge mappings", hint))
