"""In Polish, Czech and Slovak, a one-letter word does not end a line."""

import random
import re

import pypdfium2
import pytest


@pytest.mark.parametrize(("language", "is_tied"), [("pl", True), ("cs", True), ("it", False)])
def test_on_cards_and_in_documents(demo, language, is_tied):
    chance = random.Random(2)
    phrases = ["z domu", "a z lasu", "(o ile)", "**i** potem", "u *kupca*", "Z najdalszego", "o {2} pola"]
    texts = [" ".join(chance.choices(phrases, k=24)) + "." for _ in range(9)]
    documents = "{cards: {kind: deck, source: cards.yaml}, rules: {kind: document, source: r.md}}"
    demo.write("game.yaml", f"title: Gra\nlanguage: {language}\ndocuments: {documents}\n")
    demo.write("cards.yaml", "".join(f"- {{id: c{at}, text: '{text}'}}\n" for at, text in enumerate(texts)))
    demo.write("r.md", "# Zasady\n\n" + "\n\n".join(" ".join(texts[at:]) for at in range(5)))
    demo.build()
    paths = list(demo.root.glob("output/demo/*.pdf"))
    assert len(paths) >= 2
    for path in paths:
        text = "\n".join(page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(path))
        assert "z domu" in text
        assert bool(re.search(r"(?<!\w)[aiouzZ] *\r?\n", text)) != is_tied, path.name
