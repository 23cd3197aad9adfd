"""What a header says about its column, beyond the names of fields."""

from rulepress.read.tables.names import column_field, fold, header_words, split_side
from rulepress.scaffold.column import Column
from rulepress.scaffold.lists import NAMED_FIELDS

# A header with one of these words is the designer's own business.
_WORKING = (
    "note notes comment comments todo status version author artist designer playtest feedback balance url "
    "link id art artwork skip done printed total sum commenti commento appunti stato autore totale "
    "remarque remarques commentaire commentaires auteur notiz notizen kommentar anmerkung anmerkungen "
    "autor notas comentarios uwagi "
)
_NUMBERING = "no nr n num number numero nummer index row card"
# Headers that say no more than “text”, and so make no label.
_PLAIN_TEXT = (
    "text cardtext rulestext ruletext rules body bodytext description desc content testo descrizione "
)
_PLAIN_TEXT += (
    "texte kartentext regeltext beschreibung texto descripcion descricao tekst opis текст описание "
)
_PLAIN_TEXT += "question prompt domanda frage pregunta pergunta vraag pytanie вопрос"
_FRONT = "front fronte recto vorderseite anverso frente voorkant awers"


def named_field(header: str) -> str | None:
    return column_field(header, NAMED_FIELDS, designed=True)


def is_prose(column: Column) -> bool:
    """Whether it holds sentences, or is named as a text."""
    is_named = named_field(column.header) == "text" or fold(column.header) in _FRONT.split()
    return bool(column.cells) and (column.holds_sentences or is_named)


def is_working(column: Column) -> bool:
    return not set(_WORKING.split()).isdisjoint(map(fold, header_words(column.header)))


def is_numbering(column: Column) -> bool:
    return column.numbers_the_rows and fold(column.header) in ("", *_NUMBERING.split())


def makes_no_label(column: Column) -> bool:
    return fold(split_side(column.header)[1]) in ("", *_PLAIN_TEXT.split(), *_FRONT.split())
