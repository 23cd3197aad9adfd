"""The tree of texts, lists and mappings that YAML, JSON and spreadsheets are read into."""

from typing import NamedTuple

from rulepress.model.problems import Place
from rulepress.model.spans import Span


class Node(NamedTuple):
    """A value as typed: scalars stay strings, and a blank is "". `key_place` is where its key stands.

    In a YAML or JSON file, the value's spelling runs from `place` to just before `end`, quotes included.
    `span` tells how to rewrite a scalar, and `key_span` its key. For an alias, it is that of the anchor.
    """

    value: "str | list[Node] | dict[str, Node]"
    place: Place
    key_place: Place | None = None
    end: Place | None = None
    span: Span | None = None
    key_span: Span | None = None
