from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.automa.cardfile import format_cards, read_cards
from tools.automa.cards import Card
from tools.automa.files import FileError

from .support import half

CARD = """\
- id: 1
  plain: {ahead: advance 1, behind: resource 3, bonus: ducats}
  wood:  {ahead: disc,      behind: monk,       bonus: first-player}
"""
PLAIN, WOOD = half("advance 1", "resource 3"), half("disc", "monk", "first-player")


def read(folder: Path, content: str | bytes) -> tuple[Card, ...]:
    path = folder / "cards.yaml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_cards(path)


def problems(folder: Path, content: str | bytes) -> list[str]:
    with pytest.raises(FileError) as caught:
        read(folder, content)
    return [line.removeprefix(f"{folder / 'cards.yaml'}:") for line in str(caught.value).splitlines()]


@pytest.mark.parametrize("content", [CARD, "\ufeff" + CARD.replace("\n", "\r\n")], ids=["Unix", "Notepad"])
def test_a_card_is_read(tmp_path, content):
    assert read(tmp_path, content) == (Card("1", PLAIN, WOOD),)


def test_a_count_is_kept_and_a_count_of_zero_leaves_the_card_out(tmp_path):
    content = CARD + "  count: 3\n" + CARD.replace("id: 1", "id: 2") + "  count: 0\n"
    assert read(tmp_path, content) == (Card("1", PLAIN, WOOD, count=3),)


def test_formatted_cards_read_back_the_same(tmp_path):
    cards = (Card("1", PLAIN, WOOD), Card('l\'abate: "a\\b"', WOOD, PLAIN, count=2))
    assert read(tmp_path, format_cards(cards)) == cards


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (CARD.replace("advance 1", "advance 7"), "2:18: 'advance 7' is not an action"),
        (CARD.replace("disc", "disc 2"), "3:18: 'disc 2' is not an action"),
        (CARD.replace("ducats", "gold"), "2:56: 'gold' is not a bonus"),
        (CARD.replace(", bonus: ducats", ""), "2:10: 'bonus' is missing"),
        (CARD.replace("advance 1", "[]"), "2:18: expected a word or a number"),
        (CARD + "  colour: red\n", "4:3: unknown field 'colour'"),
        (CARD + "  id: 2\n", "4:3: 'id' is given twice"),
        (CARD + "  count: two\n", "4:10: 'two' is not a count"),
        (CARD + "  count: -1\n", "4:10: '-1' is not a count"),
        (CARD + "  count: 0\n", "1:1: the deck is empty"),
        (CARD + CARD, "4:7: another card has the id '1'"),
        ("- card\n", "1:3: expected the fields id, plain, wood"),
        ("id: 1\n", "1:1: expected a list of cards"),
        ("# nothing\n", "1:1: the file holds no cards"),
        ("- id: 1\n\tplain: x\n", "2:1: not valid YAML"),
        ("- id: \x00\n", "1:7: special characters"),
        pytest.param("[" * 600, "1:1: not valid YAML", id="endless nesting"),
        ("#\n# metà".encode("latin-1"), "2:6: the file is not UTF-8"),
    ],
)
def test_a_fault_is_reported_where_it_is(tmp_path, content, expected):
    (problem,) = problems(tmp_path, content)
    assert problem.startswith(expected)


def test_all_faults_are_reported_at_once(tmp_path):
    found = problems(tmp_path, CARD.replace("ducats", "gold").replace("disc", "disk"))
    assert [problem.split(": ")[0] for problem in found] == ["2:56", "3:18"]


@settings(deadline=None, max_examples=150, derandomize=True, database=None)
@given(
    start=st.integers(0, len(CARD)), length=st.integers(0, 9), typo=st.text("-:,{}[]&*!#'\"\n a1", max_size=4)
)
def test_a_typo_gives_cards_or_a_located_problem(tmp_path_factory, start, length, typo):
    try:
        assert read(tmp_path_factory.getbasetemp(), CARD[:start] + typo + CARD[start + length :])
    except FileError as error:
        assert "cards.yaml:" in str(error)
