"""Cards share the work on what they have in common, and no page shows it."""

from contextlib import nullcontext

import weasyprint

from rulepress.typeset.weasy import checks, layout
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
