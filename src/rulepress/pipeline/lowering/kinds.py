"""The one switch on a component's kind."""

from typing import assert_never

from rulepress.model.box import Board, Box, Tokens
from rulepress.model.deck import Deck
from rulepress.model.flow import FlowDocument
from rulepress.model.kinds import Bundle, Component
from rulepress.model.pieces import Joined, Printable
from rulepress.pipeline.lowering.box import lower_board, lower_box, lower_tokens
from rulepress.pipeline.lowering.deck import lower_deck
from rulepress.pipeline.lowering.flow import lower_flow
from rulepress.pipeline.version import LanguageVersion


def lower(component: Component, version: LanguageVersion) -> Printable:
    match component:
        case Tokens():
            return lower_tokens(component, version)
        case Board():
            return lower_board(component, version)
        case Box():
            return lower_box(component, version)
        case Deck():
            return lower_deck(component, version)
        case FlowDocument():
            return lower_flow(component, version)
        case Bundle():
            parts = tuple(part for part in component.parts if part in version.game.documents)
            return Joined(parts, component.share_sheets)
        case _:
            assert_never(component)
