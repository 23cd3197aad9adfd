"""Each correction to WeasyPrint. A test that fails here means that its correction can be removed."""

import io
import subprocess
import sys
import threading

import pytest
import weasyprint
from fontTools.ttLib import TTFont
from weasyprint.pdf import fonts

from rulepress.typeset.weasy import box_tree, patches
from tests.support.fonts import write_cid_font
from tests.support.project import ROOT

pytestmark = pytest.mark.quick


def first_line(width=None):
    """The first text of a paragraph in which words come before an icon."""
    icon = '<span style="display: inline-block; width: 9px"></span>'
    source = f'<p style="width: {width or 500}px">gain two more{" " + icon if width else ""}</p>'
    return next(box_tree.text_boxes(weasyprint.HTML(string=source).render().pages[0]._page_box))


def test_weasyprint_still_breaks_early_when_only_the_last_space_does_not_fit():
    width = first_line().width + 1
    assert first_line(width).text.strip() == "gain"
    with patches.corrections():
        assert first_line(width).text.strip() == "gain two more"


def test_the_callers_other_threads_keep_weasyprint_as_it_is():
    width, found = first_line().width + 1, []
    with patches.corrections():
        thread = threading.Thread(target=lambda: found.append(first_line(width).text.strip()))
        thread.start()
        thread.join()
    assert found == ["gain"]


def test_weasyprint_still_stamps_the_fonts_that_fonttools_subsets(monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    path = ROOT / "fonts" / "Alegreya-Bold.ttf"

    def subset_date():
        font = fonts.Font.__new__(fonts.Font)
        font.file_content, font.index, font.missing = path.read_bytes(), 0, {}
        font._fonttools_subset({5: "a"}, False)
        return TTFont(io.BytesIO(font.file_content))["head"].modified

    original = TTFont(path)["head"].modified
    assert subset_date() != original
    with patches.corrections():
        assert subset_date() == original


def test_weasyprint_still_embeds_a_cid_keyed_font_with_cids_that_are_not_its_glyph_numbers(tmp_path):
    write_cid_font(path := tmp_path / "squares.otf", "一二")
    source = f"<style>@font-face {{ font-family: a; src: url({path.as_uri()}) }}</style>"

    def last_glyph():
        document = weasyprint.HTML(string=f'{source}<p style="font-family: a">二').render()
        document.write_pdf()
        (font,) = document.fonts.values()
        return TTFont(io.BytesIO(font.file_content)).getGlyphName(2)

    assert last_glyph() != "cid00002"
    with patches.corrections():
        assert last_glyph() == "cid00002"


def test_weasyprint_still_makes_a_link_of_every_box_inside_a_link():
    page = weasyprint.HTML(string='<a id="top" href="#top">a <b>b</b></a>').render().pages[0]
    assert "b" in [box.element_tag for *_, box in page.links]


def test_weasyprint_still_draws_an_inline_svg_without_asking_the_loader_of_pictures(monkeypatch):
    asked = []
    monkeypatch.setattr(
        weasyprint.document, "original_get_image_from_uri", lambda **named: asked.append(named)
    )
    weasyprint.HTML(string='<svg width="9" height="9"/><img src="data:,">').render()
    assert [named["url"] for named in asked] == ["data:,"]


@pytest.mark.skipif(sys.platform != "linux", reason="the search is slow only on Linux")
def test_importing_weasyprint_still_searches_for_libraries_and_changes_pillow():
    script = """
import ctypes.util, PIL.ImageFile
searches = []
ctypes.util.find_library = searches.append
import weasyprint
print(bool(searches), PIL.ImageFile.LOAD_TRUNCATED_IMAGES)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["True", "True"]
