"""A workbook's cell is read as the sheet shows it, or is reported."""

import csv
import io
import os
import subprocess
import zipfile

import openpyxl
import pytest
from openpyxl.drawing.image import Image
from openpyxl.formatting.rule import Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat

from rulepress.formats.spreadsheet.format_codes import built_in_code, number_section
from rulepress.formats.spreadsheet.number_formats import is_date, shown_number
from rulepress.read.tables import TableSettings, read_table
from tests.support.project import picture

FIELDS = ["title", "text", "count", "cost", "image"]
SHOWN = [
    ("0.30000000000000004", "", "0.3"),
    ("1E+20", "General", "100000000000000000000"),
    ("3.333333333333333", "", "3.333333333"),
    ("7", "000", "007"),
    ("2.5", "0", "3"),
    ("-0.2", "0", "0"),
    ("0.25", "0.0%", "25.0%"),
    ("25", '0"%"', "25%"),
    ("1234.5", "#,##0.00\\ [$€-410]", "1,234.50 €"),
    ("2", '+0" VP";-0" VP"', "+2 VP"),
    ("-2", '+0" VP";[Red]-0" VP"', "-2 VP"),
    ("3", 'General" pts"', "3 pts"),
    ("0", '0;-0;"free"', "free"),
    ("0", "0;;", ""),
    ("12000", '#,##0,"k"', "12k"),
    ("2500000", '0.0,,"M"', "2.5M"),
    ("102", "00-00", "01-02"),
    ("2", '[=1]0" coin";0" coins"', "2 coins"),
    ("1", '[=1]0" coin";0" coins"', "1 coin"),
    ("1500", '[>=1000]0.0,"k";0', "1.5k"),
    ("1.5", "# ?/?", "1 1/2"),
    ("0.33", "?/?", "1/3"),
    ("0.5", "?/4", "2/4"),
    ("2", "# ?/8", "2"),
    ("12345", "0.00E+00", "1.23E+04"),
    ("12345", "##0.0E+0", "12.3E+3"),
    ("45352.75", "dd/mm/yyyy h:mm AM/PM", "01/03/2024 6:00 PM"),
    ("45352", "[$-410]d mmmm yyyy", "1 marzo 2024"),
    ("45352", "dddd mmm", "Friday Mar"),
    ("1.5", "[h]:mm", "36:00"),
    ("0.00071", "mm:ss.0", "01:01.3"),
]


@pytest.mark.quick
@pytest.mark.parametrize(("stored", "code", "shown"), SHOWN)
def test_number_formats(stored, code, shown):
    assert shown_number(stored, code) == shown


@pytest.mark.parametrize(
    ("number", "language", "shown"),
    [
        (5, "en", "($1,235)"),
        (7, "it", "-1.234,50 €"),
        (11, "de", "-1,23E+03"),
        (37, "en", "(1,235)"),
        (39, "fr", "-1\xa0234,50"),
        (44, "en-GB", "(£1,234.50)"),
    ],
)
def test_built_in_formats(number, language, shown):
    assert shown_number("-1234.5", built_in_code(number, language), language) == shown


def workbook(rows, change=lambda sheet: None):
    """A cell is a value, or a value and its format."""
    book = openpyxl.Workbook()
    for number, row in enumerate(rows, 1):
        for column, cell in enumerate(row, 1):
            value, code = cell if isinstance(cell, tuple) else (cell, "General")
            book.active.cell(number, column, value).number_format = code
    change(book.active)
    book.save(out := io.BytesIO())
    return out.getvalue()


def edited(data, *changes):
    """The workbook with texts in its XML replaced, for what openpyxl does not write."""
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        for name in old.namelist():
            content = old.read(name).replace(b" />", b"/>").replace(b"<v></v>", b"<v/>")
            for before, after in changes:
                content = content.replace(before.encode(), after.encode(), 1)
            new.writestr(name, content)
    return out.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(data, **settings):
        (tmp_path / "a.xlsx").write_bytes(data)
        problems = []
        table = read_table(tmp_path / "a.xlsx", TableSettings(**settings), FIELDS, problems)
        cards = [{field: node.value for field, node in card.value.items()} for card in table.cards.value]
        return cards, [("warning: " if p.warning else "") + p.message for p in problems]

    return read


def test_separators_are_the_decks_except_in_numbers_to_calculate_with(read):
    data = workbook([["Text", "Cost", "Count"], [(1500, "#,##0"), 2.5, (1000, "#,##0")]])
    assert read(data, language="it") == ([{"text": "1.500", "count": "1000", "cost": "2,5"}], [])
    assert read(data, language="it", numeric=("cost",))[0][0]["cost"] == "2.5"
    assert read(data)[0] == [{"text": "1,500", "count": "1000", "cost": "2.5"}]


def test_a_count_is_its_number_whatever_the_format_shows(read):
    rows = [["Title", "Count", "Cost"], ["a", (0, "0;;"), (0, "0;;")], [("b", '"<"@">"'), (3, '0"×"')]]
    assert read(workbook(rows)) == ([{"title": "a", "count": "0"}, {"title": "<b>", "count": "3"}], [])


def test_formulas_with_a_placeholder_for_their_value_are_refused(read):
    data = workbook([["Title", "Count"], ["a", "=1+2"], ["b", "=2+2"]])
    zero, four = ("<v/>", "<v>0</v>"), ("<v/>", "<v>4</v>")
    assert read(edited(data, zero, zero))[1] == [
        "the cell B2 (like 1 more) has a formula that was never calculated"
    ]
    (doubt,) = read(edited(data, zero, four))[1]
    assert doubt.startswith("warning: the cell B2")
    assert read(edited(data, zero, zero, ('fullCalcOnLoad="1"', "")))[1] == []


def test_values_under_a_merged_cell_are_not_read(read):
    data = workbook([["Title", "Cost", "Text"], ["a", 3, "x"], ["b", 9, "y"], ["c", 1, "hidden"]])
    merges = '</sheetData><mergeCells><mergeCell ref="B2:B3"/><mergeCell ref="B4:C4"/></mergeCells>'
    cards, _ = read(edited(data, ("</sheetData>", merges)))
    assert [(card["cost"], card.get("text")) for card in cards] == [("3", "x"), ("3", "y"), ("1", None)]


def test_pictures_in_and_over_cells_are_named(read):
    rows = [["Title", "Image"], ["a", "#VALUE!"], ["b"], ["c", '=IMAGE("a.png")']]
    data = workbook(rows, lambda sheet: sheet.add_image(Image(io.BytesIO(picture((9, 9)))), "B3"))
    data = edited(data, ('t="e"', 't="e" vm="1"'))
    assert [said.partition(",")[0] for said in read(data)[1]] == [
        "the cell B2 holds a picture",
        "warning: the cell B3 (like 1 more) holds a picture",
    ]
    assert read(data, columns={"image": "none"})[1] == []


def test_what_the_file_does_not_settle_is_a_warning(read):
    style = DifferentialStyle(numFmt=NumberFormat(200, '"free"'))
    rule = Rule("cellIs", operator="equal", formula=["0"], dxf=style)
    rows = [["Cost"], [10 / 3], [(5, "[DBNum1]0")], [(-1, "yyyy")], [0]]
    cards, said = read(workbook(rows, lambda sheet: sheet.conditional_formatting.add("A5:A9", rule)))
    assert [card["cost"] for card in cards] == ["3.333333333", "5", "-1", "0"]
    assert [line[:20] for line in said] == [f"warning: the cell A{row}" for row in range(2, 6)]


@pytest.mark.skipif(not os.environ.get("RULEPRESS_LIBREOFFICE"), reason="set RULEPRESS_LIBREOFFICE=1")
@pytest.mark.parametrize("language", ["en-US", "it-IT"])
def test_against_libreoffice(read, tmp_path, language):
    """Every format with every value. Run it with -s for the figures and the differences.

    Where the two differ, LibreOffice drops or spaces a minus sign, rounds a tie down, or has its own Italian
    “p.m.” and place for “€”.
    """
    codes = [code for _, code, _ in SHOWN if code]
    codes += [openpyxl.styles.numbers.BUILTIN_FORMATS[n] for n in (2, 3, 4, 9, 10, 13, 37, 38, 39, 40, 49)]
    codes += ["#", "#.##", "0.0#", "+0;-0;0", '0"/"00', '"Level "0', '0;"X"', ";;;", "0\\%", "0 ??/16"]
    codes += ['[<0]"debt "0;0', '[<10]"low";[>100]"high";0', '"$"#,##0.00_);("$"#,##0.00)', "000\\.000"]
    codes += ['_-* #,##0_-;\\-* #,##0_-;_-* "-"_-;_-@_-', "d.m.yy", "mmmm yyyy", "[mm]:ss", "hh:mm:ss"]
    values = [0, 1, 2, -1, 7, 0.5, 0.25, -0.375, 2.5, 1.005, 99.995, 102, 1500, -1234.5, 45352.75, 2500000]
    dates = [61, 102.5, 36526.25, 43890, 45352.75, 45657.0423611, 46000.5]
    cases = [
        (value, code)
        for code in dict.fromkeys(codes)
        for value in (dates if is_date(number_section(code, 1)[0]) else values)
    ]
    cards, _ = read(workbook([["Title", "Text"], *(["x", case] for case in cases)]), language=language)
    command = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    command += ["--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76", "a.xlsx"]
    region = {"LC_ALL": language.replace("-", "_") + ".UTF-8"}
    subprocess.run(command, cwd=tmp_path, env=os.environ | region, check=True, capture_output=True)
    with (tmp_path / "a.csv").open(encoding="utf-8") as file:
        theirs = [" ".join(row[1].split()) for row in list(csv.reader(file))[1:]]
    differing = [
        (case, card.get("text", ""), shown)
        for case, card, shown in zip(cases, cards, theirs, strict=True)
        if card.get("text", "") != shown
    ]
    print(*differing, f"{len(cases) - len(differing)} of {len(cases)} agree", sep="\n")
    # LibreOffice drops the minus under some conditions, and has its own Italian “p.m.” and place for “€”.
    assert len(differing) <= len(cases) * (0.015 if language == "en-US" else 0.045)
