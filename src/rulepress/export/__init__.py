"""Card faces as images: plain PNGs, print shops' uploads and Tabletop Simulator decks."""

from rulepress.export.game import export_game
from rulepress.export.request import Request

__all__ = ["Request", "export_game"]
