"""Reading a component of any kind."""

from rulepress.model.box import Board, Box, Tokens
from rulepress.model.deck import Deck
from rulepress.model.flow import FlowDocument
from rulepress.model.keys import RESERVED, Key
from rulepress.model.kinds import Bundle, Component
from rulepress.model.names import NAME_RULE, is_name
from rulepress.model.problems import Problem
from rulepress.read.components.board import BOARD
from rulepress.read.components.box import BOX
from rulepress.read.components.bundle import BUNDLE
from rulepress.read.components.common import ALLOW, Entry, GameContext
from rulepress.read.components.deck import DECK
from rulepress.read.components.flow import FLOW_DOCUMENT
from rulepress.read.components.tokens import TOKENS
from rulepress.read.parsers import one_of
from rulepress.read.settings import Setting, Settings

READERS = {
    Deck.kind: DECK,
    FlowDocument.kind: FLOW_DOCUMENT,
    Tokens.kind: TOKENS,
    Board.kind: BOARD,
    Box.kind: BOX,
    Bundle.kind: BUNDLE,
}
KIND = Setting("kind", "What this is.", one_of(list(READERS)), "", example="deck")
COMMON = (KIND, ALLOW)


def read_component(name: str, context: GameContext) -> Component | None:
    """None, with a problem, when too little of it can be read."""
    node = context.documents[name]
    place = node.key_place or node.place
    if not is_name(name) or Key((name,)) in RESERVED:
        hint = f"{NAME_RULE} These are taken: {', '.join(map(str, RESERVED))}."
        context.problems.append(Problem(place, f"a document cannot be named “{name}”", hint))
        return None
    unchecked = Settings(node, None, context.problems)
    if not unchecked.require(KIND.name, KIND.example) or not (kind := unchecked.value(KIND)):
        return None
    table, read = READERS[kind]
    settings = Settings.of_table(node, (*COMMON, *table), context.problems)
    return read(Entry(name, place, settings, context.printed_fields(settings, table, Key((name,)))), context)
