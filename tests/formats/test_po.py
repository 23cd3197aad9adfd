"""Why the PO reader is our own. When a library passes all of these, it can take the reader's place."""

import io

import polib
import pytest
from babel.messages import pofile

from rulepress.formats.po import read_po
from rulepress.model.problems import ProblemError

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'


@pytest.fixture
def read(tmp_path):
    def read(body):
        (tmp_path / "it.po").write_text(HEADER + body, encoding="utf-8")
        return read_po(tmp_path / "it.po")

    return read


def by_polib(body):
    return polib.pofile(HEADER + body)[0]


def by_babel(body):
    return pofile.read_po(io.StringIO(HEADER + body), abort_invalid=True)["x"]


@pytest.mark.parametrize(("typed", "changed"), [('"Well', "Wel"), ("Well", "el")])
def test_the_libraries_drop_letters_where_a_quote_is_missing(read, typed, changed):
    body = f'msgid "x"\nmsgstr {typed}\n'
    assert by_polib(body).msgstr == by_babel(body).string == changed
    with pytest.raises(ProblemError, match=r"it\.po:5:1"):
        read(body)


def test_the_libraries_leave_numeric_escapes_in_the_text(read):
    body = 'msgid "x"\nmsgstr "pi\\303\\271"\n'
    assert by_polib(body).msgstr == by_babel(body).string == "pi\\303\\271"
    assert read(body)[0].msgstr == "più"


def test_the_libraries_split_a_weblate_flag_at_its_comma(read):
    flag = 'placeholders:r"x{1,9}"'
    body = f'#, {flag}\nmsgid "x"\nmsgstr "y"\n'
    assert set(by_polib(body).flags) == by_babel(body).flags == {'placeholders:r"x{1', '9}"'}
    assert read(body)[0].flags == [flag]


def test_the_libraries_lose_the_source_that_an_obsolete_translation_was_made_for(read):
    body = '#, fuzzy\n#~| msgid "w"\n#~ msgid "x"\n#~ msgstr "y"\n'  # as msgmerge writes it
    assert by_polib(body).previous_msgid is None
    with pytest.raises(pofile.PoFileError):
        by_babel(body)
    assert read(body)[0].previous_msgid == "w"


@pytest.mark.parametrize("comment", ["#,fuzzy", "#check this"])
def test_polib_refuses_a_comment_without_a_space(read, comment):
    body = f'{comment}\nmsgid "x"\nmsgstr "y"\n'
    with pytest.raises(OSError, match="Syntax error"):
        by_polib(body)
    assert [(entry.msgstr, entry.linenum) for entry in read(body)] == [("y", 4)]
