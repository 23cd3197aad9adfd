"""Variable fonts, web fonts and the `fonts` setting, with fonts whose letters are bars of a known width."""

import io
import sys

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from rulepress.pictures.fonts import load_fonts
from rulepress.runtime import leftovers
from tests.support.project import ROOT

EM_MM = 10


def bar_font(family, *, stem=100, letters="aI", weight=400, is_italic=False, axes=(), flavor=None):
    """Each letter is a bar. On the weight axis its width is the weight, and italics are half as high."""
    builder = FontBuilder(1000)
    names = [".notdef", *(f"u{ord(letter):x}" for letter in letters)]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    pen, top = TTGlyphPen(None), 400 if is_italic else 800
    pen.moveTo((0, 0))
    for point in ((0, top), (stem, top), (stem, 0)):
        pen.lineTo(point)
    pen.closePath()
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Italic" if is_italic else "Regular"})
    builder.font["head"].macStyle = 2 * is_italic
    builder.setupOS2(usWeightClass=weight, fsSelection=1 if is_italic else 64)
    builder.setupPost()
    if axes:
        ranges = {"wght": (100, 100, 900), "slnt": (-10, 0, 0)}
        builder.setupFvar([(tag, *ranges[tag], tag) for tag in axes], [])
        still = [(0, 0)]
        changes = {
            "wght": TupleVariation({"wght": (0, 1, 1)}, still * 2 + [(800, 0)] * 2 + still * 4),
            "slnt": TupleVariation({"slnt": (-1, -1, 0)}, still + [(0, -400)] * 2 + still * 5),
        }
        builder.setupGvar({name: [changes[tag] for tag in axes] for name in names})
    builder.font.flavor = flavor
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def bars(demo, samples, *, in_document=False):
    """The width and height of the letter in each sample of CSS and text, in tenths of an em."""
    html = "".join(
        (
            f'<div style="position: absolute; left: 20mm; top: {10 + 12 * n}mm; '
            f'font: {EM_MM}mm/1 Bars; {css}">{text}</div>'
        )
        for n, (css, text) in enumerate(samples)
    )
    if in_document:
        demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml}\n")
        demo.write("rules.yaml", "- blocks: [Ciao]\n")
        demo.template("document.html.j2", f'<html lang="it"><title>T</title><body>{html}')
        demo.template("document.css", "@page { margin: 0 0 30mm } html, body { margin: 0; columns: auto }")
    else:
        demo.write("cards.yaml", "- id: a\n")
        demo.template("card.html.j2", html)
    demo.build()
    page = demo.pdf("rules-it-a4" if in_document else "cards-it-a4").pages[0]
    left, top = (0, 0) if in_document else page.cards[0].cut[:2]
    ink = page.image(254).convert("L").point(lambda level: 255 * (level < 128))
    sizes = []
    for n in range(len(samples)):
        x, y = round((left + 19) * 10), round((top + 9 + 12 * n) * 10)
        x1, y1, x2, y2 = ink.crop((x, y, x + 120, y + 120)).getbbox()
        sizes.append((round((x2 - x1) / 10), round((y2 - y1) / 10)))
    return sizes


STYLES = [
    ("", "I"),
    ("font-weight: 200", "I"),
    ("font-weight: 900", "I"),
    ("", "<b>I</b>"),
    ("", "<i>I</i>"),
    ("", "<b><i>I</i></b>"),
]
EXPECTED = [(4, 8), (2, 8), (9, 8), (7, 8), (4, 4), (7, 4)]


@pytest.mark.parametrize(("flavor", "in_document"), [(None, False), ("woff2", False), (None, True)])
def test_a_variable_font_prints_each_weight_and_its_italic(demo, flavor, in_document):
    for name, is_italic in (("Bars[wght]", False), ("Bars-Italic[wght]", True)):
        font = bar_font("Bars Thin", weight=100, axes=["wght"], is_italic=is_italic, flavor=flavor)
        demo.write(f"../../fonts/{name}.{flavor or 'ttf'}", font)
    assert bars(demo, STYLES, in_document=in_document) == EXPECTED


def test_a_slant_axis_gives_the_italic_and_static_copies_beside_it_do_no_harm(demo):
    demo.write("../../fonts/Bars.ttf", bar_font("Bars", axes=["wght", "slnt"]))
    demo.write("../../fonts/static/Bars-Bold.ttf", bar_font("Bars", stem=700, weight=700, letters="Iab"))
    assert bars(demo, STYLES) == EXPECTED


@pytest.mark.quick
def test_web_fonts_for_several_alphabets_make_one_family(demo):
    demo.write("../../fonts/bars-cyrillic.woff2", bar_font("Bars", stem=600, letters="ЖЯI", flavor="woff2"))
    demo.write("../../fonts/bars-latin.woff2", bar_font("Bars", stem=300, flavor="woff2"))
    demo.write("../../fonts/bars-500.woff", bar_font("Bars Medium", stem=500, weight=500, flavor="woff"))
    assert bars(demo, [("", "I"), ("", "Я"), ("font-weight: 500", "I")]) == [(3, 8), (6, 8), (5, 8)]


def test_the_fonts_setting_needs_no_css_and_names_a_font_that_is_missing(demo):
    demo.write("cards.yaml", "- {title: Pozzo, text: Ia}\n")
    demo.write("../../fonts/Bars.ttf", bar_font("Bars", letters="aI ", axes=["wght"]))
    demo.append("game.yaml", "fonts: {title: grenze gotisch, text: Bars}\n")
    demo.build()
    names = {str(font.FontName).partition("+")[2] for font in demo.pdf().fonts}
    assert {"GrenzeGotisch-SemiBold", "Bars-Regular"} <= names
    assert not any(name.startswith("Alegreya") for name in names)
    demo.edit("game.yaml", "Bars", "Bras")
    messages = demo.fails("build")
    assert "game.yaml:8:38: the font “Bras” is not in fonts/" in messages
    assert "Bars" in messages


@pytest.mark.parametrize("damage", [lambda data: data[:200], lambda data: data[:60] + bytes(len(data) - 60)])
def test_a_damaged_web_font_is_named(demo, damage):
    demo.write("../../fonts/a.woff2", damage(bar_font("Bars", flavor="woff2")))
    assert "a.woff2:1:1: this is not a readable TrueType or OpenType font" in demo.fails("build")


def test_on_windows_a_font_is_loaded_from_a_path_with_no_accent(tmp_path, monkeypatch):
    home, public = tmp_path / "Niccolò", tmp_path / "Public"
    home.mkdir()
    public.mkdir()
    (home / "a.ttf").write_bytes(data := (ROOT / "fonts" / "Alegreya-Regular.ttf").read_bytes())
    monkeypatch.setattr(leftovers.tempfile, "tempdir", str(home))
    monkeypatch.setattr(leftovers, "_run_folder", leftovers._run_folder.__wrapped__)
    monkeypatch.setenv("PUBLIC", str(public))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        (font,) = load_fonts([("digest", home / "a.ttf")])
    assert font.path.is_relative_to(public)
    assert font.path.read_bytes() == data
