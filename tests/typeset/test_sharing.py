"""Cards share the work on what they have in common, and no page shows it."""

from contextlib import nullcontext

import pytest
import weasyprint
from weasyprint.layout import absolute

from rulepress.typeset.weasy import checks, layout
from rulepress.typeset.weasy.parts import SharedParts
from rulepress.typeset.weasy.sharing import sharing_work

TEMPLATE = """
<div style="--gap: 2mm; margin: 4mm; font-size: 8pt">
{% for twice in (1, 2) %}
<table style="margin: var(--gap); border-collapse: collapse"><tr><td style="border: 1px solid">a<td>b</table>
<div style="display: flex; gap: 1em"><b style="flex: 1">{{ card.title }}</b><i style="flex: 1">c</i></div>
<div style="display: grid; grid-template-columns: auto 1fr"><b style="color: red">{{ card.title }}</b>d</div>
<ol style="margin: 0"><li style="margin-left: 1em">e</ol>
<p style="margin: 0; text-align: justify; width: {{ 20 + twice }}mm">{{ card.text }}</p>
{% endfor %}
</div>
"""


def test_sharing_changes_no_byte(demo, monkeypatch):
    demo.template("card.html.j2", TEMPLATE)
    demo.write(
        "cards.yaml",
        "".join(f"- {{title: {'W' * n}, text: Paga due e pesca una carta}}\n" for n in (1, 9, 4)),
    )
    demo.build("--no-cache")
    shared = demo.files()
    monkeypatch.setattr(layout, "sharing_work", nullcontext)
    demo.build("--no-cache")
    assert demo.files() == shared


def test_weasyprint_still_shares_no_style_between_elements_with_a_style_attribute():
    def styles():
        page = weasyprint.HTML(string='<p style="color: red">a</p>' * 2).render().pages[0]
        return len({id(box.style) for box in checks.text_boxes(page._page_box)})

    assert styles() == 2
    with sharing_work():
        assert styles() == 1


PARTS = """
{% macro at(row) %}style="position: absolute; top: {{ row * 8 }}mm; width: 50mm; height: 7mm"{% endmacro %}
<div {{ at(0) }} {{ fit("type", 30, center=true) }}>{{ card.type }}</div>
<div {{ at(1) }} {{ fit("title", 9, center=true) }}><p class="tint">{{ card.title }}</p></div>
<div {{ at(2) }}><div class="tint" style="position: absolute; inset: 1mm">{{ card.type }}</div></div>
<div {{ at(3) }}>
  <i style="position: absolute">a</i><b style="position: absolute; right: 0">{{ card.title }}</b>
</div>
{% if card.title | length > 3 %}<div {{ at(4) }} class="tint long"></div>{% endif %}
<div {{ at(5) }} class="after">dopo</div>
<div {{ at(6) }} class="counted"></div>
<div {{ at(7) }} class="clamped">uno <b>due</b> tre quattro cinque sei sette otto nove dieci undici</div>
<div {{ at(8) }} aria-hidden="true"><ul><li>uno</ul><u>due</u> <span style="opacity: .5">tre</span></div>
<table {{ at(9) }}><tr><td>{{ card.type }}<td>b</table>
"""
PART_STYLES = """
.face { counter-reset: number }
.tint { background: linear-gradient(#fdd, #ddf); border-radius: 1mm; margin: 0 }
.long { counter-increment: number }
.long + .after { color: blue }
.counted::before { content: counter(number) }
.clamped { line-clamp: 1 }
"""


@pytest.mark.parametrize(
    "holder",
    [
        "<div>",
        '<div style="position: relative; top: 2mm; height: 80mm">',
        '<div style="transform: scale(.9); height: 80mm">',
        '<div style="columns: 2">',
        '<div style="display: flex">',
        '<div style="margin: {{ card.title | length }}mm">',
        "<div><p>{{ card.title }}</p>",
    ],
)
def test_sharing_parts_changes_no_byte_and_no_problem(demo, monkeypatch, holder):
    demo.template("card.html.j2", f"{holder}{PARTS}</div>")
    demo.template("card.css", PART_STYLES)
    titles, types = ("Ada", "Bice", "Ugo", "Ciro"), ("Evento", "Edificio antico", "Evento")
    demo.write(
        "cards.yaml",
        "".join(f"- {{id: c{n}, title: {titles[n % 4]}, type: {types[n % 3]}}}\n" for n in range(9)),
    )

    def built():
        result = demo.run("build", "--paper", "a4", "--no-cache", "--draft")
        assert result.status == 0, result.err
        return result.err, demo.files()

    shared = built()
    monkeypatch.setattr(SharedParts, "take_out_repeats", lambda *_: None)
    assert built() == shared


def test_a_box_that_all_cards_have_is_laid_out_once(demo, monkeypatch):
    demo.write(
        "cards.yaml", "".join(f"- {{title: Casa {n}, type: Edificio, text: Pesca}}\n" for n in range(5))
    )
    classes, lay_out = [], absolute.absolute_box_layout

    def counting(context, box, *rest):
        classes.append(box.element.get("class"))
        return lay_out(context, box, *rest)

    monkeypatch.setattr(absolute, "absolute_box_layout", counting)
    demo.build("--no-cache")
    assert [classes.count(name) for name in ("title", "ground", "panel", "type", "text")] == [5, 1, 1, 1, 1]
    assert [card.text.count("Edificio Pesca") for card in demo.pdf().cards] == [1] * 5
