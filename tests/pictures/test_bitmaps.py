"""Photos: their colors, their formats, their resolution and the size of the PDF."""

import io
import random
import struct

import pytest
from PIL import ExifTags, Image, ImageCms

from benchmarks.photos import photo
from tests.pictures.support import SIDE, bitmaps_in, print_pictures
from tests.pictures.svg_samples import data_address, quarters, svg
from tests.support.project import picture

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 160, 0), (0, 0, 255), (255, 255, 0)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def corners(square):
    return [square.getpixel((x * SIDE // 10, y * SIDE // 10)) for y in (3, 7) for x in (3, 7)]


def near(colors):
    return [pytest.approx(color, abs=6) for color in colors]


def swapped_profile():
    """sRGB with its red and green exchanged, so that a picture shows plainly whether it was converted."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    (count,) = struct.unpack_from(">I", profile, 128)
    red, green = (profile.index(tag, 132, 132 + 12 * count) for tag in (b"rXYZ", b"gXYZ"))
    profile[red], profile[green] = profile[green], profile[red]
    return bytes(profile)


@pytest.mark.quick
def test_every_format_prints_upright_and_in_the_colors_of_its_profile(demo):
    image = Image.open(io.BytesIO(quarters((400, 400))))
    red, green, blue = image.split()
    swapped, profile = Image.merge("RGB", (green, red, blue)), swapped_profile()
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    large = swapped.resize((2000, 2000), Image.Resampling.NEAREST)
    inside = (
        f'<image width="100" height="100" '
        f'href="{data_address(saved(large, "PNG", icc_profile=profile), "png")}"/>'
    )
    files = {
        "lossy.webp": saved(image, "WEBP", quality=95),
        "profile.webp": saved(swapped, "WEBP", lossless=True, icc_profile=profile),
        "profile.jpg": saved(swapped, "JPEG", icc_profile=profile),
        "profile-large.jpg": saved(large, "JPEG", icc_profile=profile),
        "profile-alpha.png": saved(swapped.convert("RGBA"), "PNG", icc_profile=profile),
        "profile-palette.png": saved(swapped.quantize(), "PNG", icc_profile=profile),
        "broken-profile.png": saved(image, "PNG", icc_profile=profile[:200]),
        "sideways.jpg": saved(image.rotate(90), "JPEG", exif=exif),
        "sideways-large.jpg": saved(large.rotate(90), "JPEG", exif=exif, icc_profile=profile),
        "vector.svg": svg(inside),
        "pixels.svg": svg(f'<g style="mix-blend-mode:multiply">{inside}</g>'),
    }
    for name, data in files.items():
        demo.write(f"art/{name}", data)
    squares, messages = print_pictures(demo, list(files))
    assert "warning" not in messages
    for name, square in zip(files, squares, strict=True):
        assert corners(square) == near([RED, GREEN, BLUE, YELLOW]), name


def test_transparency_gray_and_cmyk_survive_being_reduced(demo):
    files = {
        "alpha.webp": saved(Image.new("RGBA", (900, 900), (0, 0, 0, 128)), "WEBP", lossless=True),
        "gray-alpha.png": saved(Image.new("LA", (900, 900), (0, 128)), "PNG"),
        "deep-gray.png": saved(Image.new("I;16", (900, 900), 32700), "PNG"),
        "cmyk.jpg": saved(Image.new("CMYK", (900, 900), (0, 0, 0, 150)), "JPEG"),
    }
    for name, data in files.items():
        demo.write(f"art/{name}", data)
    for name, square in zip(files, print_pictures(demo, list(files))[0], strict=True):
        assert corners(square)[0] == pytest.approx((127, 127, 127), abs=8), name


def test_a_photo_is_reduced_to_the_resolution_asked_for_and_a_small_jpeg_is_left_alone(demo):
    demo.write("art/large.jpg", quarters((3000, 3000), "JPEG"))
    demo.write("art/small.jpg", small := quarters((500, 500), "JPEG"))
    print_pictures(demo, ["large.jpg", "small.jpg"])
    widths = {image.Width: image.read_raw_bytes() for image in bitmaps_in(demo.pdf())}
    assert sorted(widths) == [473, 500]
    assert widths[500] == small
    demo.append("game.yaml", "picture-dpi: 600\n")
    demo.build()
    assert sorted(image.Width for image in bitmaps_in(demo.pdf())) == [500, 945]


def test_a_picture_that_css_enlarges_keeps_the_pixels_that_it_needs(demo):
    demo.write("art/a.jpg", quarters((3000, 3000), "JPEG"))
    demo.write("cards.yaml", "- image: a.jpg\n")
    demo.template(
        "card.html.j2",
        '<div style="width: 1in; height: 1in; transform: scale(2); transform-origin: 0 0">'
        '<img src="{{ card.image }}" style="display: block; width: 1in; opacity: 0.9"></div>',
    )
    demo.build()
    assert [image.Width for image in bitmaps_in(demo.pdf())] == [600]


@pytest.mark.parametrize(
    ("card", "kind"), [("{{image: {}}}", "JPEG"), ("{{title: Pozzo, text: Pesca., image: {}}}", "PNG")]
)
def test_photo_cards_take_under_an_eighteenth_of_eight_megabytes_each(demo, card, kind):
    name = f"a.{kind.lower()}"
    demo.write(
        f"art/{name}", saved(photo((4000, 3000), random.Random(1)), kind, quality=92, compress_level=0)
    )
    demo.write("cards.yaml", f"- {card.format(name)}\n")
    demo.build()
    assert len(demo.pdf().data) < 8_000_000 / 18


def test_a_coarse_background_gets_a_warning_that_can_be_silenced(demo):
    demo.write("art/a.png", picture((50, 70)))
    demo.template("paper.png", picture((100, 140), color="tan"))
    demo.template("strip.png", picture((1, 140), color="tan"))
    layers = ("{{ card.image }}", "paper.png", "strip.png")
    box = (
        '<div style="position: absolute; width: 100%; height: 100%; '
        'background: url({}) 0 0 / 100% 100%"></div>'
    )
    demo.template("card.html.j2", "".join(box.format(url) for url in reversed(layers)))
    demo.write("cards.yaml", "- image: a.png\n")
    messages = demo.build().err
    assert "cards.yaml:1:10: warning: “art/a.png” prints at 20 dpi" in messages
    assert "paper.png” prints at 40 dpi" in messages
    assert "strip.png" not in messages
    demo.append("game.yaml", "allow: [low-resolution]\n")
    assert "warning" not in demo.build().err
