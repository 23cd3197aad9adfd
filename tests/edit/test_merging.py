"""Taking translations from a returned file, a spreadsheet or a front end."""

import openpyxl
import pytest

from rulepress.edit.translate import EntryChangedError, import_texts, judge_entry, save_entry
from rulepress.localize.entries import entries
from rulepress.localize.localized import open_catalog
from rulepress.model.keys import Key
from rulepress.pipeline.source import open_source
from rulepress.read.project import find_project
from tests.support.project import ENGLISH


def returned(demo, language="en", **texts):
    sources = {entry.msgctxt: entry.msgid for entry in demo.catalog("en")}
    lines = [f'msgid ""\nmsgstr "Language: {language}\\n"\n']
    for name, text in texts.items():
        key = "cards/" + name.replace("_", "/")
        lines.append(
            f'# From a player\nmsgctxt "{key}"\nmsgid "{sources.get(key, "Via")}"\nmsgstr "{text}"\n'
        )
    return demo.write("../../returned.po", "\n".join(lines))


def test_a_returned_file_changes_its_entries_and_never_spoils_a_good_one(demo, texts):
    demo.translate("en", ENGLISH | {"cards/well/back": None})
    path = returned(demo, well_title="Spring", mill_text="Go.", well_back="Town {n1}", gone_flavor="X")
    result = demo.ok("translate", "demo", "en", "--from", path)
    assert "Took 2 translations" in result.out
    for warning in ("drops {n1}", "The catalog keeps its own", "adds {n1}", "the game has no such text"):
        assert warning in result.err
    printed = texts("en")
    assert [printed[f"cards/{key}"] for key in ("well/title", "mill/title", "mill/text")] == [
        "Spring",
        "Mill",
        "Advance 3.",
    ]
    assert demo.entry("en", "cards/well/title").tcomment == "From a player"
    assert demo.entry("en", "cards/well/back").fuzzy


def test_a_file_made_for_older_sources_is_marked_for_review(demo):
    demo.ok("translate", "demo", "en")
    path = returned(demo, mill_text="Advance {n1}.")
    demo.edit("cards.yaml", "Avanza", "Arretra")
    demo.ok("translate", "demo", "en", "--from", path)
    entry = demo.entry("en", "cards/mill/text")
    assert (entry.msgstr, entry.fuzzy, entry.previous_msgid) == ("Advance {n1}.", True, "Avanza di {n1}.")


def test_a_file_in_another_language_or_without_its_column_changes_nothing(demo):
    demo.translate()
    before = demo.read("locale/en.po")
    assert (
        "is in “de”"
        in demo.run("translate", "demo", "en", "--from", returned(demo, "de", well_title="B")).err
    )
    sheet = demo.write("../../de.csv", "title,title_de\nPozzo,Brunnen\n")
    assert "no column is in “en”" in demo.fails("translate", "demo", "en", "--from", sheet)
    assert demo.read("locale/en.po") == before


@pytest.mark.parametrize(
    "rows",
    [
        ["id;title_de;text_de", "mill;Mühle;Geh {3} vor."],
        ["Titolo;Testo;Titolo (Deutsch);Testo (Deutsch)", "Mulino;Avanza di {3}.;Mühle;Geh 3 vor."],
        ["Nome;DE name;DE description", "Mulino;Mühle;Geh 3 vor."],
        ["Italian;German", "Mulino;Mühle", "Avanza di {3}.;Geh {3} vor."],
        [
            "context;source;target",
            "cards/mill/title;Mulino;Mühle",
            "cards/mill/text;Avanza di {n1}.;Geh {n1} vor.",
        ],
    ],
)
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_spreadsheet_with_a_column_in_the_language(demo, texts, rows, suffix):
    path = demo.write(f"../../de.{suffix}", "\n".join(rows))
    if suffix == "xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row.split(";"))
        book.save(path)
    assert demo.ok("translate", "demo", "de", "--from", path).err == ""
    assert texts("de") == {"cards/mill/title": "Mühle", "cards/mill/text": "Geh 3 vor."}


def test_a_row_whose_source_has_changed_is_marked_for_review(demo):
    path = demo.write("../../de.csv", "key,it,de\ncards/mill/text,Arretra di {n1}.,Geh {n1} zurück.\n")
    demo.ok("translate", "demo", "de", "--from", path)
    entry = demo.entry("de", "cards/mill/text")
    assert (entry.fuzzy, entry.previous_msgid) == (True, "Arretra di {n1}.")


def test_typed_texts_get_placeholders_and_repeats_may_differ(demo, texts):
    card = "- {id: %s, type: Casa, text: 'Paga {%d}, prendi {5}.'}\n"
    demo.write("cards.yaml", card % ("a", 2) + card % ("b", 3))
    typed = {
        "cards/a/text": "Take {5}, pay {2}.",
        "cards/b/text": "Pay {4}.",
        "cards/a/type": "House",
        "cards/b/type": "Home",
        "x": "y",
    }
    report = import_texts(
        find_project(demo.root), "demo", "en", {Key.parse(key): text for key, text in typed.items()}
    )
    assert [problem.about for problem in report.problems] == ["cards/b/text"]
    assert demo.entry("en", "cards/a/text").msgstr == "Take {n2}, pay {n1}."
    assert [texts("en")[f"cards/{card}/type"] for card in "ab"] == ["House", "Home"]


def test_a_front_end_reads_checks_and_saves_single_entries(demo):
    source = open_source(find_project(demo.root), "demo")

    def view(key):
        found = entries(source.game, open_catalog(source.project, source.game, "pl"))
        return next(entry for entry in found if entry.key == key)

    catalog = open_catalog(source.project, source.game, "pl")
    assert [catalog.plurals.examples(form) for form in range(3)] == [[1], [2, 3, 4], [5, 6, 7]]
    assert view("terms/stone").forms == ["", "", ""]
    entry = view("cards/mill/text")
    assert (entry.state, entry.tokens, entry.can_be_left_out) == ("missing", {"{n1}": "now 3"}, False)
    save_entry(source, "pl", Key.parse(entry.key), ["Idź {n1}."], seen=(entry.source, entry.forms))
    demo.edit(
        "locale/pl.po", "#. Card “Mulino” in “cards”: text", "# Mine\n#. Card “Mulino” in “cards”: text"
    )
    before = demo.read("locale/pl.po")
    with pytest.raises(EntryChangedError):
        save_entry(source, "pl", Key.parse(entry.key), ["Stój {n1}."], seen=(entry.source, entry.forms))
    save_entry(source, "pl", Key.parse(entry.key), ["Leć {n1}."], seen=(entry.source, ["Idź {n1}."]))
    assert demo.read("locale/pl.po") == before.replace("Idź", "Leć")
    assert view(entry.key).state == "translated"


def test_a_list_with_plural_forms_keeps_its_delimiter_and_tells_a_term_from_a_title(demo):
    demo.write("terms.yaml", "card: {one: Carta, other: Carte}\n")
    demo.write("cards.yaml", '- {id: a, title: Carta, text: "Pesca {2 card}, su 1.000."}\n')
    rows = (
        "Italienisch;Tschechisch",
        "Carta;karta|karty|karet",
        "Carta;Karta",
        "Pesca {2 card}, su 1.000.;Vezmi {2 card} z 1 000.",
    )
    result = demo.ok("translate", "demo", "cs", "--from", demo.write("../../cs.csv", "\n".join(rows)))
    assert (result.err, "Took 3 translations" in result.out) == ("", True)
    assert demo.entry("cs", "cards/a/title").msgstr == "Karta"
    assert demo.entry("cs", "terms/card").msgstr_plural[2] == "karet"


def test_leaving_out_a_repeated_text_is_judged_as_a_build_judges_it(demo):
    demo.write(
        "cards.yaml",
        "- {id: a, type: Casa}\n- {id: b, type: Casa}\n- {id: c, text: 'Vedi {@cards/b/type}'}\n",
    )
    demo.ok("translate", "demo", "en")
    source = open_source(find_project(demo.root), "demo")
    verdict = judge_entry(source, "en", Key.parse("cards/a/type"), ["{}"])
    assert verdict.fault == "this text cannot be left out, since another one refers to it"
