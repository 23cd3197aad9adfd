"""Describe one column of a user's card list, by what its header and its cells look like."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from statistics import mean

from rulepress.model.names import fold
from rulepress.read.art_names import EXTENSION
from rulepress.read.free_values import yes_or_no
from rulepress.read.tables.names import header_words, split_side, usual_field

# As printed in a badge: 3, +1, 2.5, 50%, 2+, 1-3, 2/4, 1d6+1, X, IV, * and a dash.
_BADGE = re.compile(
    r"[-+−]?\d[\d.,]*[%+*]?|\d+ ?[-–/] ?\d+|\d*[dDwW]\d+(?:[-+]\d+)?|[-+]?[X*?∞]|[A-Z]|[IVX]{2,4}|[-–—]"
)
_PICTURE = re.compile(f".+{EXTENSION.pattern.removeprefix('(?i)')}", re.IGNORECASE)
_CODE_NAME = re.compile(r"[A-Za-z]+(?:[-_][A-Za-z0-9]+)+")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
_SENTENCE_END = tuple('.!?…。！？”"»')
_WHOLE = re.compile(r"(\d{1,15})(?:[.,]0{1,2})?")

# A header with one of these words marks the designer's working notes.
_NOTES_WORDS = (
    "note notes comment comments todo version author artist illustrator designer playtest playtested "
    "playtesting feedback url id ids uuid guid art artwork illustration idea ideas why rationale reword "
    "rewording rework wip implemented tested reviewed approved proofread printed total sum filename "
    "commenti commento appunti autore totale remarque remarques commentaire commentaires auteur notiz "
    "notizen kommentar anmerkung anmerkungen autor notas comentarios uwagi"
)
# So does one with these, if it is all that the header says, or comes with a word for the work on a card.
_DOUBTFUL_WORDS = "status stato progress balance link skip done"
_WORK_WORDS = "card design dev development image picture print text translation test check score"
# What a column says whose cells track that work, whatever its header.
_STAGES = (
    "todo wip draft final sketched sketch done inprogress notstarted finished approved tested tbd review"
)
_NUMBERING = "no nr n num number numero nummer index row card"
# Headers that say no more than “text”, and so make no label.
_PLAIN_TEXT = (
    "text cardtext rulestext ruletext rules body bodytext description desc content testo descrizione "
    "texte kartentext regeltext beschreibung texto descripcion descricao tekst opis текст описание "
    "question prompt domanda frage pregunta pergunta vraag pytanie вопрос"
)
_FRONT = "front fronte recto vorderseite anverso frente voorkant awers"


@dataclass(eq=False)
class Column:
    """A column of a sheet, or a key of a YAML list.

    `name` is how `read: {columns: ...}` refers to it, and `header` is blank in a list without one. `cells`
    has the text of each filled cell by row, and `places` its line and column in the file. `fault` is the
    reason, if no cell can be read. A nested column holds lists or mappings, with the `inner_keys`.
    """

    name: str
    header: str
    cells: dict[int, str] = field(default_factory=dict)
    places: dict[int, tuple[int, int]] = field(default_factory=dict)
    fault: str = ""
    has_unreadable_cells: bool = False
    is_nested: bool = False
    inner_keys: set[str] = field(default_factory=set)

    @property
    def label(self) -> str:
        """The header as a player should read it: `hit_points` gives “Hit points”. Or else its letter."""
        text = " ".join((self.header or self.name).strip(":").split())
        if "_" in text or (" " not in text and re.search("[a-z]-[a-z]|[a-z][A-Z][a-z]", text)):
            text = " ".join(header_words(text)).lower()
        return text.upper() if len(text) <= 2 else text[:1].upper() + text[1:]

    @cached_property
    def distinct(self) -> set[str]:
        return set(self.cells.values())

    @cached_property
    def length(self) -> float:
        """The mean length of the filled cells."""
        return mean(map(len, self.cells.values())) if self.cells else 0

    @cached_property
    def holds_numbers(self) -> bool:
        """Whether every cell fits a badge, and most are numbers or symbols for one."""
        return self._fraction_matching(_BADGE) >= 0.8 and max(map(len, self.distinct)) <= 7

    @cached_property
    def whole_numbers(self) -> list[int]:
        """The cells as integers, or an empty list unless all are whole numbers."""
        matches = [_WHOLE.fullmatch(cell) for cell in self.cells.values()]
        return [int(match[1]) for match in matches if match] if all(matches) else []

    @property
    def counts_up(self) -> bool:
        """Whether the cells count up from 0 or 1, as row numbers do."""
        numbers = self.whole_numbers
        return (
            len(numbers) > 2
            and numbers[0] <= 1
            and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
        )

    @cached_property
    def holds_pictures(self) -> bool:
        return self._fraction_matching(_PICTURE) > 0.5

    @cached_property
    def holds_addresses(self) -> bool:
        return self._fraction_matching(_ADDRESS) > 0.5

    @cached_property
    def holds_sentences(self) -> bool:
        if self.holds_pictures or self.holds_addresses:
            return False
        return sum(map(_is_sentence, self.cells.values())) * 2 > len(self.cells)

    @cached_property
    def holds_answers(self) -> bool:
        """Whether every cell is a yes or a no. Figures and single letters may mean something else."""
        is_clear = any(len(cell) > 1 or cell in "xX✓✔✅" for cell in self.distinct)
        is_clear = is_clear or {cell.lower() for cell in self.distinct} == {"y", "n"}
        has_figures = any(map(str.isdigit, self.distinct))
        return is_clear and not has_figures and None not in map(yes_or_no, self.distinct)

    @property
    def holds_code_names(self) -> bool:
        """Whether the cells are names for a program, such as `sword` or `Check-mark`, and not for players."""
        return all(map(str.islower, self.distinct)) or self._fraction_matching(_CODE_NAME) > 0.2

    @property
    def has_a_sentence(self) -> bool:
        return any(map(_is_sentence, self.distinct))

    def _fraction_matching(self, pattern: re.Pattern[str]) -> float:
        """Return the fraction of the filled cells that match."""
        return sum(bool(pattern.fullmatch(cell)) for cell in self.cells.values()) / max(1, len(self.cells))


def is_prose(column: Column) -> bool:
    """Return whether a column holds sentences, or its header names it as the card's text."""
    is_named = usual_field(column.header) == "text" or fold(column.header) in _FRONT.split()
    return bool(column.cells) and (column.holds_sentences or is_named)


def is_designer_notes(column: Column) -> bool:
    """Return whether the header marks a column as the designer's working notes, which are not for players."""
    words = set(map(fold, header_words(column.header)))
    if words & {*_NOTES_WORDS.split()} or (words & {"image", "picture"} and column.holds_sentences):
        return True
    if words & {*_DOUBTFUL_WORDS.split()} and words <= {*_DOUBTFUL_WORDS.split(), *_WORK_WORDS.split()}:
        # A figure under “Progress” is a stat of the game.
        return not (words == {"progress"} and column.whole_numbers)
    stages = [cell for cell in column.distinct if fold(cell) in _STAGES.split()]
    return len(stages) > 1 and 2 * len(stages) > len(column.distinct)


def is_numbering(column: Column) -> bool:
    """Return whether a column only numbers the rows."""
    return column.counts_up and fold(column.header) in ("", *_NUMBERING.split())


def has_generic_header(column: Column) -> bool:
    """Return whether the header is too generic to print as a label, as “Text” is."""
    return fold(split_side(column.header)[1]) in ("", *_PLAIN_TEXT.split(), *_FRONT.split())


def _is_sentence(cell: str) -> bool:
    words = len(cell.split())
    # Chinese and Japanese have no spaces.
    return words > 6 or len(cell) > 45 or (cell.endswith(_SENTENCE_END) and (words > 1 or len(cell) > 4))
