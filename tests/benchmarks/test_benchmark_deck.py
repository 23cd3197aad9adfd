"""The benchmark's deck must stay buildable, and worth timing. Nothing here is timed."""

import pypdfium2

from benchmarks.deck import make_cards, sheets_for, write_project
from rulepress.cli import run


def test_the_largest_deck_repeats_no_card():
    cards = make_cards(12_000)
    assert len({card.title for card in cards}) == len({(card.first, card.second) for card in cards}) == 12_000
    assert all(len(set(card.icons)) == 4 for card in cards)


def test_the_deck_builds_with_every_card_once(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    cards = [*make_cards(11), make_cards(12_000)[-1]]
    write_project(tmp_path, cards)
    assert run(["-C", str(tmp_path), "build", "--paper", "a4", "--jobs", "1"]) == 0
    pdf = pypdfium2.PdfDocument(tmp_path / "output/bench/bench-cards-en-a4.pdf")
    text = " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pdf).split())
    assert len(pdf) == sheets_for(12) == 2
    pdf.close()
    assert [text.count(f"{card.title} {card.first} {card.second}") for card in cards] == [1] * 12
