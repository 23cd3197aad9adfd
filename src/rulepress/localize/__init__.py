"""Translate a game with a catalog, and keep catalogs up to date."""
