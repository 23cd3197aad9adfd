"""Add, change and remove single entries of a YAML mapping, and keep every other byte of its file."""

import copy
import re
from collections.abc import Sequence
from typing import Any, TypeAlias

from rulepress.formats.nodes import Node
from rulepress.formats.splicing import SourceText
from rulepress.formats.text import decode
from rulepress.formats.yaml_spelling import spell
from rulepress.formats.yamlfile import parse_yaml
from rulepress.model.problems import Place, Problem, ProblemError, has_errors

# The names that lead to an entry, from the outermost mapping inward.
Names: TypeAlias = Sequence[str]
_Content: TypeAlias = str | list[str] | dict[str, Any]


class YamlEntries:
    """A YAML file in memory: its bytes in `data`, and what they say in `content`.

    Each step is read back. It raises ProblemError unless the file then says what was meant, as may happen
    where an alias repeats an entry.
    """

    def __init__(self, data: bytes, path: str) -> None:
        self._path = path
        self._load(data)

    def get(self, names: Names) -> Any:
        """Return the entry's text, list or mapping, or None if there is no such entry."""
        node = self._node(names)
        return _content(node) if node else None

    def set_text(self, names: Names, text: str) -> None:
        """Give an entry a text. The entry and the mappings around it are added if they are missing."""
        if self.get(names) != text:
            self._set(names, text)

    def add_item(self, names: Names, item: str) -> None:
        """Add a text to the end of a list, unless it is in it. A single text counts as a list of one."""
        node, items = self._node(names), _as_list(self.get(names))
        if item in items:
            return
        if node and node.value and isinstance(node.value, list):
            if self._is_flow(node):
                start = end = self._end(node.value[-1])
                new = f", {spell(item, in_flow=True)}"
            else:
                start, new = self._below(node.value[-1], f"{' ' * (node.place.column - 1)}- {spell(item)}\n")
                end = start
            self._splice(start, end, new, names, [*items, item])
        else:
            self._set(names, [*items, item])

    def remove_item(self, names: Names, item: str) -> None:
        """Remove a text from a list, and the list if that leaves it empty."""
        while (node := self._node(names)) and item in (items := _as_list(_content(node))):
            if not isinstance(node.value, list):
                self.remove(names)
                return
            gone = node.value[position := items.index(item)]
            start = self._file.index(gone.place)
            start = start if self._is_flow(node) else self._file.text.rfind("-", 0, start)
            rest = items[:position] + items[position + 1 :]
            self._splice(
                *self._span(node, start, gone), "", names, rest or ([] if self._is_flow(node) else "")
            )
            if not rest:
                self.remove(names)

    def remove(self, names: Names) -> None:
        """Remove an entry, and each mapping around it that this leaves empty."""
        node, parent = self._node(names), self._node(names[:-1])
        if node and parent and node.key_place:
            self._splice(*self._span(parent, self._file.index(node.key_place), node), "", names, None)
            if names[:-1] and not self.get(names[:-1]):
                self.remove(names[:-1])

    def _load(self, data: bytes) -> None:
        problems: list[Problem] = []
        text, encoding = decode(data, self._path, problems)
        root = parse_yaml(text, self._path, problems)
        if root is None or has_errors(problems):
            raise ProblemError(*problems)
        if root.value and not isinstance(root.value, dict):
            raise ProblemError(Problem(root.place, "this file must hold names, each followed by a colon"))
        self.data, self._file, self._root = data, SourceText(data, encoding), root
        self.content: dict[str, Any] = _content(root) or {}

    def _node(self, names: Names) -> Node | None:
        node: Node | None = self._root
        for name in names:
            node = node.value.get(name) if node and isinstance(node.value, dict) else None
        return node

    def _set(self, names: Names, value: str | list[str]) -> None:
        depth = next(depth for depth in range(len(names), -1, -1) if self._node(names[:depth]))
        node, text = self._node(names[:depth]), self._file.text
        assert node
        missing: Any = value
        for name in reversed(names[depth:]):
            missing = {name: missing}
        in_flow = any(self._is_flow(self._node(names[:outer])) for outer in range(depth))
        last = list(node.value.values())[-1] if node.value and isinstance(node.value, dict) else None
        if depth < len(names) and last and self._is_flow(node):
            start = end = self._end(last)
            new = f", {_on_one_line(missing, in_flow=True)[1:-1]}"
        elif depth < len(names) and last and last.key_place:
            start, new = self._below(last, _as_block(missing, last.key_place.column - 1))
            end = start
        elif not depth and node.value == "":
            start = end = len(text)
            new = ("\n" if text and not text.endswith("\n") else "") + _as_block(missing, 0)
        elif depth < len(names) and node.value == "" and node.key_place and not in_flow:
            start, new = self._below(node, _as_block(missing, node.key_place.column + 1))
            end = start
        else:
            start, end = self._file.index(node.place), self._end(node)
            new = (" " if start == end else "") + _on_one_line(missing, in_flow=in_flow)
        self._splice(start, end, new, names, value)

    def _is_flow(self, node: Node | None) -> bool:
        """Tell whether a list or a mapping is written in brackets."""
        if not node or isinstance(node.value, str):
            return False
        return self._file.text[self._file.index(node.place)] in "[{"

    def _end(self, node: Node) -> int:
        """Find the end of a value's last character. That of a text after `|` lies lines further down."""
        return len(self._file.text[: self._file.index(node.end or node.place)].rstrip())

    def _below(self, node: Node, lines: str) -> tuple[int, str]:
        """Return where to put new lines so that they follow a value, and those lines."""
        line_end = self._file.text.find("\n", self._end(node))
        return (line_end + 1, lines) if line_end >= 0 else (len(self._file.text), f"\n{lines}")

    def _span(self, parent: Node, start: int, node: Node) -> tuple[int, int]:
        """Return what to delete with an entry: its comma, or its line unless that has a comment."""
        text, end = self._file.text, self._end(node)
        if not self._is_flow(parent):
            rest = text[end:].partition("\n")[0]
            if rest.strip():
                return start, end + len(rest) - len(rest.lstrip())
            return text.rfind("\n", 0, start) + 1, min(end + len(rest) + 1, len(text))
        if comma := re.match(r"\s*, *", text[end:]):
            return start, end + comma.end()
        comma = re.search(r", *\Z", text[:start])
        return comma.start() if comma else start, end

    def _splice(self, start: int, end: int, new: str, names: Names, value: _Content | None) -> None:
        """Replace a part of the text, after which the entry must hold `value`, or be gone if that is None."""
        meant = holder = copy.deepcopy(self.content)
        for name in names[:-1]:
            holder[name] = holder[name] if isinstance(holder.get(name), dict) else {}
            holder = holder[name]
        holder[names[-1]] = value
        place = (self._node(names) or self._root).place
        try:
            data = self._file.replaced(start, end, new)
        except ValueError as error:
            raise ProblemError(Problem(Place(self._path), str(error))) from None
        try:
            self._load(data)
        except ProblemError:
            raise _cannot_edit(place, names) from None
        if _without_blanks(self.content) != _without_blanks(meant):
            raise _cannot_edit(place, names)


def _cannot_edit(place: Place, names: Names) -> ProblemError:
    message = f"“{names[-1]}” cannot be changed here without changing something else, so nothing was written"
    return ProblemError(Problem(place, message, "Make this change in an editor."))


def _content(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {name: _content(inner) for name, inner in node.value.items()}
    return node.value if isinstance(node.value, str) else list(map(_content, node.value))


def _without_blanks(content: Any) -> Any:
    if not isinstance(content, dict):
        return content
    return {name: kept for name, inner in content.items() if (kept := _without_blanks(inner))}


def _as_list(content: Any) -> list[str]:
    return content if isinstance(content, list) else [content] if content else []


def _on_one_line(content: _Content, *, in_flow: bool) -> str:
    if isinstance(content, str):
        return spell(content, in_flow=in_flow)
    if isinstance(content, list):
        return f"[{', '.join(spell(item, in_flow=True) for item in content)}]"
    entries = (f"{_name(name)}: {_on_one_line(inner, in_flow=True)}" for name, inner in content.items())
    return f"{{{', '.join(entries)}}}"


def _as_block(content: dict[str, Any], indent: int) -> str:
    lines = ""
    for name, inner in content.items():
        lines += f"{' ' * indent}{_name(name)}:"
        if isinstance(inner, str):
            lines += f" {spell(inner)}\n"
        elif isinstance(inner, list):
            lines += "\n" + "".join(f"{' ' * indent}  - {spell(item)}\n" for item in inner)
        else:
            lines += "\n" + _as_block(inner, indent + 2)
    return lines


def _name(name: str) -> str:
    # Other programs would read a revision 1.10 as the number 1.1.
    return f'"{name}"' if re.fullmatch(r"[0-9.]+", name) else spell(name, in_flow=True)
