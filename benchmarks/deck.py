"""Generate the deck that every tool makes, and write its sources in each tool's form."""

import csv
import shutil
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
GAME = "bench"
ICONS = ("wood", "stone", "food", "cloth", "gold", "denier", "worker", "castle")
FONTS = ("Alegreya-Regular.ttf", "Alegreya-Bold.ttf")
CARDS_PER_SHEET = 9

_ICON_SETS = list(combinations(ICONS, 4))
_PLACES = ("Mill", "Quarry", "Market", "Bridge", "Tower", "Farm", "Abbey", "Forge", "Inn", "Harbor", "Well")
_GAME_YAML = """\
title: Benchmark
language: en
documents:
  cards: {kind: deck, source: cards.yaml, size: poker}
"""
_RULES_YAML = """\
title: Benchmark
language: en
documents:
  rules: {kind: document, title: Rules, source: rules.md, contents: true}
"""


class Card(NamedTuple):
    """One card of the deck: a title, two lines of text and four icons."""

    id: str
    title: str
    first: str
    second: str
    icons: tuple[str, ...]


def make_card(number: int) -> Card:
    """Make a card whose title and text are unique, so that no tool gains by reusing one."""
    return Card(
        f"c{number}",
        f"{_PLACES[number % len(_PLACES)]} {number}",
        f"Pay {number % 97 + 2} {ICONS[number % 5]} to build.",
        f"Then score {number // 97 + 2} points.",
        _ICON_SETS[number % len(_ICON_SETS)],
    )


def make_cards(count: int) -> list[Card]:
    return [make_card(number) for number in range(1, count + 1)]


def sheets_for(count: int) -> int:
    return -(-count // CARDS_PER_SHEET)


def write_project(folder: Path, cards: Sequence[Card]) -> None:
    """Write a Rulepress project with these cards, and no template of its own."""
    game = folder / "content" / GAME
    _copy_icons(game)
    (game / "game.yaml").write_text(_GAME_YAML)
    terms = (f"{icon}: {{one: {icon}, other: {icon}, icon: {icon}.svg}}\n" for icon in ICONS)
    (game / "terms.yaml").write_text("".join(terms))
    write_card_list(folder, cards)


def use_rulebook(project: Path, markdown: str) -> None:
    """Make the project print these rules, and no cards."""
    (project / "content" / GAME / "game.yaml").write_text(_RULES_YAML)
    (project / "content" / GAME / "rules.md").write_text(markdown)


def write_card_list(project: Path, cards: Sequence[Card]) -> None:
    entries = (
        f"- id: {card.id}\n  title: {card.title}\n  text: |-\n    {card.first}\n    {card.second}\n"
        f"    {' '.join(f'{{:{icon}}}' for icon in card.icons)}\n"
        for card in cards
    )
    (project / "content" / GAME / "cards.yaml").write_text("".join(entries))


def write_rival_sources(folder: Path, cards: Sequence[Card]) -> None:
    """Write cards.csv, icons/ and fonts/, which all the scripts in rivals/ read."""
    _copy_icons(folder)
    (folder / "fonts").mkdir(exist_ok=True)
    for font in FONTS:
        shutil.copy(ROOT / "fonts" / font, folder / "fonts")
    with (folder / "cards.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["title", "first", "second", "icon0", "icon1", "icon2", "icon3"])
        writer.writerows([card.title, card.first, card.second, *card.icons] for card in cards)


def _copy_icons(folder: Path) -> None:
    (folder / "icons").mkdir(parents=True, exist_ok=True)
    for icon in ICONS:
        shutil.copy(ROOT / "benchmarks" / "icons" / f"{icon}.svg", folder / "icons")
