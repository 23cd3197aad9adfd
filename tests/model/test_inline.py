"""The tree of a text, and its renderings."""

import random
import re

import pytest
from markdown_it import MarkdownIt

from rulepress.model.inline import Link, Picture, QuoteEdge, Styled, Verbatim, to_markup
from rulepress.model.inline_parser import Quote, parse, plain, replace_links
from rulepress.model.keys import Key
from rulepress.model.markup import Token
from tests.support.html import to_html

pytestmark = pytest.mark.quick


def test_a_text_is_one_tree_of_words_tokens_and_emphasis():
    assert parse("Pay **{2 stone} _now_** or *else") == (
        "Pay ",
        Styled("strong", (Token("2", "stone"), " ", Styled("em", ("now",)))),
        " or ",
        Verbatim("*"),
        "else",
    )


def test_only_markdown_has_links_pictures_and_struck_words():
    text = "[see ![a map](m.png)](#setup)~~no~~"
    assert parse(text, is_markdown=True) == (
        Link("#setup", ("see ", Picture("m.png", ("a map",)))),
        Styled("struck", ("no",)),
    )
    assert plain(text) == text


def test_a_quote_has_edges_that_leave_emphasis_alone():
    key = Key.parse("cards/a/title")
    assert parse("*big Well*!", quotes=(Quote(key, 5, 9),)) == (
        Styled("em", ("big ", QuoteEdge(key, True), "Well", QuoteEdge(key, False))),
        "!",
    )


def test_emphasis_is_that_of_commonmark():
    """Left out are our own rules: stars inside words, and bold beside punctuation."""
    chance, reference = random.Random(3), MarkdownIt("zero").enable(["emphasis", "escape"])
    pieces = ("a", "b", " ", " ", "*", "_", "_", "__", "***", ".", "\\*")
    compared = 0
    for _ in range(6000):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 9))).strip()
        if not re.search(r"\w\*\w|(?<!\*)\*\*(?!\*)|\\\*\*", text):
            assert to_html(text, "en") == reference.renderInline(text), text
            compared += 1
    assert compared > 4000


@pytest.mark.parametrize(
    "text",
    ["**a** *b* ~~c~~ `d\\*`", "[a \\[b\\] {2 x}](#c) \\![d](https://e.org)", "![a](b.png) \\{ \\_ a_b"],
)
def test_markup_is_written_as_it_was_read(text):
    assert to_markup(parse(text, is_markdown=True)) == text


def test_replacing_a_link_leaves_the_other_letters_as_typed():
    changed = replace_links(
        "{ 2 x } __a__ [*b*](#c) ![d](e)", lambda link, label: label if isinstance(link, Link) else None
    )
    assert changed == "{ 2 x } __a__ *b* ![d](e)"


@pytest.mark.parametrize(
    ("text", "words"), [("Spieler*innen", "Spieler*innen"), ("Cost* **2**", "Cost* 2"), ("**_a_**", "a")]
)
def test_plain_words_are_those_that_print(text, words):
    assert plain(text) == words == re.sub("<[^>]*>", "", to_html(text, "en"))


@pytest.mark.parametrize("text", ["*" * 2400 + "a" + "*" * 2400, "*a " * 800 + "b* " * 800, "[" * 5000])
def test_the_deepest_text_within_the_limit_is_read(text):
    assert len(re.findall("[ab[]", plain(text))) == len(re.findall("[ab[]", text))
