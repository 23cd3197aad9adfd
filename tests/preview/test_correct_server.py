"""The routes that correct a game: what they refuse, and that they then write nothing."""

import json

import pytest

from tests.preview.support import CARDS, CATALOG, FILES, serving

EDIT = {"game": "demo", "key": "cards/well/text", "text": "Draw two.", "seen": "Draw a card."}


def value(site, key, game="demo"):
    return json.loads(site.get(f"/correct/value?game={game}&key={key}").body)


@pytest.mark.parametrize(
    ("change", "headers", "status"),
    [
        ({}, {"Origin": None}, 403),
        ({}, {"Content_Type": "text/plain"}, 403),
        ({"game": "../demo"}, {}, 409),
        ({"key": "cards/none/text"}, {}, 409),
        ({"text": 3}, {}, 409),
        ({"text": "a\0b"}, {}, 409),
    ],
)
def test_a_bad_save_writes_nothing(site, change, headers, status):
    assert site.post("/correct/save", EDIT | change, **headers).status == status
    assert site.read(CARDS) == FILES[CARDS]


def test_a_save_that_has_not_seen_the_file_is_a_conflict(site):
    site.edit(CARDS, "Draw a card.", "Theirs.")
    assert json.loads(site.post("/correct/save", EDIT).body) == {"conflict": True, "text": "Theirs."}
    assert "Theirs." in site.read(CARDS)


def test_undo_works_once_and_never_overwrites_a_later_edit(site):
    ticket = {"ticket": json.loads(site.post("/correct/save", EDIT).body)["ticket"]}
    site.edit(CARDS, "Draw two.", "Theirs.")
    assert site.post("/correct/undo", ticket).status == 409
    site.edit(CARDS, "Theirs.", "Draw two.")
    assert [site.post("/correct/undo", ticket).status for _ in range(2)] == [200, 409]
    assert site.read(CARDS) == FILES[CARDS]


def test_the_tools_own_words_are_not_the_games(site):
    words = value(site, "rulepress/page/draft")
    assert "not the game's" in words["refusal"]
    assert "text" not in words


def test_a_bundled_game_is_shown_and_not_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with serving(None) as site:
        title = value(site, "game/title", "caylus")
        assert "--copy" in title["refusal"]
        edit = {"game": "caylus", "key": "game/title", "text": title["text"], "seen": title["text"]}
        answer = site.post("/correct/save", edit)
    assert (answer.status, answer.body.decode()) == (409, title["refusal"])


def test_a_broken_catalog_does_not_keep_a_value_from_opening(site):
    site.save(CATALOG, "not a catalog")
    well = value(site, "cards/well/text")
    assert (well["name"], well["labels"]) == ("Well · text", {})
