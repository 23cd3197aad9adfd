"""Parse colors as people type them in a card list."""

import re

from rulepress.model.names import slug

# Print-friendly shades for the plain color words, in English, Italian, French, German and Spanish.
_SHADES = {
    "#a8322d": "red rosso rossa rouge rot rojo",
    "#2c5c94": "blue blu bleu blau azul",
    "#3c7442": "green verde vert grun",
    "#e3b634": "yellow giallo gialla jaune gelb amarillo",
    "#d0702a": "orange arancione naranja",
    "#6a4287": "purple viola violet lila morado",
    "#dd8aa6": "pink rosa rose",
    "#7a5233": "brown marrone marron brun braun",
    "#6b7075": "gray grey grigio grigia gris grau",
    "#26262a": "black nero nera noir schwarz negro",
    "#f1ede4": "white bianco bianca blanc weiss weiß blanco",
}
_WORDS = {word: shade for shade, words in _SHADES.items() for word in words.split()}


def color_word(text: str) -> str:
    """Return the English name of a plain color word in any known language, or ""."""
    shade = _WORDS.get(slug(text))
    return _SHADES[shade].split()[0] if shade else ""


def parse_color(text: str) -> str:
    """Parse a hex code or a color's name into #rrggbb. Raises ValueError."""
    if match := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text.lower()):
        return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
    if shade := _WORDS.get(slug(text)):
        return shade
    from PIL import ImageColor

    try:
        red, green, blue, *_ = ImageColor.getrgb(text)
    except ValueError:
        raise ValueError(f'“{text}” is not a color: write a name such as red, or "#a8322d"') from None
    return "#" + "".join(f"{min(channel, 255):02x}" for channel in (red, green, blue))
