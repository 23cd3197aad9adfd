"""Define a theme: the look that cards, tokens, boxes and documents share."""

from dataclasses import dataclass

from rulepress.model.content import Fields, FontChoice

_WHITE, _BLACK = "#ffffff", "#000000"


@dataclass(frozen=True)
class Theme:
    """Colors, fonts and the names of drawings. It is no content, so revisions do not record it.

    `palette` has colors as #rrggbb, and `fonts` has families in order of choice, both by role.
    `colors` tell types, panels and players apart, and are named after the nearest plain color.
    One that `is_line_art` always prints as low ink does, and gives out no colors.
    """

    name: str
    palette: dict[str, str]
    colors: dict[str, str]
    fonts: dict[str, tuple[str, ...]]
    frame: str
    ornament: str
    back: str
    is_line_art: bool = False
    # The families that the project has named, so that a missing one is reported where it was typed.
    font_choices: tuple[FontChoice, ...] = ()

    def shades(self, color: str) -> Fields:
        """Return a color as `base`, with darker and lighter forms, and in `on` the color for text over it."""
        return {
            "deep": mix(color, _BLACK, 0.68 if is_light(color) else 0.56),
            "dark": mix(color, _BLACK, 0.55 if is_light(color) else 0.3),
            "base": color,
            "light": mix(color, _WHITE, 0.3),
            "soft": mix(color, _WHITE, 0.68),
            "pale": mix(color, self.palette["paper"], 0.86),
            "on": self.palette["ink" if is_light(color) else "paper"],
        }

    def printed(self, color: str) -> str:
        """Return the color in which the color of a type, a stat or a whole component prints."""
        return self.palette["ink"] if color and self.is_line_art else color

    def data(self) -> Fields:
        """Return what templates get as `theme`.

        Its `css` declares the CSS variables, for a `style` attribute.
        """
        variables = [f"--{role}:{color}" for role, color in self.palette.items()]
        variables += [f"--theme-{role}:{_font_list(families)}" for role, families in self.fonts.items()]
        return {
            "name": self.name,
            "palette": dict(self.palette),
            "shades": {role: self.shades(color) for role, color in self.palette.items()},
            "colors": [self.shades(color) for color in self.colors.values()],
            "frame": self.frame,
            "ornament": self.ornament,
            "back": self.back,
            "css": ";".join(variables),
            # Revisions hold a digest of this data, so the other themes must not gain a key.
            **({"line-art": "yes"} if self.is_line_art else {}),
        }


def _font_list(families: tuple[str, ...]) -> str:
    return ",".join(f"'{family}'" for family in families)


def mix(color: str, other: str, share: float) -> str:
    """Blend that share of `other` into `color`. Both are #rrggbb."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in pairs).hex()


def is_light(color: str) -> bool:
    red, green, blue = bytes.fromhex(color[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue > 150
