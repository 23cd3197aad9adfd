from tests.support.project import picture


def test_a_board_warns_of_any_crop(demo):
    demo.append("game.yaml", "  map: {kind: board, image: map.png, size: 100x100}\n")
    demo.write("art/map.png", picture((900, 800)))
    assert "“art/map.png” loses 11% to its frame" in demo.build("--only", "map").err
