"""Creating and updating catalogs."""

import gettext
import subprocess

import pytest
from babel.localedata import locale_identifiers

from rulepress.localize.language import locale_of
from rulepress.localize.plurals import Plurals, plural_header
from tests.support.project import ENGLISH


def test_a_new_catalog_explains_each_entry_and_touches_no_source(demo):
    before = {name: demo.read(name) for name in ("game.yaml", "cards.yaml", "terms.yaml")}
    assert "0% translated (0 of 7, 7 missing)" in demo.ok("translate", "demo", "en").out
    assert [entry.msgctxt for entry in demo.catalog("en")] == list(ENGLISH)
    entry = demo.entry("en", "cards/well/text")
    assert entry.msgid == "Paga {n1 stone} e pesca **una** carta."
    assert entry.comment == "Deck cards, card “Pozzo”: text\n{n1 stone} is now 2"
    assert entry.occurrences == [("cards.yaml", "3")]
    assert before == {name: demo.read(name) for name in before}


def test_a_language_without_shipped_words_gets_them_and_a_guide(demo):
    demo.translate()
    demo.ok("translate", "demo", "pl", "--guide", "en")
    assert demo.entry("pl", "rulepress/sheet/number").msgid == "Sheet {sheet} of {sheets}"
    demo.ok("translate", "demo", "pl")
    assert "Guide (en): Pay {n1 stone} and draw **one** card." in demo.entry("pl", "cards/well/text").comment


def test_an_update_keeps_what_the_translator_and_their_tools_wrote(demo, program):
    demo.translate()
    demo.edit(
        "locale/en.po", '"Last-Translator: \\n"', '"Last-Translator: A\\n"\n"X-Generator: Poedit 3.4\\n"'
    )
    demo.edit(
        "locale/en.po",
        "#. Deck cards, card “Mulino”: text",
        "# Ask about this.\n#. Deck cards, card “Mulino”: text",
    )
    demo.edit("locale/en.po", 'msgctxt "cards/mill/text"', '#, max-length:40\nmsgctxt "cards/mill/text"')
    demo.edit("cards.yaml", "Avanza di {3}.", 'Vai "avanti" di {3}, al 50%.')
    demo.edit("cards.yaml", "  back: Villaggio\n", "")
    for _ in range(2):
        demo.ok("translate", "demo", "en")
        path = demo.game / "locale" / "en.po"
        # As an editor would, gettext's own tool rewrites the file with its own line wrapping.
        subprocess.run([program("msgcat"), "--width=30", "-o", path, path], check=True)
    catalog, entry = demo.catalog("en"), demo.entry("en", "cards/mill/text")
    assert (catalog.metadata["Last-Translator"], catalog.metadata["X-Generator"]) == ("A", "Poedit 3.4")
    assert (entry.msgstr, entry.previous_msgid, entry.tcomment) == (
        "Advance {n1}.",
        "Avanza di {n1}.",
        "Ask about this.",
    )
    assert entry.fuzzy
    assert [old.msgstr for old in catalog.obsolete_entries()] == ["Village"]


@pytest.mark.parametrize("language", ["en", "pl", "ja", "ar", "fr", "pt_BR"])
def test_catalogs_pass_msgfmt(demo, program, language):
    demo.append("cards.yaml", '- text: "Il 50% di \\"x\\"\\ne \\\\{altro"\n')
    demo.ok("translate", "demo", language)
    demo.translate(language, {"terms/stone": ["x"] * len(demo.entry(language, "terms/stone").msgstr_plural)})
    command = [program("msgfmt"), "-c", "-o", demo.root / "out.mo", demo.game / "locale" / f"{language}.po"]
    result = subprocess.run(command, capture_output=True, check=False)
    assert (result.returncode, result.stderr) == (0, b"")


def test_an_up_to_date_catalog_is_not_rewritten(demo):
    demo.translate()
    saved = b"\xef\xbb\xbf" + demo.read("locale/en.po").replace("\n", "\r\n").encode()
    path = demo.write("locale/en.po", saved)
    assert "Already up to date" in demo.ok("translate", "demo", "en").out
    assert path.read_bytes() == saved
    demo.build()
    assert "Pay 2 stones" in demo.pdf("cards-en-a4").text


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('msgstr "Well"', 'msgstr "Well'),
        ('msgstr "Well"', 'msgstr "We"ll"'),
        ('msgstr "Well"', "msgstr Well"),
        ('msgstr "Well"', 'msgstr[0] "Well"'),
        ('msgstr "Well"', "<<<<<<< HEAD"),
        ("plural=(n != 1)", "plural=(n !! 1)"),
        ("nplurals=2; plural=(n != 1)", "nplurals=2; plural=n"),
    ],
)
def test_a_broken_catalog_is_refused_with_its_line_and_kept(demo, old, new):
    demo.translate()
    line = demo.read("locale/en.po").partition(old)[0].count("\n") + 1
    demo.edit("locale/en.po", old, new)
    broken = demo.read("locale/en.po")
    assert f"en.po:{line}:1: " in demo.fails("translate", "demo", "en")
    assert demo.read("locale/en.po") == broken
    assert f"en.po:{line}:1: " in demo.fails("build", "--paper", "a4")
    assert list(demo.files()) == ["demo-cards-it-a4.pdf"]


def test_polish_plurals(demo):
    amounts = ("1", "2", "5", "12", "22")
    demo.write("cards.yaml", "".join(f"- id: c{n}\n  text: Paga {{{n} stone}}\n" for n in amounts))
    texts = {f"cards/c{n}/text": "Zapłać {n1 stone}" for n in amounts}
    texts["cards/c22/text"] = "Zapłać {n1 stone|duży kamień|duże kamienie|dużych kamieni}"
    demo.translate("pl", {"terms/stone": ["kamień", "kamienie", "kamieni"], "game/title": "Demo", **texts})
    demo.build()
    assert [card.text.rpartition(" ")[0] for card in demo.pdf("cards-pl-a4").cards] == [
        f"Zapłać {amount}"
        for amount in ("1 kamień", "2 kamienie", "5 kamieni", "12 kamieni", "22 duże kamienie")
    ]


def test_every_language_of_babel_has_plurals_that_agree_with_it():
    for code in sorted({name for name in locale_identifiers() if "_" not in name} - {"root"}):
        plurals, category = Plurals(plural_header(code), code), locale_of(code).plural_form
        pairs = {(plurals.index(str(n)), category(n)) for n in range(1000)}
        assert len(pairs) == len(dict(pairs)) == len({name for _, name in pairs}) == plurals.count, code
    assert gettext.c2py(plural_header("it").split("plural=")[1].rstrip(";"))(2) == 1
