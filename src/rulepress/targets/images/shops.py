"""Describe the image sizes that print shops ask for."""

from typing import NamedTuple

from rulepress.model.sizes import CARD_SIZES, Size
from rulepress.pdf.raster import PRINT_DPI, Frame, frame_around

# A shop's size is in inches, and differs from the one of that name in mm by up to this much.
_TOLERANCE = 0.7


class PrintShop(NamedTuple):
    """A shop that prints cards. Its figures are pixels at 300 dpi.

    `extra` is the bleed of two opposite edges. `products` has the upright image, with its bleed, for each of
    our named sizes that the shop prints.
    """

    name: str
    extra: int
    products: dict[str, tuple[int, int]]

    def product(self, card: Size) -> tuple[int, int] | None:
        """Return the pixel size of the shop's product for this card size, or None if it has none."""

        def difference(name: str) -> float:
            return max(abs(a - b) for a, b in zip(sorted(card), CARD_SIZES[name], strict=True))

        nearest = min(self.products, key=difference)
        return self.products[nearest] if difference(nearest) <= _TOLERANCE else None

    def frame(self, card: Size) -> Frame:
        """Return the size of a card's image with bleed. It is upright, whichever way the card is read."""
        pixels = self.product(card)
        return (
            Frame(*pixels, PRINT_DPI) if pixels else frame_around(Size(*sorted(card)), PRINT_DPI, self.extra)
        )


SHOPS = {
    "mpc": PrintShop(
        "MakePlayingCards",
        72,
        {
            "poker": (822, 1122),
            "standard": (816, 1110),
            "bridge": (747, 1122),
            "tarot": (897, 1497),
            "square": (897, 897),
        },
    ),
    "tgc": PrintShop(
        "The Game Crafter",
        75,
        {
            "poker": (825, 1125),
            "standard": (825, 1125),
            "bridge": (750, 1125),
            "tarot": (900, 1500),
            "square": (900, 900),
        },
    ),
}
