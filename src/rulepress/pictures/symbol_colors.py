"""The emoji that differ from each other only by their color, which a one-color font cannot show."""

_SYMBOLS = {
    "#dd2e2e": "🔴🟥❤🔺🔻",
    "#f58a1f": "🟠🟧🧡🔶🔸",
    "#fdd32a": "🟡🟨💛",
    "#3fa63f": "🟢🟩💚",
    "#2673d9": "🔵🟦💙🔷🔹",
    "#8e44c2": "🟣🟪💜",
    "#8a5530": "🟤🟫🤎",
    "#f78fc0": "🩷",
    "#8fd3f7": "🩵",
    "#9a9a9a": "🩶",
    "#000000": "⚫⬛◾🖤",
    "#ffffff": "⚪⬜◽🤍",
}
COLORS = {symbol: color for color, symbols in _SYMBOLS.items() for symbol in symbols}
BLACK_AND_WHITE = frozenset(_SYMBOLS["#000000"] + _SYMBOLS["#ffffff"])
