"""Backs that must give nothing away, and backs that show something of their card."""

import pytest

from rulepress.pipeline import typesetter
from tests.support.pdf import Pdf
from tests.support.project import Project

ROLES = """\
- {id: traitor, title: Traitor, type: Evil, back: {title: Role}}
- {id: loyal, title: Loyal, type: Good, color: green, back: {title: Role}}
- {id: wyrm, title: Wyrm, type: Evil, back: {title: Wounded}}
"""


def game(root, settings, rows):
    project = Project(root)
    project.write(
        "game.yaml", f"title: G\nlanguage: en\ndocuments:\n  cards: {{source: c.yaml, {settings}}}\n"
    )
    project.write("c.yaml", rows)
    return project


def faces(project):
    project.build("--layout", "single")
    (path,) = project.output.glob("*.pdf")
    return Pdf(path).pages


def backs(project):
    return faces(project)[1::2]


@pytest.mark.parametrize("settings", ["kind: deck", "kind: deck, design: classic", "kind: tokens, size: 30"])
def test_alike_second_faces_have_the_same_pixels(tmp_path, settings):
    project = game(tmp_path, settings, ROLES)
    project.ok("release", project.game.name, "1")
    project.edit("c.yaml", "title: Loyal", "title: Faithful")
    traitor, loyal, wyrm = backs(project)
    assert traitor.image().tobytes() == loyal.image().tobytes()
    assert traitor.text.strip() == "Role"
    assert ("wyrm" in wyrm.text) == ("deck" in settings)


def test_a_back_gets_its_card_and_alike_ones_are_typeset_once(tmp_path, monkeypatch):
    rows = "".join(f"- {{title: Card {n}, age: {n % 3 + 1}}}\n" for n in range(6))
    project = game(tmp_path, "kind: deck, template: own, fields: {age: text}", rows)
    project.template(
        "own-back.html.j2", "<p style='margin: 9mm'>{{ 'Late' if card.age == '3' else 'Early' }}</p>"
    )
    typeset, run_faces = [], typesetter.run_faces
    monkeypatch.setattr(typesetter, "run_faces", lambda job: typeset.append(job) or run_faces(job))
    assert project.ok("check", "--jobs", "1").err == ""
    assert sum(len(job.subjects) for job in typeset if "own-back.html.j2" in job.templates) == 2
    assert [page.text.strip() for page in backs(project)] == ["Early", "Early", "Late"] * 2


def test_a_back_that_only_includes_the_front_still_has_no_card(tmp_path):
    project = game(tmp_path, "kind: deck, template: own", "- {title: Traitor}\n")
    project.template("own.html.j2", "<p style='margin: 9mm'>{{ card.title if card else 'Secret' }}</p>")
    project.template("own-back.html.j2", '{% include "own.html.j2" %}')
    assert [page.text.strip() for page in backs(project)] == ["Secret"]


@pytest.mark.parametrize("shown", ['{% include "part.html.j2" %}', "{{ card.get('ti' ~ 'tle') }}"])
def test_a_back_gets_the_fields_that_it_reads_indirectly(tmp_path, shown):
    project = game(
        tmp_path, "kind: deck, template: own", "- {title: Well, type: A}\n- {title: Inn, type: A}\n"
    )
    project.template("part.html.j2", "{{ card.title }}")
    project.template("own-back.html.j2", "<p style='margin: 9mm'>{{ card.type }}-" + shown + "</p>")
    assert [page.text.strip() for page in backs(project)] == ["A-Well", "A-Inn"]
