"""What a project's own block can read in each built-in design. released_names.yaml has the record."""

import textwrap
from pathlib import Path

import pytest
import yaml

from tests.support.project import picture

RELEASED = yaml.safe_load(Path(__file__).with_name("released_names.yaml").read_text(encoding="utf-8"))


def check(name, value):
    """Jinja that fails, and says which name is at fault, unless `name` has this value."""
    if value == "any":
        test = f"({name}) is defined"
    elif isinstance(value, bool):
        test = f"({name}) is defined and {'' if value else 'not '}({name})"
    else:
        test = f"(({name}) | float(-999) - {value}) | abs < 0.001"
    return f"{{% if not ({test}) %}}{{{{ {{}}[{f'{name} = {value}'!r}] }}}}{{% endif %}}"


def write_sample(project, sample, body_of):
    """Give the project the sample's component, with a template that adds to each of its blocks."""
    project.append("game.yaml", f"  sample: {{template: own, {sample['settings']}}}\n")
    project.edit("game.yaml", "source: cards.yaml\n", "source: cards.yaml\n    design: classic\n")
    project.write("sample.yaml", yaml.safe_dump([sample.get("card", {})]))
    project.write("art/view.png", picture((900, 600)))
    blocks = dict.fromkeys(block for group in sample["visible"] for block in group["in"].split())
    source = f"""\
        {{% extends "library/{sample["extends"]}.html.j2" %}}
        {"".join(f"{{% block {name} %}}{body_of(name)}{{{{ super() }}}}{{% endblock %}}" for name in blocks)}
    """
    project.template(sample.get("file", "own.html.j2"), textwrap.dedent(source))


@pytest.mark.parametrize("name", RELEASED)
def test_each_block_sees_the_released_names_with_their_values(demo, name):
    sample = RELEASED[name]

    def checks(block):
        groups = [group for group in sample["visible"] if block in group["in"].split()]
        return "".join(
            f"{{% if {group.get('where', 'true')} %}}{check(*pair)}{{% endif %}}"
            for group in groups
            for pair in group["names"].items()
        )

    write_sample(demo, sample, checks)
    result = demo.run("check")
    assert result.status == 0, result.err


def test_a_name_with_another_value_is_noticed(demo):
    write_sample(demo, RELEASED["classic"], lambda block: check("disc", 12))
    assert "disc = 12" in demo.fails("check")


def test_the_names_of_a_project_are_left_alone(demo):
    demo.append("game.yaml", "    design: split\n    template: own\n")
    demo.write("cards.yaml", "- {id: a, rows: [{action: Pesca}]}\n")
    demo.template(
        "own.html.j2",
        """\
        {% extends "library/cards/split.html.j2" %}
        {% set geometry, layout, frame = "uno", "due", "tre" %}
        {% block action %}<div {{ at(2, y, 40, tall) }}>{{ geometry }} {{ layout }} {{ frame }}</div>
        {% endblock %}
        """,
    )
    demo.build()
    assert "uno due tre" in demo.pdf().cards[0].text
