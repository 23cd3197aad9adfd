"""A deck played on the published site, from a folder and on a phone."""

import shutil
from collections import Counter

import pytest

from tests.support.browser import expect, fits_its_window, loaded, watched_page
from tests.support.project import Project

GAME = """\
title: Rival
language: en
notice: Not tested <yet>
editions: [{papers: [a4]}]
documents:
  cards: {kind: deck, title: Moves, source: cards.yaml, design: split, upside-down: true, draw-pile: true}
  quiz: {kind: deck, title: Quiz, source: quiz.yaml, design: prompt, upside-down: true, draw-pile: true}
  plain: {kind: deck, title: Plain, source: plain.yaml, draw-pile: true}
  days: {kind: deck, title: Days, source: days.yaml, design: classic, draw-pile: true}
"""
HALVES = "rows: [{action: Walk}], second: {rows: [{action: Run}]}"
DECK = Counter({"Fox </script>": 3, "Owl": 1, "Elk": 1})


def card_list(deck):
    return "".join(f"- {{title: '{title}', count: {count}, {HALVES}}}\n" for title, count in deck.items())


@pytest.fixture(scope="module")
def rival(tmp_path_factory, own_cache):
    project = Project(tmp_path_factory.mktemp("rival"))
    project.write("game.yaml", GAME)
    project.write("cards.yaml", card_list(DECK))
    project.write("quiz.yaml", "- {text: 'Who hoots?', answer: The owl}\n")
    project.write("plain.yaml", "- {title: Rain, back: Wet}\n")
    project.write("days.yaml", "- {title: Day, back: {title: Night}}\n")
    project.ok("publish", "--jobs", 1)
    return project


def address(project, name):
    return (project.root / "output/_site/games/demo/en" / name).as_uri()


@pytest.fixture
def page(browser, rival):
    with watched_page(browser, "file://", 360, 640) as tab:
        tab.goto(address(rival, "play-cards.html"))
        yield tab


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name).press("Enter")


def draw(page):
    press(page, "Draw a card")
    return page.locator("#drawn img").get_attribute("alt")


def left(page):
    return int(page.locator("#left").inner_text())


def is_turned(page, selector):
    return page.locator(selector).evaluate(
        """async it => {
            await Promise.all(it.getAnimations().map(animation => animation.finished));
            return getComputedStyle(it).rotate === "180deg";
        }"""
    )


def test_every_copy_is_drawn_once_and_the_order_varies(page, rival):
    page.goto(address(rival, "index.html"))
    page.get_by_role("link", name="Play on the screen: Moves").click()
    expect(page.get_by_text("Not tested <yet>")).to_be_visible()
    loaded(page.locator("#pile img"))
    assert left(page) == 5
    assert Counter(draw(page) for _ in range(5)) == DECK
    assert left(page) == 0
    loaded(page.locator("#drawn img"))
    assert fits_its_window(page)
    for button in page.get_by_role("button").all():
        expect(button).to_be_in_viewport(ratio=1)
    page.get_by_text("Discards: 4").click()
    expect(page.locator("#discard-list img")).to_have_count(4)
    tops = page.evaluate(
        """() => Array.from({length: 200}, () => {
            for (const id of ["shuffle", "draw"]) document.getElementById(id).click();
            return document.querySelector("#drawn img").alt;
        })"""
    )
    assert set(tops) == set(DECK)


def test_a_turn_holds_for_later_cards_and_until_all_are_shuffled(page):
    draw(page)
    press(page, "Turn the deck")
    assert is_turned(page, "#pile")
    assert not is_turned(page, "#drawn img")
    expect(page.get_by_role("status")).to_contain_text("Left: 4 Turned")
    for _ in range(4):
        draw(page)
    assert is_turned(page, "#drawn img")
    press(page, "Shuffle the discards")
    assert (left(page), is_turned(page, "#pile")) == (5, True)
    press(page, "Shuffle all")
    assert (left(page), is_turned(page, "#pile")) == (5, False)


def test_everything_can_be_taken_back_after_a_reload(page):
    drawn = [draw(page) for _ in range(4)]
    press(page, "Turn the deck", "Shuffle all")
    page.reload()
    press(page, "Take back")
    assert (left(page), is_turned(page, "#pile")) == (1, True)
    press(page, *["Take back"] * 6)
    expect(page.get_by_role("button", name="Take back")).to_be_disabled()
    assert (left(page), is_turned(page, "#pile")) == (5, False)
    assert [draw(page) for _ in range(4)] == drawn


def test_only_what_has_an_upside_down_part_is_turned(page, rival):
    draw(page)
    page.goto(address(rival, "play-plain.html"))
    assert page.get_by_role("button").all_inner_texts() == ["Draw a card", "Take back", "Shuffle all"]
    assert draw(page) == "Rain"
    page.goto(address(rival, "play-quiz.html"))
    press(page, "Draw a card", "Turn the card")
    assert is_turned(page, "#drawn img")
    assert not is_turned(page, "#pile")


def test_a_drawn_card_shows_its_second_face(page, rival):
    page.goto(address(rival, "play-days.html"))
    back = loaded(page.locator("#pile img"))
    draw(page)
    assert loaded(page.locator("#drawn img")) != back
    press(page, "Show its other side")
    assert loaded(page.locator("#drawn img")) == back


def test_a_pile_with_a_faulty_card_is_left_out(tmp_path):
    project = Project(tmp_path)
    project.append("game.yaml", "  long: {kind: deck, source: long.yaml, draw-pile: true}\n")
    project.append("game.yaml", "editions: [{documents: [cards], papers: [a4]}]\n")
    project.write("long.yaml", f"- {{title: Saga, text: {'word ' * 600}}}\n")
    assert "the draw pile “long” is left out" in project.ok("publish", "--jobs", 1).out
    assert not list(tmp_path.rglob("play-*.html"))


def test_a_game_goes_on_with_a_republished_deck(page, rival, tmp_path):
    project = Project(tmp_path)
    shutil.copytree(rival.root, tmp_path, dirs_exist_ok=True)
    page.goto(address(project, "play-cards.html"))
    press(page, "Turn the deck", *["Draw a card"] * 5)
    project.write("cards.yaml", card_list({"Fox </script>": 1, "Owl": 2, "Bee": 1}))
    project.ok("publish", "--jobs", 1)
    page.reload()
    expect(page.get_by_text("The deck has changed")).to_be_visible()
    assert (left(page), is_turned(page, "#pile")) == (2, True)
    assert {draw(page), draw(page)} == {"Owl", "Bee"}
    press(page, *["Take back"] * 4)
    assert left(page) == 4


@pytest.mark.parametrize("stored", ["{", "[]", "[null]", '[{"order": [7], "moves": ["draw", "draw"]}]'])
def test_a_damaged_game_gives_a_whole_pile(page, stored):
    draw(page)
    page.evaluate("stored => localStorage.setItem(localStorage.key(0), stored)", stored)
    page.reload()
    assert left(page) == 5


def test_a_browser_that_stores_nothing_still_plays(page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    press(page, "Draw a card", "Draw a card")
    assert left(page) == 3
    expect(page.get_by_text("cannot save your game")).to_be_visible()


def test_the_setting_outdates_no_card(tmp_path):
    project = Project(tmp_path)
    project.ok("release", "demo", "1.0", "--jobs", 1)
    project.build("--jobs", 1)
    before = project.files()["demo-cards-it-a4.pdf"]
    project.append("game.yaml", "    draw-pile: true\n")
    project.build("--jobs", 1)
    assert project.files()["demo-cards-it-a4.pdf"] == before
