"""Creating and updating catalogs."""

import datetime
import re
import subprocess

import polib
import pytest
from weblate_language_data.languages import LANGUAGES

from rulepress.formats.po import read_po
from rulepress.localize.language import long_date, number, own_name
from rulepress.localize.plurals import Plurals, plural_header, plurals_for
from rulepress.model.names import is_language
from tests.support.project import ENGLISH


def test_a_new_catalog_explains_each_entry_and_touches_no_source(demo):
    before = {name: demo.read(name) for name in ("game.yaml", "cards.yaml", "terms.yaml")}
    assert "0% translated (0 of 7, 7 missing)" in demo.ok("translate", "demo", "en").out
    assert [entry.msgctxt for entry in demo.catalog("en")] == [*ENGLISH, "rulepress/translator"]
    entry = demo.entry("en", "cards/well/text")
    assert entry.msgid == "Paga {n1 stone} e pesca **una** carta."
    assert entry.comment.splitlines() == [
        "Card “Pozzo” in “cards”: text",
        "Room: limited, so keep it short",
        "{n1 stone} is now 2",
    ]
    assert entry.flags == ['placeholders:r"[{][^{}|]+"']
    assert entry.occurrences == [("cards.yaml", "3")]
    assert before == {name: demo.read(name) for name in before}


def test_the_room_that_an_earlier_release_guessed_goes_with_its_source(demo):
    demo.translate()
    demo.edit("locale/en.po", "Room: limited, so keep it short", "Room: about 575 characters")
    demo.edit("locale/en.po", 'msgctxt "cards/mill/title"', '#, max-length:575\nmsgctxt "cards/mill/title"')
    assert "100% translated" in demo.ok("translate", "demo", "en").out
    assert "max-length:575" in demo.entry("en", "cards/mill/title").flags
    demo.edit("cards.yaml", "Mulino", "Torre")
    demo.ok("translate", "demo", "en")
    assert "575" not in str(demo.entry("en", "cards/mill/title"))


def test_a_terms_word_in_braces_is_answered_with_its_id(demo):
    demo.translate()
    for word in ("pietre", "rocks"):
        catalog = demo.read("locale/en.po")
        demo.edit("locale/en.po", "Pay {n1 stone}", f"Pay {{n1 {word}}}")
        assert "so write {n1 stone}" in demo.run("check").err
        demo.write("locale/en.po", catalog.encode())
    demo.edit("cards.yaml", "{2 stone}", "{2 pietre}")
    assert "Did you mean “stone”?" in demo.run("check").err


def test_a_language_without_shipped_words_gets_them_and_a_guide(demo):
    demo.translate()
    demo.ok("translate", "demo", "sv", "--guide", "en")
    assert demo.entry("sv", "rulepress/sheet/number").msgid == "Sheet {sheet} of {sheets}"
    demo.ok("translate", "demo", "sv")
    assert "Guide (en): Pay {n1 stone} and draw **one** card." in demo.entry("sv", "cards/well/text").comment


def test_an_update_keeps_what_the_translator_and_their_tools_wrote(demo, program):
    demo.translate()
    demo.edit(
        "locale/en.po", '"Last-Translator: \\n"', '"Last-Translator: A\\n"\n"X-Generator: Poedit 3.4\\n"'
    )
    demo.edit(
        "locale/en.po",
        "#. Card “Mulino” in “cards”: text",
        "# Ask about this.\n#. Card “Mulino” in “cards”: text",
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


@pytest.mark.parametrize("language", ["en", "pl", "ja", "ar", "fr", "pt_BR", "sr@latin", "la"])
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


def test_every_language_of_weblate_has_its_plural_rule_and_can_print():
    for code, _, count, rule in LANGUAGES:
        if is_language(code):
            header = plural_header(code)
            assert header in (f"nplurals={count}; plural={rule};", f"nplurals={count}; plural=({rule});"), (
                code
            )
            assert own_name(code) and number("2", code) and long_date(datetime.date(2026, 1, 2), code)
    assert [Plurals(plural_header(code), code).count for code in ("la", "oc", "vi", "sr@latin")] == [
        2,
        2,
        1,
        3,
    ]


def test_forms_in_a_source_follow_the_rule_that_has_as_many():
    assert [plurals_for("la", 2).choose(["lapis", "lapides"], n) for n in "12"] == ["lapis", "lapides"]
    assert [plurals_for("vi", 2).choose("ab", n) for n in "12"] == ["a", "b"]


def test_a_catalogs_own_plural_rule_stays(demo):
    demo.ok("translate", "demo", "la")
    demo.edit("locale/la.po", "nplurals=2; plural=(n != 1)", "nplurals=1; plural=0")
    demo.edit("locale/la.po", 'msgstr[1] ""\n', "")
    demo.translate("la", ENGLISH | {"terms/stone": ["lapis"]})
    demo.build("--lang", "la")
    assert "Pay 2 lapis" in demo.pdf("cards-la-a4").text


def test_a_code_with_a_script_names_the_files(demo):
    demo.translate("sr@latin", ENGLISH | {"terms/stone": ["kamen", "kamena", "kamenova"]})
    demo.build("--lang", "sr@latin")
    assert "Pay 2 kamena" in demo.pdf("cards-sr@latin-a4").text


HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'


@pytest.mark.parametrize(
    "body",
    [
        'msgctxt "a"\nmsgid\n"x"\nmsgstr "yè"',
        '#check this\nmsgctxt "a"\nmsgid "x"\nmsgstr "yè"',
        '#,no-c-format\n#.note\n#:file\n#\nmsgctxt"a" msgid"x" msgstr"y" "è" # done',
        'domain "d"\nmsgctxt "a"\nmsgid "\\x78"\nmsgstr "y\\303\\250"',
        'msgctxt "a"\nmsgid "x"\nmsgstr "y\\\nè"\n\nmsgctxt "a"\nmsgid "other"\nmsgstr "\\a"',
        '#| msgid "w"\n#| "v"\nmsgctxt "a"\n\nmsgid "x"\n\nmsgstr "yè"\n'
        '#~| msgid "p"\n#~ msgid "q"\n#~ msgstr ""\n#~ "r"',
        'msgctxt "a"\nmsgid "x"\nmsgstr "yè"\nmsgid "b"\nmsgid_plural "c"\nmsgstr [ 0 ] "d"\nmsgstr[1]"e"',
    ],
)
def test_what_msgfmt_accepts_is_read(tmp_path, program, body):
    path = tmp_path / "it.po"
    path.write_text(HEADER + body + "\n", encoding="utf-8")
    subprocess.run([program("msgfmt"), "-o", tmp_path / "it.mo", path], check=True)
    po = read_po(path)
    assert (po[0].msgctxt, po[0].msgid, po[0].msgstr) == ("a", "x", "yè")
    path.write_text(str(po), encoding="utf-8")
    assert [entry.msgstr for entry in read_po(path)] == [entry.msgstr for entry in po]


def test_a_translators_flags_survive_with_their_commas(demo):
    demo.translate()
    flags = 'max-length:40, placeholders:"{n1}":r"\\{\\w{1,9}\\}", ignore-same'
    catalog = re.sub(
        r'#,.*(?=\nmsgctxt "cards/mill/text")', lambda _: f"#,fuzzy,{flags}", demo.read("locale/en.po")
    )
    demo.write("locale/en.po", catalog.encode())
    demo.edit("cards.yaml", "Mulino", "Torre")
    assert "2 outdated" in demo.ok("translate", "demo", "en").out
    assert f"#, fuzzy, {flags}\n" in demo.read("locale/en.po")


def test_entries_of_a_document_say_where_they_print(demo):
    demo.append("game.yaml", "  rules: {kind: document, title: Regole, source: rules.yaml}\n")
    demo.write(
        "rules.yaml",
        """\
        setup:
          title: Preparazione
          blocks:
            map: {image: {file: icons/stone.svg, alt: Un sasso}}
            costs: {table: {columns: {name: Nome, use: Uso}, rows: {well: {name: Pozzo, use: Bere}}}}
        """,
    )
    demo.ok("translate", "demo", "en")
    assert "Alt text: it does not print" in demo.entry("en", "rules/setup/map/alt").comment
    assert demo.entry("en", "rules/setup/costs/well/use").comment.splitlines() == [
        "“Regole” > “Preparazione” > “Pozzo”: cell under “Uso”",
        "Room: as much as it needs",
    ]


def test_the_template_starts_a_language_and_keeps_overrides(demo, program):
    demo.edit("cards.yaml", "  title:", "  type: Edificio\n  title:")
    demo.translate("en", ENGLISH | {"cards/well/type": "Building"})
    demo.ok("translate", "demo", "en", "--separate", "cards/mill/type")
    pot, catalog = (demo.game / "locale" / name for name in ("demo.pot", "en.po"))
    assert not polib.pofile(str(pot)).translated_entries()
    subprocess.run([program("msgmerge"), "-q", "-U", "--backup=none", catalog, pot], check=True)
    assert demo.entry("en", "cards/mill/type").msgstr == "Building"
    assert "100% translated" in demo.ok("check").out
    command = [program("msginit"), "--no-translator", "-l", "sv", "-i", pot, "-o", catalog.with_name("sv.po")]
    subprocess.run(command, check=True, capture_output=True)
    assert "demo [sv]: 0% translated" in demo.run("check").out


def test_a_build_sums_up_an_unfinished_language_and_a_check_lists_it(demo):
    demo.ok("translate", "demo", "en")
    built, checked = demo.fails("build"), demo.fails("check")
    missing = checked.count("missing translation")
    assert built.count("missing translation") == 3 < missing
    assert f"“en” lacks {missing} translations" in built
    assert built.endswith(f"{missing} problems found.\n")
