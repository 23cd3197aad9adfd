"""Small projects on disk, and the command line run in this process."""

import io
import shutil
import textwrap
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import polib
from PIL import Image

from rulepress import cli
from tests.support.pdf import Pdf

ROOT = Path(__file__).parent.parent.parent
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M0 0h24v24H0z" fill="{}"/></svg>'
GAME = """\
title: Demo
language: it
documents:
  cards:
    kind: deck
    source: cards.yaml
    size: poker
"""
CARDS = """\
- id: well
  title: Pozzo
  text: Paga {2 stone} e pesca **una** carta.
  count: 2
  back: Villaggio
- id: mill
  title: Mulino
  text: Avanza di {3}.
"""
ENGLISH = {
    "terms/stone": ["stone", "stones"],
    "game/title": "Demo",
    "cards/well/title": "Well",
    "cards/well/text": "Pay {n1 stone} and draw **one** card.",
    "cards/well/back": "Village",
    "cards/mill/title": "Mill",
    "cards/mill/text": "Advance {n1}.",
}


class Result(NamedTuple):
    status: int
    out: str
    err: str


def picture(size, kind="PNG", color="red"):
    data = io.BytesIO()
    Image.new("RGB", size, color).save(data, kind)
    return data.getvalue()


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = cli.run([str(argument) for argument in arguments])
    return Result(status, out.getvalue(), err.getvalue())


class Project:
    """The demo game, or a copy of a bundled one. Paths are from the game's folder."""

    def __init__(self, root, bundled=None):
        self.root = root
        self.name = bundled or "demo"
        self.game = root / "content" / self.name
        self.output = root / "output" / self.name
        if bundled:
            shutil.copytree(ROOT / "content" / bundled, self.game)
            return
        self.write("game.yaml", GAME)
        self.write("cards.yaml", CARDS)
        self.write("terms.yaml", "stone: {one: pietra, other: pietre, icon: stone.svg}\n")
        self.write("icons/stone.svg", ICON.format("#00f"))

    def write(self, name, content):
        path = self.game / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return path

    def template(self, name, content):
        (self.root / "templates").mkdir(exist_ok=True)
        return self.write(f"../../templates/{name}", content)

    def read(self, name):
        return (self.game / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new).encode())

    def append(self, name, text):
        self.write(name, (self.read(name) + text).encode())

    def run(self, *arguments):
        return run("-C", self.root, *arguments)

    def ok(self, *arguments):
        result = self.run(*arguments)
        assert result.status == 0, result.err
        return result

    def fails(self, *arguments):
        result = self.run(*arguments)
        assert result.status == 1, result
        return result.err

    def build(self, *arguments):
        return self.ok("build", "--paper", "a4", *arguments)

    def pdf(self, rest="cards-it-a4"):
        return Pdf(self.output / f"{self.name}-{rest}.pdf")

    def files(self):
        return {path.name: path.read_bytes() for path in sorted(self.output.glob("*"))}

    def catalog(self, language):
        return polib.pofile(str(self.game / "locale" / f"{language}.po"), wrapwidth=0)

    def entry(self, language, key):
        return next(entry for entry in self.catalog(language) if entry.msgctxt == key and not entry.obsolete)

    def translate(self, language="en", texts=ENGLISH):
        """Fills in `texts`, and copies the source of the tool's own words."""
        self.ok("translate", self.name, language)
        catalog = self.catalog(language)
        for entry in catalog:
            text = texts.get(entry.msgctxt, entry.msgid if entry.msgctxt.startswith("rulepress/") else None)
            if isinstance(text, list):
                entry.msgstr_plural = dict(enumerate(text))
            elif text:
                entry.msgstr = text
        catalog.save()
