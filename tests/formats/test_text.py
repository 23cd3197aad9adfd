import re

import chardet
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.formats.text import decode
from rulepress.model.problems import ProblemError
from tests.support.project import ROOT

SETTING = "read: {encoding: ...}"


def decoded(data, encoding=""):
    problems = []
    return *decode(data, "f", problems, encoding, setting=SETTING), problems


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_unicode_needs_no_warning(encoding, end):
    data = f"Citta\u0300{end}Μύλος{end}".encode(encoding)
    text, name, problems = decoded(data)
    assert (text, problems) == ("Città\nΜύλος\n", [])
    assert decoded(data, name) == (text, name, [])


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("Città: pesca più carte, perché è così", "cp1252 cp850 mac-roman"),
        ("Le château du garçon, à côté de l'église", "cp1252 cp850 mac-roman"),
        ("Zahle für die Mühle zwei Fässer, größer", "cp1252 cp850 mac-roman"),
        ("¿Cuántos años? Construcción rápida", "cp1252 cp850 mac-roman"),
        ("Ação: você não compra", "cp1252 cp850"),
        ("Don’t pay “2 €” – wait…", "cp1252"),
        ("Café", "cp1252 cp850"),
        ("Città", "cp1252"),
        ("École", "cp1252"),
        ("title,text\nWell,Draw 2×3 cards", "cp1252"),
        ("CITTÀ E UNIVERSITÀ", "cp1252"),
        ("Wait… 2× wood, 1° turn", "cp1252"),
        ("Zapłać dwie sztuki złota i weź kartę", "cp1250 cp852"),
        ("Zaplať dvě dřeva a lízni si kartu, může", "cp1250"),
        ("Заплатите два дерева и возьмите карту", "cp1251 cp866"),
        ("Πλήρωσε δύο ξύλα και τράβηξε μία κάρτα", "cp1253"),
        ("Değirmen için iki taş öde, kartı çek", "cp1254"),
        ("カードを一枚引く。木を支払う", "cp932"),
        ("支付两个木材，抽一张牌。", "gbk"),
        ("카드를 한 장 뽑는다", "cp949"),
    ],
)
def test_a_code_page_is_guessed_with_a_warning(text, encodings):
    for encoding in encodings.split():
        found, name, (problem,) = decoded(text.encode(encoding))
        assert found == text
        assert problem.warning
        assert f"read: {{encoding: {name}}}" in problem.hint
        assert decoded(text.encode(encoding), name) == (text, name, [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Café", "mac-roman"),
        ("title,text\nWell,Draw a Città card", "cp1252"),
        ("title,text\nWell,It’s a naïve card", "cp1252"),
    ],
)
def test_a_file_too_short_to_tell_shows_its_reading_and_obeys_the_setting(text, encoding):
    found, name, (problem,) = decoded(text.encode(encoding))
    assert (problem.place.line, problem.warning) == (text.count("\n") + 1, True)
    assert f"read as {name}" in problem.message
    assert all(f"“{word}”" in problem.message for word in re.split("[ ,]", found) if not word.isascii())
    assert decoded(text.encode(encoding), encoding) == (text, encoding, [])


def test_english_from_windows_is_not_taken_for_dos():
    cards = ROOT / "examples/gallery/content/saltwind/harbormaster.yaml"
    text = cards.read_text(encoding="utf-8") + "# Paint the façade.\n"
    data = text.encode("cp1252")
    assert decoded(data)[:2] == (text, "cp1252")
    # Once chardet gets this right, our exception for English can go.
    assert (
        chardet.detect(data, include_encodings=["cp1252", "cp850"], compat_names=False)["encoding"] == "cp850"
    )


@pytest.mark.parametrize(
    "text", ["è", "BMW,è", "# coding: cp1252\nè", "a\x01è", "a" * 300_000 + "è"], ids=len
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_accent_is_enough_in_unicode(text, encoding):
    assert decoded(text.encode(encoding))[::2] == (text, [])


def test_a_stale_setting_does_not_garble_a_file_saved_again_as_utf8():
    text, name, (problem,) = decoded("Città".encode(), "cp850")
    assert (text, name, problem.warning) == ("Città", "utf-8", True)


def test_text_that_came_garbled_is_pointed_out():
    _, _, (problem,) = decoded("ok\nCafÃ©".encode())
    assert problem.place[1:] == (2, 4)


@pytest.mark.parametrize(
    ("data", "encoding", "message"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "", "not a text file"),
        (b"a\nCitt\xe0", "utf-8", "f:2:5: this file is not valid utf-8"),
        ("però più\ncitt".encode() + b"\xe0", "", "f:2:5: this file is UTF-8, but"),
        (b"a", "klingon", "no encoding"),
        (b"a", "rot13", "no encoding"),
        (b"a", "unicode_escape", "no encoding"),
    ],
)
def test_refusals(data, encoding, message):
    with pytest.raises(ProblemError, match=message):
        decoded(data, encoding)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf"]),
    st.binary(max_size=40),
    st.sampled_from(["", "", "utf-8", "utf-16", "cp1252", "shift_jis", "\0"]),
)
def test_any_bytes_give_text_or_a_problem(mark, data, encoding):
    try:
        text, _, _ = decoded(mark + data, encoding)
    except ProblemError:
        return
    assert "\r" not in text
    text.encode()
