import re

import pytest
import yaml
from PIL import ImageStat

from tests.support.pdf import squeeze
from tests.support.project import ROOT, Project, run
from tests.tools.automa.support import GAME, IS_RECONSTRUCTION
from tools.automa.board import TRACK, Board
from tools.automa.cards import Action, Half
from tools.automa.rules import choose_action, play_action, side_in_use
from tools.wood import wood_svg

CARDS = yaml.safe_load((GAME / "cards.yaml").read_text(encoding="utf-8"))
RULES = yaml.safe_load((GAME / "rules.yaml").read_text(encoding="utf-8"))
NAMES = ("advance", "resource", "disc", "monk", "first-player", "ducats", "brewmaster", "resource-marker")
CAPTIONS = {
    "it": "avanza|cerca risorse|prossimo disco|prossimo monaco"
    "|primo giocatore|ducati|mastro birraio|segnalino risorsa",
    "en": "advance|seek resources|next disc|next monk|first player|ducats|brewmaster|resource marker",
}
CONDITIONS = {
    "it": {"ahead": "sedavanti", "behind": "altrimenti"},
    "en": {"ahead": "it’sahead", "behind": "otherwise"},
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
        assert f"Automa {values['id']} · rev. " in card.text
        assert (NOTICE[language] in card.text) == IS_RECONSTRUCTION
        for half, turn, edge in (("plain", 0, card.cut.top), ("wood", 180, card.cut.bottom)):
            for field, (near, far) in {"ahead": (7, 19), "behind": (19, 32), "bonus": (32, 40)}.items():
                chars = [
                    char
                    for char in card.chars
                    if char.text.strip() and near < abs(char.box.center[1] - edge) < far
                ]
                name, _, figure = values[half][field].partition(" ")
                assert {char.turn for char in chars} == {turn}
                assert sorted(letters(chars)) == sorted(
                    figure + captions[name] + CONDITIONS[language].get(field, "")
                )
                assert min(char.points for char in chars) >= 7.99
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
        red, _, _ = ImageStat.Stat(page.crop((x - 2, cut.top + 4.6, x + 2, cut.top + 5.4))).mean
        return red < 130

    ends = (cut.left + 30, cut.right - 30)
    assert [is_wood(front, x) for x in ends] == [is_wood(back, width - x) for x in ends] == [True, False]


@pytest.mark.parametrize(
    ("language", "rulings"), [("it", "Chiarimenti di questa edizione"), ("en", "This edition’s rulings")]
)
def test_the_leaflet_has_our_rulings_the_notice_and_the_credits(printed, language, rulings):
    pdf = printed(f"heaven-and-ale-rules-{language}-a4")
    for phrase in (rulings, "Mauro Gibertoni", "Michael Kiesling", "Andreas Schmidt", "180°"):
        assert phrase in pdf.text
    for page in pdf.pages:
        assert bool(re.search("una ricostruzione|a reconstruction", page.text)) == IS_RECONSTRUCTION
    assert "@" not in pdf.text
    assert [len(pdf.tagged("LI", found)) for found in pdf.tagged("L")[:2]] == [4, 12]


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        (
            "it",
            "Se inizi tu la partita, metti|Chi occupa il bonus primo giocatore inizia il round successivo"
            "|si scarta dopo la mossa|non riscuote mai un bonus|solo perché non c’è niente da prendere"
            "|mazzo di 12 carte|solo le botti grandi|ne prende uno solo|la vittoria è condivisa",
        ),
        (
            "en",
            "If you start the game, put"
            "|Whoever is on the first player bonus starts the next round"
            "|is discarded after the move|never collects a bonus|only because there is nothing to take"
            "|deck of 12 cards|only the large barrels|takes only one|you share the win",
        ),
    ],
)
def test_the_leaflet_answers_what_a_first_game_asks(printed, language, sentences):
    text = printed(f"heaven-and-ale-rules-{language}-letter").text
    assert [sentence for sentence in sentences.split("|") if sentence not in text] == []
    assert not re.search("ricompensa|reward", text)


@pytest.mark.parametrize("edition", ["it-a4", "it-letter", "en-a4", "en-letter"])
def test_the_rules_fold_into_one_sheet_and_are_never_under_8_pt(printed, edition):
    booklet = printed(f"heaven-and-ale-rules-{edition}-booklet")
    assert len(booklet.pages) == 2
    # Only the footer and the pictured cards are smaller, and they have none of these words.
    for pdf in (booklet, printed(f"heaven-and-ale-rules-{edition}")):
        for page in pdf.pages:
            small = letters(char for char in page.chars if char.points < 7.99)
            assert not re.search("mazzo|deck|spazi|space|Gibertoni", small)


@pytest.mark.parametrize("edition", ["it-a4", "en-letter"])
def test_reference_cards_fill_the_second_sheet(printed, edition):
    sheets = printed(f"heaven-and-ale-complete-{edition}").pages[2:]
    assert [len(page.cards) for page in sheets] == [9, 9]
    for card in sheets[1].cards[3:]:
        body = [
            char for char in card.chars if char.text.strip() and char.box.center[1] < card.cut.bottom - 6.3
        ]
        assert min(char.points for char in body) == pytest.approx(8, abs=0.01)
    backs = printed(f"heaven-and-ale-complete-{edition}-duplex").pages[3::2]
    texts = [card.text for page in backs for card in page.cards]
    assert (len(texts), texts.count("Automa Heaven & Ale")) == (18, 12)


def test_a_rule_changed_in_the_leaflet_reaches_the_reference_cards(tmp_path):
    project = Project(tmp_path, "heaven-and-ale")
    project.edit("rules.yaml", "salta quelli vuoti", "ignora quelli vuoti")
    project.edit("rules.yaml", "senza cambiarne il verso", "con cura")
    project.build("--lang", "it", "--only", "reference")
    cards = project.pdf("reference-it-a4").cards
    assert "ignora quelli vuoti" in cards[1].text
    assert "rimescola gli scarti con cura" in cards[4].text


def test_the_reference_cards_type_no_sentence_of_their_own():
    source = (GAME / "reference.yaml").read_text(encoding="utf-8")
    typed = re.sub(r"#.*|\{[@:][^}]*\}|\w+\.svg", "", source)
    assert "." not in typed


@pytest.mark.parametrize(
    ("language", "key", "marked"),
    [
        ("it", "† Chiarimenti nostri", "pescata.†|tutte.†|riscuoterlo.†|successivo.†|valore†"),
        ("en", "† Our rulings", "you drew.†|them all.†|collect it.†|next round.†|its value†"),
    ],
)
def test_our_rulings_are_marked_outside_their_box(printed, language, key, marked):
    leaflet, reference = (printed(f"heaven-and-ale-{name}-{language}-a4") for name in ("rules", "reference"))
    for pdf in (leaflet, reference):
        assert [phrase for phrase in marked.split("|") if phrase not in pdf.text] == []
    assert key in leaflet.pages[0].text
    assert [key in card.text for card in reference.cards] == ["†" in card.text for card in reference.cards]


def test_the_box_holds_paper_prints_sleeved_over_spare_cards():
    box = yaml.safe_load((GAME / "game.yaml").read_text(encoding="utf-8"))["documents"]["box"]
    cards = len(CARDS) + len(yaml.safe_load((GAME / "reference.yaml").read_text(encoding="utf-8")))
    # A card in a thick sleeve, between a paper front and a paper back.
    assert box["sleeves"] == "thick"
    assert box["depth"] >= cards * (0.53 + 2 * 0.1) + 0.5


def test_every_card_and_back_has_the_same_dark_border(printed):
    for page in printed("heaven-and-ale-complete-en-a4-duplex").pages[4:6]:
        for card in page.cards:
            left, top, right, bottom = card.cut.grown(-2.7)
            for strip in ((left - 3, top - 3, right + 3, top), (right, top, right + 3, bottom + 3)):
                assert page.crop(strip, 150).convert("L").getextrema()[1] < 50


def test_the_picture_of_the_track_is_the_simulators_track():
    route = RULES["track"]["blocks"]["map"]["route"]
    assert " ".join(kind[0].upper() for kind in route["out"] + route["home"]) == TRACK
    assert route["out"].index("barrel") + 1 == len(route["out"]) == 14


@pytest.mark.skipif(not IS_RECONSTRUCTION, reason="the original cards differ from those of 0.1")
@pytest.mark.parametrize("revision", ["0.1", "0.2"])
def test_owners_of_an_earlier_revision_replace_no_card(tmp_path, revision):
    result = run("-C", ROOT, "errata", "heaven-and-ale", "--since", revision, "--out", tmp_path)
    assert result.out.count(f"no changes since {revision}") == 2
    assert not list(tmp_path.iterdir())


def test_an_owner_types_in_other_values_and_removes_the_notice(tmp_path):
    project = Project(tmp_path, "heaven-and-ale")
    half = {"ahead": "monk", "behind": "advance 6", "bonus": "ducats"}
    cards = [{"id": number, "plain": dict(half), "wood": dict(half)} for number in range(1, 13)]
    project.write("cards.yaml", yaml.safe_dump(cards))
    project.write("game.yaml", project.read("game.yaml").replace("show-notice: true", "show-notice: false"))
    result = project.build("--lang", "en", "--layout", "fronts", "--only", "complete", "--only", "box")
    assert "warning" not in result.err
    complete = project.pdf("complete-en-a4")
    assert "econstruct" not in complete.text + project.pdf("box-en-a4").text
    # Card 2 would now contradict the example, so the example's action stands alone.
    assert complete.pages[1].text.count("seek resources 2") == 2
    assert "next monk" not in complete.pages[1].text


@pytest.mark.parametrize("action", ["advance 0", "advance 7", "resource 12"])
def test_a_figure_outside_the_range_is_refused(tmp_path, action):
    project = Project(tmp_path, "heaven-and-ale")
    cards = [CARDS[0] | {"wood": CARDS[0]["wood"] | {"ahead": action}}, *CARDS[1:]]
    project.write("cards.yaml", yaml.safe_dump(cards))
    problems = project.fails("check", "--lang", "it")
    assert re.search(r"cards.yaml:\d+:\d+: .* from 1 to 6.*\[cards/1/wood/ahead\]", problems)


def test_a_wrong_action_is_refused_with_its_line(tmp_path):
    project = Project(tmp_path, "heaven-and-ale")
    project.write(
        "cards.yaml",
        """\
        - id: 3
          plain: {ahead: advanse 1, behind: resource, bonus: ducats}
          wood: {ahead: disc 2, behind: monk}
        - {id: 1, plain: &half {ahead: disc, behind: monk, bonus: ducats}, wood: *half}
        - {id: 2, plain: *half, wood: *half}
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
    example = RULES["example"]["blocks"]["move"]["scene"]
    spaces = dict(enumerate(example["spaces"].values(), 1))
    strip = " ".join(space["kind"][0].upper() for space in spaces.values())
    assert strip in TRACK
    stock = {
        n: list(s["holds"].values()) if s["kind"] == "resource" else len(s["holds"])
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
    story = f"takes the {first} and {second} tiles,† worth {first + second} points"
    assert story in printed("heaven-and-ale-rules-en-a4").text


def test_the_wood_is_what_its_tool_draws():
    assert (GAME / "art" / "wood.svg").read_text(encoding="utf-8") == wood_svg()
