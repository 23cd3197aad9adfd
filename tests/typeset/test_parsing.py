"""Sparing the parser its attributes must never change the tree, however wrong the HTML is."""

import random

import pytest

from rulepress.typeset.weasy.loading import load_weasyprint

pytestmark = pytest.mark.quick

USUAL = [
    *('<div class="a b" data-center>', "</div>", '<span\n  style="color: red" id="">', "</span>", "word "),
    *('<img src="a%2Fb.svg" alt="1 > 0, é">', '<p id="1" id="2" >', "</p>", '<h2 lang="de">', "<b>", "</b>"),
    *('<div title="a &amp; b" id="c">', '<img alt="a\r\nb">', "<div CLASS='x'>", '<img src="a"/>', "<li x>"),
    *('<table><tr class="r"><td colspan="2">', "</table>", '<div a="1"b="2">', '<div a = "1">', "<p a=b c>"),
    *('<div title="<span a>">', '<a href="#x">', "</a>", "\n"),
]
ODD = [
    *("<!--", "-->", "<style>", "</style>", "<textarea>", "<svg>", "</svg>", '<section viewbox="0 0 1 1">'),
    *("<select>", "<template>", "<a title='", "'>", '<i title="', '<td class="stray">', "<"),
]


def tree(html):
    return [(part.tag, part.items(), part.text, part.tail, len(part)) for part in html.etree_element.iter()]


@pytest.mark.parametrize("pieces", [USUAL, USUAL + ODD], ids=["usual", "odd"])
def test_the_tree_is_the_one_that_the_parser_makes_alone(pieces):
    load_weasyprint()
    from weasyprint import HTML

    from rulepress.typeset.weasy.parsing import parse_html

    rng = random.Random(1)
    for _ in range(300):
        source = "".join(rng.choices(pieces, k=rng.randrange(1, 12)))
        assert tree(parse_html(source, None)) == tree(HTML(string=source)), source
