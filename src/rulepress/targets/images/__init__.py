"""Card faces as images: plain PNGs, print shops' uploads and Tabletop Simulator decks."""
