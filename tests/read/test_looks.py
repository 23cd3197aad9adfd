"""Themes, and the colors and symbols of types."""

import pytest

from rulepress.read.game import read_game
from rulepress.read.project import find_project

TYPES = ("Creatura", "Zibaldone", "Quisquilia", "Arzigogolo", "Fuoco", "Marchingegno")


def looks(demo):
    """Each face's color and symbol."""
    problems = []
    deck = read_game(find_project(demo.root), "demo", problems).documents["cards"]
    assert problems == []
    return {
        str(key.relative_to(deck.key)): (look["color"]["base"], look["symbol"] and look["symbol"].text)
        for key, look in deck.face_looks.items()
    }


def color_in(pdf, slot, right, down):
    page = pdf.pages[0]
    cut = page.cards[slot].cut
    return page.color_at(cut[0] + right, cut[1] + down)


@pytest.fixture
def typed(demo):
    demo.append("game.yaml", "    design: classic\n")
    demo.write("cards.yaml", "".join(f"- {{id: {name}, type: {name}}}\n" for name in TYPES))
    return demo


def test_each_type_has_its_own_color_and_symbol_in_any_order(typed):
    first = looks(typed)
    assert [len(set(column)) for column in zip(*first.values(), strict=True)] == [len(TYPES)] * 2
    assert first["Fuoco"] == ("#a5362b", "icon:fire")
    typed.write("cards.yaml", "".join(f"- {{id: {name}, type: {name}}}\n" for name in reversed(TYPES)))
    assert looks(typed) == first


def test_twenty_types_are_still_told_apart(typed):
    typed.write("cards.yaml", "".join(f"- {{id: c{number}, type: Tipo {number}}}\n" for number in range(20)))
    assert [len(set(column)) for column in zip(*looks(typed).values(), strict=True)] == [20, 20]


def test_what_is_stated_comes_first(typed):
    typed.append("game.yaml", '    types: {creatura: {color: "#123456", icon: key}}\n')
    typed.append(
        "cards.yaml",
        "- {id: sub, type: Creatura — Drago}\n- {id: own, type: Creatura, color: '#654321'}\n"
        "- {id: word, type: Verde}\n- {id: term, type: '{stone}'}\n",
    )
    found = looks(typed)
    assert found["Creatura"] == found["sub"] == ("#123456", "icon:key")
    assert found["own"] == ("#654321", "icon:key")
    assert found["word"][0] == "#3c7643"
    assert found["term"][1] == "icons/stone.svg"


@pytest.mark.quick
def test_a_type_keeps_its_color_in_a_translation(typed):
    english = {f"cards/{name}/type": word for name, word in zip(TYPES, ["Water", *"BCDEF"], strict=True)}
    typed.translate("en", {"game/title": "Demo", **english})
    typed.build()
    colors = {
        language: [color_in(typed.pdf(f"cards-{language}-a4"), slot, 8, 12) for slot in range(len(TYPES))]
        for language in ("it", "en")
    }
    assert colors["it"] == colors["en"]
    assert len(set(colors["it"])) == len(TYPES)


def test_a_project_adds_and_adjusts_themes_and_a_deck_overrides_the_game(demo):
    demo.write("../../templates/themes/bosco.yaml", 'base: night\npalette: {border: "#004400"}\n')
    demo.write("../../templates/themes/modern.yaml", 'palette: {border: "#ff0000"}\n')
    themes = {"cards": "", "a": "modern", "b": '{palette: {border: "#0000ff"}}'}
    decks = (
        f"  {name}: {{kind: deck, source: cards.yaml, design: classic, theme: {theme or repr('')}}}\n"
        for name, theme in themes.items()
    )
    demo.write("game.yaml", "title: Demo\nlanguage: it\ntheme: bosco\ndocuments:\n" + "".join(decks))
    demo.build()
    pdfs = [demo.pdf(f"{name}-it-a4") for name in themes]
    assert [color_in(pdf, 0, 1.5, 40) for pdf in pdfs] == [(0, 68, 0), (255, 0, 0), (0, 0, 255)]
    assert ["Cinzel" in str([font.FontName for font in pdf.fonts]) for pdf in pdfs] == [True, False, True]


@pytest.mark.parametrize(
    ("theme", "message"),
    [
        ("nigth", "game.yaml:9:8: unknown theme “nigth”\n    Did you mean “night”?"),
        ("../../secret", "unknown theme"),
        ("loop", "loop.yaml:1:7: the theme “loop” is its own base"),
        ("{palette: {papre: red}}", "Did you mean “paper”?"),
        ("{fonts: {title: 'x; color: red'}}", "is not the name of a font family"),
        ("{fonts: {title: Nessuno}}", "the font “Nessuno” is not in fonts/"),
        ("[night]", "expected `name: value` lines here"),
    ],
)
def test_a_wrong_theme_is_explained(demo, theme, message):
    demo.write("../../templates/themes/loop.yaml", "base: loop\n")
    demo.append("game.yaml", f"    design: classic\ntheme: {theme}\n")
    assert message in demo.fails("check")


def test_a_new_design_and_theme_are_no_erratum(demo):
    demo.ok("release", "demo", "1.0")
    demo.append("game.yaml", "    design: prompt\ntheme: night\n")
    demo.build()
    assert "rev. 1.0" in demo.pdf().cards[0].text
    demo.ok("errata", "demo", "--since", "1.0", "--paper", "a4")
    assert not [name for name in demo.files() if "reprint" in name]
