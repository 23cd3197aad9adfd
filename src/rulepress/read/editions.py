"""Read a game's editions."""

from collections.abc import Sequence

from rulepress.model.options import FLIPS, LAYOUTS, MARKS, Edition
from rulepress.model.sizes import MAX_BLEED
from rulepress.read.parsers import FLAG, LANGUAGE, NAME, PAPER, STRING, number, one_of
from rulepress.read.settings import ListSetting, SectionSetting, Setting, Settings

DOCUMENTS = ListSetting("documents", "What it prints. The default is everything.", STRING)
LANGUAGES = ListSetting("languages", "Its languages. The default is all.", LANGUAGE)
PAPERS = ListSetting("papers", "Its papers. The default is A4 and Letter.", PAPER)
LAYOUT = Setting("layout", "How decks are laid out.", one_of(LAYOUTS), "")
FLIP = Setting("flip", "The edge that the printer flips on.", one_of(FLIPS), "")
BLEED = Setting("bleed", "Art past the cut, in mm.", number(0, MAX_BLEED), 0)
CUT_MARKS = Setting("marks", "What shows where to cut.", one_of(MARKS), "")
BOOKLET = Setting("booklet", "Print documents as booklets to fold.", FLAG, False)
LOW_INK = Setting("low-ink", "White grounds and line art.", FLAG, False)
ERRATA_SINCE = Setting("errata-since", "Print the errata for owners of this revision.", NAME, "")
EDITIONS = SectionSetting(
    "editions",
    "What a plain build prints.",
    (DOCUMENTS, LANGUAGES, PAPERS, LAYOUT, FLIP, BLEED, CUT_MARKS, BOOKLET, LOW_INK, ERRATA_SINCE),
    is_list=True,
)


def read_edition(settings: Settings, documents: Sequence[str]) -> Edition:
    """Read one entry under `editions`. `documents` are the names that it may list."""
    flip, booklet = settings.value(FLIP), settings.value(BOOKLET)
    return Edition(
        papers=settings.values(PAPERS) or Edition().papers,
        layout=settings.value(LAYOUT) or ("duplex" if flip and not booklet else ""),
        flip=flip or "long",
        bleed=settings.value(BLEED) if settings.node(BLEED.name) else None,
        low_ink=settings.value(LOW_INK),
        documents=settings.each(DOCUMENTS.name, one_of(documents)),
        languages=settings.values(LANGUAGES),
        errata_since=settings.value(ERRATA_SINCE),
        marks=settings.value(CUT_MARKS),
        booklet=booklet,
    )
