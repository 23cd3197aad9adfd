"""Make the deck with protograf, whose lengths are in centimeters."""

import protograf as p  # type: ignore[import-not-found]

if __name__ == "__main__":
    p.Create(filename="cards.pdf", paper="A4", margin=0.9)
    p.Data(filename="cards.csv")
    p.Deck(width=6.35, height=8.89, fill="#35566f")
    middle = {"x": 3.175, "align": "centre"}
    body = {**middle, "font_name": "Alegreya", "font_size": 13.5, "stroke": "#2b2118"}
    p.Card(
        "all",
        p.rectangle(x=0.3, y=1.25, width=5.75, height=7, fill="#fffaf0", stroke=None),
        p.text(
            text=p.T("{{ title }}"), y=0.9, font_name="Alegreya", font_size=14, stroke="#fffdf7", **middle
        ),
        p.text(text=p.T("{{ first }}"), y=4.3, **body),
        p.text(text=p.T("{{ second }}"), y=4.9, **body),
        *(
            p.image(p.T(f"icons/{{{{ icon{n} }}}}.svg"), x=1.925 + n * 0.65, y=5.2, width=0.55, height=0.55)
            for n in range(4)
        ),
    )
    p.Save()
