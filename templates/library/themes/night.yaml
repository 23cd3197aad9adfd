# Midnight blue, silver and stars.
palette:
  paper: "#f1f2fa"
  ink: "#171a33"
  muted: "#4b5078"
  tint: "#d6daee"
  border: "#0d1026"
  metal: "#b7c2e2"
  accent: "#3b3f99"
colors:
  red: "#9c2440"
  blue: "#24509e"
  green: "#1d6e51"
  purple: "#5b35a0"
  orange: "#ad5420"
  teal: "#12707f"
  pink: "#992f80"
  yellow: "#94781c"
  brown: "#66463c"
  gray: "#48526b"
fonts: {title: [Cinzel, Alegreya], text: Alegreya, label: Fira Sans Condensed}
frame: deco
ornament: stars
back: compass
