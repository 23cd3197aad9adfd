"""What a save does to the state."""

import shutil

import pytest

from rulepress.preview import engine
from tests.preview.support import CARDS, CATALOG, FILES, GAME, ITALIAN, RULES, Site, cell, row


def test_an_edit_changes_only_its_card(site: Site) -> None:
    before = site.state()
    site.edit(CARDS, "Draw a card.", "Draw again.")
    after = site.state(lambda state: cell(state, "well") != cell(before, "well"))
    assert cell(after, "well")["back"] == cell(before, "well")["back"]
    assert [row(after, name) for name in ("fair", "1")] == [row(before, name) for name in ("fair", "1")]


def test_broken_yaml_goes_beside_the_card_at_its_line(site: Site) -> None:
    before = site.state()
    site.edit(CARDS, "Everyone trades.", "[Everyone, trades")
    after = site.state(lambda state: row(state, "fair")["problems"])
    assert row(after, "fair")["problems"][0]["place"].startswith(f"{CARDS}:6:")
    assert cell(after, "fair") == cell(before, "fair") | {"stale": True}
    assert site.get(cell(after, "well")["front"]).status == 200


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


def test_an_outdated_translation_is_stale_in_its_language_alone(site: Site) -> None:
    site.save(CATALOG, ITALIAN)
    before = site.state(lambda state: len(state["languages"]) == 2)
    assert not before["problems"]
    site.edit(CARDS, "Draw a card.", "Draw again.")
    after = site.state(lambda state: row(state, "well")["problems"])
    assert [problem["language"] for problem in row(after, "well")["problems"]] == ["it"]
    assert not cell(after, "well")["stale"]
    assert cell(after, "well", 1) == cell(before, "well", 1) | {"stale": True}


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
