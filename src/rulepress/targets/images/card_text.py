"""Write what a card says as plain lines, for a tooltip that can be read and searched."""

from rulepress.localize.localized import LocalizedGame
from rulepress.model.components import BACK_FIELDS
from rulepress.model.content import MARKUP_KINDS, Tree, Value, values_in
from rulepress.model.inline_parser import plain
from rulepress.model.keys import TOOL_WORDS
from rulepress.model.pieces import Side
from rulepress.typeset.problems import card_fields

# These read well with no label before them.
_UNLABELED = ("title", "text", "flavor", "type")


def card_text(front: Side, localized: LocalizedGame) -> str:
    """Return a line for each field of a front but its title, and then the game's notice."""
    deck = front.design.shared.get("deck", "")
    printed = deck.get("labels", "") if isinstance(deck, dict) else ""
    named = (*values_in(printed), *values_in(localized.game.errata.get("fields", {})))
    labels = {value.key.field: plain(value.text) for value in named}

    def labeled(name: str, tree: Tree) -> str:
        usual = localized.words.get(TOOL_WORDS / f"errata/field-{name}")
        label = "" if name in _UNLABELED else labels.get(name) or (usual.text if usual else "")
        text = words(tree)
        return f"{label}: {text}" if label and text else text

    def words(tree: Tree) -> str:
        if isinstance(tree, Value) and tree.kind in MARKUP_KINDS:
            return plain(tree.text)
        if isinstance(tree, Value):
            return tree.text if tree.kind in ("number", "plain") else ""
        if isinstance(tree, dict):
            return ", ".join(filter(None, (labeled(name, inner) for name, inner in tree.items())))
        return "; ".join(filter(None, map(words, tree))) if isinstance(tree, list) else ""

    fields = card_fields(front.subject).items()
    lines = [labeled(name, tree) for name, tree in fields if name not in ("title", *BACK_FIELDS)]
    return "\n".join(filter(None, (*lines, words(front.design.shared.get("notice", "")))))
