"""What the check of painted text refuses, doubts and lets pass."""

import pytest

from rulepress import check
from tests.support.project import ICON, picture

STYLE = """
.at { position: absolute; top: 10mm; left: 10mm; white-space: nowrap }
.panel { position: absolute; top: 5mm; left: 5mm; width: 50mm; height: 30mm }
"""
TEXT = '<div class="at" style="{}">WORDS</div>'
PANEL = '<div class="panel" style="{}"></div>'
# Each card's HTML, and its errors and warnings by code.
CASES = {
    "plain": (TEXT.format(""), [], []),
    "centered": (TEXT.format("left: 50%; width: 55mm; transform: translate(-50%, -50%)"), [], []),
    "turned": (TEXT.format("left: -30mm; top: 40mm; width: 70mm; transform: rotate(90deg)"), [], []),
    "tight": (TEXT.format("height: 4mm; line-height: 5mm"), [], []),
    "struck": (TEXT.format("text-decoration: line-through; text-decoration-thickness: 2px"), [], []),
    "shadow": (TEXT.format("margin: .2mm") + TEXT.format("color: white"), [], []),
    "framed": (TEXT.format("") + PANEL.format("background: url(frame.svg) 0 0 / 100% 100%"), [], []),
    "photo": (PANEL.format("background: url(black.png) 0 0 / 60mm") + TEXT.format("color: white"), [], []),
    "ornament": (
        TEXT.format("") + '<b aria-hidden="true" class="at" style="font-size: 90pt">WWWW</b>',
        [],
        [],
    ),
    "off": (TEXT.format("top: 1mm; left: 0; transform: rotate(90deg)"), ["hidden-text"], []),
    "shifted": (TEXT.format("position: relative; top: 0; left: -3mm"), ["hidden-text"], []),
    "clipped": (TEXT.format("clip: rect(0, 5mm, 9mm, 0)"), ["hidden-text"], []),
    "covered": (TEXT.format("") + PANEL.format("background: url(black.png) 0 0 / 60mm"), ["hidden-text"], []),
    "behind": (TEXT.format("z-index: -1") + PANEL.format("background: white"), ["hidden-text"], []),
    "collided": ('<b class="at" style="margin: .3mm">Mulino nuovo</b>' + TEXT.format(""), ["overlap"], []),
    "cut_short": (TEXT.format("width: 9mm; overflow: hidden; text-overflow: ellipsis"), [""], []),
    "pale": (TEXT.format("color: #eee"), [], ["low-contrast"]),
    "faded": (TEXT.format("opacity: .1"), [], ["low-contrast"]),
    "veiled": (TEXT.format("") + PANEL.format("background: white; opacity: .86"), [], ["low-contrast"]),
    "dark": (PANEL.format("background: linear-gradient(#111, #333)") + TEXT.format(""), [], ["low-contrast"]),
    "tiny": (TEXT.format("transform: scale(.2)"), [], ["small-text"]),
    "replaced": (
        TEXT.format("") + PANEL.format("background: white") + TEXT.format("top: 20mm"),
        [],
        ["hidden-text"],
    ),
    "twice": (
        '<b class="at">3</b>'
        + PANEL.format("background: white")
        + '<b class="at" style="top: 40mm">3</b>'
        + TEXT.format("top: 50mm"),
        ["hidden-text"],
        [],
    ),
    "watermark": (
        '<b class="at" style="font-size: 99pt; color: #bbb; transform: translate(-20mm, -9mm)">W</b>'
        + TEXT.format(""),
        [],
        ["hidden-text"],
    ),
}


@pytest.mark.quick
def test_what_is_painted_decides(demo):
    demo.append(
        "game.yaml",
        "    template: own\n    fields:\n" + "".join(f"      {name}: optional text\n" for name in CASES),
    )
    demo.template("own.css", STYLE)
    demo.template("black.png", picture((900, 900), color="black"))
    demo.template(
        "frame.svg",
        ICON.replace("v24H0z", "v24H0zM1 1v22h22V1z")
        .format("#000")
        .replace("<svg", '<svg preserveAspectRatio="none"'),
    )
    # A doubt about one field is said once for a whole deck, so each card prints a field of its own.
    parts = (
        f"{{% if card.{name} %}}{html}{{% endif %}}".replace("WORDS", f"{{{{ card.{name} }}}}")
        for name, (html, *_) in CASES.items()
    )
    demo.template("own.html.j2", "".join(parts))
    demo.write("cards.yaml", "".join(f"- {{id: {name}, {name}: Pesca una carta}}\n" for name in CASES))
    found = {name: ([], []) for name in CASES}
    for problem in check(demo.root).problems:
        found[problem.about.split("/")[1]][problem.warning].append(problem.code)
    assert found == {name: (errors, warnings) for name, (_, errors, warnings) in CASES.items()}


def test_an_icon_that_matches_its_ground_is_a_warning_that_survives_the_cache_and_can_be_silenced(demo):
    demo.template("card.css", ".card > .panel { background: #00f } .card > .text { color: white }")
    for _ in ("typeset", "cached"):
        assert (
            "cards.yaml:3:9: warning: the icon “pietre” can hardly be told from its ground"
            in demo.build().err
        )
    demo.append("game.yaml", "    allow: [low-contrast]\n")
    assert demo.build().err == ""


def test_a_drawing_in_the_color_of_its_ground_is_a_warning(demo):
    for color in ("white", "black"):
        demo.write(f"art/{color}.svg", ICON.replace("M0 0h24v24H0z", "M8 8h8v8H8z").format(color))
    demo.write("art/snow.svg", ICON.format("white"))
    demo.write(
        "cards.yaml",
        "".join(
            f"- {{title: A{n}, text: B, image: {name}.svg}}\n"
            for n, name in enumerate(("white", "black", "snow"))
        ),
    )
    messages = demo.build().err
    assert "cards.yaml:1:31: warning: “art/white.svg” can hardly be told from its ground" in messages
    assert messages.count("can hardly") == 1


def test_a_covered_icon_is_refused_every_time(demo):
    demo.template("card.html.j2", '<p>{{ card.title }}</p><p>{{ card.text | icons }}</p><i class="lid"></i>')
    demo.template(
        "card.css",
        ".icon { position: absolute; top: 50mm }"
        " .lid { position: absolute; inset: 45mm 0 0; background: red }",
    )
    for _ in ("typeset", "cached"):
        assert "the icon “pietre” is covered by something that is painted later" in demo.fails("build")
    assert not demo.output.exists()


def test_a_fault_of_the_template_is_said_once(demo):
    demo.write("cards.yaml", "".join(f"- {{id: c{n}, title: Carta {n}, text: Pesca.}}\n" for n in range(9)))
    demo.template("card.css", ".card > .panel { z-index: 1 }")
    messages = demo.fails("check")
    assert messages.count("is covered") == 1
    assert "The same goes for 8 more in cards.yaml" in messages


def test_a_document_is_checked_too(demo):
    demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml}\n")
    demo.write("rules.yaml", "a:\n  title: Inizio\n  blocks:\n    p: {text: Pesca una carta.}\n")
    demo.template("document.css", "section p { position: relative; left: -20mm }")
    assert "rules.yaml:4:15: “Pesca una carta.” runs over the edge of the page" in demo.fails("check")


def red_pixels(page):
    return sum(
        count for count, color in page.image(72).getcolors(1 << 20) if color[0] > 240 and max(color[1:]) < 60
    )


def test_a_draft_marks_what_does_not_fit_and_stands_in_for_a_missing_glyph(demo):
    demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml}\n")
    demo.write("rules.yaml", "a: {title: Semi 井}\n")
    demo.write("cards.yaml", f"- {{id: long, title: Lunga, text: {'Pesca una carta. ' * 150}}}\n")
    assert "overflows its box" in demo.fails("build")
    assert "warning: the text overflows its box" in demo.build("--draft").err
    assert red_pixels(demo.pdf("cards-it-a4-draft").pages[0]) > 100
    demo.write("cards.yaml", "- {id: seed, title: Seme, text: Pianta 井}\n")
    assert demo.build("--draft").err.count("warning: no font has a glyph for “井”") == 2
    assert "Pianta □" in demo.pdf("cards-it-a4-draft").cards[0].text
    assert red_pixels(demo.pdf("cards-it-a4-draft").pages[0]) == 0
    assert "Semi □" in demo.pdf("rules-it-a4-draft").text
