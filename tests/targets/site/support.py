"""A small game with two revisions, two translations of which one is unfinished, and texts like HTML."""

from html.parser import HTMLParser

from tests.support.project import ENGLISH, Project

TITLE = "Borgo <b>&amp; </script>"
AUTHOR = 'Example "Games" <img src=x onerror=alert(1)>'


def village(root):
    project = Project(root)
    project.edit("game.yaml", "title: Demo", f"title: '{TITLE}'\nauthor: '{AUTHOR}'")
    project.append("terms.yaml", "dragon: {one: drago, other: draghi, icon: dragon}\n")
    project.edit("cards.yaml", "Avanza di {3}.", "Avanza di {3}. {:dragon}")
    project.write("errata.yaml", '"1.0": {description: La prima stampa.}\n')
    english = {
        "game/title": "Village <i>",
        "terms/dragon": ["dragon", "dragons"],
        "cards/mill/text": "Advance {n1}. {:dragon}",
        "errata/1.0/description": "The first printing.",
    }
    project.translate("en", ENGLISH | english)
    project.ok("release", "demo", "1.0", "--jobs", 1)
    project.edit("cards.yaml", "{3}", "{4}")
    project.ok("release", "demo", "1.1", "--jobs", 1)
    project.translate("de", {"cards/well/title": "Brunnen"})
    return project


class Page(HTMLParser):
    """A page's elements with their attributes, and its text."""

    def __init__(self, path):
        super().__init__()
        self.elements = []
        self.text = ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    @property
    def addresses(self):
        return [found[name] for _, found in self.elements for name in ("href", "src") if name in found]


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
