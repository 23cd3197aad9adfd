"""What a site says of a game's makers and its terms."""

from tests.support.project import ENGLISH
from tests.targets.site.support import Page

TERMS = "credits: Disegni di **Example Art**.\nlicense: Solo per uso personale.\nunofficial: Il Borgo\n"


def test_makers_and_terms_cause_no_erratum(demo):
    demo.ok("release", "demo", "1.0", "--jobs", 1)
    demo.append("game.yaml", TERMS)
    result = demo.ok("errata", "demo", "--since", "1.0", "--jobs", 1)
    assert "no changes since 1.0" in result.out and not result.err


def test_a_page_names_the_makers_and_the_terms_in_its_language(demo):
    demo.append("game.yaml", TERMS + "editions: [{papers: [a4], languages: [en]}]\n")
    terms = {"credits": "Art by **Example Art**.", "license": "For your own use.", "unofficial": "The Town."}
    demo.translate("en", ENGLISH | {f"game/{name}": text for name, text in terms.items()})
    demo.ok("publish", "--jobs", 1)
    text = Page(demo.root / "output/_site/games/demo/en/index.html").text
    for words in ("Art by Example Art.", "For your own use.", "you need the published game: The Town.\n"):
        assert words in text


def test_the_author_of_a_document_is_not_named_as_the_games(demo):
    demo.append(
        "game.yaml", "  solo: {kind: document, source: solo.md, title: Solitario, byline: di Example Art}\n"
    )
    demo.append("game.yaml", "editions: [{papers: [a4]}]\n")
    demo.write("solo.md", "Pesca una carta.\n")
    demo.ok("publish", "--jobs", 1)
    assert "Solitario, di Example Art" in Page(demo.root / "output/_site/games/demo/it/index.html").text
