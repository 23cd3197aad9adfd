"""What the translation page may write, and where it finds each text."""

import json

from tests.preview.support import CARDS, CATALOG, FILES, GAME, ITALIAN, RULES

SAVE = {
    "game": "demo",
    "language": "it",
    "key": "cards/well/text",
    "source": "Draw a card.",
    "seen": ["Pesca una carta."],
    "forms": ["Prendi una carta."],
    "needsWork": False,
    "meant": False,
}


def files_of(site):
    return {path: path.read_bytes() for path in site.root.rglob("*") if path.is_file()}


def test_a_save_changes_one_entry_and_keeps_comments_and_order(site):
    header, *entries = ITALIAN.split("\n\n")
    entries = [f"# Note {number}\n{entry.strip()}\n" for number, entry in enumerate(reversed(entries))]
    site.save(CATALOG, "\n".join((header + "\n", *entries)))
    before = files_of(site)
    assert json.loads(site.post("/translate/entry", SAVE).body) == {"fault": "", "doubt": ""}
    kept = [line for line in site.read(CATALOG).splitlines() if line.startswith(("# Note", "msgctxt"))]
    assert kept == [line for entry in entries for line in entry.splitlines()[:2]]
    assert 'msgstr "Prendi una carta."' in site.read(CATALOG)
    assert [path.name for path, data in files_of(site).items() if before.get(path) != data] == ["it.po"]

    after = files_of(site)
    for stale in (SAVE | {"forms": ["Altro."]}, SAVE | {"seen": SAVE["forms"], "source": "Draw."}):
        assert json.loads(site.post("/translate/entry", stale).body) == {"conflict": True}
    assert files_of(site) == after


def test_only_our_own_page_can_write_and_only_to_a_catalog(site):
    site.save(CATALOG, ITALIAN)
    before, port = files_of(site), site.server.server_address[1]
    for headers in (
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "http://other.test"},
        {"Origin": f"http://127.0.0.1:{port + 1}"},
        {"Origin": f"http://other.test:{port}", "Host": f"other.test:{port}"},
        {"Content_Type": "text/plain"},
    ):
        assert site.post("/translate/entry", SAVE, **headers).status == 403, headers
        assert site.post("/translate/language", {"game": "demo", "language": "de"}, **headers).status == 403
    for body in (b"", b"[]", b"{", b"[" * 100_000, json.dumps(SAVE | {"forms": ["\ud800"]}).encode()):
        assert site.post("/translate/entry", body).status == 400
    for change in (
        {"language": "../game"},
        {"language": "de"},
        {"game": ".."},
        {"forms": [1]},
        {"key": None},
    ):
        assert site.post("/translate/entry", SAVE | change).status == 409, change
    for language in ("../../x", "pseudo", "xx-nowhere", "en", ""):
        assert site.post("/translate/language", {"game": "demo", "language": language}).status == 409
    assert site.post("/state", {}).status == 404
    assert files_of(site) == before


def test_each_text_is_found_on_its_side_or_page(site):
    site.edit(CARDS, "  title: Fair", "  title: Fair\n  back: Harvest")
    filler = "".join(
        f"    p{n}: Paragraph {n} only fills the page, so that the end is on the next.\n" for n in range(70)
    )
    site.save(
        RULES,
        FILES[RULES]
        + filler
        + "end:\n  title: Turn\n  blocks:\n    last: The player with most points wins the game.\n",
    )
    site.state(lambda state: len(state["sections"][1]["rows"]) > 1)
    last = len(site.state()["sections"][1]["rows"])

    def spot(key):
        return json.loads(site.get(f"/translate/spot?game=demo&lang=en&key={key}").body)["spot"]

    keys = (
        "cards/well/text",
        "cards/fair/back",
        "rules/turn/title",
        "rules/end/title",
        "rules/end/last",
    )
    captions = ["Well", "Fair, back", "Rules, page 1", f"Rules, page {last}", f"Rules, page {last}"]
    assert [found and found["caption"] for found in map(spot, keys)] == captions
    heading, text = spot("rules/end/title")["region"], spot("rules/end/last")["region"]
    assert heading[1] < text[1] < heading[1] + 0.1 and heading[2] < text[2]
    assert site.get(spot("cards/well/text")["url"]).body[8:12] == b"WEBP"
    assert spot("errata/nothing") is None


def test_a_text_that_keeps_to_its_room_keeps_its_size_and_a_longer_one_warns_under_its_own_entry(site):
    site.edit(GAME, "cards.yaml}", "cards.yaml, template: plain}")
    box = 'style="width: 40mm; height: 12mm" {{ fit("NAME", 8, 4) }}'
    boxes = (f"<div {box}>{{{{ card.NAME }}}}</div>".replace("NAME", name) for name in ("title", "text"))
    site.save("templates/plain.html.j2", "".join(boxes))

    def spot(key, text):
        site.save(CATALOG, ITALIAN.replace("Pesca una carta.", text))
        problems = site.state(lambda state: text in str(state["sections"]))["problems"]
        return json.loads(site.get(f"/translate/spot?game=demo&lang=it&key={key}").body), problems

    room = spot("cards/well/text", "Pesca una carta.")[0]["spot"]["room"]
    words = "Pesca una carta e poi gioca " * 20
    fitting, problems = spot("cards/well/text", words[: room - 5].strip())
    assert fitting["problems"] == problems == []
    longer = words[: room * 7 // 4].strip()
    smaller, (problem,) = spot("cards/well/text", longer)
    assert [shown["message"] for shown in smaller["problems"]] == [problem["message"]]
    assert (problem["level"], problem["about"]) == ("warning", "cards/well/text")
    assert "where the source has 8 pt" in problem["message"]
    assert spot("cards/well/title", longer)[0]["problems"] == []


def test_a_game_with_an_error_says_so_and_is_not_written(site):
    site.save(CATALOG, ITALIAN)
    site.save(GAME, FILES[GAME].replace("cards.yaml", "lost.yaml"))
    site.state(lambda state: state["problems"])
    answer = site.post("/translate/entry", SAVE)
    assert (answer.status, b"lost.yaml" in answer.body) == (409, True)
    assert site.read(CATALOG) == ITALIAN


def test_a_source_that_changes_between_two_saves_is_read_again(site):
    site.save(CATALOG, ITALIAN)
    assert "fault" in json.loads(site.post("/translate/entry", SAVE).body)
    site.edit(CARDS, "Draw a card.", "Draw a tile.")
    site.state(lambda state: "Draw a tile" in json.dumps(state))
    again = SAVE | {"seen": SAVE["forms"], "forms": ["Pesca una tessera."]}
    assert json.loads(site.post("/translate/entry", again).body) == {"conflict": True}
    assert "fault" in json.loads(site.post("/translate/entry", again | {"source": "Draw a tile."}).body)
