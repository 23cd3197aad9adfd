"""A card prints the same whether or not its `style` attributes can become rules."""

import pytest

PLACED = "position: absolute; top: 20mm; left: {}mm"


def left_of(demo, letter):
    card = demo.pdf().cards[0]
    return next(round(char.box.left - card.cut.left) for char in card.chars if char.text == letter)


@pytest.mark.parametrize(
    ("before", "stylesheet"),
    [
        ("", "#word#word { left: 5mm }"),
        ("<style>[id][id] { left: 5mm }</style>", ""),
        (f'<p style="{PLACED.format(5)}; /* open">L</p>', ""),
        (f'<p style="{PLACED.format(5)}; width: calc(10mm">L</p>', ""),
    ],
)
def test_a_style_attribute_outranks_every_rule_and_ends_at_its_quote(demo, before, stylesheet):
    demo.write("cards.yaml", "- {id: a, title: H}\n")
    word = f'<div id="word" style="{PLACED.format(30)}">{{{{ card.title }}}}</div>'
    demo.template("card.html.j2", before + word)
    demo.template("card.css", stylesheet)
    demo.build()
    assert left_of(demo, "H") == pytest.approx(30, abs=1)
