"""Cards with two full faces."""

import pytest

DAY = "- {id: day, title: Giorno, text: Pesca., back: {title: Notte, text: 'Scarta {2}.'}}\n"


def sides(demo, language="it"):
    """The texts of the fronts and of the backs."""
    return [[card.text for card in page.cards] for page in demo.pdf(f"cards-{language}-a4-duplex").pages]


def with_list(demo, name, content, settings="    design: classic\n"):
    demo.edit("game.yaml", "cards.yaml", name)
    demo.append("game.yaml", settings)
    demo.write(name, content)


@pytest.mark.quick
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cards.yaml", DAY),
        (
            "cards.yaml",
            "- {id: day, title: Giorno, text: Pesca., back: n}\n- {id: n, title: Notte, text: Scarta 2.}",
        ),
        ("cards.csv", "id,title,text,Back title,back_text\nday,Giorno,Pesca.,Notte,Scarta 2.\n"),
        ("cards.csv", "id,title,text,back\nday,Giorno,Pesca.,Notte\n,Notte,Scarta 2.,Giorno\n"),
        ("cards.csv", "id,title,text,back card,count\n,Notte,Scarta 2.,,0\nday,Giorno,Pesca.,notte,1\n"),
    ],
)
def test_a_plain_build_prints_both_faces(demo, name, content):
    with_list(demo, name, content)
    assert demo.build().err == ""
    assert sides(demo) == [["Giorno Pesca. day"], ["Notte Scarta 2. day"]]


def test_the_built_in_card_takes_a_second_face_too(demo):
    demo.write("cards.yaml", DAY)
    demo.build()
    (front,), (back,) = sides(demo)
    assert "Giorno" in front
    assert "Scarta 2." in back


def test_the_name_of_a_pile_stays_a_simple_back(demo):
    with_list(demo, "cards.csv", "title,back\nTesoro,\nOro,Tesoro\nGemma,Tesoro\n")
    demo.build()
    assert len(demo.pdf().cards) == 3


def test_with_no_design_a_list_reads_as_released(demo):
    with_list(demo, "cards.csv", "title,back,back title\nGiorno,Notte,Alba\nNotte,Giorno,\n", "")
    warnings = demo.build().err
    assert "name each other as backs" in warnings
    assert "“back title” is left out" in warnings
    assert len(demo.pdf().cards) == 2


def test_a_declared_back_stays_as_declared(demo):
    with_list(demo, "cards.yaml", "- {title: A, back: {side: B}}\n", "    fields: {back: {side: text}}\n")
    demo.template("card-back.html.j2", "<p style='margin: 9mm'>{{ back.text.side }}</p>")
    demo.build("--layout", "duplex")
    assert sides(demo)[1] == ["B"]


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (
            "- {id: a, back: {card: bb}}\n- {id: b}",
            "1:24: no card has the id or title “bb”",
        ),
        ("- {id: a, back: {card: a}}", "a card cannot be its own back"),
        ("- {id: a, back: b}\n- {id: b, back: c}\n- {id: c}", "2:3: this row is the back of another card"),
        ("- {id: a, back: {titel: B}}", "unknown field “titel” [cards/a/back]"),
        ("- {id: a, back: {text: " + "Troppo testo. " * 200 + "}}", "[cards/a/back/text, it]"),
    ],
    ids=["unknown", "itself", "chain", "field", "overflow"],
)
def test_a_wrong_second_face_is_explained(demo, cards, message):
    with_list(demo, "cards.yaml", cards)
    assert message in demo.fails("check")


def test_a_second_face_is_translated_exported_and_reprinted(demo):
    with_list(demo, "cards.yaml", DAY + "- {id: other, title: '{1}'}\n")
    texts = {"title": "Day", "text": "Draw.", "back/title": "Night", "back/text": "Discard {n1}."}
    demo.translate("en", {"game/title": "Demo"} | {f"cards/day/{key}": text for key, text in texts.items()})
    demo.ok("release", "demo", "1.0")
    demo.edit("cards.yaml", "{2}", "{3}")
    demo.ok("errata", "demo", "--since", "1.0", "--lang", "en", "--paper", "a4")
    reprint = demo.pdf("cards-reprint-since-1.0-en-a4-duplex")
    front, back = reprint.cards
    assert "Draw." in front.text
    assert "Discard 3." in back.text
    demo.ok("export", "demo", "--to", "png", "--lang", "en", "--dpi", "72")
    assert len({path.read_bytes() for path in demo.output.rglob("*.png")}) == 4


def test_a_document_pictures_only_backs_that_cards_have(demo):
    demo.write("cards.yaml", DAY + "- {id: mara, title: Mara, back: Spettro, count: 2}\n")
    demo.append("game.yaml", "  rules: {kind: document, source: rules.md}\n")
    demo.write("rules.md", "## Carte\n\n![a](card:cards/day/back)\n\n![b](card:cards/back)\n")
    demo.build()
    text = demo.pdf("rules-it-a4").text
    assert "Scarta 2." in text
    assert "Spettro" in text
