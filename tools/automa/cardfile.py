"""Read and write the Automa's cards.yaml."""

import json
from collections.abc import Sequence
from pathlib import Path

import yaml

from .cards import BONUSES, SIDES, Action, Card, Half
from .files import FileError, Problem, read_text

SHIPPED_CARDS = Path(__file__).resolve().parents[2] / "content" / "heaven-and-ale" / "cards.yaml"
MOST_COPIES = 999


def read_cards(path: Path = SHIPPED_CARDS) -> tuple[Card, ...]:
    """Read a deck. Raises one FileError that lists every problem in the file."""
    reader = _Reader(path)
    cards = reader.deck(_compose(path))
    if reader.problems:
        raise FileError(*reader.problems)
    return cards


def format_cards(cards: Sequence[Card]) -> str:
    """Return the deck as the text of a cards.yaml."""
    lines = []
    for card in cards:
        lines.append(f"- id: {card.id if card.id.isalnum() else json.dumps(card.id, ensure_ascii=False)}\n")
        if card.count != 1:
            lines.append(f"  count: {card.count}\n")
        for side in SIDES:
            half = card.half(side)
            ahead, behind = f"{half.ahead},", f"{half.behind},"
            lines.append(f"  {side + ':':6} {{ahead: {ahead:11} behind: {behind:11} bonus: {half.bonus}}}\n")
    return "".join(lines)


def _compose(path: Path) -> yaml.Node:
    text = read_text(path)
    try:
        root: yaml.Node | None = yaml.compose(text, Loader=yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        before = text[: error.problem_mark.index] if error.problem_mark else ""
        raise FileError(Problem.after(path, before, f"not valid YAML: {error.problem}")) from error
    except yaml.reader.ReaderError as error:
        raise FileError(Problem.after(path, text[: error.position], error.reason)) from error
    except (RecursionError, ValueError, OverflowError) as error:
        # PyYAML lets these escape for endless nesting and for a \U escape beyond Unicode.
        raise FileError(Problem(path, 1, 1, f"not valid YAML: {error}")) from error
    if root is None:
        raise FileError(Problem(path, 1, 1, "the file holds no cards"))
    return root


class _Reader:
    """A reader of YAML nodes that collects problems. A method returns None for a missing or wrong node."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self.ids: set[str] = set()

    def refuse(self, node: yaml.Node, message: str) -> None:
        self.problems.append(
            Problem(self.path, node.start_mark.line + 1, node.start_mark.column + 1, message)
        )

    def deck(self, node: yaml.Node) -> tuple[Card, ...]:
        if not isinstance(node, yaml.SequenceNode) or not node.value:
            self.refuse(node, "expected a list of cards, each starting with '- id:'")
            return ()
        cards = tuple(card for item in node.value if (card := self.card(item)))
        if not self.problems and not any(card.count for card in cards):
            self.refuse(node, "the deck is empty: every card has a count of 0")
        return tuple(card for card in cards if card.count)

    def card(self, node: yaml.Node) -> Card | None:
        fields = self.fields(node, ("id", *SIDES), optional=("count",))
        card_id = self.card_id(fields.get("id"))
        plain, wood = self.half(fields.get("plain")), self.half(fields.get("wood"))
        count = self.count(fields["count"]) if "count" in fields else 1
        if card_id and plain and wood and count is not None:
            return Card(card_id, plain, wood, count)
        return None

    def half(self, node: yaml.Node | None) -> Half | None:
        if node is None:
            return None
        fields = self.fields(node, ("ahead", "behind", "bonus"))
        ahead, behind = self.action(fields.get("ahead")), self.action(fields.get("behind"))
        bonus = self.bonus(fields.get("bonus"))
        return Half(ahead, behind, bonus) if ahead and behind and bonus else None

    def fields(
        self, node: yaml.Node, names: Sequence[str], optional: Sequence[str] = ()
    ) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode):
            self.refuse(node, f"expected the fields {', '.join(names)}")
            return {}
        fields: dict[str, yaml.Node] = {}
        for key, value in node.value:
            if (name := self.text(key)) is None:
                continue
            if name in fields:
                self.refuse(key, f"{name!r} is given twice")
            elif name in names or name in optional:
                fields[name] = value
            else:
                self.refuse(key, f"unknown field {name!r}: expected {', '.join([*names, *optional])}")
        for name in names:
            if name not in fields:
                self.refuse(node, f"{name!r} is missing")
        return fields

    def text(self, node: yaml.Node) -> str | None:
        if isinstance(node, yaml.ScalarNode) and node.value:
            return str(node.value)
        self.refuse(node, "expected a word or a number")
        return None

    def card_id(self, node: yaml.Node | None) -> str | None:
        if node is None or (text := self.text(node)) is None:
            return None
        if text in self.ids:
            self.refuse(node, f"another card has the id {text!r}")
            return None
        self.ids.add(text)
        return text

    def count(self, node: yaml.Node) -> int | None:
        if (text := self.text(node)) is None:
            return None
        if text not in map(str, range(MOST_COPIES + 1)):
            self.refuse(node, f"{text!r} is not a count: write a whole number from 0 to {MOST_COPIES}")
            return None
        return int(text)

    def action(self, node: yaml.Node | None) -> Action | None:
        if node is None or (text := self.text(node)) is None:
            return None
        try:
            return Action.parse(text)
        except ValueError as error:
            self.refuse(node, str(error))
            return None

    def bonus(self, node: yaml.Node | None) -> str | None:
        if node is None or (text := self.text(node)) is None:
            return None
        if text not in BONUSES:
            self.refuse(node, f"{text!r} is not a bonus: write one of {', '.join(BONUSES)}")
            return None
        return text
