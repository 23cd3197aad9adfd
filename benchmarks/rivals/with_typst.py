"""Make the deck with Typst, through its Python package."""

from pathlib import Path

import typst  # type: ignore[import-not-found]

SOURCE = """\
#set page(paper: "a4", margin: (x: 9.75mm, y: 15mm))
#set text(font: "Alegreya", size: 13.5pt, fill: rgb("#2b2118"))
#let face(card) = block(width: 63.5mm, height: 88.9mm, fill: rgb("#35566f"), {
  place(top + center, dy: 5mm, text(14pt, weight: "bold", fill: rgb("#fffdf7"), card.title))
  place(dx: 3mm, dy: 12.5mm, rect(width: 57.5mm, height: 70mm, fill: rgb("#fffaf0")))
  place(top + center, dy: 40mm, [#card.first \\ #card.second])
  for n in range(4) {
    let icon = image("icons/" + card.at("icon" + str(n)) + ".svg", width: 5.5mm)
    place(dx: 19.25mm + n * 6.5mm, dy: 52mm, icon)
  }
})
#for sheet in csv("cards.csv", row-type: dictionary).chunks(9) {
  page(grid(columns: 3, ..sheet.map(face)))
}
"""

if __name__ == "__main__":
    Path("cards.typ").write_text(SOURCE)
    typst.compile("cards.typ", output="cards.pdf", font_paths=["fonts"], ignore_system_fonts=True)
