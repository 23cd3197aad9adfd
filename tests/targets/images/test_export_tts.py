"""Tabletop Simulator decks, read back the way the game cuts them."""

import json
from functools import cache
from pathlib import Path

import pytest
from PIL import Image

from rulepress.model.sizes import CARD_SIZES, Size
from rulepress.targets.images.tts_sheets import cell_for, grid_for

GREEN, BLUE = (0, 255, 0), (0, 0, 255)


def numbered(count):
    return "".join(f"- {{id: c{n}, title: Card {n}, color: '#{n + 100:02x}8000'}}\n" for n in range(count))


def saved_object(folder):
    (thing,) = json.loads((folder / f"{folder.name}.json").read_bytes())["ObjectStates"]
    return thing


@pytest.fixture
def colors():
    """Gives a card's front and back colors, each of which must reach all corners of its cell."""

    @cache
    def load(url):
        with Image.open(Path("/", url.removeprefix("file:///"))) as image:
            assert max(image.size) <= 4096
            return image.copy()

    def color(url, columns, rows, slot):
        image = load(url)
        assert columns <= 10 and rows <= 7 and slot < columns * rows
        assert image.width % columns == image.height % rows == 0
        width, height = image.width // columns, image.height // rows
        assert width / height == pytest.approx(63.5 / 88.9, abs=0.002)
        left, top = slot % columns * width, slot // columns * height
        (found,) = {image.getpixel((left + x, top + y)) for x in (0, width - 1) for y in (0, height - 1)}
        return found

    def both(card):
        number, slot = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(number)]
        assert sheet["BackIsHidden"] is True
        cell = (sheet["NumWidth"], sheet["NumHeight"], slot)
        back_cell = cell if sheet["UniqueBack"] else (1, 1, 0)
        return color(sheet["FaceURL"], *cell), color(sheet["BackURL"], *back_cell)

    return both


@pytest.mark.parametrize(("count", "grids"), [(69, [(10, 7)]), (70, [(10, 7)]), (71, [(10, 7), (2, 2)])])
def test_each_card_is_in_its_cell(write_deck, export, colors, count, grids):
    write_deck(numbered(count))
    deck = saved_object(export("tts"))
    cards = deck["ContainedObjects"]
    assert deck["Name"] == "DeckCustom"
    assert [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in deck["CustomDeck"].values()] == grids
    first = int(next(iter(deck["CustomDeck"]))) * 100
    assert (
        deck["DeckIDs"]
        == [card["CardID"] for card in cards]
        == [first + n for n in (*range(70), 100)][:count]
    )
    assert all(card["CustomDeck"].items() <= deck["CustomDeck"].items() for card in cards)
    assert [card["Nickname"] for card in cards] == [f"Card {n}" for n in range(count)]
    assert [colors(card) for card in cards] == [((n + 100, 128, 0), BLUE) for n in range(count)]


def test_a_lone_card_is_no_deck(write_deck, export, colors):
    write_deck(numbered(1))
    card = saved_object(export("tts"))
    assert (card["Name"], card["Nickname"]) == ("CardCustom", "Card 0")
    assert [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in card["CustomDeck"].values()] == [(1, 1)]
    assert colors(card) == ((100, 128, 0), BLUE)


def test_copies_share_a_cell_and_backs_follow_their_cards(write_deck, export, colors):
    write_deck(
        "- {id: a, title: A **bold** one, color: '#110000', count: 2}\n"
        "- {id: b, text: No title, color: '#220000', back: Green}\n"
    )
    deck = saved_object(export("tts"))
    assert [number % 100 for number in deck["DeckIDs"]] == [0, 0, 1]
    assert [(card["Nickname"], *colors(card)) for card in deck["ContainedObjects"]] == [
        ("A bold one", (17, 0, 0), BLUE),
        ("A bold one", (17, 0, 0), BLUE),
        ("b", (34, 0, 0), GREEN),
    ]


@pytest.mark.parametrize("base", ["https://example.com/my cards/", "https://example.com/my%20cards"])
def test_hosted_urls_are_quoted_once(write_deck, export, base):
    write_deck(numbered(1), deck="città")
    folder = export("tts", "--base-url", base).with_name("demo-città-en")
    (sheet,) = saved_object(folder)["CustomDeck"].values()
    (image,) = folder.glob("demo-città-en-fronts-1-*.png")
    assert sheet["FaceURL"] == f"https://example.com/my%20cards/{image.name.replace('à', '%C3%A0')}"


def test_a_changed_sheet_gets_a_new_address_and_the_old_one_goes(write_deck, export):
    def addresses(cards):
        write_deck(cards)
        folder = export("tts")
        (sheet,) = saved_object(folder)["CustomDeck"].values()
        assert len(list(folder.glob("*.png"))) == 2
        return sheet["FaceURL"], sheet["BackURL"]

    first, changed, again = map(
        addresses, (numbered(2), numbered(2).replace("658000", "650000"), numbered(2))
    )
    assert first == again and first[0] != changed[0] and first[1] == changed[1]


@pytest.mark.parametrize(("size", "scale"), [("poker", 1), ("44x63", 0.709), ("70x120", 1.35)])
def test_cards_keep_their_relative_size_and_tell_their_text(write_deck, export, size, scale):
    write_deck("- {title: Well, text: 'Draw **{2}** cards.', count: 2}\n", size, flat=False)
    deck = saved_object(export("tts"))
    for thing in (deck, *deck["ContainedObjects"]):
        assert [thing["Transform"][f"scale{axis}"] for axis in "XYZ"] == [scale, 1, scale]
    assert deck["ContainedObjects"][0]["Description"] == "Draw 2 cards."


def test_local_urls_survive_an_odd_folder(write_deck, export, colors, tmp_path):
    write_deck(numbered(1))
    export("tts", "--out", str(tmp_path / "my #1 è"))
    assert colors(saved_object(tmp_path / "my #1 è/demo/tts/demo-cards-en"))[1] == BLUE


def test_no_two_decks_share_an_id(write_deck, export):
    game = write_deck(numbered(2))
    with (game / "game.yaml").open("a") as settings:
        settings.write("  more: {kind: deck, source: cards.yaml, template: flat}\n")
    export("tts", "--low-ink")
    ids = [id for folder in export("tts").parent.glob("demo-*") for id in saved_object(folder)["CustomDeck"]]
    assert len(set(ids)) == len(ids) == 4


@pytest.mark.parametrize("size", [*CARD_SIZES.values(), Size(15, 1200), Size(1200, 15), Size(1200, 1200)])
def test_every_sheet_of_every_deck_fits(size):
    for count in range(1, 71):
        cell = cell_for(size, count)
        for cards in {1, count}:
            columns, rows = grid_for(cell, cards)
            assert 2 <= columns <= 10 and 2 <= rows <= 7 and columns * rows >= cards
            assert max(columns * cell.width, rows * cell.height) <= 4096
