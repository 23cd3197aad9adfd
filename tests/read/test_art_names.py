"""How a name in a card list finds its picture."""

from pathlib import Path

import pytest

from rulepress.read.art_names import ArtIndex


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Paper Boat", "art/paper_boat.PNG"),
        ("../img/PAPER-BOAT.jpg", "art/paper_boat.PNG"),
        ("https://example.org/a/paper%20boat.png?raw=1", "art/paper_boat.PNG"),
        ("blue\\1.png", "art/blue/1.png"),
        ("1.svg", "art/red/1.svg"),
        ("1.png whole", "art/red/1.png"),
        ("Boat", None),
        ("?", None),
    ],
)
def test_a_name_finds_the_picture_that_is_most_like_it(name, expected):
    files = ["art/paper_boat.PNG", "art/red/1.png", "art/red/1.svg", "art/blue/1.png", "art/_.png"]
    assert ArtIndex(map(Path, files)).find(name) == (expected and Path(expected))
