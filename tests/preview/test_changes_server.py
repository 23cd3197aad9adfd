"""The changes since a revision, as the server tells them, and what it writes for them."""

import json

import pytest

from tests.preview.support import CARDS, CATALOG, GAME, ITALIAN, RULES

NOTES = "content/demo/errata.yaml"


def state(site, query=""):
    return json.loads(site.get(f"/changes-since/state?{query}").body)


def changes(site, query="since=1.0"):
    return state(site, query)["sheet"]["changes"]


def post(site, action, **request):
    return site.post(f"/changes-since/{action}", {"game": "demo", **request})


def release(site, name="", languages=("en",)):
    return post(site, "release", name=name, languages=list(languages), draft=False)


def give_reason(site, text, seen="", revision="1.0"):
    return post(site, "reason", revision=revision, key="cards/well", text=text, seen=seen)


def subjects(rows):
    return sorted(row["subject"] for row in rows)


def test_each_kind_of_change_can_be_minor_and_be_taken_back_across_releases(site):
    site.save("content/demo/terms.yaml", "coin: {one: coin, other: coins}\n")
    site.edit(CARDS, "Everyone trades.", "Pay {2 coin} at the {@cards/well/title}.")
    site.save(
        RULES,
        site.read(RULES) + "    rest: Rest for {3} turns.\nend:\n  title: End\n  blocks:\n    a: Stop.\n",
    )
    assert json.loads(release(site).body)["released"]
    site.edit(RULES, "{3}", "{4}")
    site.edit(CARDS, "title: Well", "title: Spring")
    site.edit("content/demo/terms.yaml", "one: coin, other: coins", "one: ducat, other: ducats")
    release(site)
    site.edit(RULES, "{4}", "{5}")
    site.edit(RULES, "end:\n  title: End\n  blocks:\n    a: Stop.\n", "")
    site.edit(GAME, "title: Demo", "title: Show")
    site.save("content/demo/aid.md", "# Aid\n\nBe kind.\n")
    site.save(GAME, site.read(GAME) + "  aid: {kind: document, source: aid.md}\n")
    rows = changes(site)["rows"]
    assert len(rows) == 6
    for row in rows:
        assert post(site, "minor", marks=row["marks"], minor=True).status == 200
        now = changes(site)
        assert subjects(now["rows"]) == subjects(other for other in rows if other is not row)
        assert set(subjects(now["minor"])) == {row["subject"]}
        for minor in now["minor"]:
            post(site, "minor", marks=minor["marks"], minor=False)
        assert site.read(NOTES) == ""
    for number, row in enumerate(rows):
        (blank,) = row["reasons"]
        post(site, "reason", **blank | {"text": f"Because {number}.", "seen": ""})
    found = state(site, "since=1.0")
    reasons = [[reason["text"] for reason in row["reasons"]] for row in found["sheet"]["changes"]["rows"]]
    assert reasons == [[f"Because {number}."] for number in range(6)]
    assert [it for it in found["problems"] if "errata.yaml" in it["place"]] == []


def test_a_new_card_cannot_be_minor(site):
    release(site)
    site.save(CARDS, site.read(CARDS) + "- {id: inn, title: Inn, text: Sleep.}\n")
    (row,) = changes(site)["rows"]
    assert (row["marks"], row["value"]) == ([], "cards/inn")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("A {brace", "brace"), ("{2 nothing}", "nothing"), ("{@cards/gone/title}", "gone"), ("a\0b", "U+0000")],
)
def test_a_reason_that_would_break_the_game_is_not_written(site, text, cause):
    release(site)
    answer = give_reason(site, text)
    assert (answer.status, cause in answer.body.decode()) == (409, True)
    assert not (site.root / NOTES).exists()


def test_a_reason_that_an_editor_changed_meanwhile_stays(site):
    release(site)
    site.save(NOTES, '"1.0":\n  cards/well: Theirs.\n')
    assert json.loads(give_reason(site, "Mine.").body) == {"conflict": True, "text": "Theirs."}
    assert site.read(NOTES) == '"1.0":\n  cards/well: Theirs.\n'


def test_only_our_page_writes_and_only_for_a_game_and_revision_that_exist(site):
    release(site)
    before = sorted(site.root.rglob("*"))
    request = {"game": "demo", "name": "2", "languages": ["en"], "draft": False}
    assert site.post("/changes-since/release", request, Origin=None).status == 403
    refused = [
        release(site, "../up"),
        release(site, "1.0"),
        release(site, languages=()),
        give_reason(site, "Why.", revision="9"),
        post(site, "reason", game="../demo", revision="1.0", key="cards", text="Why.", seen=""),
        post(site, "minor", marks=["cards"], minor=True),
    ]
    assert {answer.status for answer in refused} == {409}
    assert site.get("/changes-since/pdf/game.yaml?game=demo&lang=en&since=1.0").status == 404
    assert sorted(site.root.rglob("*")) == before


def test_a_language_that_a_revision_lacks_can_join_it(site):
    release(site)
    site.save(CATALOG, ITALIAN)
    sheet = state(site, "lang=it")["sheet"]
    assert (sheet["changes"], [it["updates"] for it in sheet["languages"]]) == (None, [[], None])
    assert json.loads(release(site, "1.0", ["en", "it"]).body)["released"]
    assert changes(site, "lang=it")["rows"] == []
