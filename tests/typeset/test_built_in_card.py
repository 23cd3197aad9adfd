"""The built-in card."""

import itertools

import pytest

from rulepress.model.sizes import CARD_SIZES
from tests.support.project import ICON, ROOT, picture


def test_the_smallest_game_builds_as_it_stands(demo):
    result = demo.ok("build")
    assert sorted(demo.files()) == ["demo-cards-it-a4.pdf", "demo-cards-it-letter.pdf"]
    assert "demo-cards-it-a4.pdf (1 page)" in result.out
    well = "Pozzo Paga 2 pietre e pesca una carta. well"
    assert [card.text for card in demo.pdf().cards] == [well, well, "Mulino Avanza di 3. mill"]


def test_an_icon_sits_on_the_line(demo):
    demo.write("cards.yaml", "- text: H {:stone} H\n  color: white\n")
    demo.build()
    page = demo.pdf().pages[0]
    letter = page.cards[0].chars[0].box
    blue = page.image(254).split()[0].point(lambda red: 255 if red < 10 else 0)
    _, top, _, bottom = blue.crop([round(side * 10) for side in page.cards[0].cut.grown(-1)]).getbbox()
    middle = page.cards[0].cut.top + 1 + (top + bottom) / 20
    assert middle == pytest.approx(letter.center[1], abs=0.4)


@pytest.mark.parametrize(
    "text",
    [
        "{{ name }} <b>x</b> 50% &amp; {% if x %}",
        "<script>a</script> <img src=x>",
        "[a](http://b) ![c](d.png) # e",
    ],
)
def test_text_stays_text(demo, text):
    demo.write("cards.yaml", f"- id: a\n  text: '{text}'\n")
    demo.build()
    assert demo.pdf().cards[0].text == f"{text} a"


def test_scalars_stay_as_typed(demo):
    demo.write("cards.yaml", "- {id: 010, title: no, type: 1.10, cost: 2:1, text: '\\{null}'}\n")
    demo.build()
    assert sorted(demo.pdf().cards[0].text.split()) == ["010", "1.10", "2:1", "no", "{null}"]


@pytest.mark.parametrize("size", CARD_SIZES)
def test_any_part_may_be_missing_at_any_size(demo, size):
    parts = [
        "title: Gran mulino",
        "type: Edificio",
        "cost: '{2 stone}'",
        "text: 'Paga {2 stone} e pesca.'",
        "image: a.svg",
    ]
    subsets = [chosen for count in range(6) for chosen in itertools.combinations(parts, count)]
    demo.write("art/a.svg", ICON.format("#0a0"))
    demo.write(
        "cards.yaml",
        "".join(f"- {{{', '.join((f'id: c{n}', *chosen))}}}\n" for n, chosen in enumerate(subsets)),
    )
    demo.edit("game.yaml", "poker", size)
    demo.build("--layout", "fold", "--paper", "a3")
    cards = [card for card in demo.pdf("cards-it-a3-fold").cards if card.text != "Demo"]
    assert len(cards) == 32
    for card in cards:
        assert sorted(card.cut.size) == pytest.approx(sorted(CARD_SIZES[size]), abs=0.01)
        safe = card.cut.grown(-2.95)
        assert all(
            safe.holds(*char.box[:2]) and safe.holds(*char.box[2:])
            for char in card.chars
            if char.text.strip()
        )


def test_long_text_shrinks_to_the_floor_and_no_further(demo):
    def smallest(words):
        demo.write("cards.yaml", f"- title: A\n  text: {'parola ' * words}\n")
        demo.build()
        card = demo.pdf().cards[0]
        assert card.text.count("parola") == words
        return min(char.points for char in card.chars if char.text == "p")

    assert smallest(10) > smallest(100) >= 8
    demo.write("cards.yaml", f"- title: A\n  text: {'parola ' * 200}\n")
    assert "cards.yaml:2:9: the text overflows its box, even at the smallest size of 8 pt" in demo.fails(
        "build"
    )
    demo.append("game.yaml", "    min-text-size: 5\n")
    assert 5 <= smallest(200) < 8


def test_a_word_wider_than_the_card_is_a_problem(demo):
    demo.write("cards.yaml", f"- text: a\n  title: {'W' * 40}\n")
    assert "cards.yaml:2:10: “WWW" in demo.fails("build")


@pytest.mark.parametrize(("name", "kind"), [("a.png", "PNG"), ("a.JPG", "JPEG")])
def test_raster_art_prints_and_warns_when_coarse(demo, name, kind):
    demo.write("cards.yaml", f"- title: A\n  text: b\n  image: art\\{name}\n")
    demo.write(f"art/{name}", picture((900, 700), kind))
    assert demo.build().err == ""
    page = demo.pdf().pages[0]
    x, y = page.cards[0].cut.center
    assert page.color_at(x, y - 15) == pytest.approx((255, 0, 0), abs=3)
    demo.write(f"art/{name}", picture((90, 70), kind))
    for _ in ("typeset", "cached"):
        assert f"cards.yaml:3:10: warning: “art/{name}” prints at 40 dpi" in demo.build().err


def test_missing_art_is_a_problem_and_a_draft_has_a_placeholder(demo):
    demo.write("cards.yaml", "- title: A\n  text: b\n  image: gone.png\n")
    assert "cards.yaml:3:10: cannot find the picture “gone.png”" in demo.fails("build")
    demo.build("--draft")
    page = demo.pdf("cards-it-a4-draft").pages[0]
    assert "BOZZA" in page.cards[0].text
    assert page.color_at(page.cards[0].cut.left + 10, page.cards[0].cut.top + 30) == (255, 228, 92)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.png", b"not a picture", "is not a readable PNG, JPEG or WebP"),
        ("a.jpg", picture((400, 400), "JPEG")[:900], "cannot use this picture"),
        ("a.svg", b"<svg>\n<g></svg>", "a.svg:2:6: this is not a valid SVG picture"),
        (
            "a.svg",
            b'<svg xmlns="http://www.w3.org/2000/svg"><g id="a"><use href="#a"/></g></svg>',
            "uses itself",
        ),
        ("a.svg", b"<svg><path/></svg>", "it needs a viewBox"),
        ("a.svg", b'<svg viewBox="0 0 9 9"><flowRoot>a</flowRoot></svg>', "it has flowed text"),
        ("a.svg", b'<svg viewBox="0 0 9 9"><style>@import "a.css";</style></svg>', "a link to a stylesheet"),
        ("a.svg", b'<svg viewBox="0 0 9 x"/>', "a.svg:1:1: "),
        ("a.svg", b'<svg viewBox="0 0 0 0"/>', "it needs a viewBox"),
        ("a.gif", b"GIF89a", "is not an SVG, PNG, JPEG or WebP"),
    ],
)
def test_a_broken_picture_is_a_problem(demo, name, data, message):
    demo.write("cards.yaml", f"- title: A\n  image: {name}\n")
    demo.write(f"art/{name}", data)
    assert message in demo.fails("build")


def test_greek_and_cyrillic_need_no_extra_font(demo):
    demo.write("cards.yaml", "- {id: a, title: Πηγάδι, text: Колодец → ♠}\n")
    demo.build()
    assert demo.pdf().cards[0].text == "Πηγάδι Колодец → ♠ a"


def test_a_font_in_the_project_supplies_missing_glyphs(demo):
    from fontTools.ttLib import TTFont

    demo.write("cards.yaml", "- id: a\n  text: 井\n")
    assert "cards.yaml:2:9: no font has a glyph for “井” (U+4E95" in demo.fails("build")
    font = TTFont(ROOT / "fonts" / "GrenzeGotisch-SemiBold.ttf")
    for table in font["cmap"].tables:
        table.cmap = {0x4E95: "numbersign"} if table.isUnicode() else {}
    for record in font["name"].names:
        record.string = "Wells"
    (demo.root / "fonts").mkdir()
    font.save(demo.root / "fonts" / "wells.ttf")
    demo.build()
    pdf = demo.pdf()
    assert pdf.cards[0].text == "井 a"
    assert any("Wells" in str(font.FontName) for font in pdf.fonts)


def test_a_space_before_an_icon_does_not_break_the_line_early(demo):
    demo.template(
        "card.html.j2", '<div style="font-size: 10pt; width: {{ card.id }}px">{{ card.text }}</div>'
    )
    demo.write(
        "cards.yaml",
        "".join(f"- {{id: {width}, text: 'aaa bbb ccc {{:stone}}'}}\n" for width in range(52, 70)),
    )
    demo.build()
    for card in demo.pdf().cards:
        baselines = {char.text: char.box.bottom for char in card.chars}
        assert baselines["a"] == pytest.approx(baselines["b"], abs=0.5)
