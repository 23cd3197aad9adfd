import pytest

from tests.support.project import Project


class Documents(Project):
    """The demo game in English, with a deck and the documents that a test adds."""

    def __init__(self, root):
        super().__init__(root)
        self.write(
            "game.yaml", "title: Ferry\nlanguage: en\ndocuments:\n  cards: {kind: deck, source: cards.yaml}\n"
        )
        self.write("cards.yaml", "- {id: wyrm, title: Marsh Wyrm, text: It bites.}\n")
        terms = "stone: {one: stone, other: stones, icon: stone.svg}\n"
        self.write(
            "terms.yaml",
            terms + "coin: {one: coin, other: coins, icon: coin}\ngem: {other: gems, icon: gem}\n",
        )

    def add(self, source, text, settings=""):
        self.write(source, text)
        name = source.rpartition("/")[2].partition(".")[0]
        self.append("game.yaml", f"  {name}: {{kind: document, source: {source}, {settings}}}\n")

    def printed(self, name, language="en"):
        return self.pdf(f"{name}-{language}-a4")


@pytest.fixture
def game(tmp_path):
    return Documents(tmp_path / "project")
