"""Read values that have no declared shape: texts, lists, mappings and yes or no, nested in any way.

A list becomes a list. So does a mapping, with a `name` and a `value` for each of its entries.
"""

import re
from collections import Counter

from rulepress.formats.nodes import Node
from rulepress.model import markup
from rulepress.model.content import Fields, Tree, Value
from rulepress.model.ids import wording_id
from rulepress.model.keys import Key
from rulepress.model.markup import Token
from rulepress.model.names import slug
from rulepress.read.values import ValueReader

# What a yes prints as, and what keeps the place of a no or a blank in a list.
CHECK, DASH = "✓", "–"
# Spreadsheets save TRUE and FALSE in their own language.
_YES = "true yes y on 1 x ✓ ✔ ✅ vero sì si wahr ja vrai oui verdadero sí verdadeiro sim waar prawda tak"
_NO = "false no n off 0 - – ✗ ❌ falso falsch nein faux non não onwaar nee fałsz nie"
_ANSWERS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
# Inside a list or a mapping nothing is declared, so only what JSON and YAML call no or nothing counts.
_NOTHING = ("", "false", "null", "~")


def yes_or_no(text: str) -> bool | None:
    """Return what a text answers, or None if it is neither a yes nor a no."""
    return _ANSWERS.get(text.strip().lower().removesuffix("\ufe0f"))


def label_of(key: str) -> str:
    """Make words of a key such as `cardSelection` or `street_order`. Any other key stays as it is."""
    if not re.fullmatch(r"[^\W\d_][\w-]*", key):
        return key.strip()
    words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda capital: f" {capital[0].lower()}", key)
    words = re.sub(r"(?<=[^\W\d])[-_]+|_+|(?<=[a-z]{2})(?=[A-Z])", " ", words).strip()
    return words[0].upper() + words[1:]


class FreeValueReader:
    """A reader of one field's values on all the cards of a deck.

    `labels` collects the label of each inner key, under `labels_key`. Cards quote those, so that a label is
    translated once and still counts only for the cards that print it. `given` are the author's labels.
    """

    def __init__(
        self, values: ValueReader, items: dict[Key, bool], labels_key: Key, given: dict[str, Node]
    ) -> None:
        self._values = values
        self._items = items
        self._labels_key = labels_key
        self._given = given
        self._steps: dict[str, str] = {}
        self.labels: Fields = {}

    def read(self, node: Node, key: Key) -> Tree:
        """Read the field of one card. The result is empty if nothing in it prints."""
        if isinstance(node.value, str):
            return self._values.read("text", node.value, key, node.place, node.span)
        return "" if _is_blank(node) else self._inner(node, key)

    def _inner(self, node: Node, key: Key) -> Tree:
        if _is_blank(node) and not (isinstance(node.value, list) and node.value):
            return Value("plain", DASH, key, node.place)
        if isinstance(node.value, list):
            return self._list(node.value, key)
        if isinstance(node.value, dict):
            return [self._entry(name, it, key) for name, it in node.value.items() if not _is_blank(it)]
        if node.value.lower() == "true":
            return Value("plain", CHECK, key, node.place)
        return self._values.read("text", node.value, key, node.place, node.span)

    def _list(self, nodes: list[Node], key: Key) -> list[Tree]:
        """Name each item after its words, so that a new order or a new figure keeps its translations."""
        seen: Counter[str] = Counter()
        items = []
        for node in nodes:
            name = wording_id(_words(node))
            seen[name] += 1
            item_key = key / (name if seen[name] == 1 else f"{name}-{seen[name]}")
            self._items[item_key] = False
            items.append(self._inner(node, item_key))
        return items

    def _entry(self, name: str, node: Node, holder: Key) -> Fields:
        place = node.key_place or node.place
        if name not in self._steps:
            step = slug(name)
            step = self._steps[name] = step if step and step not in self.labels else wording_id(name)
            label = self._given.get(name) or Node(markup.escape(label_of(name)), place)
            self.labels[step] = self._values.read(
                "text", str(label.value), self._labels_key / step, label.place, label.span
            )
        key = holder / self._steps[name]
        self._items[key] = True
        quote = Token(reference=self._labels_key / self._steps[name])
        return {
            "name": Value("text", str(quote), key / "name", place),
            "value": self._inner(node, key / ("text" if isinstance(node.value, str) else "items")),
        }


def _is_blank(node: Node) -> bool:
    if isinstance(node.value, str):
        return node.value.strip().lower() in _NOTHING
    return all(map(_is_blank, node.value.values())) if isinstance(node.value, dict) else not node.value


def _words(node: Node) -> list[str]:
    if isinstance(node.value, str):
        return re.findall(r"[^\W\d]+", node.value)
    inner = [node.value[name] for name in sorted(node.value)] if isinstance(node.value, dict) else node.value
    return [word for child in inner for word in _words(child)]
