"""Poppler is what Linux prints with, so a sheet must look there as it does in PDFium."""

import subprocess

from PIL import Image, ImageChops, ImageStat


def test_gradients_are_in_their_place_on_every_copy(demo, program, tmp_path):
    demo.append("game.yaml", "    design: classic\n    theme: parchment\n")
    demo.write("cards.yaml", "- {title: A, text: B, icon: dragon, count: 9}\n")
    demo.build()
    command = [
        program("pdftoppm"),
        "-r",
        "50",
        "-singlefile",
        demo.output / "demo-cards-it-a4.pdf",
        tmp_path / "page",
    ]
    subprocess.run(command, check=True)
    expected = demo.pdf().pages[0].image(dpi=50).convert("RGB")
    drawn = Image.open(tmp_path / "page.ppm").resize(expected.size)
    # Edges alone differ by about 6, and misplaced gradients by about 60.
    assert max(ImageStat.Stat(ImageChops.difference(drawn, expected)).mean) < 15
