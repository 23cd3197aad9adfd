"""Read `kind: deck`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from rulepress.model.components import BACK_FIELDS, INNER_LABELS, CardList, Deck
from rulepress.model.content import Fields, Framing
from rulepress.model.keys import Key
from rulepress.model.markings import RecordedMarking
from rulepress.model.problems import Place, Problem, has_errors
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
from rulepress.read.deck import READ, CardListReader
from rulepress.read.designs import DESIGNS
from rulepress.read.framing import parse_framing
from rulepress.read.labeled_fields import FLAGS, PARAGRAPHS, STATS, read_labeled_fields
from rulepress.read.looks import LookChooser
from rulepress.read.parsers import CARD_SIZE, FLAG, Parser, number, one_of
from rulepress.read.settings import PrintedSetting, SectionSetting, Setting
from rulepress.read.shapes import CARD, ICON, IMAGE, TEXT, Record
from rulepress.read.theme import THEME

Listed = TypeVar("Listed", bound=CardList)

BACK = PrintedSetting("back", "The text on the back.", TEXT)
BACK_IMAGE = PrintedSetting("back-image", "A picture that fills the back.", IMAGE)
SIZE = Setting("size", "A named size, or mm as 63x88.", CARD_SIZE, CARD_SIZES["poker"])
FIELDS = SectionSetting("fields", "The deck's own fields and their shapes.")
MIN_TEXT_SIZE = Setting("min-text-size", "The floor for shrinking card text, in points.", number(5, 30), 8)
STAMP = Setting("stamp", "false leaves the id and revision off the cards.", FLAG, True)
HTML = Setting("html", "true reads the HTML in the cards' texts, such as <b> and <br>.", FLAG, False)
FRAMING = Setting(
    "framing",
    "How the cards' pictures sit in their frames, such as `whole`.",
    Parser(parse_framing),
    Framing(),
)
DESIGN = Setting("design", "A ready layout for the cards.", one_of(list(DESIGNS)), "")
EMBLEM = PrintedSetting("icon", "The emblem of the back, and of cards that have none.", ICON)
TYPES = SectionSetting("types", "For a type, suit or action, its color, or its `color` and `icon`.")
UPSIDE_DOWN = Setting("upside-down", "true turns a card's second half, or its answer, around.", FLAG, False)
NUMBERED = Setting("numbered", "true numbers the rows of a split card.", FLAG, False)
DRAW_PILE = Setting("draw-pile", "true lets players draw from the deck on the published site.", FLAG, False)
DESIGN_SETTINGS = (THEME, STATS, PARAGRAPHS, FLAGS, TYPES, EMBLEM, STAMP, HTML, FRAMING)
_SMALLEST_CARD = 35
_NEED_A_DESIGN = (THEME, STATS, PARAGRAPHS, FLAGS, TYPES, EMBLEM, UPSIDE_DOWN, NUMBERED)


def _read(entry: Entry, context: GameContext) -> Deck | None:
    settings = entry.settings
    # A misspelled design is read as classic, so that its fields add no further errors.
    design = settings.value(DESIGN) or ("classic" if settings.node(DESIGN.name) else "")
    for setting in () if design else _NEED_A_DESIGN:
        if settings.node(setting.name):
            hint = "Add a line such as `design: classic`."
            settings.report(settings.place_of(setting.name), f"“{setting.name}” needs a design", hint)
    make = partial(
        Deck,
        size=settings.value(SIZE),
        min_text_size=settings.value(MIN_TEXT_SIZE),
        has_stamp=settings.value(STAMP),
        is_draw_pile=settings.value(DRAW_PILE),
    )
    deck = read_card_list(entry, context, design, make)
    if deck and not settings.node(STAMP.name) and not settings.node(TEMPLATE.name):
        context.problems.extend(_stamp_over_small_picture(deck))
    return deck


def read_card_list(
    entry: Entry, context: GameContext, design: str, make: Callable[..., Listed]
) -> Listed | None:
    """Read the cards and looks of any kind that is listed as cards are. `make` supplies its other fields."""
    settings, problems = entry.settings, context.problems
    if not (source := context.source_file(settings)):
        return None
    declared = settings.group(FIELDS).nodes
    own = context.shapes.record(declared)
    built_in = DESIGNS.get(design, CARD).fields
    labeled = read_labeled_fields(entry, context, built_in)
    shape = Record(built_in | {field.name: field.shape for field in labeled} | own.fields, own.required)
    before = len(problems)
    reader = CardListReader(entry.key, shape, design, context, declares_back="back" in own.fields)
    with (
        context.pictures.default_framing(settings.value(FRAMING)),
        context.records.values.reading_html(settings.value(HTML)),
    ):
        cards = reader.cards(source, settings.group(READ))
    if not cards and not has_errors(problems[before:]):
        settings.report(Place(str(source)), "this file holds no cards")
    labels = entry.fields.get(LABELS.name, {})
    assert isinstance(labels, dict)
    labels = {field.name: field.label for field in labeled} | labels
    inner: Fields = {field.name: field.inner_labels for field in labeled if field.inner_labels}
    deck = make(
        name=entry.name,
        place=entry.place,
        fields=entry.fields
        | {LABELS.name: dict(sorted(labels.items()))}
        | ({INNER_LABELS: inner} if inner else {}),
        template=settings.value(TEMPLATE) or ("" if design else "card"),
        source=source,
        declared_fields={name: declared[name].key_place or declared[name].place for name in own.fields},
        known_fields=tuple(shape.fields),
        cards=cards,
        design=design,
    )
    if not design:
        # The built-in card has no theme, but a prototype's line art goes for it too.
        chosen = context.theme(settings)
        return replace(deck, is_line_art=bool(chosen and chosen.is_line_art))
    theme = context.theme_or_default(settings)
    chooser = LookChooser(context, theme, entry.place)
    look: Fields = {
        "stats": [
            {"name": field.name_in_templates, **chooser.badge(field, entry.key, position)}
            for position, field in enumerate(field for field in labeled if field.is_stat)
        ],
        "paragraphs": [field.name_in_templates for field in labeled if not field.is_stat],
        "points": chooser.icon("points"),
        "back": chooser.plain_look(deck.fields),
        **{flag.name: "yes" if settings.value(flag) else "" for flag in (UPSIDE_DOWN, NUMBERED)},
    }
    face_looks = chooser.face_looks(entry.key, deck.fields, cards, settings.group(TYPES))
    markings = chooser.markings(cards)
    for flag, fields in ((UPSIDE_DOWN, {"second", "answer"}), (NUMBERED, {"rows", "second"})):
        # A project's template may use a flag in any way.
        shown = (
            card for card in cards if deck.template or any(fields & {*face} for face in card.faces.values())
        )
        markings[Key((flag.name,))] = RecordedMarking(
            str(look[flag.name] or "no"), tuple(card.id for card in shown)
        )
    return replace(
        deck, theme=theme, is_line_art=theme.is_line_art, look=look, face_looks=face_looks, markings=markings
    )


def _stamp_over_small_picture(deck: Deck) -> list[Problem]:
    """Warn when the stamp would print over a small card that is only a picture."""
    card = next((card for card in deck.cards if card.fields.keys() - {*BACK_FIELDS} == {"image"}), None)
    if card is None or min(deck.size) >= _SMALLEST_CARD:
        return []
    hint = "`stamp: false` leaves it off. For tokens, use `kind: tokens`."
    message = "the id of this small piece prints over its picture"
    return [Problem(card.place, message, hint, str(card.key), warning=True, code="stamp")]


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
        DESIGN,
        *DESIGN_SETTINGS,
        UPSIDE_DOWN,
        NUMBERED,
        DRAW_PILE,
    ),
    _read,
)
