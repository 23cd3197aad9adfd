"""A game with sample cards of each design, which between them fill every field and leave each one out."""

import shutil
from pathlib import Path

from tests.support.project import Project

DECKS = Path(__file__).parent / "decks"
SETTINGS = {
    "classic": "stats: [attack, health, speed, range, luck], paragraphs: {played: When played}",
    "index": "stats: [attack]",
    "prompt": "back: Questions",
    "recipe": "stats: [attack]",
    "split": "stats: [attack], upside-down: true",
    "reference": "stats: [attack]",
}


def sample_game(root, decks):
    """`decks` gives each deck's name its design, theme and size."""
    project = Project(root)
    shutil.copytree(DECKS, project.game, dirs_exist_ok=True)
    entries = [
        f"  {name}: {{kind: deck, source: {design}.yaml, design: {design}, theme: {theme}, size: {size}, "
        f"{SETTINGS[design]}}}\n"
        for name, (design, theme, size) in decks.items()
    ]
    project.write(
        "game.yaml", "title: Lantern\nlanguage: en\nallow: [blank]\ndocuments:\n" + "".join(entries)
    )
    return project
