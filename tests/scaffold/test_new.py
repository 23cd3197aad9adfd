import json
import shutil

import jsonschema
import openpyxl
import pytest
import yaml

from rulepress.read.schemas import schema_files
from tests.support.pdf import Pdf
from tests.support.project import ROOT, picture, run

CLEAN = 'title,text,count\nCafé,Bevi.,2\nPozzo,"Paga\nora",1\n'
EXPECTED = ["Café Bevi. cafe", "Café Bevi. cafe", "Pozzo Paga ora pozzo"]


def cards_from(tmp_path, source):
    made = run("new", tmp_path / "mine", "--from", source, "--lang", "it")
    assert made.status == 0, made.err
    built = run("-C", tmp_path / "mine", "build", "--paper", "a4")
    assert (built.status, built.err) == (0, "")
    return made.out, [card.text for card in Pdf(tmp_path / "mine/output/mine/mine-cards-it-a4.pdf").cards]


@pytest.mark.parametrize(("language", "word"), [("en", "Well"), ("it", "Pozzo")])
def test_a_new_game_builds_with_a_deck_and_rules(tmp_path, language, word):
    assert run("new", tmp_path / "my-game", "--lang", language).status == 0
    assert run("-C", tmp_path / "my-game", "build").status == 0
    output = tmp_path / "my-game" / "output" / "my-game"
    assert word in Pdf(output / f"my-game-cards-{language}-letter.pdf").text
    assert Pdf(output / f"my-game-rules-{language}-a4.pdf").text.startswith("My game")


def test_new_never_overwrites(tmp_path):
    run("new", tmp_path / "a")
    cards = tmp_path / "a" / "content" / "a" / "cards.yaml"
    cards.write_text("mine")
    assert run("new", tmp_path / "a").status == 2
    assert cards.read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csv", CLEAN.encode()),
        ("a.csv", CLEAN.replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.tsv", CLEAN.replace(",", "\t").encode("utf-16")),
        (
            "le mie carte.csv",
            "Il mio mazzo;;\n\n Titolo ;TESTO;Quantità\n"
            'Café;Bevi.;2.0\n;;\nPozzo;"Paga\nora";\nVia;x;0\n'.encode("cp1252"),
        ),
        ("a.csv", CLEAN.replace("é", "e\u0301").encode()),
        (
            "game.yaml",
            "- {Name: Café, Description: Bevi., Qty: 2, Notes: x}\n"
            '- {Name: Pozzo, Description: "Paga\\nora"}\n'.encode(),
        ),
    ],
)
def test_lists_as_people_save_them_give_the_same_cards(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert cards_from(tmp_path, tmp_path / name)[1] == EXPECTED
    assert data in [path.read_bytes() for path in (tmp_path / "mine/content/mine").glob("*.*")]


def test_it_shows_and_records_how_it_read_a_workbook_and_copies_its_art(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Carte"
    for row in (["Nome", "Note", "Immagine", "Copie"], ["Pozzo", "x", "img\\a.png", 2.0]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    (tmp_path / "img").mkdir()
    (tmp_path / "img" / "a.png").write_bytes(picture((900, 900)))
    shown, cards = cards_from(tmp_path, tmp_path / "a.xlsx")
    assert cards == ["Pozzo pozzo"] * 2
    for line in (
        "sheet: Carte",
        "Nome      title",
        "Copie     count",
        "Note      left out",
        "Copied 1 picture",
        "From now on, edit the copy:",
    ):
        assert line in shown
    deck = yaml.safe_load((tmp_path / "mine/content/mine/game.yaml").read_text(encoding="utf-8"))[
        "documents"
    ]["cards"]
    assert deck["read"] == {
        "sheet": "Carte",
        "header": 1,
        "find-art": ["image"],
        "ignore": ["Note"],
        "columns": {"title": "Nome", "image": "Immagine", "count": "Copie"},
    }


def test_a_list_that_cannot_be_read_makes_nothing(tmp_path):
    (tmp_path / "a.xlsx").write_text("no")
    assert run("new", tmp_path / "mine", "--from", tmp_path / "a.xlsx").status == 1
    assert not (tmp_path / "mine").exists()


def test_the_published_schemas_are_current():
    published = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "schemas").iterdir()}
    assert published == schema_files(), "run: python -m tools.schemas"


def test_the_schemas_accept_our_sources_and_refuse_a_typo(tmp_path):
    run("new", tmp_path / "a")
    shutil.copytree(ROOT / "content", tmp_path / "a" / "content", dirs_exist_ok=True)
    checked = 0
    for path in tmp_path.glob("a/content/*/*.yaml"):
        text = path.read_text(encoding="utf-8")
        if "$schema=" in text:
            schema = json.loads(
                (path.parent / text.split("$schema=")[1].split()[0]).read_text(encoding="utf-8")
            )
            jsonschema.validate(yaml.safe_load(text), schema)
            checked += 1
    assert checked >= 10
    game = {"title": "a", "language": "it", "documents": {"cards": {"kind": "deck", "size": "pokre"}}}
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(game, json.loads(schema_files()["game.json"]))


def test_a_stat_that_may_be_the_count_is_pointed_out_and_the_advice_works(tmp_path):
    source = tmp_path / "kort.csv"
    source.write_text(
        "title,text,Styrka,Antal\nStorm,Alla skepp vänder hem.,,2\nLots,Flytta ett skepp.,1,3\n", "utf-8"
    )
    notes, cards = cards_from(tmp_path, source)
    assert "Each row is one card. If antal is the number of copies" in notes
    assert len(cards) == 2
    path = tmp_path / "mine/content/mine/game.yaml"
    game = yaml.safe_load(path.read_text(encoding="utf-8"))
    deck = game["documents"]["cards"]
    del deck["stats"]["antal"]
    deck["read"]["columns"]["count"] = deck["read"]["columns"].pop("antal")
    path.write_text(yaml.safe_dump(game), encoding="utf-8")
    assert run("-C", tmp_path / "mine", "build", "--paper", "a4").status == 0
    assert len(Pdf(tmp_path / "mine/output/mine/mine-cards-it-a4.pdf").cards) == 5


def test_a_copy_of_a_bundled_game_can_be_translated_and_corrected(tmp_path):
    root = tmp_path / "mine"
    assert run("new", root, "--copy", "heaven-and-ale").status == 0
    assert run("new", root, "--copy", "heaven-and-ale").status == 2
    assert run("new", root, "--copy", "../templates").status == 2
    assert run("-C", root, "translate", "heaven-and-ale", "pl").status == 0
    assert "no changes since 0.4" in run("-C", root, "errata", "heaven-and-ale").out
    assert "Choose from: 0.1, 0.2" in run("-C", root, "errata", "heaven-and-ale", "--since", "7").err
    errata = ("-C", root, "errata", "heaven-and-ale", "--since", "0.4", "--paper", "a4")
    untouched = run(*errata)
    assert (untouched.status, untouched.err, "template" in untouched.out) == (0, "", False)

    cards = root / "content/heaven-and-ale/cards.yaml"
    listed = yaml.safe_load(cards.read_bytes())
    first = listed[0]["plain"]
    first["ahead"] = "advance 3" if first["ahead"] != "advance 3" else "advance 2"
    cards.write_text(yaml.safe_dump(listed, sort_keys=False))
    assert (
        "rules: print again\n    setup/deck/stages/first/card: the pictured piece changed"
        in run(*errata, "--lang", "en").out
    )
    sheet = Pdf(root / "output/heaven-and-ale/heaven-and-ale-errata-since-0.4-en-a4.pdf")
    assert sheet.text.count("The picture shows a corrected card or piece.") == 1
