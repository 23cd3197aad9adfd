"""Seeded random templates, judged by their pixels: no lost text passes, and no whole text is refused.

The judge shares no code with the checks. It prints each face with plain WeasyPrint, every letter in a color
of its own, and has Poppler count the pixels of each color: on the real face, and with that text alone.
RULEPRESS_RANDOM_FACES sets the number of faces, for a longer run.
"""

import io
import os
import random
import re
import subprocess

import pytest
import weasyprint
from PIL import Image, ImageDraw
from weasyprint.text.fonts import FontConfiguration

from rulepress import check
from tests.support.project import ROOT

SIDE, AROUND, DPI = 50, 35, 254
FACES = int(os.environ.get("RULEPRESS_RANDOM_FACES", 30))
# The most that a letter of whole text may lose, and the least that makes a letter lost.
WHOLE, LOST = 0.02, 0.35
WORDS = ("Well", "Mill", "Pay", "two", "stone", "Quarry", "draw", "12", "gym", "Keep", "jog", "card")
RING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0zM1 1v7h7V1z"/></svg>'
STYLE = """
.part { position: absolute } .text { white-space: nowrap; line-height: 1.3; font-kerning: none;
  font-variant-ligatures: none; font-variant-numeric: normal; font-family: Alegreya }
"""
PAINTS = (
    "background: #888",
    "background: #888; border-radius: 50%",
    "background: linear-gradient(#666, #aaa)",
    "border: 1.5mm solid #888; border-radius: 3mm",
    "border: 2mm dashed #888",
    "outline: 1mm solid #888",
    "box-shadow: 3mm 3mm #888",
    "background: url(ring.svg) center / 100% 100% no-repeat",
    "background: url(disc.png) 0 0 / 12mm 12mm",
)


def placed(draw, reach):
    """A random position, stacking and transform."""
    transform = draw.choice(
        ["none"] * 4
        + [f"rotate({draw.choice((90, 180, 270, draw.randint(1, 359)))}deg)", "translate(-50%, -50%)"]
        + [f"scale({draw.uniform(0.7, 1.5):.2f})", f"skewX({draw.randint(-25, 25)}deg)", "scale(-1, 1)"]
    )
    left, top = draw.uniform(-2, reach * 0.7), draw.uniform(-2, reach * 0.85)
    return f"left: {left:.2f}mm; top: {top:.2f}mm; z-index: {draw.randint(-1, 3)}; transform: {transform}"


def random_text(draw, reach):
    lines = (" ".join(draw.sample(WORDS, draw.randint(1, 2))) for _ in range(draw.randint(1, 2)))
    look = f"font-size: {draw.randint(8, 15)}pt; font-weight: {draw.choice((400, 700))}"
    how = draw.choice(
        ["", "", "", "position: relative; float: left;", "position: static; float: left; margin: 4mm;"]
    )
    faded = " faded" if not how and draw.random() < 0.2 else ""
    return (
        f'<div class="part text{faded}" style="{how}{placed(draw, reach)}; {look}">[{"|".join(lines)}]</div>'
    )


def random_part(draw, reach, depth=0):
    kind = draw.choice(["paint", "paint", "veil", "picture", "text"] + ["box"] * (2 - depth))
    if kind == "text":
        return random_text(draw, reach)
    width, height = (draw.uniform(reach * (0.7 if kind == "box" else 0.1), reach * 0.8) for _ in range(2))
    style = (
        f"{placed(draw, reach * (0.4 if kind == 'box' else 1))}; width: {width:.2f}mm; height: {height:.2f}mm"
    )
    if kind == "picture":
        return f'<img class="part paint" src="{draw.choice(("ring.svg", "disc.png"))}" style="{style}">'
    if kind == "box":
        clip = draw.choice(
            ("overflow: hidden", "overflow: hidden; border-radius: 40%", "clip: rect(0, 20mm, 20mm, 0)", "")
        )
        inside = random_text(draw, width * 0.6) + random_part(draw, width, depth + 1) * draw.randint(0, 1)
        return f'<div class="part box" style="{style}; {clip}">{inside}</div>'
    return f'<div class="part {kind}" style="{style}; {draw.choice(PAINTS)}"></div>'


def random_face(seed):
    """HTML in which each text stands in brackets, with | between its lines."""
    draw = random.Random(seed)
    parts = [random_text(draw, SIDE * 0.8), *(random_part(draw, SIDE) for _ in range(draw.randint(1, 3)))]
    draw.shuffle(parts)
    return "".join(parts)


def judged_pages(face):
    """The face, and then each of its texts alone. A letter's color is (255, its text, its place in that)."""
    count = face.count("[")
    for shown in (None, *range(count)):
        numbers = iter(range(count))

        def colored(found, numbers=numbers, shown=shown):
            number = next(numbers)
            seen = "visible" if shown in (None, number) else "hidden"
            letters = (
                "<br>" if letter == "|" else f'<span style="color: rgb(255 {number} {n})">{letter}</span>'
                for n, letter in enumerate(found[1])
            )
            return f'<span style="visibility: {seen}">{"".join(letters)}</span>'

        html = re.sub(r"\[(.*?)\]", colored, face)
        yield f'<div class="page {"real" if shown is None else "alone"}"><div class="face">{html}</div></div>'


def lost_shares(faces, folder, pdftoppm, cut):
    """For each face, the most that any of its letters loses. `cut` is a mask of the piece."""
    fonts = "".join(
        f'@font-face {{ font-family: Alegreya; font-weight: {weight}; src: url("{path.as_uri()}") }}'
        for weight, name in ((400, "Regular"), (700, "Bold"))
        for path in [ROOT / "fonts" / f"Alegreya-{name}.ttf"]
    )
    style = f"""{fonts} {STYLE} @page {{ size: {SIDE + 2 * AROUND}mm; margin: 0 }} body {{ margin: 0 }}
        .page {{ position: relative; height: {SIDE + 2 * AROUND}mm; break-after: page }}
        .face {{ position: absolute; z-index: 0; inset: {AROUND}mm }}
        .veil, .alone .paint {{ display: none }}
        .alone .box {{ overflow: visible !important; clip: auto !important }}"""
    pages = [list(judged_pages(face)) for face in faces]
    source = f"<style>{style}</style>{''.join(page for group in pages for page in group)}"
    pdf = weasyprint.HTML(string=source, base_url=f"{folder}/").write_pdf(font_config=FontConfiguration())
    command = [pdftoppm, "-r", str(DPI), "-aa", "no", "-aaVector", "no", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as poppler:
        poppler.stdin.write(pdf)
        poppler.stdin.close()
        for group in pages:
            seen = letter_pixels(poppler.stdout, cut)
            alone = [letter_pixels(poppler.stdout) for _ in group[1:]]
            # A text of which nothing shows even alone lies far outside the piece.
            shares = (1 - seen.get(color, 0) / count for text in alone for color, count in text.items())
            yield max(shares) if all(alone) else 1


def letter_pixels(ppm, cut=None):
    _, (width, height), _ = ppm.readline(), map(int, ppm.readline().split()), ppm.readline()
    page = Image.frombytes("RGB", (width, height), ppm.read(width * height * 3))
    if cut:
        piece = page.crop([round(mm * DPI / 25.4) for mm in (AROUND, AROUND, AROUND + SIDE, AROUND + SIDE)])
        page = Image.composite(piece, Image.new("RGB", piece.size), cut)
    return {color: count for count, color in page.getcolors(1 << 16) if color[0] == 255 and color[1] < 20}


@pytest.mark.parametrize("shape", ["card", "round"])
def test_no_lost_text_passes_and_no_whole_text_is_refused(demo, program, shape):
    seeds = range(FACES) if shape == "card" else range(10_000, 10_000 + FACES // 2)
    faces = [random_face(seed) for seed in seeds]
    disc, data = Image.new("RGBA", (400, 400)), io.BytesIO()
    ImageDraw.Draw(disc).ellipse((60, 60, 340, 340), "#888")
    disc.save(data, "PNG")
    folder = demo.template("disc.png", data.getvalue()).parent.resolve()
    demo.template("ring.svg", RING)
    demo.template("random.css", STYLE + ".veil { opacity: 0.3 } .faded { opacity: 0.7 }")
    plain = (re.sub(r"[\[\]]", "", face).replace("|", "<br>") for face in faces)
    demo.template(
        "random.html.j2",
        "".join(
            f'{{% if card.id == "s{seed}" %}}{html}{{% endif %}}'
            for seed, html in zip(seeds, plain, strict=True)
        ),
    )
    demo.write("cards.yaml", "".join(f"- {{id: s{seed}, title: x}}\n" for seed in seeds))
    cut = Image.new("1", (SIDE * 10, SIDE * 10), shape == "card")
    if shape == "card":
        demo.edit("game.yaml", "size: poker", f"size: {SIDE}x{SIDE}\n    template: random")
    else:
        demo.edit("game.yaml", "kind: deck", "kind: tokens")
        demo.edit("game.yaml", "size: poker", f"size: {SIDE}\n    shape: round\n    template: random")
        ImageDraw.Draw(cut).ellipse((0, 0, SIDE * 10 - 1, SIDE * 10 - 1), 1)

    shares = dict(zip(seeds, lost_shares(faces, folder, program("pdftoppm"), cut), strict=True))
    refused = refused_seeds(demo)

    lost = {seed for seed, share in shares.items() if share > LOST}
    whole = {seed for seed, share in shares.items() if share < WHOLE}
    print(f"{len(seeds)} faces: {len(lost)} lost, {len(whole)} whole, {len(refused)} refused")
    assert min(len(lost), len(whole)) > len(seeds) / 8
    assert {seed: shares[seed] for seed in lost - set(refused)} == {}
    assert {seed: refused[seed] for seed in whole & set(refused)} == {}


def refused_seeds(demo):

    errors = [problem for problem in check(demo.root).problems if not problem.warning]
    refused = {int(seed): str(error) for error in errors for seed in re.findall(r"cards/s(\d+)", str(error))}
    assert all(re.search(r"cards/s\d", str(error)) for error in errors), errors
    return refused
