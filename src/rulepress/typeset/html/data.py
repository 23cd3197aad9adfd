"""Define the values that a template gets, and record what it does with them."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from rulepress.model.findings import TemplateLine
from rulepress.model.inline_parser import plain

# A noncharacter, which sources cannot hold. Two of them enclose the number of a printed Python value.
PYTHON_VALUE = "\ufdd3"


def template_name(field: str) -> str:
    """Return the name by which a template knows a field. Jinja would read a hyphen as a minus."""
    return field.replace("-", "_")


class Words(str):
    """A value as a plain string. A translated one notices when a template compares it with its `_source`.

    `_marked` is its HTML between its origin's marks, which is what prints. A string that a template makes of
    it has no such attribute, and so no origin. `_enclose` puts the same marks around other HTML.
    """

    _source: str
    _marked: str
    _enclose: Callable[[str], str]

    def __eq__(self, other: object) -> bool:
        is_equal = str.__eq__(self, other) is True
        if not is_equal:
            note_comparison(self, [other])
        return is_equal

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class Text(Markup, Words):
    """A text as HTML, which remembers its markup for the filters."""

    _markup: str
    _compact: Callable[[], Markup]


def with_origin_of(value: object, words: Words) -> Words:
    """Give `words` the origin of `value`, if it has one. That suits a filter which keeps the value whole."""
    whole = value._text if isinstance(value, Choice) else value
    if isinstance(whole, Words) and hasattr(whole, "_enclose"):
        words._enclose, words._marked = whole._enclose, whole._enclose(str(escape(words)))
    return words


class Group(dict[str, Any]):
    """Named values, such as a card's fields. It remembers which names a template has asked for."""

    def __init__(self, values: dict[str, Any]) -> None:
        super().__init__(values)
        self._asked: set[object] = set()

    def __str__(self) -> str:
        return python_value("a group of fields", repr(self))

    def items(self) -> Any:
        self._asked.update(self)
        return super().items()


class Choice(Group):
    """A `one of` value. It has `id`, `name`, `figure` and `icon`, and prints as its text."""

    def __init__(self, values: dict[str, Any], text: Text) -> None:
        super().__init__(values)
        self._text = text
        self._markup, self._source, self._compact = text._markup, values["id"], text._compact

    def __html__(self) -> str:
        return self._text

    def __str__(self) -> str:
        return self._text.striptags()


class Entries(list[Any]):
    """A list of values."""

    def __str__(self) -> str:
        return python_value("a list", repr(self))


class Miss(NamedTuple):
    """An undefined name that a template asked for. `group` is None for a name that stands alone."""

    group: Group | None
    name: str
    line: TemplateLine


@dataclass
class Trace:
    """The record of one rendering. Misses count only in `own_templates`, which are the project's."""

    own_templates: frozenset[str]
    templates_run: set[str | None] = field(default_factory=set)
    misses: list[Miss] = field(default_factory=list)
    # Source texts that a translation was compared with.
    comparisons: list[tuple[str, TemplateLine]] = field(default_factory=list)
    python_values: list[tuple[str, TemplateLine | None]] = field(default_factory=list)


_trace: ContextVar[Trace | None] = ContextVar("trace", default=None)


@contextmanager
def tracing(own_templates: frozenset[str]) -> Iterator[Trace]:
    """Record what templates do inside the block."""
    trace = Trace(own_templates)
    token = _trace.set(trace)
    try:
        yield trace
    finally:
        _trace.reset(token)


def note_template(name: str | None) -> None:
    """Record that a template takes part in the rendering."""
    if trace := _trace.get():
        trace.templates_run.add(name)


def note_miss(group: Group | None, name: str) -> None:
    """Record that one of the project's templates asked for an undefined name."""
    trace = _trace.get()
    if trace and trace.own_templates and (line := _running_line()) and line.template in trace.own_templates:
        trace.misses.append(Miss(group, name, line))


def note_comparison(text: object, others: Iterable[object]) -> None:
    """Record that `text` equals none of `others`, if it would equal one in the language of the sources."""
    trace, source = _trace.get(), getattr(text, "_source", None)
    if trace and source and any(type(other) is str and other == plain(source) for other in others):
        line = _running_line()
        if line and line.template in trace.own_templates:
            trace.comparisons.append((plain(source), line))


def python_value(kind: str, text: str) -> str:
    """Mark `text` as a raw Python value.

    Inside a tag it is harmless, but the renderer refuses to print it.
    """
    trace = _trace.get()
    if trace is None:
        return text
    trace.python_values.append((kind, _running_line()))
    return f"{PYTHON_VALUE}{len(trace.python_values) - 1}{PYTHON_VALUE}{text}"


def _running_line() -> TemplateLine | None:
    frame: FrameType | None = sys._getframe()
    while frame:
        if template := frame.f_globals.get("__jinja_template__"):
            return TemplateLine(template.name, template.get_corresponding_lineno(frame.f_lineno))
        frame = frame.f_back
    return None
