"""The tree of texts, lists and mappings that YAML files and spreadsheets are read into."""

from typing import NamedTuple

from rulepress.model.problems import Place


class Node(NamedTuple):
    """A value as typed: scalars stay strings, and a blank is "". `key_place` is where its key stands."""

    value: "str | list[Node] | dict[str, Node]"
    place: Place
    key_place: Place | None = None
