"""Make the deck as one would without Rulepress: with Jinja, WeasyPrint and no checks."""

import csv
from pathlib import Path

from jinja2 import Template
from weasyprint import HTML

PAGE = """\
<style>
@font-face { font-family: Card; src: url(fonts/Alegreya-Regular.ttf); }
@font-face { font-family: Card; src: url(fonts/Alegreya-Bold.ttf); font-weight: bold; }
@page { size: A4; margin: 15.15mm 9.75mm; }
body { margin: 0; font: 13.5pt Card; text-align: center; color: #2b2118; }
.sheet { position: relative; height: 266mm; }
.sheet + .sheet { break-before: page; }
.sheet * { position: absolute; }
.card { width: 63.5mm; height: 88.9mm; background: #35566f; }
.title { top: 4mm; width: 100%; font-size: 14pt; font-weight: bold; color: #fffdf7; }
.text { top: 12.5mm; left: 3mm; width: 57.5mm; height: 44mm; padding-top: 26mm; background: #fffaf0; }
.text { white-space: pre-line; }
img { top: 52mm; width: 5.5mm; height: 5.5mm; }
</style>
{% for sheet in cards | batch(9) %}<div class="sheet">
{% for card in sheet %}
<div class="card" style="left: {{ loop.index0 % 3 * 63.5 }}mm; top: {{ loop.index0 // 3 * 88.9 }}mm">
<div class="title">{{ card.title }}</div>
<div class="text">{{ card.first }}\n{{ card.second }}</div>
{% for n in range(4) %}<img src="icons/{{ card['icon' ~ n] }}.svg" style="left: {{ 19.25 + n * 6.5 }}mm">
{%- endfor %}
</div>
{% endfor %}
</div>{% endfor %}
"""

if __name__ == "__main__":
    cards = list(csv.DictReader(Path("cards.csv").read_text().splitlines()))
    html = Template(PAGE, autoescape=True).render(cards=cards)
    HTML(string=html, base_url=".").write_pdf("cards.pdf")
