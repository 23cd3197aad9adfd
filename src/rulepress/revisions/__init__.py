"""A localized game and its recorded revisions to stamps, changes and errata."""
