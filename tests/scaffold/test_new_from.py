"""What `new --from` makes of the columns of a list."""

import openpyxl
import pytest
import yaml

from rulepress.scaffold.language import language_of
from rulepress.scaffold.sources import read_sources
from tests.support.pdf import Pdf
from tests.support.project import picture, run

MOVE = "Move one of your pawns across the river."
SELL = "Turn two sacks of grain into three coins."


@pytest.fixture
def found(tmp_path):
    def found(text, name="cards.csv", language=None):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return read_sources([tmp_path / name], language)

    return found


def reading(deck):
    """The fields with their columns; a star marks a stat, and a colon a labeled paragraph."""
    marks = dict.fromkeys(deck.roles.stats, "*") | dict.fromkeys(deck.roles.paragraphs, ":")
    fields = (f"{name}{marks.get(name, '')}={column.name}" for name, column in deck.roles.fields.items())
    return f"{deck.roles.design} {' '.join(fields)}"


@pytest.mark.quick
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            f"name,guild,power,doesWhat\nFerry,River,2,{MOVE}\nMill,Field,X,{SELL}",
            "classic title=name type=guild power*=power text=doesWhat",
        ),
        (
            f"Name,Day,Night,Lore\nFerry,{MOVE},{SELL},Old.\nMill,{SELL},{MOVE},New.",
            "classic title=Name day:=Day night:=Night flavor=Lore",
        ),
        (
            f"Nome,Testo,Bonus,Punti\nA,{MOVE},{SELL},1\nB,{SELL},,2",
            "classic title=Nome text=Testo bonus:=Bonus points=Punti",
        ),
        (f"4,Rope,{MOVE}\n3,Lamp,{SELL}\n2,Map,{MOVE}", "classic count=A title=B text=C"),
        (f"1,Rope,{MOVE}\n2,Lamp,{SELL}\n3,Map,{MOVE}", "classic title=B text=C"),
        (f"Thing,Does\nRope,{MOVE}\nLamp,{SELL}", "classic title=Thing text=Does"),
        ("Question,Answer\nWho is it?,Me\nWhy so?,Because", "prompt text=Question answer=Answer"),
        (f"Front,Back\nle chat,{MOVE}\nle chien,{SELL}", "prompt text=Front back=Back"),
        ("Suit,Value,Qty\nSun,1,2\nMoon,2,2", "index suit=Suit rank=Value count=Qty"),
        (
            f"Name,Text,Illustration idea,Why it exists,Needs rewording,Progress,State\n"
            f"A,{MOVE},{SELL},{SELL},no,begun,wip\nB,{SELL},{MOVE},{MOVE},yes,half,final",
            "classic title=Name text=Text",
        ),
        (
            f"Name,Text,Progress,Status effect\nA,{MOVE},2,{SELL}\nB,{SELL},5,",
            "classic title=Name text=Text progress*=Progress status-effect:=Status effect",
        ),
        (f"id,Text\nGarden,{MOVE}\nCellar,{SELL}", "classic title=id text=Text"),
        ("Name,Card Quantity\nA,2\nB,x3", "classic title=Name count=Card Quantity"),
        (
            "Name,Condition 1,Action 1\nA,If ahead,Rest\nB,If behind,Run",
            "split title=Name rows.1.condition=Condition 1 rows.1.action=Action 1",
        ),
        (f"Rope,{MOVE},Hope +1,Order -1\nLamp,{SELL},Hope +2,Order -2", "classic title=A text=B c:=C d:=D"),
        (f"Name,Text,Raw\nA,{MOVE},A - {MOVE}\nB,{SELL},B - {SELL}", "classic title=Name text=Text"),
        (f"No,Text\n1,{MOVE}\n2,{SELL}\n3,{MOVE}", "prompt id=No text=Text"),
        (f"Icon,Text\nCheck-mark,{MOVE}\nZorkmid,{SELL}", "prompt text=Text"),
        ("Name,Mana,Era\nInn,2,II", "classic title=Name cost=Mana era*=Era"),
        (f"Name,Dawn,Dusk\nA,{MOVE},Rest\nB,{SELL},{MOVE}", "classic title=Name dawn:=Dawn dusk:=Dusk"),
        ("Color,Number\nred,1\nblue,1\nred,2", "index color=Color rank=Number"),
        ("Name,Cost,VP\nInn,{2 wood} {1 stone},3", "recipe title=Name cost=Cost points=VP"),
        (f"Name,Text,How many\nA,{MOVE},2\nB,{SELL},3x", "classic title=Name text=Text count=How many"),
        (f"Name,Rank,Text\nA,3,{MOVE}", "classic title=Name rank-2*=Rank text=Text"),
        ("Name,Color,Amount\nA,Fire,many\nB,Water,few", "classic title=Name type=Color amount:=Amount"),
        (
            "Name,a1,b1,c1,d1,e1,f1\nA,1,2,3,4,5,6",
            "classic title=Name a1*=a1 b1*=b1 c1*=c1 d1*=d1 e1*=e1 f1:=f1",
        ),
        (
            f"Name,Might,Back name,Back might,Back text\nA,1,B,2,{MOVE}",
            "classic title=Name might*=Might back-title=Back name back-might=Back might back=Back text",
        ),
    ],
)
def test_columns_are_read_by_their_cells_and_headers(found, text, expected):
    assert reading(found(text).decks[0]) == expected


def test_a_list_that_was_written_for_a_design_keeps_its_fields(found):
    made = found("- {title: Go, rows: [{action: Move}], footer: Pass, back: {title: Stay}}", "cards.yaml")
    assert reading(made.decks[0]) == "split title=title rows=rows footer=footer back=back"


def test_it_says_why_a_column_is_left_out_and_minds_no_fault_in_it(found):
    rows = [
        f"{n},{title},{MOVE},{'#REF!' if n == 1 else n},Base,gone.png,https://example.org/{n}"
        for n, title in enumerate("ABC", 1)
    ]
    made = found("\n".join(["No,Name,Text,Balance notes,Set,Image,Page", *rows]))
    assert made.notes[1:] == [
        "  Column         Becomes",
        "  No             left out: it only numbers the rows",
        "  Name           title",
        "  Text           text",
        "  Balance notes  left out: it looks like a working column, not for players",
        "  Set            left out: it is the same on every card",
        "  Image          left out: none of its pictures lies near the list",
        "  Page           left out: it holds web addresses, and a build fetches nothing",
    ]
    read = yaml.load("\n".join(made.lines()), yaml.BaseLoader)["cards"]["read"]
    assert (read["ignore"], made.warnings) == (["No", "Balance notes", "Set", "Image", "Page"], [])


def test_a_guessed_count_and_an_unclear_language_are_warned_of(found):
    said = "\n".join(map(str, found("4,Zork\n3,Blip").warnings))
    assert "taken as the count, which makes 7 cards" in said
    assert "--lang" in said
    assert "--lang" not in str(found("4,Zork\n3,Blip", language="fi").warnings)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", f"{MOVE} {SELL}"),
        ("it", "Pesca due carte e scarta una carta della tua mano."),
        ("fr", "Quel est ton plus beau souvenir ? Raconte où tu étais."),
        ("de", "Ziehe zwei Karten und lege eine auf den Stapel."),
        ("es", "Roba dos cartas y descarta una de tu mano."),
        ("pt", "Compre duas cartas e descarte uma da sua mão."),
        ("nl", "Trek twee kaarten en leg er een op de stapel."),
        ("pl", "Dobierz dwie karty i odrzuć jedną z nich."),
        ("ru", "Возьмите две карты и сбросьте одну из них."),
        ("ja", "カードを二枚引く。"),
        (None, "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor."),
        (None, "Nosta kaksi korttia ja poista yksi."),
    ],
)
def test_the_language_of_the_cells(language, text):
    assert language_of([text]) == language


PESCA = "Pesca due carte e scarta una carta della tua mano."


@pytest.mark.parametrize(
    ("header", "asked", "language", "expected"),
    [
        ("name_en,name_it,text_en,text_it", None, "en", ["it name_it", "it text_it"]),
        ("Name,Name (Italian),Text,IT text", None, "en", ["it Name (Italian)", "it IT text"]),
        ("Name,Nome,Text,Testo", None, "en", ["it Nome", "it Testo"]),
        ("name_en,name_it,text_en,text_it", "it", "it", ["en name_en", "en text_en"]),
    ],
)
def test_a_second_languages_columns(found, header, asked, language, expected):
    made = found(f"{header}\nWell,Pozzo,{MOVE} {SELL},{PESCA}", language=asked)
    (deck,) = made.decks
    assert (made.language, list(deck.roles.fields)) == (language, ["title", "text"])
    assert [f"{other.language} {other.column.name}" for other in deck.translations] == expected


def printed(root, deck, language):
    return Pdf(next(root.glob(f"output/*/*-{deck}-{language}-a4*.pdf"))).text


def test_a_workbook_becomes_decks_that_print_every_column(tmp_path):
    book = openpyxl.Workbook()
    sheets = {
        "Beasts": [
            ["Name", "Clan", "hit_points", "When played", "When beaten", "Picture"],
            ["Wyrm", "Marsh", 17, "Take {2 wood} from the supply.", SELL, "wyrm.png"],
        ],
        "Quiz time": [["Question", "Answer"], ["Which of the two is the older?", "The oak"]],
        "Changelog": [["Name", "Text"], ["Ann", MOVE]],
    }
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    (tmp_path / "images").mkdir()
    (tmp_path / "images/wyrm.png").write_bytes(picture((1000, 700)))
    made = run("new", tmp_path / "g", "--from", tmp_path / "a.xlsx")
    assert (made.status, made.err) == (0, "")
    assert "Left out the sheet “Changelog”" in made.out
    game = yaml.safe_load((tmp_path / "g/content/g/game.yaml").read_text(encoding="utf-8"))
    assert list(game["documents"]) == ["beasts", "quiz-time"]
    assert run("-C", tmp_path / "g", "build", "--paper", "a4").status == 0
    text = printed(tmp_path / "g", "beasts", "en").lower()
    for words in ("wyrm", "marsh", "hit points", "17", "when played", "when beaten", "sacks"):
        assert words in text
    assert "The oak" in printed(tmp_path / "g", "quiz-time", "en")


def test_a_yaml_list_in_two_languages_builds_in_both(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "- title_en: Well\n  title_it: Pozzo\n  guild: River\n  might: 2\n  tint: #102030\n"
        "  text_en: Draw {2} cards from the deck.\n  text_it: Pesca {2} carte dal mazzo.\n"
    )
    made = run("new", tmp_path / "g", "--from", tmp_path / "a.yaml")
    assert (made.status, made.err) == (0, "")
    assert "tint      left out" in made.out
    assert "no “it” for the labels, “guild”" in made.out
    built = run("-C", tmp_path / "g", "build", "--paper", "a4")
    assert (built.status, built.err) == (0, "")
    assert "Pesca 2 carte dal mazzo." in printed(tmp_path / "g", "cards", "it")
