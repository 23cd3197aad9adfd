"""Nothing that a translator wrote is lost."""

import json

import openpyxl
import pytest

from rulepress.edit import translate
from rulepress.edit.translate import EntryChangedError, judge_entry, save_entry
from rulepress.model.keys import Key
from rulepress.model.problems import UsageError
from rulepress.pipeline.source import open_source
from rulepress.read.project import find_project
from tests.support.project import ENGLISH

TITLE = Key.parse("cards/well/title")


def source_of(demo):
    return open_source(find_project(demo.root), "demo")


def edit_during_save(demo, monkeypatch, old, new):
    save_files = translate.save_files

    def late(*args):
        monkeypatch.undo()
        demo.edit("locale/en.po", old, new)
        return save_files(*args)

    monkeypatch.setattr(translate, "save_files", late)


def test_an_edit_of_another_entry_during_a_save_is_kept(demo, monkeypatch):
    demo.translate()
    edit_during_save(demo, monkeypatch, 'msgstr "Mill"', 'msgstr "Windmill"')
    save_entry(source_of(demo), "en", TITLE, ["Spring"], seen=("Pozzo", ["Well"]))
    assert [demo.entry("en", f"cards/{it}/title").msgstr for it in ("well", "mill")] == ["Spring", "Windmill"]


def test_an_edit_of_the_same_entry_during_a_save_is_a_conflict(demo, monkeypatch):
    demo.translate()
    edit_during_save(demo, monkeypatch, 'msgstr "Well"', 'msgstr "Shaft"')
    with pytest.raises(EntryChangedError):
        save_entry(source_of(demo), "en", TITLE, ["Spring"], seen=("Pozzo", ["Well"]))
    assert demo.entry("en", str(TITLE)).msgstr == "Shaft"


def test_a_linked_catalog_keeps_its_link_its_line_ends_and_an_escaped_nul(demo):
    demo.translate()
    link, real = source_of(demo).game.folder / "locale/en.po", demo.root / "shared.po"
    real.write_bytes(link.read_bytes().replace(b"\n", b"\r\n").replace(b'"Mill"', rb'"Mi\000ll"'))
    link.unlink()
    link.symlink_to(real)
    before = real.read_bytes()
    save_entry(source_of(demo), "en", TITLE, ["Spring"])
    assert link.is_symlink()
    assert real.read_bytes() == before.replace(b'msgstr "Well"', b'msgstr "Spring"')


@pytest.mark.parametrize("character", ["\0", "\x04", "\ud83d"], ids=ascii)
def test_a_character_that_cannot_be_saved_is_refused(demo, character):
    demo.translate()
    before = demo.read("locale/en.po")
    assert "cannot be saved" in judge_entry(source_of(demo), "en", TITLE, [f"W{character}ell"]).fault
    with pytest.raises(UsageError, match="cannot be saved"):
        save_entry(source_of(demo), "en", TITLE, [f"W{character}ell"])
    copy = demo.write("../../en.json", json.dumps([{"id": "well", "title": f"W{character}ell"}]))
    assert "en.json" in demo.run("translate", "demo", "en", "--from", copy).err
    assert demo.read("locale/en.po") == before


def test_a_word_renamed_in_hundreds_of_paragraphs_leaves_them_outdated(demo):
    demo.write("game.yaml", "title: D\nlanguage: it\ndocuments: {rules: {kind: document, source: r.md}}\n")
    names = [first + second for first in "bcdfglmnprstvz" for second in "abcdefghijklmnopqrstuv"]
    demo.write("r.md", "# R\n\n" + "".join(f"Il giocatore prende la carta {name}.\n\n" for name in names))
    rows = "".join(f"Il giocatore prende la carta {name}.,Take {name}.\n" for name in names)
    demo.ok("translate", "demo", "en", "--from", demo.write("../../en.csv", "it,en\n" + rows))
    demo.write("r.md", "# R\n\n" + "".join(f"Il capo prende la carta {name}.\n\n" for name in names[::-1]))
    demo.ok("translate", "demo", "en")
    found = {entry.msgid: entry.msgstr for entry in demo.catalog("en").fuzzy_entries()}
    assert found == {f"Il capo prende la carta {name}.": f"Take {name}." for name in names}


COPIES = {
    "csv": "id;title;text\nmill;De Luxe;Geh {3} vor.\nwell;Pozzo;\n",
    "xlsx": "id;title;text\nmill;De Luxe;Geh {3} vor.\nwell;Pozzo;\n",
    "yaml": "- {id: well, title: Pozzo}\n- id: mill\n  title: De Luxe\n  text: Geh 3 vor.\n",
    "json": '[{"id": "mill", "title": "De Luxe", "text": "Geh {3} vor."}, {"id": "well", "title": "Pozzo"}]',
}


@pytest.mark.parametrize("language", ["de", "id"])
@pytest.mark.parametrize("suffix", COPIES)
def test_a_translated_copy_of_the_list(demo, texts, suffix, language):
    path = demo.write(f"../../copy.{suffix}", COPIES[suffix])
    if suffix == "xlsx":
        book = openpyxl.Workbook()
        for row in COPIES[suffix].splitlines():
            book.active.append(row.split(";"))
        book.save(path)
    assert demo.ok("translate", "demo", language, "--from", path).err == ""
    assert texts(language) == {"cards/mill/title": "De Luxe", "cards/mill/text": "Geh 3 vor."}


def test_a_copy_from_before_a_rewording_brings_no_source_and_clears_no_mark(demo):
    path = demo.write("../../de.csv", "id,title,text\nmill,Mulino,Geh {3} vor.\n")
    demo.ok("translate", "demo", "de", "--from", path)
    demo.edit("cards.yaml", "Avanza", "Arretra")
    demo.edit("cards.yaml", "Mulino", "Frantoio")
    assert "The mark stays" in demo.ok("translate", "demo", "de", "--from", path).err
    assert demo.entry("de", "cards/mill/text").fuzzy
    assert demo.entry("de", "cards/mill/title").msgstr == ""


def test_lists_with_the_same_ids_are_told_apart_by_name(demo, texts):
    decks = "{cards: {kind: deck, source: cards.csv}, events: {kind: deck, source: events.csv}}"
    demo.write("game.yaml", f"title: D\nlanguage: it\ndocuments: {decks}\n")
    demo.write("cards.csv", "id,title\n1,Pozzo\n")
    demo.write("events.csv", "id,title\n1,Pioggia\n")
    path = demo.write("../../de.csv", "id,title\n1,Regen\n")
    assert "cards.csv or events.csv" in demo.fails("translate", "demo", "de", "--from", path)
    demo.ok("translate", "demo", "de", "--from", path.rename(path.with_name("Events (DE).csv")))
    assert texts("de") == {"events/1/title": "Regen"}


def test_cards_with_no_id_are_matched_by_order_and_need_work(demo):
    demo.write("cards.yaml", "- {title: Pozzo}\n- {title: Mulino}\n")
    path = demo.write("../../de.yaml", "- {title: Brunnen}\n- {title: Mühle}\n")
    assert "by their order" in demo.ok("translate", "demo", "de", "--from", path).err
    found = {entry.msgid: entry.msgstr for entry in demo.catalog("de").fuzzy_entries()}
    assert found == {"Pozzo": "Brunnen", "Mulino": "Mühle"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("en.po", '#, fuzzy\nmsgctxt "cards/well/title"\nmsgid "Pozzo"\nmsgstr "Well"\n'),
        ("en.csv", "context,source,target,fuzzy\ncards/well/title,Pozzo,Well,True\nx,Mulino,Mill,False\n"),
    ],
)
def test_a_volunteers_mark_on_a_good_translation_is_kept(demo, name, content):
    demo.translate()
    demo.ok("translate", "demo", "en", "--from", demo.write(f"../../{name}", content))
    assert [entry.msgctxt for entry in demo.catalog("en").fuzzy_entries()] == [str(TITLE)]


def test_a_translator_is_credited_and_no_card_changes(demo):
    demo.translate("en", ENGLISH)
    older = demo.catalog("en")
    del older[-1]
    older.save()
    demo.ok("translate", "demo", "en")
    assert "translator-credits" not in demo.read("locale/en.po")
    returned = 'msgctxt "rulepress/translator"\nmsgid "translator-credits"\nmsgstr "By A"\n'
    demo.ok("translate", "demo", "en", "--from", demo.write("../../en.po", returned))
    assert demo.entry("en", "rulepress/translator").msgstr == "By A"
    demo.ok("release", "demo", "1")
    line = "English by *A* {and} B, 2026"
    save_entry(source_of(demo), "en", Key.parse("rulepress/translator"), [line])
    assert demo.build("--lang", "en").err == ""
    printed = demo.pdf("cards-en-a4").text
    assert line in printed
    assert "unreleased" not in printed
