# Black lines on white paper, for prototypes.
palette:
  paper: "#ffffff"
  ink: "#000000"
  muted: "#000000"
  tint: "#ffffff"
  border: "#ffffff"
  metal: "#000000"
  accent: "#000000"
# Types do not print in these. They still get one each, which they keep when the game gets another theme.
colors:
  red: "#dc4437"
  blue: "#2471cf"
  green: "#2b9152"
  purple: "#7a4fc9"
  orange: "#e06c12"
  teal: "#0c8e9b"
  pink: "#d23f87"
  yellow: "#bd8d00"
  brown: "#8d5c3c"
  gray: "#5b6a7d"
fonts: {title: Fira Sans Condensed, text: Fira Sans Condensed, label: Fira Sans Condensed}
frame: plain
ornament: none
back: none
line-art: true
