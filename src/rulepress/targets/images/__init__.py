"""Export card faces as images: plain PNGs, print shops' uploads and Tabletop Simulator decks."""
