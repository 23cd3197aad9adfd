"""Each correction to WeasyPrint. A test that fails here means that its correction can be removed."""

import io
import random
import re
import subprocess
import sys
import threading
from xml.etree.ElementTree import tostring

import pytest
import tinyhtml5
import weasyprint
from fontTools.ttLib import TTFont
from tinyhtml5 import inputstream
from weasyprint.pdf import fonts

from rulepress.typeset.weasy import checks, patches
from rulepress.typeset.weasy.shortcuts import shortcuts
from tests.support.project import ROOT

pytestmark = pytest.mark.quick


def first_line(width=None):
    """The first text of a paragraph in which words come before an icon."""
    icon = '<span style="display: inline-block; width: 9px"></span>'
    source = f'<p style="width: {width or 500}px">gain two more{" " + icon if width else ""}</p>'
    return next(checks.text_boxes(weasyprint.HTML(string=source).render().pages[0]._page_box))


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


def test_tinyhtml5_still_stores_its_patterns_under_the_wrong_key(monkeypatch):
    monkeypatch.setattr(inputstream, "characters_until_regex", {})
    tinyhtml5.parse('<p class="a">b</p>')
    assert any(isinstance(characters, re.Pattern) for characters, _ in inputstream.characters_until_regex)


def test_weasyprints_stylesheet_still_gives_every_element_pseudo_elements():
    def pseudo_elements(sheet):
        return {selector[3] for selector in sheet.matcher.other_selectors} - {None}

    assert pseudo_elements(patches.defaults_without_footnotes()) == set()
    assert {"marker", "footnote-call"} <= pseudo_elements(weasyprint.html.UA_STYLESHEET)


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


def test_the_shortcuts_change_no_byte():
    source = """<p style="letter-spacing: 1px; font-variant-numeric: oldstyle-nums; text-align: justify">
        <u>1 one</u> <b style="display: inline-block; transform: rotate(9deg) scale(-1)">2 two</b> \x01 three
        <i style="word-spacing: 3px">a b</i> <i style="word-spacing: 3px">longer words, apart</i></p>"""

    def written():
        with patches.corrections():
            return weasyprint.HTML(string=source * 2).write_pdf(uncompressed_pdf=True)

    plain = written()
    with shortcuts():
        assert written() == plain


def test_the_shortcuts_change_nothing_in_how_html_is_read():
    chance = random.Random(1)
    names = ("p", "img", "P", "h1", "svg", "style", "td", "textarea", "x-y")
    attributes = (
        ' a="1"',
        ' a="<b>"',
        " b",
        ' c="&amp;"',
        " d='e'",
        ' f=""',
        ' G="h"',
        ' i=" j=\n"',
        " ",
        "/",
        '"',
    )
    for _ in range(300):
        tags = (f"<{chance.choice(names)}{''.join(chance.sample(attributes, 2))}>x" for _ in range(6))
        # The parser takes its input in pieces of 10,240 characters.
        source = " " * chance.choice((0, 10_200)) + "".join(tags)
        plain = tostring(tinyhtml5.parse(source))
        with shortcuts():
            assert tostring(tinyhtml5.parse(source)) == plain, source.strip()


def test_the_font_tools_that_weasyprint_seldom_needs_load_when_it_does():
    script = """
import sys
from rulepress.typeset.weasy.loading import load_weasyprint
load_weasyprint()
from weasyprint.pdf import fonts
print("fontTools.subset" in sys.modules, fonts.subset.Options(retain_gids=True).retain_gids)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "True"]
