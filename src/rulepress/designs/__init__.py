"""The geometry of the built-in designs: where each part of a card, token, board or box goes."""
