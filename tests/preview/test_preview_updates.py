"""What a save does to the state."""

import io
import json
import shutil

import pytest
from PIL import Image

from rulepress.preview import engine
from tests.preview.support import CARDS, CATALOG, FILES, GAME, ITALIAN, RULES, Site, beside, cell, row
from tests.support.project import run


def test_an_edit_changes_only_its_card(site: Site) -> None:
    before = site.state()
    site.edit(CARDS, "Draw a card.", "Draw again.")
    after = site.state(lambda state: cell(state, "well") != cell(before, "well"))
    assert cell(after, "well")["back"] == cell(before, "well")["back"]
    assert [row(after, name) for name in ("fair", "1")] == [row(before, name) for name in ("fair", "1")]


def test_broken_yaml_goes_beside_the_card_at_its_line_and_blames_no_other_file(site: Site) -> None:
    site.save(RULES, FILES[RULES] + "    shown: {sample: cards/fair}\n")
    site.save("templates/blocks/sample.html.j2", "<p>A sample</p>")
    site.edit(GAME, "rules.yaml}", "rules.yaml, blocks: {sample: card}}")
    before = site.state()
    assert not before["problems"]
    # The new lines put the slip in the first card where the second one was.
    site.edit(CARDS, "  text: Draw a card.", "  type: Place\n  cost: 2\n  ]Draw a card")
    after = site.state(lambda state: state["problems"])
    assert {(item["row"], item["place"].split(":")[0]) for item in after["problems"]} == {("well", CARDS)}
    assert cell(after, "fair") == cell(before, "fair") | {"stale": True}
    assert site.get(cell(after, "well")["front"]).status == 200

    site.save(CARDS, "- id: new\n  ]Half written\n" + FILES[CARDS])
    assert site.state(lambda state: not beside(state, "well"))["problems"][0]["row"] == ""


@pytest.mark.parametrize(
    ("name", "text", "stale"),
    [
        (GAME, "- not a game", {"well", "1"}),
        (GAME, FILES[GAME].replace("cards.yaml", "lost.yaml"), {"well"}),
        (CARDS, "", {"well"}),
        (RULES, FILES[RULES].replace("a card", "{2 gold}"), {"1"}),
        ("templates/card.html.j2", "{% if %}", {"well"}),
    ],
    ids=["game", "source", "empty", "document", "template"],
)
def test_other_faults_keep_the_pictures(site: Site, name: str, text: str, stale: set[str]) -> None:
    before = site.state()
    site.save(name, text)
    after = site.state(lambda state: state["problems"])
    assert after["problems"][0]["place"].startswith(name)
    for shown in ("well", "1"):
        assert cell(after, shown) == cell(before, shown) | {"stale": shown in stale}


def test_an_unfinished_language_is_a_highlighted_draft_with_a_download(site: Site) -> None:
    site.save(CATALOG, ITALIAN)
    before = site.state(lambda state: len(state["languages"]) == 2)
    assert not before["problems"]
    site.edit(CARDS, "Draw a card.", "Draw again.")
    after = site.state(lambda state: beside(state, "well"))
    assert [(item["language"], item["level"]) for item in after["problems"]] == [("it", "untranslated")]
    assert [language["draft"] for language in after["languages"]] == [None, {"translated": 6, "total": 7}]
    assert not cell(after, "well", 1)["stale"]
    assert yellow_pixels(site, cell(after, "well", 1)) > yellow_pixels(site, cell(after, "fair", 1)) + 2000
    assert yellow_pixels(site, cell(after, "well", 0)) == 0
    draft = next(file for file in after["downloads"] if file["language"] == "it")
    assert draft["name"] == "demo-cards-it-a4-draft.pdf"
    assert site.get(draft["url"]).body.startswith(b"%PDF")


def yellow_pixels(site: Site, shown) -> int:
    image = Image.open(io.BytesIO(site.get(shown["front"]).body)).convert("RGB")
    return sum(
        count
        for count, (red, green, blue) in image.getcolors(10**6)
        if red > 240 and green > 210 and blue < 130
    )


def test_a_card_that_never_fitted_is_pictured(site: Site) -> None:
    site.save(CARDS, FILES[CARDS] + f"- {{id: long, title: Long, text: {'Many words. ' * 300}}}")
    state = site.state(lambda state: beside(state, "long"))
    assert site.get(cell(state, "long")["front"]).status == 200


def test_downloads_are_named_in_their_own_language(site: Site) -> None:
    site.edit(GAME, "cards.yaml}", "cards.yaml, title: Market cards}")
    site.save(CATALOG, ITALIAN + '\nmsgctxt "cards/title"\nmsgid "Market cards"\nmsgstr "Carte mercato"\n')
    state = site.state(lambda state: len(state["languages"]) == 2)
    titles = {file["language"]: file["title"] for file in state["downloads"] if "-cards-" in file["name"]}
    assert titles == {"en": "Market cards", "it": "Carte mercato"}


@pytest.mark.parametrize(
    "changes",
    [
        {
            GAME: FILES[GAME].replace("cards.yaml}", "cards.yaml, size: 205x150}")
            + "editions: [{papers: [a3, a5]}]"
        },
        {
            GAME: FILES[GAME].replace("rules.yaml}", "rules.yaml, pages: 1}"),
            "templates/document.css": "@page { margin: 10mm } body { border-top: 250mm solid white }",
        },
    ],
    ids=["too large for one paper", "only Letter overflows"],
)
def test_its_problems_are_those_of_check(site: Site, changes: dict[str, str]) -> None:
    for name, text in changes.items():
        site.save(name, text)
    checked = json.loads(run("-C", site.root, "check", "--json", "--jobs", 1).out)["problems"]
    assert [problem["severity"] for problem in checked] == ["error"]
    shown = site.state(lambda state: state["problems"])["problems"]
    assert [problem["message"] for problem in shown] == [problem["message"] for problem in checked]


def test_a_source_outside_content_is_watched_even_before_it_exists(site: Site) -> None:
    site.edit(GAME, "source: cards.yaml", "source: ../../lists/cards.yaml")
    site.state(lambda state: state["problems"])
    site.save("lists/cards.yaml", FILES[CARDS])
    site.state(lambda state: not state["problems"])
    site.edit("lists/cards.yaml", "Well", "Pit")
    assert not cell(site.state(lambda state: cell(state, "well")["title"] == "Pit"), "well")["stale"]


def test_folders_made_later_and_the_settings_are_watched(site: Site) -> None:
    def restyle(color: str) -> None:
        before = site.state()
        site.save("templates/card.css", f"section.face * {{ color: {color} !important }}")
        site.state(lambda state: cell(state, "well")["front"] != cell(before, "well")["front"])

    restyle("red")
    restyle("green")
    shutil.rmtree(site.root / "templates")
    restyle("blue")
    restyle("gray")
    site.save("rulepress.yaml", "margin: wide")
    assert site.state(lambda state: state["problems"])["problems"][0]["place"].startswith("rulepress.yaml:1")


def test_it_outlives_a_crash(site: Site, monkeypatch: pytest.MonkeyPatch) -> None:
    site.state()
    with monkeypatch.context() as patch:
        patch.setattr(engine, "make_proof", lambda *_, **__: 1 / 0)
        site.edit(CARDS, "Well", "Pit")
        crashed = site.state(lambda state: state["problems"])
    assert "ZeroDivisionError" in crashed["problems"][0]["message"]
    assert cell(crashed, "well")["stale"]
    site.edit(CARDS, "Pit", "Well")
    assert not cell(site.state(lambda state: not state["problems"]), "well")["stale"]


LISTS = {
    "cards.csv": 'title,text\nWell,"Draw\na card."\nFair,Everyone trades.\nInn,Rest.\n',
    "cards.json": '[\n {"title": "Well"},\n {"title": "Fair",\n  "text": "Trade."},\n {"title": "Inn"}\n]\n',
    "cards.yaml": "- title: Well\n- title: Fair\n  text: Everyone trades.\n- title: Inn\n",
}


@pytest.mark.parametrize(
    ("name", "old", "new", "card"),
    [
        ("cards.csv", "Fair,Everyone", 'Fair,"Everyone', "fair"),
        ("cards.json", '"Fair",', '"Fair"', "fair"),
        ("cards.yaml", "title: Fair", 'title: "Fair', "fair"),
        ("cards.yaml", "title: Fair", "title: [Fair", "fair"),
        ("cards.yaml", "trades.\n", "trades.\n  cost: {2\n", "fair"),
        ("cards.yaml", "- title: Inn", "- title: [Mill\n- title: Inn", ""),
    ],
)
def test_a_slip_in_any_format_keeps_every_card_and_stands_beside_its_own(site, name, old, new, card):
    site.save(f"content/demo/{name}", LISTS[name])
    site.edit(GAME, "cards.yaml", name)
    site.state(lambda state: len(state["sections"][0]["rows"]) == 3)
    site.edit(f"content/demo/{name}", old, new)
    state = site.state(lambda state: state["problems"])
    rows = {row["id"]: row["cells"][0] for row in state["sections"][0]["rows"]}
    assert list(rows)[:3] == ["well", "fair", "inn"] and rows["fair"]["front"]
    assert state["problems"][0]["row"] in ([card] if card else ["", "mill"])


def test_a_box_has_no_back(site):
    site.save(GAME, site.read(GAME) + "  box: {kind: box, holds: [cards]}\n")
    state = site.state(lambda state: len(state["sections"]) == 3)
    cards, _, box = (section["rows"][0]["cells"][0] for section in state["sections"])
    assert cards["back"] and box["front"] and not box["back"]


def test_a_renamed_game_leaves_the_list(site):
    site.state()
    (site.root / "content/demo").rename(site.root / "content/trial")
    state = site.state(lambda state: "trial" in state["games"], "game=demo")
    assert (state["games"], state["game"]) == (["trial"], "trial")


def test_one_language_can_be_brought_up_to_date_before_the_others(site: Site) -> None:
    def fronts(state):
        return {shown["language"]: shown["front"] for shown in row(state, "well")["cells"]}

    def asking_first(language):
        return json.loads(site.get(f"/state?first={language}").body)

    site.save(CATALOG, ITALIAN)
    before = site.state(lambda state: len(fronts(state)) == 2)
    site.edit(CARDS, "  title: Well", "  title: Well\n  cost: 2")
    while fronts(early := asking_first("it")) == fronts(before):
        site.get(f"/changes?since={early['version']}")
    assert (early["behind"], fronts(early)["en"]) == (["en"], fronts(before)["en"])
    assert site.get(fronts(early)["en"]).status == 200
    # A language that is not shown holds nothing back.
    whole = asking_first("de")
    assert (whole["behind"], fronts(whole)["it"]) == ([], fronts(early)["it"])
    assert fronts(whole)["en"] != fronts(before)["en"]
