"""The aid against the facts of the game, typed here apart from the sources."""

import re

import pytest

# English | Italian | the row's figures, each with its icon where the aid shows one.
BUILDINGS = """
Gate | Cancello |
Trading Post | Bottega | 3 denier
Merchants’ Guild | Gilda dei mercanti | provost 3
Joust Field | Campo del torneo | 1 denier 1 cloth 1 favor
Stables | Scuderie |
Inn | Locanda | 1 denier
Gold Mine | Miniera d’oro | 1 gold
Peddler | Venditore | 2 denier 1 not-gold
Carpenter | Carpentiere | 1 wooden
Carpenter | Carpentiere | 1 wooden
Farm | Fattoria | 1 food 1 cloth
Forest | Foresta | 1 food 1 wood
Marketplace | Mercato | 1 cube 4 denier
Quarry | Cava | 1 stone
Sawmill | Segheria | 1 wood
Farm | Fattoria | 1 wood 1 food 2 vp 2 food 1 cloth
Farm | Fattoria | 1 wood 1 food 2 vp 2 cloth 1 food
Quarry | Cava | 1 wood 1 food 2 vp 2 stone
Sawmill | Segheria | 1 wood 1 food 2 vp 2 wood
Lawyer | Notaio | 1 wood 1 cloth 4 vp 1 denier 1 cloth 1 residence
Marketplace | Mercato | 1 wood 1 cube 4 vp 1 cube 6 denier
Mason | Muratore | 1 wood 1 food 4 vp 1 stone-building
Peddler | Venditore | 1 wood 1 cube 4 vp 1 denier 1 not-gold 2 denier 2 not-gold
Residence | Residenza | 1 denier 1 cloth 2 vp 1 income
Farm | Fattoria | 1 stone 1 food 3 vp 2 food 1 cloth 1 food 1 cloth
Park | Parco | 1 stone 1 food 3 vp 2 wood 1 food 1 wood 1 food
Workshop | Negozio (Bottega) | 1 stone 1 food 3 vp 2 stone 1 cloth 1 stone 1 cloth
Alchemist | Alchimista | 1 stone 1 food 6 vp 2 cube 1 gold 4 cube 2 gold
Architect | Architetto | 2 1 stone 1 food 6 vp 1 prestige
Bank | Banca | 1 stone 1 wood 6 vp 2 denier 1 gold 5 denier 2 gold
Church | Chiesa | 1 stone 1 cloth 3 vp 1 favor 2 denier 3 vp 4 denier 5 vp
Jeweller | Gioielliere | 1 stone 1 cloth 6 vp 1 gold 5 vp 2 gold 9 vp
Tailor | Sarto | 1 stone 1 wood 6 vp 2 cloth 4 vp 3 cloth 6 vp
Statue | Statua | 2 stone 1 gold 7 vp 1 favor
Granary | Granaio | 3 food 1 gold 10 vp
Library | Biblioteca | 3 wood 1 gold 10 vp 1 income
Weaver | Filanda (Tessitore) | 3 cloth 1 gold 12 vp
Theater | Teatro | 3 wood 2 gold 14 vp 1 favor
College | Università | 3 stone 2 gold 14 vp 1 favor
Monument | Monumento | 4 stone 2 gold 14 vp 2 favor
Hotel | Hotel | 3 stone 2 gold 16 vp 2 income
Cathedral | Cattedrale | 5 stone 3 gold 25 vp
"""
ICONS = {
    "not-gold": r"cub\w+ \(.*",
    "wooden": "wooden building|costruzione di legno",
    "stone-building": "stone building|costruzione di pietra",
    "prestige": "prestige building|costruzione prestigiosa",
    "residence": "Residen[cz][ea]",
    "denier": "deniers?|denar[oi]",
    "cloth": "cloth|stoff[ae]",
    "favor": "royal favors?|favor[ei] real[ei]",
    "gold": "gold|oro",
    "food": "food|cibo",
    "wood": "wood|legno",
    "stone": "stone|pietr[ae]",
    "cube": "cubes?|cub[oi]",
    "vp": "VP",
    "income": "income|rendita",
    "provost": "provost|prevosto",
}
ROWS = [[cell.strip() for cell in line.split("|")] for line in BUILDINGS.strip().splitlines()]


def icon_of(figure):
    return next(name for name, words in ICONS.items() if re.fullmatch(words, str(figure.Alt)))


@pytest.mark.parametrize("edition", ["en-a4", "en-letter", "it-a4", "it-letter"])
def test_every_building_has_its_figures_and_icons(printed, edition):
    pdf = printed(f"caylus-aid-{edition}")
    assert len(ROWS) == 42
    text = pdf.pages[1].text
    for english, italian, amounts in ROWS:
        figures = (rf"\D*{figure}(?!\d)" for figure in re.findall(r"\d+", amounts))
        name = re.escape(english if edition.startswith("en") else italian)
        row = re.search(name + "".join(figures), text)
        assert row, f"{english}: {text[:200]}"
        text = text[row.end() :]
    tables = pdf.tagged("Table")[2:]
    rows = [row for table in tables for row in pdf.tagged("TR", table)[1:]]
    icons = [[icon_of(figure) for figure in pdf.tagged("Figure", row)] for row in rows]
    assert icons == [re.findall(r"[a-z-]+", amounts) for *_, amounts in ROWS]


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        (
            "en",
            "5, 6, 6, 7, 7|2 food|Dungeon 6 5 −2 2 or more|Walls 10 4 −3 2 3–4 5 or more"
            "|Towers 14 3 −4 2–3 4–5 6 or more|VP 1 2 3 4 5|Deniers 3 4 5 6 7|per row in each phase"
            "|scored in phase 7|costs 3 deniers|Add 3 VP|every 3 cubes|every 4 deniers|Andrea Cassola"
            "|William Attia|Revision 1.1, December 25, 2026",
        ),
        (
            "it",
            "5, 6, 6, 7, 7|2 cibo|Segrete 6 5 −2 2 o più|Mura 10 4 −3 2 3–4 5 o più"
            "|Torri 14 3 −4 2–3 4–5 6 o più|VP 1 2 3 4 5|Denari 3 4 5 6 7|per riga in ogni fase"
            "|nella fase 7|costa 3 denari|Aggiungi 3 VP|ogni 3 cubi|ogni 4 denari|Andrea Cassola"
            "|William Attia|Revisione 1.1, 25 dicembre 2026",
        ),
    ],
)
def test_the_first_side_has_the_flow_of_play(printed, language, phrases):
    text = printed(f"caylus-aid-{language}-a4").pages[0].text
    assert [phrase for phrase in phrases.split("|") if phrase not in text] == []


def test_only_the_footer_is_smaller_than_8_points(printed):
    for page in printed("caylus-aid-it-letter").pages:
        body = [char for char in page.chars if char.text.strip() and char.box.top < page.size[1] - 13]
        assert min(char.points for char in body) >= 7.99


def test_the_errata_sheet_has_the_six_corrections(printed):
    pdf = printed("caylus-errata-since-1.0-en-a4")
    assert len(pdf.tagged("TR")) == 1 + 6
    for change in (
        r"in phase 6\. .* in phase 7",
        r"Towers · 3 royal favors 6 6 or more",
        r"in each turn.* in each phase",
        r"Church · Bonus An earlier rulebook .* 6 \+ 1 3 \+ 1",
        r"Tailor · Action .* 1 → 2 or 3 → 5 2 → 4 or 3 → 6",
        r"Statue · Cost .* 3 \+ 1 2 \+ 1",
        r"Print again: Player aid",
    ):
        assert re.search(change, pdf.text), change
