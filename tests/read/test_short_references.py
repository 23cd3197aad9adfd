"""A reference may leave out steps, and nothing that is stored can tell."""

import pytest

from tests.support.project import ENGLISH


@pytest.mark.quick
def test_a_short_reference_prints_the_one_value_that_matches(demo):
    demo.append(
        "cards.yaml", "- {id: key, text: '{@mill/title}, {@well/count stone}, {@stone}, \\{@mill/title}'}\n"
    )
    demo.write("errata.yaml", '"1.0": {cards/mill/title: Motivo.}\n')
    demo.build()
    assert demo.pdf().cards[-1].text.startswith("Mulino, 2 pietre , pietra, {@mill/title}")


def test_a_reference_that_matches_several_values_names_them(demo):
    demo.append("cards.yaml", "- {id: key, text: '{@cards/back}', back: Chiave}\n")
    message = (
        "cards.yaml:9:19: “cards/back” can stand for 2 values, such as “cards/well/back” and “cards/key/back”"
    )
    assert message in demo.fails("check")
    demo.append("game.yaml", "    back: Mazzo\n")
    demo.build()
    assert demo.pdf().cards[-1].text.startswith("Mazzo")


def test_shortening_outdates_no_translation_and_no_card_even_where_ids_come_from_words(demo):
    demo.append("game.yaml", "    design: split\n  rules: {kind: document, source: rules.md}\n")
    demo.append("cards.yaml", "- {rows: [{condition: 'Se hai un {@cards/mill/title}', action: Passa}]}\n")
    demo.write("rules.md", "Vai al {@cards/mill/title}.\n")
    demo.ok("translate", "demo", "en")
    own = {entry.msgctxt: entry.msgid for entry in demo.catalog("en") if entry.msgctxt not in ENGLISH}
    demo.translate("en", ENGLISH | own)
    demo.ok("release", "demo")
    catalog = demo.read("locale/en.po")
    for name in ("cards.yaml", "rules.md"):
        demo.edit(name, "{@cards/mill/title}", "{@mill/title}")
    assert "100% translated" in demo.ok("translate", "demo", "en").out
    assert demo.read("locale/en.po") == catalog
    assert demo.ok("errata", "demo").out.count("no changes since 1.0") == 2
