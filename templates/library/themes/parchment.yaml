# Dark leather, brass and warm paper.
palette:
  paper: "#fbf3de"
  ink: "#2b2118"
  muted: "#65523c"
  tint: "#ecdcb4"
  border: "#261a12"
  metal: "#c99e45"
  accent: "#8a2f22"
colors:
  red: "#a5362b"
  blue: "#2e6096"
  green: "#3c7643"
  purple: "#69448a"
  orange: "#bd6420"
  teal: "#1f7c7a"
  pink: "#ad4673"
  yellow: "#a78618"
  brown: "#765033"
  gray: "#5c6670"
fonts: {title: Alegreya, text: Alegreya, label: Fira Sans Condensed}
frame: brass
ornament: rays
back: rosette
