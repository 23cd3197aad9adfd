"""Parse the words after a picture's name that say how it sits in its frame, as in `wyrm.jpg top`."""

import re

from rulepress.model.content import Framing
from rulepress.model.sizes import MAX_BLEED

FRAMING_HINT = (
    "After the file's name, write `whole`, a point to keep such as `top` or `30% 20%`, "
    "a bleed such as `bleed 3`, `turn`, `turn right` or `upright`."
)
_NUMBER = r"\d{1,3}(?:[.,]\d{1,4})?"
_PHRASE = re.compile(
    rf"(?P<x>{_NUMBER}) ?% (?P<y>{_NUMBER}) ?%|bleed (?P<bleed>{_NUMBER})(?: ?mm)?|turn (?:left|right)|\S+"
)
_TURNS = {"upright": 0, "turn": 270, "turn left": 270, "turn right": 90}
_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "bottom": 1.0}


def parse_framing(words: str) -> Framing:
    """Parse framing words, such as `top bleed 3`. Raises ValueError."""
    framing = Framing()
    for match in _PHRASE.finditer(" ".join(words.lower().split())):
        phrase = match[0]
        x, y = framing.focus or (0.5, 0.5)
        if phrase == "whole":
            framing = framing._replace(whole=True)
        elif phrase in _TURNS:
            framing = framing._replace(turn=_TURNS[phrase])
        elif phrase in (*_ACROSS, *_DOWN, "center"):
            framing = framing._replace(focus=(_ACROSS.get(phrase, x), _DOWN.get(phrase, y)))
        elif match["x"]:
            x, y = (_number(match[axis], 100, "%") / 100 for axis in "xy")
            framing = framing._replace(focus=(x, y))
        elif match["bleed"]:
            framing = framing._replace(bleed=_number(match["bleed"], MAX_BLEED, " mm"))
        else:
            raise ValueError(f"“{phrase}” does not say how to frame a picture")
    return framing


def _number(text: str, most: float, unit: str) -> float:
    if (number := float(text.replace(",", "."))) > most:
        raise ValueError(f"{text}{unit} is more than the limit of {most:g}{unit}")
    return number


def framing_words(framing: Framing) -> str:
    """Write a framing in its canonical spelling. Revisions hold digests of it, so it must never change."""
    words = ["whole"] if framing.whole else []
    if framing.focus:
        words += [f"{share * 100:g}%" for share in framing.focus]
    if framing.bleed is not None:
        words.append(f"bleed {framing.bleed:g}")
    if framing.turn is not None:
        words.append({0: "upright", 90: "turn right", 270: "turn left"}[framing.turn])
    return " ".join(words)


def with_defaults(framing: Framing, defaults: Framing) -> Framing:
    """Fill in a picture's framing from its deck's. A picture's own focus overrides its deck's `whole`."""
    placing = framing if framing.whole or framing.focus else defaults
    return Framing(
        placing.whole,
        placing.focus,
        defaults.bleed if framing.bleed is None else framing.bleed,
        defaults.turn if framing.turn is None else framing.turn,
    )
