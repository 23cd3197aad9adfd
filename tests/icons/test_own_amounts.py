from tests.support.project import ICON


def test_a_games_own_icon_can_ask_to_be_drawn_and_not_counted(demo):
    demo.write("cards.yaml", "- {title: Pozzo, cost: '{2 stone}', text: Bevi., id: a}\n")
    demo.build()
    assert "2" in demo.pdf().cards[0].text
    demo.write("icons/stone.svg", ICON.format("#00f").replace("<svg ", '<svg data-amount="repeat" '))
    demo.build()
    assert "2" not in demo.pdf().cards[0].text
