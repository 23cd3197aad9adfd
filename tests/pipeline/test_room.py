"""What `check` says of a translation that needs more room than its source."""

from tests.support.project import ENGLISH

LABELS = """{% for name in ("left", "right") %}
<div style="width: 25mm; height: 4mm" {{ fit("label", 8, 4) }}>{{ deck.labels[name] }}</div>
{% endfor %}{{ card.title }} {{ card.text }}"""


def test_the_label_that_makes_its_row_smaller_gets_one_warning_that_can_be_allowed(demo):
    demo.edit(
        "game.yaml",
        "source: cards.yaml",
        "source: cards.yaml\n    template: own\n    labels: {left: Ora, right: Poi}",
    )
    demo.write("../../templates/own.html.j2", LABELS)
    labels = {"cards/labels/left": "Now", "cards/labels/right": "At the end of the whole game"}
    demo.translate("en", ENGLISH | labels)
    (warning,) = (line for line in demo.ok("check").err.splitlines() if "smaller:" in line)
    assert "en.po" in warning and warning.endswith("where the source has 8 pt [cards/labels/right, en]")
    demo.append("game.yaml", "allow: [smaller-text]\n")
    assert "smaller" not in demo.ok("check").err


def test_a_document_that_shrinks_to_keep_to_its_pages_gets_a_warning(demo):
    demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml, size: a6, pages: 1}\n")
    demo.write("rules.yaml", "turn: {blocks: {play: Gioca una carta.}}")
    demo.translate("en", ENGLISH | {"rules/turn/play": "Play a card, and then draw another one. " * 50})
    assert "the translation of “rules” prints smaller" in demo.ok("check").err
