import contextlib
import csv
import datetime
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from odf import table as odf_table
from odf.opendocument import OpenDocumentSpreadsheet
from odf.text import P

from rulepress.formats.spreadsheet.format_codes import UnknownFormatError
from rulepress.formats.spreadsheet.number_formats import shown_number
from rulepress.model import limits
from rulepress.model.problems import has_errors
from rulepress.read.tables import TableSettings, column_field, read_table
from rulepress.read.tables.names import NAMES, guess_language

FIELDS = ["id", "title", "text", "count", "back", "back-image", "image", "cost", "type", "color"]
ROWS = [["Title", "Text", "Qty"], ["Città", 'Pay 1, then;\nsay "hi"', 2], ["Well", "Draw", None]]
CARDS = [
    {"title": "Città", "text": 'Pay 1, then;\nsay "hi"', "count": "2"},
    {"title": "Well", "text": "Draw"},
]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Gives the cards, the problems and the table, and checks that its settings read the same again."""
    folder = tmp_path_factory.mktemp("tables")

    def read(data, suffix=".csv", **given):
        path = folder / f"cards{suffix}"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        problems = []
        table = read_table(path, TableSettings(**given), FIELDS, problems)
        if table is None:
            assert has_errors(problems)
            return None, problems, None
        again = []
        assert read_table(path, table.settings, FIELDS, again) == table
        assert not [problem for problem in again if problem.warning and "onfirm" in problem.hint]
        cards = [{field: node.value for field, node in card.value.items()} for card in table.cards.value]
        return cards, problems, table

    return read


def as_csv(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return out.getvalue()


def as_xlsx(rows, change=lambda book: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(out := io.BytesIO())
    return out.getvalue()


def as_ods(rows):
    document, sheet = OpenDocumentSpreadsheet(), odf_table.Table(name="Cards")
    for values in rows:
        sheet.addElement(row := odf_table.TableRow())
        for value in values:
            typed = {"valuetype": "float", "value": float(value)} if isinstance(value, int) else {}
            row.addElement(cell := odf_table.TableCell(**typed))
            for line in value.split("\n") if isinstance(value, str) else []:
                cell.addElement(P(text=line))
    document.spreadsheet.addElement(sheet)
    document.write(out := io.BytesIO())
    return out.getvalue()


def zipped(members):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def raw_ods(rows, before=""):
    header = (
        "<table-row><table-cell><p>Title</p></table-cell><table-cell><p>Text</p></table-cell></table-row>"
    )
    return zipped({"content.xml": f'{before}<document><table name="A">{header}{rows}</table></document>'})


def raw_xlsx(cells, strings=""):
    return zipped(
        {
            "xl/workbook.xml": '<workbook><sheet name="A" r:id="1"/></workbook>',
            "xl/_rels/workbook.xml.rels": '<a><Relationship Id="1" Type="x/worksheet" Target="a.xml"/>'
            '<Relationship Id="2" Type="x/sharedStrings" Target="/xl/s.xml"/></a>',
            "xl/s.xml": f"<sst><si><t>Title</t></si><si><t>Text</t></si>{strings}</sst>",
            "xl/a.xml": f'<a><row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row>{cells}</row></a>',
        }
    )


def said(problems):
    return "\n".join(map(str, problems))


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize(
    "above", [[], [["Cards"], []], [["My game, v2", "", ""], ["Name", "Ann"], ["", "", ""]]]
)
@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\r\r\n"), ("utf-8-sig", "\r"), ("utf-16", "\r\n")])
def test_text_files_as_people_save_them(read, delimiter, above, encoding, end):
    text = as_csv([*above, *ROWS[:2], [], ROWS[2], ["", "", ""]], delimiter)
    cards, problems, _ = read(text.replace("\n", end).encode(encoding))
    assert (cards, [(it.place.line, it.warning) for it in problems]) == (CARDS, [(1, True)] if above else [])


@pytest.mark.parametrize(("write", "suffix"), [(as_xlsx, ".xlsx"), (as_ods, ".ods")])
def test_workbooks(read, write, suffix):
    cards, problems, table = read(
        write([["My game"], [None], *([None, *row] for row in ROWS)]), suffix, header=3
    )
    assert (cards, problems) == (CARDS, [])
    assert table.cards.value[1].value["text"].place[1:] == (5, 3)


def test_places_count_the_lines_of_the_file(read):
    _, _, table = read("sep=;\n" + as_csv(ROWS, ";"))
    assert table.cards.value[1].value["text"].place[1:] == (5, 2)
    assert table.settings == TableSettings(
        "utf-8", "semicolon", header=2, columns=dict(zip(FIELDS[1:4], ROWS[0], strict=True))
    )


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        (" TITRE , quantite\u0301 \nPuits, 2.0", [{"title": "Puits", "count": "2"}]),
        ('Title, Text\nA, "b, c" ', [{"title": "A", "text": "b, c"}]),
        ('Title\tText\nA\t"Run," she said', [{"title": "A", "text": '"Run," she said'}]),
        ("Text\nPay, then draw\nWait, then go", [{"text": "Pay, then draw"}, {"text": "Wait, then go"}]),
        ("Name,Art\nA,art\\a.png\nName,Art", [{"title": "A", "image": "art\\a.png"}]),
        ("Title,Qty,,\nA,0,,,,", [{"title": "A", "count": "0"}]),
        ("```csv\nTitle,Qty\nA,1\n```\n", [{"title": "A", "count": "1"}]),
        ("Title,Qty\n", []),
    ],
)
def test_clear_readings(read, text, cards):
    assert read(text)[:2] == (cards, [])


@pytest.mark.parametrize(
    ("text", "given", "error", "expected"),
    [
        ("Name,Title\na,b", {}, False, "columns: {title: Title}"),
        ("Text,Text\na,b", {}, False, "columns: {text: A}"),
        ("Title,Notes\na,b", {}, False, "“Notes” is left out"),
        ("Nimi,Kpl\nKaivo,2\nMylly,3", {}, False, "header: 1"),
        ("a,b;c\nd,e;f", {}, False, "delimiter is unclear"),
        ("a,b,c\nTitle,Text,Qty\nd,e,1", {}, False, "header: 2"),
        ("Title,Qty\na,2\nb,3\nTotal,5", {}, False, "total"),
        ("Title,Text\na,Pay, then draw", {}, True, "more cells than the header"),
        ('Title,Text\na,"open\nb,"shut"\n', {}, True, ":2:2: the quote"),
        ("Title,Qty\na,#REF!", {}, True, "B2 shows the error"),
        ("", {}, True, "no cards"),
        ("1,2\n3,4", {}, True, "columns: {title: A"),
        ("Title,Text\na,b", {"columns": {"title": "Titel"}}, True, "no column “Titel”"),
        ("Title,Text\na,b", {"columns": {"titel": "A"}}, True, "Did you mean “title”"),
        ("Title,Text\na,b", {"header": 7}, True, "row 7"),
        ("Title,Text\na,b", {"delimiter": "semicolon"}, True, "delimiter: comma"),
        ("Title,Text\na,b", {"delimiter": "dots"}, True, "not a delimiter"),
        ("Title,Text\na,b", {"encoding": "x"}, True, "read: {encoding"),
    ],
)
def test_doubts_are_said(read, text, given, error, expected):
    _, problems, _ = read(text, **given)
    assert expected in said(problems)
    assert has_errors(problems) == error


def test_no_header_in_a_dos_code_page(read):
    data = "Château;1500;guerre;Bâti à côté du fleuve;a.jpg\nCarte;1600;guerre;;b.jpg\n".encode("cp850")
    cards, problems, table = read(data)
    assert cards[0] == {"title": "Château", "text": "Bâti à côté du fleuve", "image": "a.jpg"}
    assert table.settings == TableSettings(
        "cp850", "semicolon", header=0, columns={"title": "A", "text": "D", "image": "E"}
    )
    assert table.left_out == ("B", "C")
    assert problems and not has_errors(problems)
    assert read(data, **vars(table.settings) | {"ignore": table.left_out})[:2] == (cards, [])


def test_stated_columns_come_on_top_of_the_known_ones(read):
    cards, problems, table = read(
        "Foo,Text,Type,Bar\na,b,c,d", columns={"title": "foo", "type": "none", "cost": "D"}
    )
    assert (cards, problems, table.left_out) == ([{"title": "a", "text": "b", "cost": "d"}], [], ("Type",))


def test_column_names():
    for names in NAMES.values():
        for field, listed in names.items():
            assert {column_field(name.upper(), FIELDS) for name in listed.split(", ")} == {field}
    assert column_field("Cost (gold)", FIELDS) == "cost"
    assert column_field("Icon", FIELDS) is None
    assert column_field("Description", [*FIELDS, "description"]) == "description"
    assert column_field("Victory Points", ["victory-points"]) == "victory-points"
    headers = (["Type", "Icone", "Texte"], ["Name", "Anzahl"], ["Name", "Text"], ["Tipo"], ["?"])
    assert list(map(guess_language, headers)) == ["fr", "de", "en", None, None]


def test_sheets(read):
    def more(book):
        book.create_sheet("Notes", 0).append(["Print on card stock"])
        book.create_sheet("Old").append(["Title"])
        book["Old"].sheet_state = "hidden"
        book.create_sheet("Empty")

    data = as_xlsx(ROWS, more)
    cards, (problem,), _ = read(data, ".xlsx")
    assert (cards, problem.message) == (CARDS, "only the sheet “Sheet” is read, not “Notes”")
    assert read(data, ".xlsx", sheet="sheet")[:2] == (CARDS, [])
    assert "Did you mean “Notes”" in said(read(data, ".xlsx", sheet="Note")[1])


def test_xlsx_cells_as_shown(read):
    def change(book):
        book.active["B3"].number_format = "0%"
        book.active.merge_cells("A2:A3")

    rows = [["Type", "Text"], ["A", 2.0], [None, 0.25], [None, datetime.date(2024, 3, 1)], [None, True]]
    cards, _, _ = read(as_xlsx(rows, change), ".xlsx")
    assert [card["text"] for card in cards] == ["2", "25%", "2024-03-01", "TRUE"]
    assert [card.get("type") for card in cards] == ["A", "A", None, None]


def test_xlsx_formulas_and_rich_text(read):
    strings = "<si><r><t>a_x000D_\n</t></r><r><t>b</t></r><rPh><t>no</t></rPh></si>"
    data = raw_xlsx('<c t="s"><v>2</v></c><c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v/></c>', strings)
    assert read(data, ".xlsx")[:2] == ([{"title": "a\nb", "text": "2"}], [])
    data = as_xlsx([["Title", "Qty"], ["a", "=1+1"], ["b", "#DIV/0!"]])
    assert [problem.message for problem in read(data, ".xlsx")[1]] == [
        "the cell B2 has a formula whose value was not saved",
        "the cell B3 shows the error #DIV/0!",
    ]
    assert read(data, ".xlsx", columns={"count": "none"})[1] == []


def test_ods_repeats_comments_and_spaces(read):
    cell = '<table-cell><annotation><p>no</p></annotation><p>a<s c="2"/><span>b</span></p></table-cell>'
    blank = '<table-cell number-columns-repeated="16000"/>'
    rows = f'<table-row number-rows-repeated="2">{cell}<table-cell value="0.5"><p>50%</p></table-cell>{blank}'
    rows += f'</table-row><table-row number-rows-repeated="1048000">{blank}</table-row>'
    assert read(raw_ods(rows), ".ods")[:2] == ([{"title": "a  b", "text": "50%"}] * 2, [])


TOO_MUCH = {
    "rows": lambda: "Title\n" + "a\n" * (limits.CARDS + 1),
    "cells": lambda: "Title\na" + "," * 100_000,
    "spreads": lambda: as_xlsx(ROWS, lambda book: book.active.cell(1_000_000, 16_000, "x")),
    "20,000 rows": lambda: raw_ods(
        '<table-row number-rows-repeated="999999999"><table-cell value="1"/></table-row>'
    ),
    "columns": lambda: raw_ods(
        '<table-row><table-cell value="1" number-columns-repeated="999999999"/></table-row>'
    ),
    "characters": lambda: raw_ods(
        '<table-row><table-cell><p><s c="9999999999"/></p></table-cell></table-row>'
    ),
    "too many": lambda: raw_ods("<a/>" * (5 * limits.VALUES)),
    "tag": lambda: raw_ods(f'<table-row a="{"a" * 3_000_000}"/>'),
    "damaged": lambda: raw_ods("", '<!DOCTYPE a [<!ENTITY a "a">]>'),
    "password": lambda: b"\xd0\xcf\x11\xe0",
}


@pytest.mark.parametrize("word", TOO_MUCH)
def test_refusals(read, word):
    cards, problems, _ = read(TOO_MUCH[word]())
    assert cards is None
    assert word in problems[-1].message


def test_a_zip_bomb_is_not_unpacked(read, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    assert "unpacks to" in said(read(raw_ods(" " * 2000), ".ods")[1])


def joined(pieces, most=25):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


@seeded
@given(
    joined([*',,;\t""\n\n\r é2', "Title", "Qty", "A", "none", "sep=", "a.png"]) | st.binary(max_size=30),
    st.sampled_from([{}, {}, {"header": 0}, {"header": 1}, {"columns": {"text": "B"}}, {"delimiter": "^"}]),
)
def test_any_text_file_gives_cards_or_a_problem(read, data, given):
    read(data, **given)


@seeded
@given(
    st.lists(st.lists(joined([*',;\t"\n é2'], 6).map("x{}x".format), min_size=2, max_size=2), max_size=4),
    st.sampled_from(",;\t"),
)
def test_what_the_csv_module_writes_is_read_back(read, rows, delimiter):
    cards = [{"title": title, "text": text} for title, text in rows]
    assert read(as_csv([["Title", "Text"], *rows], delimiter))[:2] == (cards, [])


@seeded
@given(
    st.sampled_from(["s", "n", "b", "e", "d", "str"]),
    joined([*"019-.e", "nan"], 5),
    st.integers(0, 900),
    st.integers(0, 255),
)
def test_any_workbook_gives_cards_or_a_problem(read, kind, value, at, byte):
    data = raw_xlsx(f'<c t="{kind}"><v>{value}</v></c>')
    read(data, ".xlsx")
    read(data[:at] + bytes([byte]) + data[at + 1 :], ".xlsx")


@seeded
@given(
    st.floats(),
    joined([*'0#?.,%;"\\_*[]/@ymdhs', "[h]", "AM/PM", "General", "E+", "[>1]", "[$-410]", "4"], 8),
)
def test_any_number_format_gives_a_text(value, code):
    with contextlib.suppress(UnknownFormatError):
        assert isinstance(shown_number(repr(value), code), str)
