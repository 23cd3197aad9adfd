"""The closed set of components. Match on it with `assert_never`, so that mypy finds a missed kind."""

from dataclasses import dataclass
from typing import TypeAlias

from rulepress.model.box import Board, Box, Tokens
from rulepress.model.component import BaseComponent
from rulepress.model.deck import Deck
from rulepress.model.flow import FlowDocument


@dataclass(frozen=True, kw_only=True)
class Bundle(BaseComponent):
    """Other components, joined into one PDF. Without a `layout` of its own, it has the edition's."""

    kind = "bundle"

    parts: tuple[str, ...]
    layout: str = ""
    share_sheets: bool = False


Component: TypeAlias = Deck | Tokens | Board | Box | FlowDocument | Bundle
