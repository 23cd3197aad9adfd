"""Read JSON into the Nodes that YAML gives, each with its place.

Python's own reader tells no places, and PyYAML misreads tabs, long names and the escapes of emoji.
"""

import json
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from rulepress.formats.nodes import Node
from rulepress.formats.text import decode, normalize, read_bytes
from rulepress.model import limits
from rulepress.model.problems import Place, Problem, ProblemError, collecting
from rulepress.model.spans import Span

# Files that are kept by hand have comments, and commas after the last item. Neither leaves any doubt.
_GAP = re.compile(r"(?:\s+|//[^\n]*|/\*.*?\*/)*+", re.DOTALL)
_STRING = re.compile(r'"(?:[^"\\\n]+|\\.)*+"')
_WORD = re.compile(r'[^\s,:\[\]{}"/]+')
_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?([eE][-+]?[0-9]{1,3})?")
# Python's and pandas' programs write NaN for an empty cell.
_WORDS = {"true": "true", "false": "false", "null": "", "NaN": ""}
_STRINGS = json.JSONDecoder(strict=False)
_QUOTE_IT = 'In JSON, every name and every text stands in straight double quotes: "like this".'


def read_json(path: Path, problems: list[Problem]) -> Node | None:
    """Read a JSON file. Return None, with an error in `problems`, if it is unreadable."""
    with collecting(problems):
        text, _ = decode(read_bytes(path), str(path), problems)
        return parse_json(text, str(path), problems)
    return None


def parse_json(text: str, path: str, problems: list[Problem]) -> Node | None:
    """Parse a text as `read_json` does. A value on each line, as in JSON Lines, makes a list."""
    with collecting(problems):
        return _Parser(normalize(text), path, problems).document()
    return None


class _Parser:
    """A parser by recursive descent. `_at` is the position of what comes next."""

    def __init__(self, text: str, path: str, problems: list[Problem]) -> None:
        self._text = text
        self._path = path
        self._problems = problems
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
        self._at = 0
        self._values = 0

    def document(self) -> Node:
        values: list[Node] = []
        while sign := self._next_sign():
            if values and not (sign == "{" and isinstance(values[0].value, dict)):
                hint = "Look for a bracket too many above, or put all the cards between [ and ]."
                raise self._error(f"“{sign}” comes after the end of the data", hint)
            values.append(self._value(1))
        if len(values) > 1:
            return Node(values, values[0].place, end=values[-1].end)
        return values[0] if values else Node("", Place(self._path))

    def _value(self, depth: int) -> Node:
        sign, start = self._next_sign(), self._place()
        self._values += 1
        if self._values > limits.VALUES:
            raise self._error(f"this file holds more than {limits.VALUES:,} values")
        if sign in ("[", "{") and depth > limits.NESTING:
            raise self._error(f"this is nested more than {limits.NESTING} levels deep")
        value: str | list[Node] | dict[str, Node]
        if sign == "[":
            value = [self._value(depth + 1) for _ in self._items("]")]
        elif sign == "{":
            value = self._mapping(depth)
        else:
            first = self._at
            value = self._string() if sign == '"' else self._word()
            return Node(
                value, start, end=self._place(), span=Span(self._path, "json", first, self._at, value)
            )
        return Node(value, start, end=self._place())

    def _items(self, closing: str) -> Iterator[None]:
        """Pass over brackets and commas, and yield wherever an item starts."""
        opening, sign = self._place(), self._text[self._at]
        self._at += 1
        while self._next_sign() not in ("]", "}", ""):
            yield
            end = self._place()
            if self._next_sign() == ",":
                self._at += 1
            elif self._next_sign() not in ("]", "}", ""):
                hint = 'A double quote inside a text is written \\".'
                raise ProblemError(Problem(end, f"expected a comma or “{closing}” here", hint))
        if not (found := self._next_sign()):
            raise ProblemError(Problem(opening, f"this “{sign}” is never closed", f"Add a “{closing}”."))
        if found != closing:
            raise self._error(f"expected “{closing}” here, to close the “{sign}” on line {opening.line}")
        self._at += 1

    def _mapping(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        for _ in self._items("}"):
            place = self._place()
            if self._next_sign() != '"':
                raise self._error("expected a name in double quotes here", _QUOTE_IT)
            first_sign = self._at
            name = self._string()
            span = Span(self._path, "json", first_sign, self._at, name)
            if self._next_sign() != ":":
                raise self._error(f"expected a colon after “{name[:40]}”")
            self._at += 1
            node = self._value(depth + 1)._replace(key_place=place, key_span=span)
            if (first := fields.setdefault(name, node)) is not node:
                message = f"“{name}” appears twice, here and on line {(first.key_place or place).line}"
                self._problems.append(Problem(place, message, "Delete or rename one of the two."))
        return fields

    def _string(self) -> str:
        if not (found := _STRING.match(self._text, self._at)):
            hint = "Close it with a double quote. A line break inside a text is written \\n."
            raise self._error("this text is not closed on its line", hint)
        try:
            text: str = _STRINGS.decode(found[0])
            text.encode()
        except json.JSONDecodeError as error:
            self._at += error.pos
            raise self._error("this backslash starts no escape", "For one that prints, write \\\\.") from None
        except UnicodeEncodeError:
            raise self._error("a \\u escape in this text is only half of a character") from None
        self._at = found.end()
        return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))

    def _word(self) -> str:
        if not (found := _WORD.match(self._text, self._at)):
            raise self._error("expected a value here")
        word = found[0]
        number = _NUMBER.fullmatch(word)
        if not number and word not in _WORDS:
            raise self._error(f"“{word[:40]}” is not a number, true, false or null", _QUOTE_IT)
        self._at = found.end()
        return f"{Decimal(word):f}" if number and number[1] else _WORDS.get(word, word)

    def _next_sign(self) -> str:
        """Skip spaces and comments, and return the next character, or "" at the end."""
        if gap := _GAP.match(self._text, self._at):
            self._at = gap.end()
        return self._text[self._at : self._at + 1]

    def _place(self) -> Place:
        line = bisect_right(self._line_starts, self._at)
        return Place(self._path, line, self._at - self._line_starts[line - 1] + 1)

    def _error(self, message: str, hint: str = "") -> ProblemError:
        return ProblemError(Problem(self._place(), message, hint))
