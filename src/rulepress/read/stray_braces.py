"""Let the braces of a card list print as typed where they hold no figure or term of the game."""

from collections.abc import Collection

from rulepress.formats.nodes import Node
from rulepress.model import markup
from rulepress.model.problems import Problem
from rulepress.read.shapes import TEXT, FormulaOrText, FreeValue, ListOf, Record, Shape


def with_printed_braces(
    rows: list[Node], shape: Record, terms: Collection[str], problems: list[Problem]
) -> list[Node]:
    """Escape the stray braces in the rows' texts, and give one warning for them all."""
    strays: list[tuple[Node, str]] = []

    def escaped(node: Node, typed: str) -> str:
        if _is_token(typed, terms):
            return typed
        strays.append((node, typed))
        return typed.replace("{", "\\{").replace("}", "\\}")

    def mended(node: Node, shape: Shape | None) -> Node:
        if isinstance(node.value, dict):
            return node._replace(value={k: mended(it, _part(shape, k)) for k, it in node.value.items()})
        if isinstance(node.value, list):
            item = shape.item if isinstance(shape, ListOf) else shape
            return node._replace(value=[mended(it, item) for it in node.value])
        if shape == TEXT or isinstance(shape, FormulaOrText | FreeValue):
            return node._replace(value=markup.with_braces_replaced(node.value, lambda it: escaped(node, it)))
        return node

    rows = [mended(row, shape) for row in rows]
    if strays:
        node, typed = strays[0]
        more = f" (like {len(strays) - 1:,} more)" if strays[1:] else ""
        message = f"“{typed[:40]}”{more} is no figure or term, and prints as typed"
        hint = "A new term goes in terms.yaml. For a brace that should print, write \\{."
        problems.append(Problem(node.place, message, hint, warning=True))
    return rows


def _part(shape: Shape | None, name: str) -> Shape | None:
    """Return the shape of a mapping's value. A second face has the fields of the front."""
    if not isinstance(shape, Record):
        return shape
    return shape.fields.get(name) or shape.fields.get(name.removeprefix("back-"))


def _is_token(typed: str, terms: Collection[str]) -> bool:
    try:
        tokens = markup.tokens(typed)
    except markup.MarkupError:
        return False
    return all(
        (not it.term or it.term in terms) and not markup.PLACEHOLDER.fullmatch(it.figure) for it in tokens
    )
