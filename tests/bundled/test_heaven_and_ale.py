import re

import pytest
import yaml
from PIL import ImageStat

from tests.support.pdf import squeeze
from tests.support.project import ROOT, Project
from tools.automa.board import TRACK, Board
from tools.automa.cards import Action, Half
from tools.automa.rules import choose_action, play_action, side_in_use
from tools.wood import wood_svg

GAME = ROOT / "content" / "heaven-and-ale"
CARDS = yaml.safe_load((GAME / "cards.yaml").read_text(encoding="utf-8"))
NAMES = ("advance", "resource", "disc", "monk", "first-player", "ducats", "brewmaster", "resource-marker")
CAPTIONS = {
    "it": "avanza|cerca risorse|prossimo disco|prossimo monaco"
    "|primo giocatore|ducati|mastro birraio|segnalino risorsa",
    "en": "advance|seek resources|next disc|next monk|first player|ducats|brewmaster|resource marker",
}
NOTICE = {"it": "Valori ricostruiti", "en": "Reconstructed values"}


def letters(chars):
    return "".join(squeeze("".join(char.text for char in chars)).split())


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", ["it", "en"])
def test_each_card_has_its_actions_and_an_upside_down_half(printed, language, paper):
    pdf = printed(f"heaven-and-ale-cards-{language}-{paper}")
    captions = dict(zip(NAMES, CAPTIONS[language].replace(" ", "").split("|"), strict=True))
    assert [len(page.cards) for page in pdf.pages] == [9, 3]
    for card, values in zip(pdf.cards, CARDS, strict=True):
        assert card.cut.size == pytest.approx((63.5, 88.9), abs=0.01)
        assert f"Automa {values['id']} · rev. 0.1" in card.text
        assert NOTICE[language] in card.text
        for half, turn, edge in (("plain", 0, card.cut.top), ("wood", 180, card.cut.bottom)):
            for field, (near, far) in {"ahead": (3, 18), "behind": (18, 33), "bonus": (33, 41.4)}.items():
                chars = [
                    char
                    for char in card.chars
                    if char.text.strip() and near < abs(char.box.center[1] - edge) < far
                ]
                name, _, figure = values[half][field].partition(" ")
                assert {char.turn for char in chars} == {turn}
                assert sorted(letters(chars)) == sorted(figure + captions[name])
                assert min(char.points for char in chars) >= 8
        safe = card.cut.grown(-3)
        assert all(
            safe.holds(*char.box[:2]) and safe.holds(*char.box[2:])
            for char in card.chars
            if char.text.strip()
        )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_margin_has_a_true_ruler_and_the_advice(printed, paper):
    page = printed(f"heaven-and-ale-cards-en-{paper}").pages[0]
    assert "50 mm · Print at 100%" in page.text
    assert "Heaven & Ale · Automa cards · English" in page.text
    five = next(
        char
        for n, char in enumerate(page.chars)
        if letters(page.chars[n : n + 5]) == "50mm" and char.text == "5"
    )
    x, y = five.box.center
    beside = (x - 55, y - 1.2, x - 1.5, y + 1.2) if five.turn == 0 else (x - 0.6, y + 1.5, x + 1.2, y + 55)
    ruler = page.crop(beside, 508).convert("L").point(lambda level: 255 if level < 160 else 0).getbbox()
    assert max(ruler[2] - ruler[0], ruler[3] - ruler[1]) / 20 == pytest.approx(50.15, abs=0.1)


def test_wood_lies_behind_wood_on_one_shared_back(printed):
    front, back = printed("heaven-and-ale-cards-it-a4-duplex").pages[:2]
    assert {card.text for card in back.cards} == {"Automa Heaven & Ale"}
    width = front.size[0]
    cut = front.cards[0].cut

    def is_wood(page, x):
        red, _, blue = ImageStat.Stat(page.crop((x - 2, cut.top + 0.5, x + 2, cut.top + 2.5))).mean
        return red - blue > 80

    ends = (cut.left + 20, cut.right - 20)
    assert [is_wood(front, x) for x in ends] == [is_wood(back, width - x) for x in ends] == [True, False]


@pytest.mark.parametrize(
    ("language", "rulings"), [("it", "Chiarimenti di questa edizione"), ("en", "This edition’s rulings")]
)
def test_the_leaflet_has_our_rulings_the_notice_and_the_credits(printed, language, rulings):
    pdf = printed(f"heaven-and-ale-rules-{language}-a4")
    for phrase in (rulings, "Mauro Gibertoni", "Michael Kiesling", "Andreas Schmidt", "180°"):
        assert phrase in pdf.text
    assert re.search("una ricostruzione|a reconstruction", pdf.pages[0].text)
    assert "@" not in pdf.text
    assert [len(pdf.tagged("LI", found)) for found in pdf.tagged("L")[:2]] == [4, 11]


def test_one_setting_removes_the_notice(tmp_path):
    project = Project(tmp_path, "heaven-and-ale")
    project.edit("game.yaml", "show-notice: true", "show-notice: false")
    project.build("--lang", "en", "--layout", "fronts")
    assert "econstruct" not in project.pdf("complete-en-a4").text


def test_a_wrong_action_is_refused_with_its_line(tmp_path):
    project = Project(tmp_path, "heaven-and-ale")
    project.write(
        "cards.yaml",
        """\
        - id: 3
          plain: {ahead: advanse 1, behind: resource, bonus: ducats}
          wood: {ahead: disc 2, behind: monk}
        """,
    )
    problems = project.fails("check", "--lang", "it")
    assert "cards.yaml:2:18: “advanse” is not allowed here [cards/3/plain/ahead]" in problems
    assert "Did you mean “advance”?" in problems
    assert "“resource” takes a whole number" in problems
    assert "“disc” takes nothing after it" in problems
    assert "cards.yaml:3:9: the field “bonus” is missing" in problems
    assert "4 problems found" in problems


def test_the_worked_example_agrees_with_the_simulator(printed):
    example = yaml.safe_load((GAME / "rules.yaml").read_text(encoding="utf-8"))["example"]["blocks"]["move"][
        "example"
    ]
    spaces = dict(enumerate(example["spaces"].values(), 1))
    strip = " ".join(space["kind"][0].upper() for space in spaces.values())
    assert strip in TRACK
    stock = {
        n: s["holds"] if s["kind"] == "resource" else len(s["holds"])
        for n, s in spaces.items()
        if "holds" in s
    }
    at = {space["meeple"]: n for n, space in spaces.items() if "meeple" in space}
    board = Board(strip, stock)
    half = Half(Action.parse("monk"), Action.parse(example["action"]), "ducats")
    move = play_action(board, at["automa"], choose_action(half, automa=at["automa"], human=at["player"]))
    assert "stop" in spaces[move.space]
    assert (move.monks, move.discs, side_in_use(board, move.space)) == (0, 0, "wood")
    first, second = move.resources
    story = f"takes the {first} and {second} tiles, worth {first + second} points"
    assert story in printed("heaven-and-ale-rules-en-a4").text


def test_the_wood_is_what_its_tool_draws():
    assert (GAME / "art" / "wood.svg").read_text(encoding="utf-8") == wood_svg()
