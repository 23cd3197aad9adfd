"""A project that `new` makes of someone's own files builds with no edit, and prints them whole."""

import io
import json

import pikepdf
import yaml
from PIL import Image

from tests.support.pdf import Pdf
from tests.support.project import run

MOVE = "Move one of your pawns across the river."


def bitmap(color, kind="PNG"):
    data = io.BytesIO()
    Image.new("RGB", (900, 700), color).save(data, kind)
    return data.getvalue()


class Made:
    """The files, written in a repository of their own, and the game that is made and built from `given`."""

    def __init__(self, tmp_path, files, *given):
        for name, data in (files | {".git/HEAD": ""}).items():
            path = tmp_path / "repo" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        self.root, self.game = tmp_path / "g", tmp_path / "g/content/g"
        options = [part for name in given for part in ("--from", tmp_path / "repo" / name)]
        self.made = run("new", self.root, *options, "--lang", "en")
        assert self.made.status == 0, self.made.err
        self.built = run("-C", self.root, "build", "--paper", "a4")
        assert self.built.status == 0, self.built.err
        self.documents = yaml.safe_load((self.game / "game.yaml").read_bytes())["documents"]

    def path(self, name):
        return next(self.root.glob(f"output/g/g-{name}-en-a4*.pdf"))

    def text(self, name):
        return Pdf(self.path(name)).text

    def colors(self, name):
        """The strongest channel of each bitmap in a PDF."""
        with pikepdf.open(self.path(name)) as pdf:
            images = [
                it for it in pdf.objects if isinstance(it, pikepdf.Stream) and it.get("/Subtype") == "/Image"
            ]
            pixels = [pikepdf.PdfImage(it).as_pil_image().convert("RGB").getpixel((5, 5)) for it in images]
        return sorted("rgb"[pixel.index(max(pixel))] for pixel in pixels if max(pixel) - min(pixel) > 100)


def test_lists_and_rules_come_together_with_the_pictures_of_the_rules(tmp_path):
    rules = (
        "# Ferry\n\nCross the river.\n\n![Map](../img/map.png)\n\n![Dock](/img/dock.gif)\n\n"
        '<img src="Oar%201.png" width="200">\n\n![Lost](lost.png)\n'
    )
    files = {
        "docs/rules.md": rules,
        "img/map.png": bitmap("red"),
        "img/dock.gif": bitmap("green", "GIF"),
        "docs/oar 1.PNG": bitmap("blue"),
        "a/cards.csv": f"Name,Text\nRaft,{MOVE}",
        "b/cards.csv": f"Name,Text\nFog,{MOVE}",
    }
    made = Made(tmp_path, files, "docs/rules.md", "a/cards.csv", "b/cards.csv")
    assert list(made.documents) == ["cards", "cards-2", "rules"]
    assert ("Raft" in made.text("cards"), "Fog" in made.text("cards-2")) == (True, True)
    assert made.colors("rules") == ["b", "g", "r"]
    assert "lost.png" in made.built.err
    assert (made.game / "docs/rules.md").read_text() == rules
    assert made.made.out.count("edit the copy") == 3
    assert not (made.game / "rules.yaml").exists()


def test_art_is_found_nearby_by_cell_and_title_and_a_missing_one_is_named(tmp_path):
    files = {
        "data/cards.csv": "Name,Image\nRaft,https://example.org/RAFT.jpg\nOld Mill,\nFog,fog.png\nOx,ox.png",
        "assets/cards/raft.png": bitmap("red"),
        "assets/cards/old_mill.GIF": bitmap("blue", "GIF"),
        "assets/cards/ox.png": "not a picture",
        "holiday-pictures/fog.png": bitmap("green"),
    }
    made = Made(tmp_path, files, "data/cards.csv")
    assert made.colors("cards") == ["b", "r"]
    assert "“fog.png”, “ox.png”" in made.built.err


def test_decks_under_several_keys_keep_their_own_art(tmp_path):
    boats = [
        {"id": 1, "name": "Raft", "cost": {"wood": 2}, "sinks": True},
        {"id": 2, "name": "Ark", "sinks": False},
    ]
    winds = [{"id": 1, "name": "Gale", "order": ["north", "east"]}, {"id": 2, "name": "Calm"}]
    files = {
        "game.json": json.dumps({"version": 3, "boats": boats, "winds": winds}),
        "img/boats/1.png": bitmap("red"),
        "img/boats/2.png": bitmap("green"),
        "img/winds/1.png": bitmap("blue"),
    }
    made = Made(tmp_path, files, "game.json")
    assert (made.colors("boats"), made.colors("winds"), made.built.err) == (["g", "r"], ["b"], "")
    assert (made.text("boats").lower().count("sinks"), "Wood" in made.text("boats")) == (1, True)
    assert "east" in made.text("winds")
    assert "hold no cards: version" in made.made.out


def test_odd_cells_stop_nothing(tmp_path):
    rows = "Name,Type,Color,Qty,Text\nRaft,#REF!,red,2x,Pay {} or {2 wood}.\n"
    rows += "Fog,Sky,Mist,1,<p>Wait.</p><b>Rest</b>"
    made = Made(tmp_path, {"a.csv": rows}, "a.csv")
    text = made.text("cards")
    assert (text.count("Pay {} or 2"), "Mist" in text, "<" in text, "#REF" in text) == (2, True, False, False)


def test_the_card_grows_only_for_a_text_that_needs_it(tmp_path):
    short = "".join(f"Card {n},{MOVE}\n" for n in range(25))
    files = {"long.csv": f"Name,Text\n{short}Saga,{MOVE * 35} Omega.", "short.csv": f"Name,Text\nRaft,{MOVE}"}
    made = Made(tmp_path, files, "long.csv", "short.csv")
    assert (made.documents["short"]["size"], made.documents["long"]["size"] != "poker") == ("poker", True)
    assert "Omega." in made.text("long")
