"""Releases as people make them: every week, with art missing, and with translations that come late."""

import os

import pytest

from rulepress.edit.release import next_name
from tests.support.project import ICON


@pytest.mark.quick
@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ([], "1.0"),
        (["1.0"], "1.1"),
        (["0.9"], "0.10"),
        (["week-07"], "week-08"),
        (["3", "2"], "4"),
        (["1.0", "original"], "original-2"),
    ],
)
def test_the_next_name_counts_on_from_the_latest(names, expected):
    assert next_name(names) == expected


def test_a_weekly_playtest_needs_no_numbers_and_no_art(demo):
    demo.append("cards.yaml", "  image: mill.svg\n")
    assert "mill.svg" in demo.fails("release", "demo")
    assert "has no revision" in demo.run("errata", "demo").err
    assert "Released demo 1.0 (it)" in demo.ok("release", "demo", "--draft").out
    demo.edit("cards.yaml", "{2 stone}", "{1 stone}")
    assert "cards: replace well (2 copies)\n" in demo.ok("errata", "demo", "--draft", "--paper", "a4").out
    assert len(demo.pdf("update-since-1.0-it-a4-draft").pages[-1].cards) == 2
    assert "Released demo 1.1 (it)" in demo.ok("release", "demo", "--draft").out
    demo.write("art/mill.svg", ICON.format("#0f0"))
    assert "since 1.1:\n  cards: replace mill\n" in demo.ok("errata", "demo").out


def test_a_draft_records_no_unfinished_translation(demo):
    demo.ok("translate", "demo", "en")
    assert "missing translation" in demo.fails("release", "demo", "--draft", "--lang", "en")
    assert "“en” is unfinished" in demo.ok("release", "demo", "--draft").out
    assert "\n  en:" not in demo.read("revisions/1.0.yaml")


def test_a_late_translation_joins_the_revision_that_it_translates(demo):
    demo.ok("release", "demo", "1.0")
    before = demo.read("revisions/1.0.yaml")
    demo.translate()
    demo.edit("cards.yaml", "{3}", "{4}")
    assert "“cards” has changed since revision 1.0" in demo.run("release", "demo", "1.0", "--lang", "en").err
    assert demo.read("revisions/1.0.yaml") == before
    demo.edit("cards.yaml", "{4}", "{3}")
    demo.ok("release", "demo", "1.0", "--lang", "en")
    lines = iter(demo.read("revisions/1.0.yaml").splitlines())
    assert all(line in lines for line in before.splitlines())
    demo.build("--lang", "en")
    assert all(card.text.endswith("rev. 1.0") for card in demo.pdf("cards-en-a4").cards)
    assert "exists already" in demo.run("release", "demo", "1.0", "--lang", "en").err


def test_a_revisions_name_appears_only_with_its_whole_content(demo, monkeypatch):
    seen, link = [], os.link

    def watched(source, target):
        seen.append((target.exists(), source.stat().st_size > 0))
        link(source, target)

    monkeypatch.setattr(os, "link", watched)
    demo.ok("release", "demo")
    assert seen == [(False, True)]
    assert [path.name for path in (demo.game / "revisions").iterdir()] == ["1.0.yaml"]


def test_an_empty_revision_file_is_in_nobodys_way(demo):
    demo.write("revisions/1.0.yaml", "")
    demo.build()
    demo.ok("release", "demo", "1.0")
    assert "no changes since 1.0" in demo.ok("errata", "demo").out
