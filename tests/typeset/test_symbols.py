"""Emoji and symbols print from the fallback fonts, and change nothing else."""

import os
import shutil
import subprocess
import sys
from itertools import pairwise

import pytest
from PIL import ImageColor

from rulepress.pictures.symbol_colors import COLORS
from rulepress.read import assets
from tests.support.project import ROOT

SIGNS = ["🎲", "1️⃣", "👨‍👩‍👧", "👍🏽", "🇮🇹", "❤️‍🔥", "⚄", "♞", "➜", "✔", "①", "≤", "│"]


def write_text(demo, text):
    if "rules" not in demo.read("game.yaml"):
        demo.append("game.yaml", "  rules: {kind: document, source: rules.md}\n")
    demo.write("cards.yaml", f'- {{id: a, text: "{text}"}}\n')
    demo.write("rules.md", text)


def pdfs(demo, ending=""):
    return [demo.pdf(f"{name}-it-a4{ending}") for name in ("cards", "rules")]


def pixels(page, color):
    image = page.image(200)
    counts = {shade: count for count, shade in image.getcolors(image.width * image.height)}
    return counts.get(ImageColor.getrgb(color), 0)


@pytest.mark.parametrize("style", ["", "**", "*", "`"])
def test_symbols_print_in_each_style_and_keep_their_text(demo, style):
    write_text(demo, f"{style}a {' '.join(SIGNS)} z{style}")
    assert not demo.build().err
    for pdf in pdfs(demo):
        assert [sign for sign in SIGNS if sign not in pdf.text] == []


def test_a_sequence_is_one_sign_and_lines_keep_their_distance(demo):
    demo.append("game.yaml", "  rules: {kind: document, source: rules.md}\n")
    signs = ["🎲", "1️⃣", "🏃🏽‍♀️", "🇮🇹", "♞", "①", "x", "x"]
    demo.write("rules.md", "\n\n".join(f"Q{sign}Z" for sign in signs))
    demo.build()
    ends = [char.box for char in demo.pdf("rules-it-a4").pages[0].chars if char.text == "Z"]
    assert [box[0] for box in ends[:4]] == pytest.approx([ends[0][0]] * 4, abs=0.05)
    steps = [after[1] - before[1] for before, after in pairwise(ends)]
    assert steps == pytest.approx([steps[-1]] * 7, abs=0.02)


def test_colored_symbols_have_their_color_and_are_hatched_in_low_ink(demo):
    write_text(demo, "Paga 🔴 🟨 💙 🔶 ora")
    assert not demo.build().err + demo.build("--low-ink").err
    for full, low in zip(pdfs(demo), pdfs(demo, "-low-ink"), strict=True):
        assert "🔴🟨💙🔶" in full.text.replace(" ", "")
        for symbol in "🔴🟨💙🔶":
            assert 10 < pixels(low.pages[0], COLORS[symbol]) < 0.9 * pixels(full.pages[0], COLORS[symbol])


def test_a_black_circle_stays_black_in_white_text(demo):
    demo.write("cards.yaml", '- {id: a, title: "Nero ⚫", text: Pesca, color: "#803030"}\n')
    demo.build()
    pdf = demo.pdf()
    circle = next(char for char in pdf.cards[0].chars if char.text == "⚫")
    assert pdf.pages[0].color_at(*circle.box.center) == (0, 0, 0)


def test_the_columns_of_a_diagram_line_up(demo):
    write_text(demo, "x")
    demo.write("rules.md", "```\n┌─────┐\n│ iii │\n│ WWW │\n└─────┘\n```\n")
    assert not demo.build().err
    lines = [char.box[0] for char in demo.pdf("rules-it-a4").pages[0].chars if char.text == "│"]
    assert lines[:2] == pytest.approx(lines[2:], abs=0.01)
    assert len(lines) == 4


def test_what_the_other_fonts_have_prints_as_without_the_fallbacks(demo, monkeypatch):
    write_text(demo, "Città ⭐ ⚫ ♥️ → ✓ ─ ⚀ a\u2011b **▲ ★** *Ж ⬛*")
    demo.build()
    with_fallbacks = pdfs(demo)
    files_under = assets.files_under
    monkeypatch.setattr(
        assets, "files_under", lambda folder: [f for f in files_under(folder) if f.parent.name != "fallback"]
    )
    demo.build()
    for one, other in zip(with_fallbacks, pdfs(demo), strict=True):
        assert one.pages[0].image(150) == other.pages[0].image(150)
        assert not [font for font in one.fonts if "Rulepress" in str(font.FontName)]


def test_a_project_with_its_own_fonts_and_template_gets_the_fallbacks(demo):
    shutil.copytree(ROOT / "fonts", demo.root / "fonts", ignore=shutil.ignore_patterns("fallback"))
    style = "font-family: Cinzel; letter-spacing: 1px; hyphens: auto; width: 20mm; margin: 9mm"
    demo.template("card.html.j2", f'<p style="{style}">{{{{ card.text }}}} ♞</p>')
    demo.write("cards.yaml", "- {id: a, text: Precipitevolmente 🎲🎲🎲🎲🎲🎲 🔴 fine}\n")
    demo.build()
    assert "🔴 fine ♞" in demo.pdf().text


@pytest.mark.skipif(sys.platform != "linux", reason="the machine's rules are set as on Linux")
def test_the_machines_font_rules_change_nothing(demo, tmp_path):
    write_text(demo, "Paga 🔴 🎲 ⚔️ ♞ ⭐")
    demo.build()
    before = demo.files()
    shutil.rmtree(demo.output)
    edits = '<edit name="family" mode="append" binding="strong"><string>Rulepress Symbols Two</string></edit>'
    edits += '<edit name="color"><bool>true</bool></edit><edit name="lang"><string>und-zsye</string></edit>'
    (rules := tmp_path / "fonts.conf").write_text(f"<fontconfig><match>{edits}</match></fontconfig>")
    changed = {"FONTCONFIG_FILE": str(rules), "RULEPRESS_CACHE": str(tmp_path / "other-cache")}
    command = [sys.executable, "-m", "rulepress", "-C", demo.root, "build", "--paper", "a4"]
    subprocess.run(command, env=os.environ | changed, check=True, capture_output=True)
    assert demo.files() == before


def test_a_document_with_symbols_is_accessible(demo, program):
    write_text(demo, f"{' '.join(SIGNS)} 🔴 ❤️ ⚔️")
    demo.build()
    check = [program("verapdf"), "-f", "ua1", "--format", "text", demo.output / "demo-rules-it-a4.pdf"]
    assert subprocess.run(check, capture_output=True, text=True, check=False).stdout.startswith("PASS")
