"""The aid and its cards against the facts of the game, typed here apart from the sources."""

import re

import pytest

from tests.support.project import ROOT, Project, run

EDITIONS = ["en-a4", "en-letter", "it-a4", "it-letter"]
# English | Italian | cost and bonus | action and benefit. A lone figure or icon stands in a sentence.
BUILDINGS = """
Gate | Cancello | |
Trading Post | Bottega commerciale | | 3 denier
Merchants’ Guild | Gilda dei mercanti | | provost, 3
Joust Field | Campo del torneo | | 1 denier, 1 cloth, 1 favor
Stables | Scuderie | |
Inn | Locanda | | 1 denier
Gold Mine | Miniera d’oro | | 1 gold
Peddler | Venditore | | 2 denier, 1 not-gold
Carpenter | Carpentiere | | wooden
Carpenter | Carpentiere | | wooden
Farm | Fattoria | | 1 food, 1 cloth
Forest | Foresta | | 1 food, 1 wood
Marketplace | Mercato | | 1 cube, 4 denier
Quarry | Cava | | 1 stone
Sawmill | Segheria | | 1 wood
Wooden buildings | Costruzioni di legno | wooden | 1 vp
Farm | Fattoria | 1 wood, 1 food, 2 vp | 2 food, 1 cloth
Farm | Fattoria | 1 wood, 1 food, 2 vp | 2 cloth, 1 food
Quarry | Cava | 1 wood, 1 food, 2 vp | 2 stone
Sawmill | Segheria | 1 wood, 1 food, 2 vp | 2 wood
Lawyer | Notaio | 1 wood, 1 cloth, 4 vp | 1 denier, 1 cloth, residence
Marketplace | Mercato | 1 wood, 1 cube, 4 vp | 1 cube, 6 denier
Mason | Muratore | 1 wood, 1 food, 4 vp | stone-building
Peddler | Venditore | 1 wood, 1 cube, 4 vp | 1 denier, 1 not-gold, 2 denier, 2 not-gold
Residences | Residenze | residence |
Residence | Residenza | 1 denier, 1 cloth, 2 vp | 1 income
pay now and replace it after | paghi subito e la sostituisci dopo | |
Stone buildings | Costruzioni di pietra | stone-building | 1 vp
Farm | Fattoria | 1 stone, 1 food, 3 vp | 2 food, 1 cloth, 1 food, 1 cloth
Park | Parco | 1 stone, 1 food, 3 vp | 2 wood, 1 food, 1 wood, 1 food
Workshop | Negozio | 1 stone, 1 food, 3 vp | 2 stone, 1 cloth, 1 stone, 1 cloth
Alchemist | Alchimista | 1 stone, 1 food, 6 vp | 2 cube, 1 gold, 4 cube, 2 gold
Architect | Architetto | 1 stone, 1 food, 6 vp | 2, prestige
Bank | Banca | 1 stone, 1 wood, 6 vp | 2 denier, 1 gold, 5 denier, 2 gold
Church | Chiesa | 1 stone, 1 cloth, 3 vp, 1 favor | 2 denier, 3 vp, 4 denier, 5 vp
Jeweller | Gioielliere | 1 stone, 1 cloth, 6 vp | 1 gold, 5 vp, 2 gold, 9 vp
Tailor | Sarto | 1 stone, 1 wood, 6 vp | 2 cloth, 4 vp, 3 cloth, 6 vp
Early Tailor tiles | Le prime tessere del Sarto | | 1 cloth, 2 vp, 3 cloth, 5 vp
Prestige buildings | Costruzioni prestigiose | prestige |
Statue | Statua | 2 stone, 1 gold, 7 vp, 1 favor |
Granary | Granaio | 3 food, 1 gold, 10 vp |
Library | Biblioteca | 3 wood, 1 gold, 10 vp | 1 income
Weaver | Filanda | 3 cloth, 1 gold, 12 vp |
Theater | Teatro | 3 wood, 2 gold, 14 vp, 1 favor |
College | Università | 3 stone, 2 gold, 14 vp, 1 favor |
Monument | Monumento | 4 stone, 2 gold, 14 vp, 2 favor |
Hotel | Hotel | 3 stone, 2 gold, 16 vp | 2 income
Cathedral | Cattedrale | 5 stone, 3 gold, 25 vp |
"""
ROWS = [[cell.strip() for cell in line.split("|")] for line in BUILDINGS.strip().splitlines()]
# These rows are headings and notes, and have no drawing.
NO_TILES = ("Wooden buildings", "Residences", "Stone buildings", "Prestige buildings")
NO_TILES += ("Early Tailor tiles", "pay now and replace it after")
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
FAVORS_AND_END = (
    "1 vp, 2 vp, 3 vp, 4 vp, 5 vp, 3 denier, 4 denier, 5 denier, 6 denier, 7 denier, "
    "1 food, 1 wood, 1 stone, 1 cloth, 1 cube, 2 not-gold, 1 gold, 1 wood, 1 stone, 1 denier",
    "1 gold, 3 vp, 3 not-gold, 1 vp, 4 denier, 1 vp",
)
FIRST_SIDE = {
    "en": """
        Take 2 , plus: +1 per Residence +1 for the Library +2 for the Hotel
        The first player to pass takes 1
        On your own building: pay 1|they gain 1|Stables (room for 3)
        first, second and third, in order of arrival
        up to 3 spaces forward or back, paying 1 per space|Beyond the provost, workers go home with nothing
        first empty space, with its owner’s house|is 3 different cubes, one of them food|lose 2
        never drops below 0
        2 spaces if the provost is ahead of him, otherwise 1|or if it was completed this turn
        5 6 6 7 7|6 workers, 2 food and 1 wood|starts with 5
        costs 3 . It still costs 1 on your own building and 1
        Dungeon 6 5 −2 2 or more|Walls 10 4 −3 2 3–4 5 or more|Towers 14 3 −4 2–3 4–5 6 or more
        per row in each phase, so no more than 4|VP 1 2 3 4 5 Deniers 3 4 5 6 7|Lawyer 1 less|= 3 = 1 4 = 1
        Production (taking free cubes) is mandatory|with just one, nothing happens|Architect full cost
        a Residence gives income|this worker gets nothing
        William Attia|corrects Andrea Cassola|Revision 1.3""",
    "it": """
        Ricevi 2 , e inoltre: +1 per ogni Residenza +1 per la Biblioteca +2 per l’Hotel
        Il primo che passa riceve 1
        Su una tua costruzione: paga 1|questi guadagna 1|Scuderie (3 posti)
        primo, secondo e terzo, in ordine di arrivo
        fino a 3 spazi, pagando 1 per spazio|Oltre il prevosto i lavoratori tornano a casa a mani vuote
        primo spazio libero della strada, con una casetta|3 cubi diversi, uno dei quali di cibo|perdi 2
        mai sotto 0
        di 2 spazi se il prevosto è più avanti, altrimenti di 1|o se è stata completata in questo turno
        5 6 6 7 7|6 lavoratori, 2 cubi di cibo e 1 di legno|parte con 5
        costa 3 ; il costo resta 1 su una tua costruzione e 1
        Segrete 6 5 −2 2 o più|Mura 10 4 −3 2 3–4 5 o più|Torri 14 3 −4 2–3 4–5 6 o più
        per riga in ogni fase, quindi non più di 4|VP 1 2 3 4 5 Denari 3 4 5 6 7|Notaio 1 in meno
        = 3 = 1 4 = 1
        La produzione (ricevere cubi gratis)|con una sola non succede nulla|Architetto costo pieno
        la Residenza dà rendita|questo lavoratore resta a mani vuote
        William Attia|corregge il «Caylus Help» di Andrea Cassola|Revisione 1.3""",
}


def as_printed(amounts):
    """The figures and the icons of these amounts. Up to three pieces are drawn, and not counted."""
    figures, icons = [], []
    for figure, icon in re.findall(r"(?=\w)(\d*) ?([a-z-]*)", amounts):
        is_drawn = icon not in ("", "denier", "vp", "income") and figure in ("1", "2", "3")
        figures += [figure] if figure and not is_drawn else []
        icons += [icon] * (int(figure) if is_drawn else bool(icon))
    return figures, icons


def icon_named(words):
    return next((name for name, pattern in ICONS.items() if re.fullmatch(pattern, words)), words)


def pictures(pdf):
    """Every picture in reading order, between spaces: an icon by its id, and a drawing by its name."""
    return f" {' '.join(icon_named(str(figure.Alt)) for figure in pdf.tagged('Figure'))} "


def smallest_letter(chars):
    return min(char.points for char in chars if char.text.strip())


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_building_has_its_figures_and_icons(printed, edition):
    pdf = printed(f"caylus-aid-{edition}")
    assert len(ROWS) - len(NO_TILES) == 42
    text, expected = pdf.pages[1].text, []
    for english, italian, corners, foot in ROWS:
        name = english if edition.startswith("en") else italian
        (top_figures, top_icons), (foot_figures, foot_icons) = as_printed(corners), as_printed(foot)
        row = re.match(r"\D*?" + r"\D+?".join([*top_figures, name, *foot_figures]) + r"\b", text)
        assert row, f"{english}: {text[:200]}"
        text = text[row.end() :]
        expected += [*top_icons, *([] if english in NO_TILES else [icon_named(name)]), *foot_icons]
    assert f" {' '.join(expected)} " in pictures(pdf)


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_first_side_has_the_flow_of_play(printed, edition):
    pdf = printed(f"caylus-aid-{edition}")
    phrases = re.split(r"\||\n\s*", FIRST_SIDE[edition[:2]].strip())
    assert [phrase for phrase in phrases if phrase not in pdf.pages[0].text] == []
    for amounts in FAVORS_AND_END:
        assert f" {' '.join(as_printed(amounts)[1])} " in pictures(pdf)
    head = pdf.tagged("TR")[0]
    assert [len(pdf.tagged("Figure", cell)) for cell in pdf.tagged("TH", head)[-3:]] == [1, 2, 3]


@pytest.mark.parametrize("edition", EDITIONS)
def test_both_sides_are_full_at_8_points_or_more(printed, edition):
    pages = printed(f"caylus-aid-{edition}").pages
    assert len(pages) == 2
    for page in pages:
        body = [char for char in page.chars if char.box.bottom < page.size[1] - 10]
        assert smallest_letter(body) >= 7.99
        assert max(char.box.bottom for char in body) > page.size[1] - 25


@pytest.mark.parametrize(
    ("language", "phases"),
    [
        (
            "en",
            "Income 2 .*Place workers.*special.*provost up to 3 spaces, 1 .*other.*castle 3 .*bailiff 1 .* 2",
        ),
        (
            "it",
            "Rendita 2 .*lavoratori.*speciali.*fino a 3 spazi, 1 .*altre.*castello 3 .*balivo di 1, o di 2",
        ),
    ],
)
def test_five_players_get_the_phases_and_final_scoring(printed, language, phases):
    cards = printed(f"caylus-reference-{language}-letter").cards
    assert len(cards) == 5
    for card in cards:
        assert re.search(f"{phases}.*= 3 = 1 4 = 1", card.text), card.text
        assert smallest_letter(char for char in card.chars if char.box.bottom < card.cut.bottom - 7) >= 7.99


def test_a_name_or_a_figure_is_written_once(tmp_path):
    project = Project(tmp_path, "caylus")
    project.edit("aid.yaml", "benefit: +2 income", "benefit: +7 income")
    project.edit("aid.yaml", "cost: 1 denier + 1 cloth", "cost: 8 denier + 1 gold")
    project.edit("aid.yaml", "{each: 4 denier", "{each: 9 denier")
    project.edit("aid.yaml", "Notaio", "Avvocato")
    assert project.read("aid.yaml").count("Avvocato") == 1
    project.translate("en", {"aid/wooden/table/lawyer/name": "Notary"})
    project.ok("accept", "caylus", "aid/wooden/table/lawyer/name")
    project.build("--only", "aid", "--only", "reference", "--jobs", "1")
    for language, hotel, old, new in (
        ("it", "+7 per l’Hotel", "Notaio", "Avvocato"),
        ("en", "+7 for the Hotel", "Lawyer", "Notary"),
    ):
        pdf = project.pdf(f"aid-{language}-a4")
        assert hotel in pdf.pages[0].text
        assert f"{new} 8 + →" in pdf.pages[1].text
        assert f" {new} denier gold residence " in pictures(pdf)
        assert (pdf.text.count(old), pdf.text.count(new)) == (0, 4)
        assert "9 = 1" in project.pdf(f"reference-{language}-a4").cards[0].text


def test_the_errata_sheet_has_the_six_corrections(printed):
    pdf = printed("caylus-errata-since-1.0-en-a4")
    assert (len(pdf.pages), len(pdf.tagged("TR"))) == (1, 1 + 6)
    assert "1.0" not in pdf.text
    for change in (
        r"For owners of Andrea Cassola’s",
        r"all scoring comes after .* a minimum.* another phase .* rulebook gives .* own tile.* printing",
        r"leaves out: for example, that the Peddler sells no gold",
        r"in phase 6\. .* in phase 7",
        r"Towers · 3 royal favors .* 6 6 or more",
        r"in each turn.* in each phase",
        r"Church · Bonus .* An earlier rulebook .* 6 .*3",
        r"Tailor · Action .* 2 .*5 .*4 .*6",
        r"Statue · Cost",
        r"Print again: Player aid\.",
    ):
        assert re.search(change, pdf.text), change
    for amounts in (
        "1 cloth, 2 vp, 3 cloth, 5 vp, 2 cloth, 4 vp, 3 cloth, 6 vp",
        "3 stone, 1 gold, 2 stone, 1 gold",
    ):
        assert f" {' '.join(as_printed(amounts)[1])} " in pictures(pdf)


def test_a_formula_that_wraps_keeps_its_coins_apart(tmp_path):
    project = Project(tmp_path, "caylus")
    project.ok("translate", "caylus", "de")
    own = [entry for entry in project.catalog("de") if not entry.msgctxt.startswith("rulepress/")]
    project.translate(
        "de", {it.msgctxt: [it.msgid, it.msgid_plural] if it.msgid_plural else it.msgid for it in own}
    )
    project.build("--lang", "de", "--only", "aid", "--jobs", "1")
    _, back = project.pdf("aid-de-a4").pages
    chars = [char for char in back.chars if char.text.strip()]
    letters = "".join(char.text for char in chars)
    choices = list(re.finditer(r"(\d)→\d?oder(\d)→", letters))
    assert choices[0].groups() == ("1", "2")
    for found in choices:
        upper, lower = chars[found.start(1)], chars[found.start(2)]
        # A coin is 1.65 em across, at 8.25 pt.
        assert lower.box.center[1] - upper.box.center[1] >= 1.65 * 8.25 * 25.4 / 72


@pytest.mark.parametrize("since", ["1.1", "1.2"])
def test_a_new_look_or_wording_is_no_erratum(tmp_path, since):
    result = run("-C", ROOT, "errata", "caylus", "--since", since, "--out", tmp_path)
    assert result.status == 0
    assert not list(tmp_path.iterdir())
