"""Library icons in a project's templates."""

import json

import pytest

from tests.designs.test_backs import game
from tests.designs.test_plain_theme import saturation


def with_icon(root, argument):
    project = game(root, "kind: deck, template: own", "- {title: sword}\n")
    project.template(
        "own.html.j2",
        f'<p style="margin: 9mm">{{{{ card.title }}}}\n'
        f'<img width="90" src="{{{{ library_icon({argument}) }}}}"></p>',
    )
    return project


def test_an_icon_is_drawn_in_its_color_and_credited(tmp_path):
    project = with_icon(tmp_path, '"dragon red"')
    assert project.build().err == ""
    pdf = project.pdf("cards-en-a4")
    assert saturation(pdf.pages[0]) > 100
    assert "Font Awesome" in pdf.text


def test_an_edited_icon_set_is_drawn_anew(tmp_path):
    project, inks = with_icon(tmp_path, '"mine:ramp"'), []
    for path in ("M2 22H6V18Z", "M2 22H22V2Z"):
        icons = {"ramp": {"body": f"<path d='{path}'/>"}}
        found = {"prefix": "mine", "info": {}, "width": 24, "height": 24, "icons": icons}
        project.write("icons/mine.json", json.dumps(found))
        project.build()
        inks.append(project.pdf("cards-en-a4").pages[0].ink())
    assert inks[0] < inks[1]


@pytest.mark.parametrize(
    ("argument", "message"),
    [('"swrod"', "Did you mean “sword”"), ("card.title", "a name that is written out")],
)
def test_a_wrong_name_is_reported_at_its_line(tmp_path, argument, message):
    problems = with_icon(tmp_path, argument).fails("check")
    assert "own.html.j2:2" in problems
    assert message in problems
