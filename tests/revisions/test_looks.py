"""Which changes to template files count as a new look."""

import pytest

from rulepress.read.assets import find_assets
from rulepress.read.project import BUILT_IN, find_project
from rulepress.revisions.looks import find_look

CLASSIC = "library/cards/classic.html.j2"


@pytest.mark.parametrize(("name", "counts"), [(CLASSIC, False), ("heaven-and-ale/barrel-card.html.j2", True)])
def test_in_our_own_folder_a_games_templates_count_and_the_library_does_not(name, counts):
    assets = find_assets(find_project(BUILT_IN), "heaven-and-ale")
    look = find_look(assets, BUILT_IN, ["barrel-card.html.j2"], {})
    assert f"(built in)/{name}" in look.own
    assert look.differs_from(look.own | {f"(built in)/{name}": "earlier"}) == counts


def test_a_projects_copy_of_the_library_counts_once_it_is_edited(demo):
    def is_reported():
        return "a template changed" in demo.ok("errata", "demo", "--since", "1.0").out

    demo.append("game.yaml", "    design: classic\n")
    demo.ok("release", "demo", "1.0")
    source = (BUILT_IN / "templates" / CLASSIC).read_bytes()
    demo.template(CLASSIC, source)
    assert not is_reported()
    demo.template(CLASSIC, source + b"<div></div>")
    assert is_reported()
