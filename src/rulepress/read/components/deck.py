"""Reading `kind: deck`."""

from rulepress.model.deck import Deck
from rulepress.model.problems import Place, has_errors
from rulepress.model.sizes import CARD_SIZES
from rulepress.read.components.common import (
    LABELS,
    MAIN_COLOR,
    PICTURES,
    SOURCE,
    TEMPLATE,
    TITLE,
    ComponentReader,
    Entry,
    GameContext,
)
from rulepress.read.deck import READ, card_nodes, read_cards
from rulepress.read.parsers import CARD_SIZE, number
from rulepress.read.settings import PrintedSetting, SectionSetting, Setting
from rulepress.read.shapes import CARD, IMAGE, TEXT, Record

BACK = PrintedSetting("back", "The text on the back.", TEXT)
BACK_IMAGE = PrintedSetting("back-image", "A picture that fills the back.", IMAGE)
SIZE = Setting("size", "A named size, or mm as 63x88.", CARD_SIZE, CARD_SIZES["poker"])
FIELDS = SectionSetting("fields", "The deck's own fields and their shapes.")
MIN_TEXT_SIZE = Setting("min-text-size", "The floor for shrinking card text, in points.", number(5, 30), 8)


def _read(entry: Entry, context: GameContext) -> Deck | None:
    settings, problems = entry.settings, context.problems
    template = settings.value(TEMPLATE) or "card"
    if not (source := context.source_file(settings)):
        return None
    own = context.shapes.record(settings.group(FIELDS).nodes)
    shape = Record(CARD.fields | own.fields, own.required)
    before = len(problems)
    rows = card_nodes(source, settings.group(READ), shape, problems)
    if not rows and not has_errors(problems[before:]):
        settings.report(Place(str(source)), "this file holds no cards")
    return Deck(
        name=entry.name,
        place=entry.place,
        fields=entry.fields,
        template=template,
        source=source,
        size=settings.value(SIZE),
        min_text_size=settings.value(MIN_TEXT_SIZE),
        cards=read_cards(entry.name, rows, shape, context.records),
    )


DECK = ComponentReader(
    (
        TITLE,
        SOURCE,
        TEMPLATE,
        MAIN_COLOR,
        BACK,
        BACK_IMAGE,
        LABELS,
        PICTURES,
        SIZE,
        FIELDS,
        READ,
        MIN_TEXT_SIZE,
    ),
    _read,
)
