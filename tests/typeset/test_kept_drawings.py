"""A drawing is made once for all the documents of a process, and no PDF shows that."""

import pytest

from rulepress.typeset.weasy import picture_kinds

DRAWINGS = {
    "plain": '<circle cx="5" cy="5" r="4" fill="red"/>',
    "faded": '<g opacity="0.5"><circle cx="5" cy="5" r="4"/><rect width="5" height="5" fill="red"/></g>',
    "gradient": '<linearGradient id="g"><stop stop-color="red" stop-opacity="0.2"/>'
    '<stop offset="1" stop-color="blue"/></linearGradient><rect width="9" height="9" fill="url(#g)"/>',
}


@pytest.mark.parametrize("kind", DRAWINGS)
def test_a_document_has_the_same_bytes_after_another_used_its_drawing(demo, monkeypatch, kind):
    demo.write(
        "game.yaml", "title: Demo\nlanguage: it\ndocuments:\n  rules: {kind: document, source: r.md}\n"
    )
    demo.write("r.md", "# Regole\n\nPaga due monete.\n\n![Una moneta](art/coin.svg)\n")
    demo.write(
        "art/coin.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{DRAWINGS[kind]}</svg>'
    )

    def letter_after(*papers):
        monkeypatch.setattr(picture_kinds, "_kept_forms", {})
        for paper in (*papers, "letter"):
            demo.build("--paper", paper, "--jobs", "1", "--no-cache")
        assert picture_kinds._kept_forms
        return demo.pdf("rules-it-letter").data

    assert letter_after("a4") == letter_after()


def test_a_kept_drawing_follows_its_file_and_its_ink(demo):
    demo.write("cards.yaml", "- {id: a, title: Moneta, image: art/coin.svg}\n")

    def colors(fill, *options):
        shape = f'<rect class="tint" width="10" height="10" fill="{fill}"/>'
        demo.write(
            "art/coin.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>'
        )
        demo.build("--paper", "a4", "--jobs", "1", "--no-cache", *options)
        page = demo.pdf("cards-it-a4-low-ink" if options else "cards-it-a4").pages[0]
        return {color for count, color in page.image(30).getcolors(1 << 20) if count > 500}

    assert (255, 0, 0) in colors("red")
    assert colors("red", "--low-ink") == {(255, 255, 255)}
    assert colors("blue") & {(255, 0, 0), (0, 0, 255)} == {(0, 0, 255)}
