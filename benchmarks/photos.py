"""Generate decks of photo cards.

The photos are noise at two scales, which compresses no better than real ones.
"""

import random
from pathlib import Path

from PIL import Image, ImageDraw

from benchmarks.deck import GAME

LARGE_PHOTO = (4000, 3000)
CARD_PHOTO = (1200, 1680)
_GAME = """\
title: Photos
language: en
allow: [cropped-picture]
documents:
  cards: {kind: deck, source: cards.yaml}
"""
# Four editions on two papers, with the rules and a bundle in the first: twelve PDFs.
_EDITIONS = """\
  rules: {kind: document, title: Rules, source: rules.yaml}
  all: {kind: bundle, parts: [rules, cards]}
editions:
  - papers: [a4, letter]
  - {documents: [cards], layout: duplex}
  - {documents: [cards], layout: fold}
  - {documents: [cards], low-ink: true}
"""
PDFS_IN_ALL_EDITIONS = 12


def photo(size: tuple[int, int], rng: random.Random) -> Image.Image:
    def noise(width: int, height: int) -> Image.Image:
        return Image.frombytes("RGB", (width, height), rng.randbytes(3 * width * height))

    shapes = noise(size[0] // 20, size[1] // 20).resize(size, Image.Resampling.BICUBIC)
    return Image.blend(shapes, noise(*size), 0.12)


def write_photo_game(folder: Path, count: int, size: tuple[int, int], *, all_editions: bool) -> None:
    """Write a game's settings, its rules and `count` different photos."""
    game = folder / "content" / GAME
    (game / "art").mkdir(parents=True, exist_ok=True)
    (game / "game.yaml").write_text(_GAME + (_EDITIONS if all_editions else ""), encoding="utf-8")
    (game / "rules.yaml").write_text("- blocks: [Draw a card.]\n", encoding="utf-8")
    base = photo(size, random.Random(1))
    for number in range(count):
        image = base.copy()
        ImageDraw.Draw(image).text((size[0] / 2, size[1] / 2), str(number), font_size=300, anchor="mm")
        image.save(game / "art" / f"{number}.jpg", quality=88)


def write_photo_cards(folder: Path, count: int, *, has_text: bool, edit: int = 0) -> None:
    """Write the card list. `edit` changes the first card's text. With no text, each photo fills its card."""
    lines = []
    for number in range(count):
        amount = 2 + (edit if number == 0 else 0)
        words = f", title: Card {number}, text: Pay {amount} stone and draw." if has_text else ""
        lines.append(f"- {{id: c{number}, image: {number}.jpg{words}}}\n")
    (folder / "content" / GAME / "cards.yaml").write_text("".join(lines), encoding="utf-8")
