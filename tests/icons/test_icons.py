"""Icons by name: from what a user types to the pixels of a PDF."""

import io
from pathlib import Path

import pytest
import resvg_py
from PIL import Image

from rulepress.icons import amount_style, credit_lines, figure_color
from rulepress.icons.drawing import parse_icon
from rulepress.icons.library import IconLibrary
from rulepress.icons.sets import family, font_awesome
from rulepress.icons.tones import INK, WHITE
from rulepress.model.problems import Place, ProblemError
from rulepress.read.game import read_game
from rulepress.read.icons import typed_icon
from rulepress.read.project import find_project
from rulepress.targets import icon_sheet
from tests.support.pdf import Pdf
from tests.support.project import ROOT
from tools.examples import run_examples

RED = (0xA8, 0x32, 0x2D)


def icon(typed):
    return typed_icon(IconLibrary(), typed, Place("terms.yaml"))


def colors(image):
    """How many pixels have each color."""
    return {color: count for count, color in image.convert("RGB").getcolors(1 << 24)}


def use(demo, settings):
    demo.write("terms.yaml", f"stone: {{one: pietra, other: pietre, {settings}}}\n")


def sheet_cells(demo, monkeypatch, pictures, *options):
    """Each picture as the sheet prints it at 20 mm."""
    names = iter(pictures)
    monkeypatch.setattr(icon_sheet, "typed_icon", lambda *_: next(names, pictures[0]))
    demo.ok("icons", "dice", "--sheet", *options)
    (path,) = (demo.root / "output").glob("icons-dice-a4-low-ink.pdf" if options else "icons-dice-a4.pdf")
    page = Pdf(path).pages[0].image(254)
    return [page.crop((125 + 270 * n, 200, 325 + 270 * n, 400)) for n in range(len(pictures))]


@pytest.mark.quick
def test_a_term_prints_its_colored_icon_and_low_ink_drops_the_color(demo):
    use(demo, "icon: cube, color: red")
    demo.build()
    demo.build("--low-ink")
    assert colors(demo.pdf().pages[0].image(200)).get(RED, 0) > 300
    assert RED not in colors(demo.pdf("cards-it-a4-low-ink").pages[0].image(200))


@pytest.mark.parametrize("typed", ["red cube", "Cube Red", "cube a8322d", "cube #a8322d", "cube rosso"])
def test_the_ways_to_write_a_color_are_one_icon(typed):
    assert icon(typed) == icon("cube red")


def test_a_built_in_icon_is_known_by_name_color_and_mark_alone():
    """Revisions store these digests, so they never change."""
    assert icon("cube red").digest == "6856f61ce8a0c6eb02622296f9378cee"
    assert icon("dragon").digest == "1560982b3db9302789a471763e2bffb5"
    assert icon("coin with 3").digest == "ba5116c9fe2ebfdb9e48916b2f148113"
    kinds = ("cube", "cube red", "cube blue", "cube red with dot", "cube red with 1", "fa:cube", "disc red")
    assert len({icon(typed).digest for typed in kinds}) == len(kinds)


def test_a_new_color_is_an_erratum_and_a_new_spelling_is_not(demo):
    use(demo, "icon: cube red")
    demo.ok("release", "demo", "1.0")
    use(demo, "icon: cube, color: a8322d")
    demo.ok("errata", "demo", "--since", "1.0")
    assert not demo.files()
    use(demo, "icon: cube blue")
    demo.ok("errata", "demo", "--since", "1.0")
    assert any("errata" in name for name in demo.files())


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("icon: mepple", "unknown icon “mepple”"),
        ("icon: mepple red", "Did you mean “meeple”"),
        ("icon: wizrd", "“hat-wizard”"),
        ("icon: lumber", "Did you mean “wood”"),
        ("icon: home", "“house”"),
        ("icon: nosuch:dragon", "Did you mean “dragon”"),
        ("icon: cube rde", "“rde” is not a color"),
        ("icon: cube, color: rde", "“rde” is not a color"),
        ("icon: cube with dott", "unknown mark “dott”"),
        ("icon: dragon, mark: dot", "has no room for a mark"),
        ("icon: stone.svg, color: red", "only an icon of the library takes a color"),
        ("color: red", "“color” needs an icon"),
        ("icon: [cube]", "expected a single value"),
        ("icon: ':'", "unknown icon"),
        ("icon: pebble", "Did you mean “pebble.svg”"),
    ],
)
def test_a_wrong_icon_is_one_problem_at_its_line(demo, settings, said):
    use(demo, settings)
    demo.write("icons/pebble.svg", demo.read("icons/stone.svg"))
    problems = []
    read_game(find_project(demo.root), "demo", problems)
    (problem,) = problems
    assert (Path(problem.place.path).name, problem.place.line, problem.warning) == ("terms.yaml", 1, False)
    assert said in str(problem)


@pytest.mark.parametrize(
    ("second", "warnings"),
    [("cube blue", 1), ("cube red", 0), ("cube blue with dot", 0), ("disc", 0)],
)
def test_icons_that_differ_only_in_color_get_a_warning(demo, second, warnings):
    use(demo, "icon: cube red")
    demo.append("terms.yaml", f"wood: {{other: legno, icon: {second}}}\n")
    problems = []
    read_game(find_project(demo.root), "demo", problems)
    assert [(problem.warning, problem.place.line) for problem in problems] == [(True, 2)] * warnings


@pytest.mark.parametrize(("typed", "lines"), [("cube", 0), ("dragon", 1), ("cube with dragon", 1)])
def test_only_sets_in_use_are_credited(demo, typed, lines):
    use(demo, f"icon: {typed}")
    credits = credit_lines(read_game(find_project(demo.root), "demo", []))
    assert ["Font Awesome" in line and "CC BY 4.0" in line for line in credits] == [True] * lines


def test_every_icon_of_the_family_keeps_the_rules():
    for name, keywords in family().keywords.items():
        root = parse_icon(family().svg(name))
        assert keywords and root.get("viewBox") == "0 0 24 24", name
        for part in root.iter("path"):
            paints = {part.get("fill"), part.get("stroke")} - {None, "none", INK}
            assert not paints or {"tint", "shade"} & set(part.get("class", "").split()), name
        assert icon(f"{name} 123456").data.count(b"#123456") > 1, name
        wider = family().svg(name).replace("0 0 24 24", "-4 -4 32 32")
        drawn = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=wider, width=160))))
        left, top, right, bottom = drawn.getchannel("A").getbbox()
        assert min(left, top) >= 20 and max(right, bottom) <= 140, f"{name} is cut off"


def test_every_font_awesome_icon_can_be_named():
    assert len(font_awesome().keywords) > 1400
    assert all(icon(f"fa:{name}").data for name in font_awesome().keywords)
    with pytest.raises(ProblemError):
        icon("fa:facebook")


def test_marks_and_pips_show_on_dark_pieces_and_in_low_ink(demo, monkeypatch):
    pictures = [icon("die-1 black"), icon("die-blank blue with dot"), icon("die-blank yellow with dot")]

    def centers(*options):
        cells = sheet_cells(demo, monkeypatch, pictures, *options)
        return ["#" + bytes(cell.convert("RGB").getpixel((100, 100))).hex() for cell in cells]

    assert centers() == [WHITE, WHITE, INK]
    assert centers("--low-ink") == [INK, INK, INK]


def test_an_icon_says_how_it_shows_an_amount():
    styles = [amount_style(icon(typed)) for typed in ("coin", "cube red", "dragon", "coin with star")]
    assert styles == ["inside", "repeat", "beside", "beside"]
    assert [figure_color(icon(typed)) for typed in ("coin", "coin blue")] == [INK, WHITE]


@pytest.mark.quick
def test_the_command_finds_by_name_and_keyword(demo):
    assert "meeple" in demo.ok("icons", "worker").out
    assert demo.ok("icons", "heart").out.split()[5:7] == ["heart", "hearts"]
    assert "fa:heart" in demo.ok("icons", "heart").out.split()
    assert "sack-dollar" in demo.ok("icons", "money").out
    assert "Did you mean “dragon”" in demo.fails("icons", "drgon")
    assert not (demo.root / "output").exists()


def test_the_sheet_names_every_icon_and_credits_its_sets(demo):
    demo.ok("icons", "--sheet", "--paper", "letter")
    pdf = Pdf(demo.root / "output" / "icons-letter.pdf")
    assert all(name in pdf.text for name in family().keywords)
    assert "Awesome" not in pdf.text
    demo.ok("icons", "dragon", "red", "--sheet")
    pdf = Pdf(demo.root / "output" / "icons-dragon-red-a4.pdf")
    assert "Fonticons" in pdf.text
    assert colors(pdf.pages[0].image()).get(RED, 0) > 500


def test_the_examples_in_the_docs_work(tmp_path):
    assert run_examples(ROOT / "docs" / "reference" / "icons.md", tmp_path) >= 5
    assert "die-6" in Pdf(next(tmp_path.rglob("icons-dice-a4.pdf"))).text
