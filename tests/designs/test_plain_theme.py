"""The theme for prototypes."""

from PIL import ImageChops

from rulepress.read.designs import DESIGNS
from tests.designs.samples import sample_game
from tests.designs.test_backs import game
from tests.support.project import picture


def saturation(page):
    red, green, blue = page.image(50).convert("RGB").split()
    return max(ImageChops.difference(green, other).getextrema()[1] for other in (red, blue))


def test_every_design_builds_as_line_art(tmp_path):
    project = sample_game(tmp_path, {design: (design, "plain", "poker") for design in DESIGNS})
    assert project.build().err == ""
    assert project.pdf("prompt-en-a4").pages[0].ink() < 0.1


def test_each_kind_is_black_on_white(tmp_path):
    project = game(tmp_path, "kind: deck, design: classic, color: red", "- {title: A, type: Fire, cost: 2}\n")
    project.write("r.md", "# Rules\n\n## Setup\n\nShuffle.\n")
    project.append(
        "game.yaml",
        "  bare: {kind: deck, source: c.yaml}\n  chips: {kind: tokens, source: c.yaml, size: 30}\n"
        "  box: {kind: box, holds: [cards]}\n  rules: {kind: document, source: r.md}\ntheme: plain\n",
    )
    project.build()
    for name in ("cards", "bare", "chips", "box", "rules"):
        page = project.pdf(f"{name}-en-a4").pages[0]
        assert saturation(page) < 20 and page.ink() < 0.04, name


def test_pictures_fade_only_in_low_ink(tmp_path):
    project = game(tmp_path, "kind: deck, design: classic, theme: plain", "- {title: A, image: a.png}\n")
    project.write("art/a.png", picture((700, 900)))
    assert project.build().err == ""
    project.build("--low-ink")
    assert saturation(project.pdf("cards-en-a4").pages[0]) > 240
    assert saturation(project.pdf("cards-en-a4-low-ink").pages[0]) < 120
