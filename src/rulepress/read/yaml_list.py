"""A list of cards in YAML."""

from collections.abc import Mapping
from pathlib import Path

from rulepress.model.nodes import Node
from rulepress.model.problems import Problem
from rulepress.read.yamlfile import read_yaml


def read_yaml_list(path: Path, columns: Mapping[str, str], problems: list[Problem]) -> list[Node]:
    """The cards. With `columns`, the list is read like a spreadsheet: other keys are left out."""
    found: list[Problem] = []
    root = read_yaml(path, found)
    if root and found and columns and isinstance(root.value, list):
        keys = {key for row in root.value if isinstance(row.value, dict) for key in row.value}
        found = []
        root = read_yaml(path, found, unused=keys - set(columns.values()))
    problems.extend(found)
    if root is None:
        return []
    if not isinstance(root.value, list) or not root.value:
        hint = "Start each card with a line such as `- title: Well`."
        problems.append(Problem(root.place, "expected a list of cards", hint))
        return []
    if not columns:
        return root.value
    return [
        row._replace(value={field: row.value[key] for field, key in columns.items() if key in row.value})
        if isinstance(row.value, dict)
        else row
        for row in root.value
    ]
