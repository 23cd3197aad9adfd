"""The words that the tool itself prints."""

from typing import get_args

import pytest

from rulepress.localize import words
from rulepress.localize.faithfulness import emphasis_of
from rulepress.model import markup
from rulepress.model.components import Component
from tests.support.project import ENGLISH

pytestmark = pytest.mark.quick


def test_every_word_ships_in_every_language_with_its_blanks():
    assert words.shipped_languages() == ["en", "it", "de", "fr", "es", "pt", "nl", "pl"]

    def form(text):
        return sorted(map(str, markup.tokens(text))), emphasis_of(text)

    gaps = [
        f"{key} in {language}"
        for key, word in words.all_words().items()
        for language in words.shipped_languages()
        if not word.texts.get(language) or form(word.texts[language]) != form(word.texts["en"])
    ]
    assert gaps == []


def test_words_are_printed_by_kinds_that_exist():
    kinds = {"game", "cut", *(component.kind for component in get_args(Component))}
    assert {
        name.partition(".")[0] for word in words.all_words().values() for name in word.printed_by
    } <= kinds


def test_a_shipped_language_needs_no_entries_for_them_and_may_have_its_own(demo):
    demo.translate("de")
    assert demo.read("locale/de.po").count("rulepress/") == 1  # the translator's credit
    own = '\nmsgctxt "rulepress/sheet/number"\nmsgid "Sheet {sheet} of {sheets}"\n'
    own += 'msgstr "Blatt {sheet}/{sheets}"\n'
    demo.append("locale/de.po", own)
    demo.ok("translate", "demo", "de")
    assert demo.build("--lang", "de").err == ""
    assert "Deutsch · Unveröffentlicht · Blatt 1/1" in demo.pdf("cards-de-a4").text


def test_a_word_without_a_translation_prints_in_english_and_leaves_the_catalog_complete(demo):
    demo.translate("sv")
    assert demo.build("--lang", "sv").err == ""
    catalog = demo.catalog("sv")
    catalog[:] = [entry for entry in catalog if entry.msgctxt != "rulepress/page/unreleased"]
    catalog.save()
    result = demo.ok("check", "--lang", "sv")
    assert "100% translated" in result.out
    assert "warning: 1 of the tool's own words, such as “Unreleased”, print in English" in result.err


def test_a_catalog_gets_only_the_words_that_its_game_can_print(demo):
    demo.write(
        "game.yaml",
        "title: Demo\nlanguage: it\ndocuments: {rules: {kind: document, title: R, source: r.yaml}}\n",
    )
    demo.write("r.yaml", "a: {title: A, blocks: [B]}\n")
    demo.ok("translate", "demo", "sv")
    areas = {
        entry.msgctxt.split("/")[1] for entry in demo.catalog("sv") if entry.msgctxt.startswith("rulepress/")
    }
    assert "page" in areas
    assert not areas & {"sheet", "calibration", "box"}


def test_sources_in_a_language_without_shipped_words_warn_until_translated(demo):
    demo.edit("game.yaml", "language: it", "language: sv")
    assert "print in English" in demo.build().err
    demo.translate("sv", {"rulepress/sheet/number": "Ark {sheet} av {sheets}"})
    assert demo.build().err == ""
    assert "Unreleased · Ark 1 av 1" in demo.pdf("cards-sv-a4").text


def test_a_word_that_drops_its_blank_is_refused(demo):
    demo.translate("sv", ENGLISH | {"rulepress/sheet/number": "Ark {sheet}"})
    assert "drops {sheets}" in demo.fails("check")
