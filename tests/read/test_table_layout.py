"""Sheets with more than a plain list: several tables, tallies, sums, groups and numbered columns."""

import csv
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.formats.spreadsheet.worksheet import Row, Worksheet
from rulepress.read.designs import DESIGNS
from rulepress.read.shapes import TEXT, ListOf, Record
from rulepress.read.tables import TableSettings, find_tables, read_table
from rulepress.read.tables.numbered import numbered_fields

FIELDS = ["id", "count", "title", "text", "type", "cost"]
MILLS = "Name,Cost,Effect\nMill,1,Grind a sack of corn.\nWell,2,Draw a pail of water.\n"
WINDS = "Name,Rounds,Effect\nGale,2,Every mill turns twice.\nCalm,1,No mill turns at all.\n"
TYPED = "Name,Type,,{}\nMill,Farm,,{}\nWell,Town,,{}\nBarn,Farm,,{}\nInn,Town,,{}\n"


def tables_of(text):
    sheet = Worksheet("cards.csv")
    for number, cells in enumerate(csv.reader(io.StringIO(text)), 1):
        sheet.add(Row(number, {at: cell for at, cell in enumerate(cells, 1) if cell}))
    return find_tables(sheet)


@pytest.fixture
def read(tmp_path):
    def read(data, fields=FIELDS, **stated):
        path = tmp_path / ("cards.csv" if isinstance(data, str) else "cards.xlsx")
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        problems = []
        table = read_table(path, TableSettings(**stated), fields, problems)
        return plain(table.cards) if table else None, problems

    return read


def plain(node):
    if isinstance(node.value, dict):
        return {name: plain(child) for name, child in node.value.items()}
    return node.value if isinstance(node.value, str) else [plain(child) for child in node.value]


@pytest.mark.parametrize(
    "text",
    [
        MILLS + "\nBarn,3,Keep a sack.\n\n\nInn,4,Rest.\n",
        MILLS + "\nGift,Free,Rest\nInn,4,Rest a while\n",
        MILLS + "\nTown cards\nGift,Free,Rest\nInn,4,Rest a while\n",
        MILLS + "\n" + MILLS,
        "Name,Type,Power\nBolt,Spell,\nZap,Spell,\n\nElf,Unit,None\nOrc,Ogre,2\nImp,Ogre,3\n",
        "Name,Qty\nElf,1\nOrc,2\n\nImp,3\nTotal,6\n",
        MILLS + "\nBlank card\n",
        MILLS.replace("\n", "\n\n"),
        "My game\n\nVersion two\n" + MILLS,
        "Name,Type\nMill,Effect\nWell,Ability\n\nKey,Effect\nLore,Ability\n",
        "Name,,Cost,,Effect\nMill,,1,,Grind.\n\nWell,,,,Draw.\nBarn,,3,,\n",
        TYPED.format("Power,Uses", "Fly,2", "Dig,1", ",", ","),
        TYPED.format("Notes", "", "", "too strong", ""),
        "Mill,,Grind a sack of corn.\nWell,,Draw a pail of water.\n\nInn,,Rest for one round.\n",
    ],
)
def test_spacers_keep_a_list_whole(text):
    assert len(tables_of(text)) == 1


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{MILLS}\n{WINDS}", {"Cost": "A1:C3", "Rounds": "A5:C7"}),
        (f"Mills\n{MILLS}\nWinds\n{WINDS}", {"Mills": "A1:C4", "Winds": "A6:C9"}),
        (f"Mills\n\n{MILLS}\nMore\n\n{MILLS}", {"Mills": "A1:C5", "More": "A7:C11"}),
        (f"Wind,Rounds\nGale,2\nCalm,1\n\n{MILLS}", {"Wind": "A1:B3", "Name": "A5:C7"}),
        (f"{MILLS}\nTuuli,Kesto,Voima\nMyrsky,kova,2\n", {"Name": "A1:C3", "Tuuli": "A5:C6"}),
        (f"{MILLS}\nType,Count\nFarm,2\nTown,3\n", {"Name": "A1:C3", "Type": "not A5:B7"}),
        (
            f"{MILLS}\nAll costs are in sacks of corn.\n",
            {"Name": "A1:C3", "All costs are in sacks of corn.": "not A5"},
        ),
        (f"{MILLS}\nFarms,2\nTowns,1\nTotal,3\n", {"Name": "A1:C3", "Farms": "not A5:B7"}),
        ("Name,,Type,Count\nMill,,a,1\nWell,,b,2\n,,c,3\n,,d,4\n", {"Name": "A1:A3", "Type": "not C1:D5"}),
        (f"Author,Ann\nVersion,two\n\n{MILLS}", {"Author": "not A1:B2", "Name": "A4:C6"}),
        (TYPED.format("Type,Count", "Farm,2", "Town,2", ",", ","), {"Name": "A1:B5", "Count": "not D1:E3"}),
        (TYPED.format(",", "Shares,", "Farm,0.5", "Town,0.5", ","), {"Name": "A1:B5", "Shares": "not D2:E4"}),
        (TYPED.format("Name,Cost", "Gale,2", "Calm,1", ",", ","), {"Type": "A1:B5", "Cost": "D1:E3"}),
        (TYPED.format("", "", "ask Bo", "", ""), {"Name": "A1:B5", "ask Bo": "not D3"}),
    ],
)
def test_blocks_are_tables(text, expected):
    found = {table.name: ("" if table.is_list else "not ") + table.area for table in tables_of(text)}
    assert found == expected


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.lists(
        st.lists(
            st.sampled_from(["", "", "", "Name", "Cost", "Total", "1", "2", "Mill", "Wood"]), max_size=6
        ),
        max_size=9,
    )
)
def test_every_cell_is_in_one_table(rows):
    tables = tables_of("\n".join(map(",".join, rows)))
    found = [(row.number, at) for table in tables for row in table.rows for at in row.cells]
    assert sorted(found) == [(y, x) for y, row in enumerate(rows, 1) for x, cell in enumerate(row, 1) if cell]


def test_a_table_is_found_again_when_the_one_above_grows(read):
    for more in ("", 'Barn,3,"Keep a sack.\n\nOr two."\n\nInn,4,Rest.\n'):
        cards, problems = read(f"{MILLS}{more}\nWinds\n{WINDS}", table="winds", ignore=("Rounds",))
        assert ([card["title"] for card in cards], problems) == (["Gale", "Calm"], [])
    assert "no table has the title" in read(MILLS, table="Winds")[1][0].message
    assert "both A1:C3 and A5:C7" in read(f"{MILLS}\n{WINDS}", table="Name")[1][0].message


def test_without_the_setting_a_sheet_is_one_list_and_a_second_table_is_named(read):
    cards, (problem,) = read(f"{MILLS}\n{WINDS}", header=1)
    assert [card["title"] for card in cards] == ["Mill", "Well", "Name", "Gale", "Calm"]
    assert problem.warning and problem.place[1:] == (5, 1) and "table: Cost" in problem.hint
    _, (problem,) = read(f"{WINDS}\n{MILLS}", header=5)
    assert problem.message == "rows 1 to 3 are left out, because the header is row 5"


def test_a_title_is_named_until_the_header_is_stated(read):
    assert [problem.place.line for problem in read(f"My game\n{MILLS}")[1]] == [1]
    assert read(f"My game\n{MILLS}", header=2)[1] == []


@pytest.mark.parametrize(
    "header",
    [
        ",Gives,,Needs,,\nName,Wood,Rope,Wood,Rope,Notes",
        "Name,Gives,,Needs,,Notes\n,Wood,Rope,Wood,Rope,",
        "Docks\n,Gives,,Needs,,\nName,Wood,Rope,Wood,Rope,Notes",
    ],
)
def test_a_header_of_two_rows(read, header):
    text = f"{header}\nJetty,1,,,2,\nFerry,,3,4,,\n"
    (table,) = tables_of(text)
    names = ["Name", "Gives Wood", "Gives Rope", "Needs Wood", "Needs Rope", "Notes"]
    assert list(table.header.cells.values()) == names
    fields = ["title", "gives-wood", "gives-rope", "needs-wood", "needs-rope"]
    cards, problems = read(
        text, fields, header=table.settings["header"], header_rows=table.settings["header-rows"]
    )
    assert (cards[0], problems) == ({"title": "Jetty", "gives-wood": "1", "needs-rope": "2"}, [])
    assert "two rows" in read(text, fields)[1][0].message


def test_merged_cells_bound_a_group(read):
    book = openpyxl.Workbook()
    for row in (["Name", "Players"], [None, 2, 3, "Cost"], ["Mill", 4, 5, 6], ["Well", 7, 8, 9]):
        book.active.append(row)
    book.active.merge_cells("A1:A2")
    book.active.merge_cells("B1:C1")
    book.save(out := io.BytesIO())
    cards, problems = read(out.getvalue(), ["title", "cost", "players-2", "players-3"], table="1")
    assert (cards[0], problems) == ({"title": "Mill", "cost": "6", "players-2": "4", "players-3": "5"}, [])


@pytest.mark.parametrize(
    ("rows", "cards"),
    [
        ("a,1,3\nb,2,2\n\n,,5", 2),
        ("a,1,3\nb,2,2\n,3,", 2),
        ("a,1,3\nb,2,2\nSubtotal,,5\nc,1,4\nSubtotal,,4\nTotal cards:,,9", 3),
        ("a,1,3\nb,2,2\nTotal War,3,5", 3),
        ("a,1,3\nb,2,2\n,7,1", 3),
        (",1,1\n,2,1\n,3,1", 3),
    ],
)
def test_a_sum_is_no_card(read, rows, cards):
    found, problems = read(f"Name,Cost,Qty\n{rows}")
    assert len(found) == cards and len(problems) == (len(rows.split()) > cards and "War" not in rows)
    assert read(f"Name,Cost,Qty\n{rows}", ignore=("(sums)",)) == (found, [])


def test_a_new_column_is_named_until_it_is_ignored(read):
    text = "Title,Notes,Attack,Type\nPier,old,7,Dock"
    stated = {"columns": {"title": "Title"}, "designed": True}
    _, (problem,) = read(text, ignore=("Notes",), **stated)
    assert problem.place[1:] == (1, 3) and "“Attack”" in problem.message
    assert "`stats`" in problem.hint and "ignore: [Notes, Attack]" in problem.hint
    assert read(text, ignore=("Notes", "C", "type", "Gone"), **stated) == ([{"title": "Pier"}], [])


def test_one_fault_in_many_rows_is_one_message(read):
    text = "Name,Type\n" + "".join(f"card {n},#N/A\n" for n in range(50))
    (error,) = read(text)[1]
    cards, (warning,) = read(text, warn_of_bad_cells=True)
    assert not error.warning and warning.warning and "B2 (like 49 more)" in warning.message
    assert cards[0] == {"title": "card 0"}
    assert read(text, empty=("#N/A",)) == (cards, [])


def test_numbered_columns_are_a_list(read):
    text = "Title,Action 10,If 2,Then 2,Action,Second action 1,Extra\nRival,Pass,Ahead,Build,,Rest,3"
    cards, problems = read(text, shape=DESIGNS["split"], columns={"rows.2.figure": "Extra"})
    rows = [{"condition": "Ahead", "action": "Build", "figure": "3"}, {"action": "Pass"}]
    assert (cards, problems) == (
        [{"title": "Rival", "rows": rows, "second": {"rows": [{"action": "Rest"}]}}],
        [],
    )
    shape = Record({"abilities": ListOf(TEXT), "steps": ListOf(Record({"who": TEXT}))})
    found = numbered_fields(["Ability #2", "1. Who", "step_02_who", "Level 3"], shape)
    assert found == {"Ability #2": "abilities.2", "1. Who": "steps.1.who", "step_02_who": "steps.2.who"}
    assert numbered_fields(["Action", "Number"], DESIGNS["split"]) == {}


def decks(game, text, **entries):
    game.write("cards.csv", text)
    lines = [
        f"  {name}: {{kind: deck, stamp: false, source: cards.csv, {it}}}\n" for name, it in entries.items()
    ]
    game.write("game.yaml", "title: Ferry\nlanguage: en\ndocuments:\n" + "".join(lines))
    return game.build().err


def test_a_table_is_named_until_a_deck_reads_or_ignores_it(game):
    text, mills = f"Mills\n{MILLS}\nWinds\n{WINDS}", "design: classic, read: {table: Mills}"
    assert decks(game, text, mills=mills).count("no deck reads A6:C9") == 1
    assert not decks(game, text, mills="design: classic, read: {table: Mills, ignore: Winds}")
    assert not decks(game, text, mills=mills, winds="design: classic, stats: rounds, read: {table: Winds}")
    assert ["Gale" in card.text for card in game.printed("winds").cards] == [True, False]


def test_an_automa_prints_from_a_spreadsheet(game):
    text = "Title,Condition 1,Action 1,Condition 2,Move\nRival,If ahead,Advance,Otherwise,Draw"
    assert not decks(game, text, cards="design: split, read: {columns: {rows.2.action: Move}}")
    (card,) = game.printed("cards").cards
    places = [card.text.lower().index(word) for word in ("ahead", "advance", "otherwise", "draw")]
    assert places == sorted(places)


def test_stray_braces_print_as_typed(game):
    text = "Name,Text\nLeaf,Pay {} or {2/W}\nTwig,Take {3} and {gold} or {"
    assert decks(game, text, cards="design: classic, read: {bad-cells: warn}").count("warning") == 1
    leaf, twig = (card.text for card in game.printed("cards").cards)
    assert "Pay {} or {2/W}" in leaf and "Take 3 and {gold} or {" in twig
