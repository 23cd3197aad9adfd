"""Booklets, two-sided and shared bundles, reprints, and the options that choose among them."""

import re

import pytest

import rulepress
from rulepress.impose.booklet import spreads
from tests.impose.support import game
from tests.support.pdf import Pdf
from tests.support.project import ROOT
from tools.examples import run_examples

RULES = "rules: {kind: document, title: Rules, source: rules.yaml, template: numbered, pages: 9}"
OIL = "oil: {kind: tokens, source: oil.yaml}"
MORE = "more: {kind: deck, source: more.yaml}"
BOX = "box: {kind: box, holds: [cards]}"


def full_game(tmp_path, documents, more="", pages=3):
    project = game(tmp_path, documents, more)
    project.write("rules.yaml", "- {title: One, blocks: [{text: Play.}]}")
    numbered = "".join(f'<p style="break-before: page">Page{n}</p>' for n in range(1, pages + 1))
    project.template(
        "numbered.html.j2",
        f'<html lang="en"><title>Rules</title><body>{numbered}<p>{{{{ document.sections[0].title }}}}</p>',
    )
    project.write("oil.yaml", "- {id: oil, title: Oil, count: 4}")
    project.write("more.yaml", "- {id: aid, title: Aid, count: 2}")
    return project


def names(project):
    return [name.removeprefix("demo-").removesuffix(".pdf") for name in project.files()]


@pytest.mark.parametrize("pages", range(1, 18))
def test_folded_sheets_read_in_order(pages):
    sides = spreads(pages, "short")
    outer, inner = sides[::2], sides[1::2]
    first_half = [page for out, within in zip(outer, inner, strict=True) for page in (out.right, within.left)]
    second_half = [
        page for out, within in zip(outer, inner, strict=True) for page in (out.left, within.right)
    ]
    assert first_half + second_half[::-1] == [*range(pages), *[None] * (-pages % 4)]


@pytest.mark.parametrize(
    ("flip", "name", "inner_turn"), [("long", "booklet", 180), ("short", "booklet-short", 0)]
)
def test_a_booklet_is_laid_out_at_half_size_and_imposed(tmp_path, flip, name, inner_turn):
    project = full_game(tmp_path, [RULES], pages=7)
    project.build("--only", "rules")
    size = {round(char.points, 1) for char in project.pdf("rules-en-a4").pages[0].chars if char.text == "P"}
    project.build("--booklet", "--flip", flip)
    assert names(project) == ["cards-en-a4", f"rules-en-a4-{name}", "rules-en-a4"]
    pdf = project.pdf(f"rules-en-a4-{name}")
    assert pdf.objects.Root.ViewerPreferences.Duplex == f"/DuplexFlip{flip.capitalize()}Edge"
    order = []
    for index, page in enumerate(pdf.pages):
        assert page.size == pytest.approx((297, 210), abs=0.01)
        turn = inner_turn if index % 2 else 0
        halves = ["", ""]
        for char in page.chars:
            halves[(char.box.center[0] > 148.5) != bool(turn)] += char.text
            assert char.text != "P" or (char.turn, {round(char.points, 1)}) == (turn, size)
        order.append([re.findall(r"Page(\d)", half) for half in halves])
    assert order == [[[], ["1"]], [["2"], ["7"]], [["6"], ["3"]], [["4"], ["5"]]]


@pytest.mark.quick
@pytest.mark.parametrize(("flip", "name", "turn"), [("long", "duplex", 0), ("short", "duplex-short", 180)])
def test_a_duplex_bundle_starts_each_part_on_a_new_sheet(tmp_path, flip, name, turn):
    bundle = "all: {kind: bundle, parts: [rules, cards, more, oil, box], layout: duplex, share-sheets: true}"
    project = full_game(
        tmp_path, [RULES, MORE, OIL, BOX, bundle], f"editions: [{{documents: [all], flip: {flip}}}]"
    )
    assert "(8 pages)" in project.build().out
    assert names(project) == [f"all-en-a4-{name}"]
    pdf = project.pdf(f"all-en-a4-{name}")
    _, _, _, blank, fronts, backs, box, behind_box = pdf.pages
    assert not blank.text and not behind_box.text and "fold dashed ones" in box.text
    assert [page.get("/Rotate", 0) for page in pdf.objects.pages] == [0, turn, 0, 0, 0, 0, 0, 0]
    titles = [re.search("Well|Mill|Aid|Oil", piece.text)[0] for piece in fronts.cards]
    assert titles == ["Well", "Well", "Mill", "Aid", "Aid", *["Oil"] * 4]
    assert [piece.text for piece in backs.cards] == ["Lantern"] * 5 + ["Oil"] * 4
    for front, back in zip(fronts.cards, backs.cards, strict=True):
        x, y = front.cut.center
        assert back.cut.center == pytest.approx((210 - x, y) if flip == "long" else (x, 297 - y), abs=0.1)


def test_a_bundle_never_loses_a_second_face_silently(tmp_path):
    project = game(tmp_path, ["all: {kind: bundle, parts: [cards]}"])
    project.edit("game.yaml", "cards.yaml}", "cards.yaml, design: classic}")
    project.write("cards.yaml", "- {title: Day, back: {title: Night}}")
    assert not project.build().err
    assert names(project) == ["all-en-a4-duplex", "cards-en-a4-duplex"]
    assert "Night" in project.pdf("all-en-a4-duplex").text
    project.edit("game.yaml", "parts: [cards]", "parts: [cards], layout: fronts")
    assert "second faces of “cards” are left out [all" in project.build().err
    project.edit("game.yaml", "layout: fronts", "layout: fronts, allow: [one-sided]")
    assert not project.build().err


def test_a_layout_adds_a_bundle_beside_the_one_of_fronts(tmp_path):
    project = game(tmp_path, ["all: {kind: bundle, parts: [cards]}"])
    project.build("--layout", "duplex")
    assert names(project) == ["all-en-a4-duplex", "all-en-a4", "cards-en-a4-duplex"]


def test_reprints_follow_the_editions_and_share_sheets(tmp_path):
    project = full_game(tmp_path, [MORE, OIL], "editions: [{layout: duplex, papers: [a4]}]")
    project.ok("release", "demo", "1")
    project.edit("cards.yaml", "title: Mill", "title: Mill, back: Flip")
    project.edit("oil.yaml", "title: Oil", "title: Tar")
    assert "holds 2 reprints on 2 pages instead of 4" in project.ok("errata", "demo", "--since", "1").out
    assert names(project) == [
        "cards-reprint-since-1-en-a4-duplex",
        "errata-since-1-en-a4",
        "oil-reprint-since-1-en-a4-duplex",
        "reprint-since-1-en-a4-duplex",
        "update-since-1-en-a4-duplex",
    ]
    backs = project.pdf("reprint-since-1-en-a4-duplex").pages[1]
    assert [piece.text for piece in backs.cards] == ["Flip", *["Tar"] * 4]


def test_a_changed_back_is_reprinted_though_no_edition_has_backs(tmp_path):
    project = game(tmp_path, [])
    project.ok("release", "demo", "1")
    project.edit("cards.yaml", "title: Mill", "title: Mill, back: Flip")
    project.ok("errata", "demo", "--since", "1", "--paper", "a4")
    assert "Flip" in project.pdf("cards-reprint-since-1-en-a4-duplex").text


def test_single_puts_each_side_on_a_page_with_bleed_and_a_trim_box(tmp_path):
    project = game(tmp_path, ["all: {kind: bundle, parts: [cards]}"])
    assert rulepress.build(project.root, papers=["a4"], layout="single").ok
    assert names(project) == ["cards-en-a4-single"]
    pdf = project.pdf("cards-en-a4-single")
    assert [page.text[:4] for page in pdf.pages] == ["Well", "Lant", "Well", "Lant", "Mill", "Lant"]
    for page, objects in zip(pdf.pages, pdf.objects.pages, strict=True):
        assert page.size == pytest.approx((69.5, 94.9), abs=0.01)
        assert [float(side) * 25.4 / 72 for side in objects.TrimBox] == pytest.approx(
            [3, 3, 66.5, 91.9], abs=0.01
        )
        assert page.color_at(0.2, 0.2) != (255, 255, 255) and not page.lines


def test_only_prints_a_document_that_no_edition_has_and_refuses_an_unknown_one(tmp_path):
    project = full_game(tmp_path, [MORE], "editions: [{documents: [cards], layout: fold}]")
    project.build("--only", "more")
    assert names(project) == ["more-en-a4"]
    result = project.run("build", "--only", "mor")
    assert result.status == 2 and "Did you mean “more”?" in result.err


def test_the_three_kinds_of_marks(tmp_path):
    project = game(tmp_path, [])
    lines = {}
    for marks in ("edge", "cross", "lines"):
        project.build("--marks", marks, "--layout", "duplex", "--bleed", "0")
        fronts, backs = project.pdf("cards-en-a4-duplex").pages
        lines[marks] = set(fronts.lines) - lines.get("edge", set())
        assert len(backs.lines) == len(lines["edge"])
    cuts = [card.cut for card in fronts.cards]
    corners = {(round(x, 1), round(y, 1)) for cut in cuts for x in cut[::2] for y in cut[1::2]}
    assert len(lines["cross"]) == 16
    for line in lines["cross"]:
        assert max(line.size) == pytest.approx(2, abs=0.01)
        assert any(line.center == pytest.approx(corner, abs=0.1) for corner in corners)
    assert sorted(round(max(line.size), 1) for line in lines["lines"]) == [190.5] * 2 + [266.7] * 4


def test_a_setting_that_costs_cards_is_named(tmp_path):
    project = game(tmp_path, [])
    project.edit("cards.yaml", "count: 2", "count: 8")
    assert "holds" not in project.ok("build", "--paper", "letter").out
    for _ in range(2):
        said = project.ok("build", "--paper", "letter", "--bleed", "1.5").out
        assert "with 1.5 mm of bleed, a sheet of Letter holds 8 cards, not 9. --bleed 0 makes room." in said
    assert "with a 12 mm margin" in project.build("--margin", "12").out


def test_the_margin_credits_icons_that_ask_for_it(tmp_path):
    project = full_game(tmp_path, [OIL])
    project.write("oil.yaml", "- {id: wyrm, icon: dragon}")
    project.ok("build", "--only", "oil", "--paper", "letter")
    assert "Font Awesome Free" in project.pdf("oil-en-letter").text


def test_the_examples_do_what_the_page_says(tmp_path):
    assert run_examples(ROOT / "docs" / "reference" / "box.md", tmp_path) == 3
    assert "Old Harbor" in Pdf(next(tmp_path.rglob("*map-en-a4.pdf"))).text
