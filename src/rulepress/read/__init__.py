"""Read a game's files into a Game, and check every setting and value."""
