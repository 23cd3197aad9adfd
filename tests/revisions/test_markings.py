"""Released cards keep their colors and symbols, and a change of those is reported."""

import re

import pytest

TYPES = ["Guild", "Order", "Sect", "Clan"]


def write_deck(demo, types, settings=""):
    demo.write(
        "game.yaml",
        "title: Demo\nlanguage: en\ndocuments:\n"
        f"  cards: {{kind: deck, source: cards.yaml, stamp: false{settings}}}\n",
    )
    demo.write("cards.yaml", "".join(f"- {{title: {name}, type: {name}}}\n" for name in types))


def pixels(demo, count):
    demo.build()
    page = demo.pdf("cards-en-a4").pages[0]
    return [page.crop(card.cut.grown(-1), dpi=30).tobytes() for card in page.cards[:count]]


@pytest.mark.parametrize("is_recorded", [True, False])
def test_new_types_leave_the_released_ones_as_they_are(demo, is_recorded):
    write_deck(demo, TYPES, ", design: classic")
    before = pixels(demo, 4)
    write_deck(demo, [*TYPES, "Abbey", "Band", "Crew"], ", design: classic")
    assert pixels(demo, 4) != before
    write_deck(demo, TYPES, ", design: classic")
    demo.ok("release", "demo")
    if not is_recorded:
        demo.write("revisions/1.0.yaml", re.sub(r"markings:\n( .*\n)+", "", demo.read("revisions/1.0.yaml")))
    assert pixels(demo, 4) == before
    write_deck(demo, [*TYPES, "Abbey", "Band", "Crew"], ", design: classic")
    assert pixels(demo, 4) == before
    assert "--reprint-templates" not in demo.ok("errata", "demo", "--paper", "a4").out


@pytest.mark.parametrize(
    ("before", "after", "key", "card"),
    [
        ("", ", types: {Guild: '#123456'}", "types/guild", "guild"),
        ("", ", types: {Order: {icon: hammer}}", "types/order", "order"),
        (", stats: [power]", ", stats: {power: {icon: hammer}}", "stats/power", "giant"),
        ("", ", numbered: true", "numbered", "bot"),
    ],
)
def test_a_new_marking_is_reported_and_reprints_its_cards_when_asked(demo, before, after, key, card):
    def write(settings):
        write_deck(demo, TYPES, f", design: split{settings}")
        demo.append("cards.yaml", "- {title: Bot, rows: [{condition: Rich, action: Buy}]}\n")
        demo.append("cards.yaml", "- {title: Giant, power: 3}\n" if "stats" in settings else "")

    write(before)
    demo.ok("release", "demo")
    write(after)
    assert f"“{key}” changed the look of {card}, which" in demo.ok("errata", "demo").out
    assert demo.files() == {}
    assert f"cards: replace {card}\n" in demo.ok("errata", "demo", "--reprint-templates", "--paper", "a4").out
    assert len(demo.pdf("update-since-1.0-en-a4").pages[-1].cards) == 1
    demo.write("errata.yaml", f'"1.0": {{minor: [cards/{key}]}}\n')
    result = demo.ok("errata", "demo")
    assert (result.out.count("the look"), result.err) == (0, "")
