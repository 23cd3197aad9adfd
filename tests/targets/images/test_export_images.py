"""The targets png, mpc and tgc, read back from their files."""

import csv

import pytest
from PIL import Image

from rulepress.targets.images.deck import file_stems
from tests.targets.images.conftest import FRONT

RED_CARD = "- {id: a, title: A, color: '#ff0000'}\n"
RED, GREEN, BLUE, MAGENTA = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 0, 255)


def read(path):
    with Image.open(path) as image:
        return image.copy()


def manifest(folder):
    return list(csv.DictReader((folder / "manifest.csv").read_text(encoding="utf-8").splitlines()))


def box_of(image, channel):
    """Where one channel is dark."""
    return image.getchannel(channel).point(lambda value: 255 * (value < 128)).getbbox()


@pytest.mark.parametrize(
    ("target", "options", "size", "mm", "dpi", "pixels"),
    [
        ("png", (), "poker", (63.5, 88.9), 300, (750, 1050)),
        ("png", ("--dpi", "97"), "standard", (63, 88), 97, (241, 336)),
        ("mpc", (), "poker", (63.5, 88.9), 300, (822, 1122)),
        ("tgc", (), "poker", (63.5, 88.9), 300, (825, 1125)),
        ("mpc", (), "mini-euro", (44, 68), 300, (592, 875)),
        ("tgc", (), "standard", (63, 88), 300, (825, 1125)),
        ("mpc", (), "standard", (63, 88), 300, (816, 1110)),
        ("tgc", (), "bridge", (57, 89), 300, (750, 1125)),
        ("tgc", (), "2.75x4.75in", (69.85, 120.65), 300, (900, 1500)),
        ("tgc", (), "square", (70, 70), 300, (900, 900)),
    ],
)
def test_the_card_is_centered_at_its_true_scale(
    write_deck, export, capsys, target, options, size, mm, dpi, pixels
):
    write_deck(RED_CARD, size)
    folder = export(target, *options)
    front, back = read(folder / "front-a.png"), read(folder / "back.png")
    assert (front.size, back.size, front.mode) == (pixels, pixels, "RGB")
    assert front.info["dpi"] == pytest.approx((dpi, dpi), abs=0.02)
    scale = dpi / 25.4
    left, top = ((whole - side * scale) / 2 for whole, side in zip(pixels, mm, strict=True))
    assert box_of(front, "B") == pytest.approx((left, top, pixels[0] - left, pixels[1] - top), abs=1)
    square = (left + 10 * scale, top + 10 * scale, left + 20 * scale, top + 20 * scale)
    assert box_of(front, "R") == pytest.approx(square, abs=1)
    corners = {front.getpixel((0, 0)), front.getpixel((pixels[0] - 1, pixels[1] - 1))}
    assert corners == {RED if target == "png" else MAGENTA}
    assert back.getcolors() == [(pixels[0] * pixels[1], BLUE)]
    assert ("no product" in capsys.readouterr().out) == (size == "mini-euro")


def test_a_landscape_card_is_turned_upright_for_a_shop(write_deck, export, tmp_path, capsys):
    write_deck(RED_CARD, "88.9x63.5")
    (tmp_path / "templates/flat-back.html.j2").write_text(FRONT.replace("{{ card.color }}", "#f00"))
    folder = export("tgc")
    front, back = read(folder / "front-a.png"), read(folder / "back.png")
    assert front.size == back.size == (825, 1125)
    # The square is near the card's top edge, which must be the same edge once the card is flipped.
    assert box_of(front, "R") == pytest.approx((551, 156, 669, 274), abs=1)
    assert box_of(back, "R") == pytest.approx((156, 851, 274, 969), abs=1)
    assert "no product" not in capsys.readouterr().out


def test_the_manifest_pairs_each_front_with_its_back(write_deck, export, capsys):
    write_deck(
        "- {id: a, title: Same, color: '#ff0000', count: 3}\n"
        "- {id: b, title: Same, color: '#00ff00', back: Green}\n"
        "- {id: back, title: Same, color: '#0000ff'}\n"
    )
    folder = export("png", "--dpi", "30")
    found = [
        (
            row["id"],
            row["copies"],
            *(read(folder / row[side]).getpixel((50, 50)) for side in ("file", "back")),
        )
        for row in manifest(folder)
    ]
    assert found == [("a", "3", RED, BLUE), ("b", "1", GREEN, GREEN), ("back", "1", BLUE, BLUE)]
    assert len(list(folder.glob("*.png"))) == 5
    assert capsys.readouterr().out.startswith("Wrote 5 images and manifest.csv to ")


def test_cards_with_one_title_and_no_id_get_separate_files(write_deck, export):
    write_deck("- {title: Con, text: One}\n- {title: Con, text: Two}\n- {title: Nul}\n", flat=False)
    folder = export("png", "--dpi", "60")
    names = [row["file"] for row in manifest(folder)]
    assert len({(folder / name).read_bytes() for name in names}) == 3
    assert all(name.startswith("front-") for name in names)


def test_names_differ_where_case_and_accents_are_ignored():
    ids = ["well", "Well", "WELL", "wéll", "a.b", "a_b", "ß", "ss", "_", "card", "x" * 40, "x" * 41, "井"]
    stems = file_stems(ids)
    assert len({stem.casefold() for stem in stems.values()}) == len(ids)
    assert stems["well"] == "well"
    assert stems == file_stems(reversed(ids))


def test_low_ink_and_drafts_have_their_own_folders(write_deck, export):
    write_deck(RED_CARD, flat=False)
    full = export("mpc")
    export("mpc", "--low-ink", "--draft")
    low = full.with_name("demo-cards-en-low-ink-draft")
    assert read(full / "front-a.png").getpixel((0, 0)) == RED
    assert read(low / "front-a.png").getpixel((0, 0)) == (255, 255, 255)
