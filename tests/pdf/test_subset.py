"""A subset keeps the numbers and shapes of its glyphs, in each kind of font file."""

import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont

from rulepress.pdf.subset import make_subset
from tests.support.fonts import write_cid_font
from tests.support.project import ROOT

BOLD, ITALIC = (ROOT / "fonts" / f"Alegreya-{style}.ttf" for style in ("Bold", "BoldItalic"))


def write_postscript_font(path):
    source = TTFont(BOLD)
    codes = {code: name for code, name in source.getBestCmap().items() if code < 128}
    names, glyphs, programs = [".notdef", *dict.fromkeys(codes.values())], source.getGlyphSet(), {}
    for name in names:
        glyphs[name].draw(pen := T2CharStringPen(glyphs[name].width, glyphs))
        programs[name] = pen.getCharString()
    font = FontBuilder(source["head"].unitsPerEm, isTTF=False)
    font.setupGlyphOrder(names)
    font.setupCharacterMap(codes)
    font.setupCFF("Sample", {}, programs, {})
    font.setupHorizontalMetrics({name: source["hmtx"][name] for name in names})
    font.setupHorizontalHeader(ascent=900, descent=-300)
    font.setupNameTable({"familyName": "Sample", "styleName": "Regular", "psName": "Sample"})
    font.setupOS2()
    font.setupPost()
    font.save(path)


def write_collection(path):
    collection = TTCollection()
    collection.fonts = [TTFont(BOLD), TTFont(ITALIC)]
    collection.save(path)


def shape(font, number):
    glyphs = font.getGlyphSet()
    glyphs[font.getGlyphName(number)].draw(pen := DecomposingRecordingPen(glyphs))
    return pen.value


@pytest.mark.parametrize(("write", "index"), [(write_postscript_font, 0), (write_collection, 1)])
def test_a_subset_has_just_the_wanted_glyphs_under_their_numbers(tmp_path, write, index):
    write(path := tmp_path / "font")
    whole = TTFont(path, fontNumber=index)
    first, skipped, last = (whole.getGlyphID(name) for name in "agz")
    subset = make_subset(path, index, (first, last))
    part = TTFont(io.BytesIO(subset.program))
    assert [shape(part, first), shape(part, last)] == [shape(whole, first), shape(whole, last)]
    assert shape(whole, skipped)
    assert not shape(part, skipped)
    assert subset.italic_angle == whole["post"].italicAngle


def test_each_glyph_of_a_cid_keyed_font_is_found_by_its_number(demo):
    """MuPDF, pdf.js and Ghostscript look a glyph up by its CID, as the standard says."""
    write_cid_font(demo.root / "fonts" / "squares.otf", "一二三四五")
    demo.append("game.yaml", "  rules: {kind: document, source: rules.md}\n")
    demo.write("cards.yaml", "- {id: a, text: 二五}\n")
    demo.write("rules.md", "二五")
    demo.build()
    for pdf in (demo.pdf(), demo.pdf("rules-it-a4")):
        (embedded,) = (font.FontFile3.read_bytes() for font in pdf.fonts if "/FontFile3" in font)
        font = TTFont(io.BytesIO(embedded))
        assert [font.getGlyphName(number) for number in (2, 5)] == ["cid00002", "cid00005"]
        assert shape(font, 2)
        assert "二五" in pdf.text
