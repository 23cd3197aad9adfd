import pytest

from rulepress.formats.yamlfile import parse_yaml
from rulepress.read.record_lists import find_lists


def deck(game, source, text, settings=""):
    game.write(source, text)
    entry = f"{{kind: deck, design: classic, stamp: false, source: {source}, {settings}}}"
    game.write("game.yaml", f"title: Ferry\nlanguage: en\ndocuments:\n  cards: {entry}\n")


def printed(game):
    assert not game.build().err
    return [card.text for card in game.printed("cards").cards]


@pytest.mark.parametrize(
    ("text", "decks", "others"),
    [
        ("[{a: 1, actions: [{b: 1}]}, {a: 2, actions: [{b: 2}]}]", {"": 2}, []),
        ("[Tell a joke, Sing]", {"": 2}, []),
        ("{v: 2, data: {cards: [{a: 1}], tags: [x, y]}}", {"data/cards": 1}, ["v", "data/tags"]),
        ("{black: [{text: a}], white: [A wet dog, An old hat]}", {"black": 1, "white": 2}, []),
        ("{easy: [cat, dog], hard: [idea]}", {"easy": 2, "hard": 1}, []),
        ("{well: {cost: 1, do: [{a: 1}]}, mill: {cost: 2, do: [{a: 2}]}}", {"": 2}, []),
        ("{v: 1, well: {cost: 1}, mill: {cost: 2}}", {"": 2}, ["v"]),
        ("{Well: Draw, Mill: Grind, Inn: Rest}", {"": 3}, []),
        ("{good: {a: {x: 1}, b: {x: 2}}, bad: {c: {x: 1}}}", {"good": 2, "bad": 1}, []),
        ("{meta: {v: 1}, cards: {a: {x: 1}, b: {x: 2}}}", {"cards": 2}, ["meta"]),
        (
            "[{name: A, cards: [{x: 1}]}, {name: B, cards: [{x: 1}, {x: 2}]}]",
            {"A/cards": 1, "B/cards": 2},
            ["A/name", "B/name"],
        ),
        ("{title: Well, text: Draw, cost: 1}", {}, [""]),
    ],
)
def test_every_part_of_a_file_is_a_deck_or_is_named(text, decks, others):
    lists, rest = find_lists(parse_yaml(text, "a.yaml", []))
    assert {"/".join(found.under): len(found.rows) for found in lists} == decks
    assert ["/".join(under) for under, _ in rest] == others


def test_cards_under_a_key_print_once_the_deck_says_where(game):
    text = '{"v": 1, "data": {"cards": [{"name": "Well", "n": 2, "text": null}]}}'
    deck(game, "c.json", text)
    assert "`read: {under: [data, cards]}`" in game.fails("check")
    deck(game, "c.json", text, "read: {under: [data, card]}")
    assert "game.yaml:4:" in game.fails("check")
    deck(game, "c.json", text, "read: {under: [data, cards], columns: {title: name, count: n}}")
    assert printed(game) == ["Well", "Well"]


@pytest.mark.parametrize(
    ("text", "settings", "cards"),
    [
        ("Old Well: {text: Draw.}\nmill: {title: Mill}", "", ["Old Well Draw.", "Mill"]),
        (
            "Well: Draw.\nMill: Grind.",
            "read: {columns: {title: (key), text: (value)}}",
            ["Well Draw.", "Mill Grind."],
        ),
        ("words: [Cat, Dog]", "read: {under: words}", ["Cat", "Dog"]),
        ("- {title: Well, text: null}", "read: {empty: 'null'}", ["Well"]),
    ],
)
def test_records_by_name_and_bare_texts(game, text, settings, cards):
    deck(game, "c.yaml", text, settings)
    assert printed(game) == cards


RIVAL = """\
- id: a
  route: [mill, chapel]
  shuffle: true
  do:
    - {type: gain coin, count: 2, twice: false}
    - {type: build, atRiver: true, slots: [[[], [A, B]], [[C], []]]}
- {id: b, route: anywhere, shuffle: no, do: []}
"""
LABELED = "paragraphs: {route: Route, do: {label: Do, labels: {type: Action}}}, flags: [shuffle]"


@pytest.mark.parametrize("design", ["classic", "index", "prompt", "recipe", "split", "reference"])
def test_every_design_prints_lists_mappings_and_flags(game, design):
    deck(game, "c.yaml", RIVAL, LABELED)
    game.edit("game.yaml", "classic", design)
    assert [" ".join(text.replace("•", "").split()) for text in printed(game)] == [
        "Route: mill, chapel Do: Action: gain coin · Count: 2 "
        "Action: build ✓ At river Slots: – A, B C – ✓ Shuffle",
        "Route: anywhere",
    ]


def test_a_spreadsheets_true_is_a_flag_only_where_the_deck_says_so(game):
    cells = "title,shuffle\nA,TRUE\nB,FALSO\nC,\n"
    deck(game, "c.csv", cells, "flags: [shuffle]")
    assert printed(game) == ["A ✓ Shuffle", "B", "C"]
    deck(game, "c.csv", cells, "paragraphs: [shuffle]")
    assert printed(game)[0] == "A Shuffle: TRUE"
    deck(game, "c.csv", cells + "D,maybe\n", "flags: [shuffle]")
    assert "c.csv:5:2: expected yes or no" in game.fails("check")


def test_a_fault_inside_a_value_has_its_own_place(game):
    deck(game, "c.json", '[{"do": [\n"fine",\n {"pay": "{2 stne}"}]}]', "paragraphs: [do]")
    assert "c.json:3:10: unknown term" in game.fails("check")


def test_inner_texts_and_labels_keep_their_translations_through_a_new_figure(game):
    deck(game, "c.yaml", RIVAL, LABELED)
    game.ok("translate", "demo", "it")
    catalog = game.catalog("it")
    for entry in catalog:
        entry.msgstr = {"gain coin": "incassa", "Count": "Quante"}.get(entry.msgid, entry.msgid)
    catalog.save()
    game.edit("c.yaml", "count: 2", "count: 3")
    game.build("--lang", "it")
    assert "Action: incassa · Quante: 3" in game.printed("cards", "it").text


def test_errata_name_the_inner_value_and_replace_only_its_card(game):
    deck(game, "c.yaml", RIVAL, LABELED)
    game.ok("release", "demo")
    game.edit("c.yaml", "count: 2", "count: 3")
    game.edit("c.yaml", "type: build,", "type: build, price: gold,")
    assert "replace a\n" in game.ok("errata", "demo", "--paper", "a4").out
    sheet = game.printed("errata-since-1.0").text
    assert "Do, 1., Count: 2" in sheet
    assert "Do, 1., Count: 3" in sheet
    assert "Price · gold" in sheet
    assert "build" not in sheet


def test_a_key_that_no_field_uses_is_named_until_it_is_ignored(game):
    text = '{"v": 3, "well": {"name": "Well"},\n"mill": {"name": "Mill", "memo": null,\n "risk": [1]}}'
    deck(game, "c.json", text, "read: {columns: {id: (key), title: name}, ignore: [v]}")
    assert "c.json:3:2: warning: the column “risk” is left out" in game.ok("check").err
    game.edit("game.yaml", "[v]", "[risk]")
    assert "the column “v” is left out" in game.ok("check").err
    game.edit("game.yaml", "[risk]", "[risk, v]")
    assert printed(game) == ["Well", "Mill"]
