# A white border, flat bright colors and sans-serif type.
palette:
  paper: "#ffffff"
  ink: "#1d2430"
  muted: "#566072"
  tint: "#eef1f5"
  border: "#ffffff"
  metal: "#1d2430"
  accent: "#0f7f8c"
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
fonts: {title: [Outfit, Fira Sans Condensed], text: Fira Sans Condensed, label: Fira Sans Condensed}
frame: plain
ornament: dots
back: rings
