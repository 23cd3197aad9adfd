"""Files to a game: YAML with positions, spreadsheets and validation."""
