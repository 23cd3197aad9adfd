"""A game and a catalog to the game in one language."""
