"""The reference card: a sheet of document blocks in the panel."""

from rulepress.designs.frame import card_scale


def sheet_height(width: float, height: float, rows: float, letters: int, pictures: int) -> float:
    """Guess generously how tall the blocks are on a card of this size, in u."""
    return (8 + rows * 3.3 + letters * 9 / width + 40 * pictures) / card_scale(width, height)
