import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.localize.pseudo import stretch
from rulepress.model import markup
from rulepress.model.inline_parser import plain
from rulepress.model.keys import Key
from rulepress.model.markup import MarkupError, Token
from tests.support.html import to_html

PIECES = [
    *"{}\\*_`|:<>&%#\n 12.-",
    "{{",
    "}}",
    "**",
    "stone",
    "{2 stone}",
    "{:stone}",
    "{3}",
    "@",
    "é",
    "n1",
    "\xa0",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=30)


def as_html(text):
    return to_html(text, "it")


@pytest.mark.parametrize(
    ("text", "token"),
    [
        ("{2 stone}", Token("2", "stone")),
        ("{ -1.5  stone }", Token("-1.5", "stone")),
        ("{3}", Token("3")),
        ("{stone}", Token("", "stone")),
        ("{:stone}", Token("", "stone", True)),
        ("{2 :stone}", Token("2", "stone", True)),
        ("{n1 stone|a b|c}", Token("n1", "stone", False, ("a b", "c"))),
        ("{2|spazio|spazi}", Token("2", forms=("spazio", "spazi"))),
        ("{n1 | a | b}", Token("n1", forms=("a", "b"))),
        ("{@cards/well/title}", Token(reference=Key.parse("cards/well/title"))),
        ("{@cards/è-1.5/title|x}", Token(forms=("x",), reference=Key.parse("cards/è-1.5/title"))),
        ("{@a/b :stone}", Token("", "stone", True, reference=Key.parse("a/b"))),
    ],
)
def test_tokens(text, token):
    assert markup.tokens(f"a {text} b") == [token]


@pytest.mark.parametrize(
    "text", ["{", "{}", "{2stone}", "{2 3}", "{stone|}", "{a b}", "{2|}", "{|x}", "{@}", "{@a b c}", "{ {3}"]
)
def test_a_brace_that_is_no_token_is_refused(text):
    with pytest.raises(MarkupError):
        markup.parse(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**{3}** *a*", "<strong>3</strong> <em>a</em>"),
        ("\\{3} \\*a\\*", "{3} *a*"),
        ("{1.50} {12000} {2026} {-2}", "1,50 12.000 2026 −2"),
        ("{stone|<b>}", "&lt;b&gt;"),
        ("a\nb", '<span class="lines">a\nb</span>'),
        ("a\\\nb", '<span class="lines">a\nb</span>'),  # Found by fuzzing.
        ("a b {:x}.", 'a <span class="together">b <img class="icon" src="x.svg" alt="x"></span>.'),
        ("2*3 or {4}*X", "2*3 or 4*X"),
        ("引く。**「攻撃」**を **a:**b", "引く。<strong>「攻撃」</strong>を <strong>a:</strong>b"),
        ("`2*3`", "<code>2*3</code>"),  # Found by fuzzing.
        ("(a+b)*2 or 3*(c), Un*believ*able", "(a+b)*2 or 3*(c), Un<em>believ</em>able"),
        ("2*elves + 3*tools", "2*elves + 3*tools"),
        ("**Du**, Held*in * Feind*in", "<strong>Du</strong>, Held*in * Feind*in"),
        ("*Nun:* Jede*r Held*in", "<em>Nun:</em> Jede*r Held*in"),
        ("*Alle Held*innen*", "<em>Alle Held*innen</em>"),
        ("**Held*innen** Elf*in-Ork*in", "<strong>Held*innen</strong> Elf*in-Ork*in"),
        ("这是*重点，内容*啊", "这是<em>重点，内容</em>啊"),
        ("*a card*s", "<em>a card</em>s"),
        ("2 * 3 * 4", "2 * 3 * 4"),
    ],
)
def test_html(text, expected):
    assert as_html(text) == expected


@settings(max_examples=1500)
@given(TEXTS)
def test_any_text_is_refused_or_prints_only_our_own_tags(text):
    try:
        parts = markup.parse(text)
    except MarkupError:
        return
    assert markup.tokens(markup.join(parts)) == markup.tokens(text)
    source, figures = markup.without_figures(text)
    assert len(figures) == sum(bool(token.figure) for token in markup.tokens(source))
    if not any(markup.PLACEHOLDER.fullmatch(figure) for figure in figures.values()):
        assert set(re.findall(r"</?(\w+)", as_html(text))) <= {"em", "strong", "code", "span", "img"}
        assert len(markup.tokens(stretch(text))) == len(markup.tokens(text))


@settings(max_examples=500)
@given(st.text(st.sampled_from("{}\\*_`|:<>&%#a1 "), max_size=20))
def test_escaped_text_prints_as_it_is(text):
    assert html.unescape(as_html(markup.escape(text))).strip() == text.strip()
    assert plain(markup.escape(text)) == " ".join(text.split())


def test_an_amount_in_a_script_without_spaces_leaves_the_sentence_free_to_break():
    held = re.findall(r'<span class="together">(.*?)</span>', as_html("山札から{2 x|枚}を引いて手札に加える"))
    assert [re.sub("<.*>", "", run).strip() for run in held] == ["2", ""]


def test_plain_words_keep_a_times_sign_and_lose_their_emphasis():
    assert plain("**Grid** 4*4 _a_ `b` c_d {2 x|y} {x|y} {:x|y}") == "Grid 4*4 a b c_d 2 y y"


def test_plain_words_keep_backticks_that_are_apostrophes():
    assert plain("Don`t draw if you can`t pay") == "Don`t draw if you can`t pay"


def test_the_pseudo_language_leaves_links_alone():
    assert "](#setup)" in stretch("Vedi [qui](#setup) e poi gioca")


def test_the_pseudo_language_is_40_percent_longer():
    text = "Paga le risorse indicate e pesca una carta dal mazzo comune"
    assert len(stretch(text)) / len(text) == pytest.approx(1.4, abs=0.02)
