"""Compute an icon's colors: the shade and the highlight that go with any main color."""

INK = "#2b2118"
WHITE = "#ffffff"


def shade_of(color: str) -> str:
    """Return a darker, more saturated color. Mixing in black alone would turn yellow to olive."""
    red, green, blue = _channels(color)
    return _to_hex(red * (0.7 + 0.16 * red), green * (0.64 + 0.19 * green), blue * (0.64 + 0.18 * blue))


def highlight_of(color: str) -> str:
    """Return the color mixed with white."""
    return _to_hex(*(part + (1 - part) * (0.3 if is_dark(color) else 0.55) for part in _channels(color)))


def is_dark(color: str) -> bool:
    """Return whether a white mark shows better on this color than a dark one."""
    red, green, blue = _channels(color)
    return 0.299 * red + 0.587 * green + 0.114 * blue < 0.5


def lighter_than_outline(color: str) -> str:
    """Lighten a near-black color to charcoal, so that the outline and shades still show on it."""
    lift = max(0.29 - max(_channels(color)), 0)
    return _to_hex(*(part + lift for part in _channels(color)))


def _channels(color: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(color.removeprefix("#"))]


def _to_hex(*channels: float) -> str:
    return "#" + bytes(round(part * 255) for part in channels).hex()
