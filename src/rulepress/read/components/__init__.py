"""Read the entries under `documents` in game.yaml. Each kind has a table of settings and a reader."""
