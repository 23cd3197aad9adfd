"""A template from the cache does just what a freshly compiled one does."""

from rulepress.typeset.html.sandbox import environment_for


def test_a_cached_template_reports_its_own_line(demo):
    demo.template("card.html.j2", "<p>{{ card.title }}</p>\n{% if card.cost %}{{ card.price.x }}{% endif %}")
    demo.write("cards.yaml", "- {title: Pozzo}\n")
    demo.build()
    environment_for.cache_clear()
    demo.write("cards.yaml", "- {title: Pozzo, cost: 2}\n")
    assert "card.html.j2:2" in demo.fails("build")


def test_a_cached_template_is_checked_again_when_its_parent_changes(demo):
    demo.write("cards.yaml", "- {title: Pozzo}\n")
    demo.template(
        "card.html.j2", '{% extends "frame.html.j2" %}{% block head %}{{ card.title }}{% endblock %}'
    )
    demo.template("frame.html.j2", "<p>{% block head %}{% endblock %}</p>")
    demo.build()
    assert "Pozzo" in demo.pdf().text
    demo.template("frame.html.j2", "<p>{% block heading %}{% endblock %}</p>")
    assert "has no block “head”" in demo.fails("build")
