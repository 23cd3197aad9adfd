"""Read `kind: document`."""

from rulepress.formats.yamlfile import read_yaml
from rulepress.model.components import MARKDOWN_SUFFIXES, FlowDocument
from rulepress.model.content import Fields
from rulepress.model.problems import collecting
from rulepress.model.sizes import PAPERS, Size, parse_length, parse_size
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
from rulepress.read.legends import drop_unused_terms
from rulepress.read.parsers import FLAG, Parser, number, whole
from rulepress.read.settings import PrintedSetting, SectionSetting, Setting
from rulepress.read.shapes import ICON, IMAGE, TEXT, any_block, sections_shape
from rulepress.read.theme import THEME

_PAGE_SIZES = PAPERS | {"a6": Size(105, 148), "half-letter": Size(139.7, 215.9)}


def _page_size(text: str) -> Size:
    name = text.strip().lower().removesuffix("landscape")
    size = parse_size(name, _PAGE_SIZES, "page size", "200x200 or 8x8in", smallest=50)
    return Size(max(size), min(size)) if name != text.strip().lower() else size


SUBTITLE = PrintedSetting("subtitle", "A line under the title.", TEXT)
BYLINE = PrintedSetting("byline", "Who made it, under the title. The default is the game's author.", TEXT)
CREDITS = PrintedSetting("credits", "Small print at the end.", TEXT)
EMBLEM = PrintedSetting("icon", "An emblem beside the title.", ICON)
BANNER = PrintedSetting("image", "A picture above the title, or on the cover.", IMAGE)
PAGES = Setting("pages", "The most pages allowed.", whole(1, 1000), 0)
SIZE = Setting[Size | None](
    "size", "The page's size, in place of the paper's: a5, or 200x200.", Parser(_page_size), None
)
MARGIN = Setting[float | None](
    "margin", "The page's margin, in mm.", Parser(lambda text: parse_length(text, 5, 60)), None
)
TEXT_SIZE = Setting[float | None](
    "text-size", "The size of the text, in points.", Parser(number(6, 30)), None
)
MIN_TEXT_SIZE = Setting(
    "min-text-size", "The floor for shrinking text to `pages`, in points.", number(5, 30), 7
)
COLUMNS = Setting("columns", "The columns that the text flows through.", whole(1, 3), 1)
COVER = Setting("cover", "true gives the title a page of its own.", FLAG, False)
CONTENTS = Setting("contents", "true lists the headings with their pages.", FLAG, False)
OWN_BLOCKS = SectionSetting("blocks", "The document's own kinds of block and their shapes.")


def _read(entry: Entry, context: GameContext) -> FlowDocument | None:
    settings = entry.settings
    template = settings.value(TEMPLATE) or "document"
    if not (source := context.source_file(settings)):
        return None
    blocks = {name: context.shapes.shape(node) for name, node in settings.group(OWN_BLOCKS).nodes.items()}
    fields: Fields = {**entry.fields, "sections": []}
    is_markdown = source.suffix.lower() in MARKDOWN_SUFFIXES
    if is_markdown:
        from rulepress.read.markdown.document import read_markdown

        title = context.game_settings.get("title", str, "") if context.game_settings else ""
        with collecting(context.problems):
            fields = read_markdown(source, entry.key, entry.fields, title, context.records, any_block(blocks))
    elif root := read_yaml(source, context.problems):
        fields["sections"] = context.records.read(root, sections_shape(blocks), entry.key)
    drop_unused_terms(fields["sections"])
    return FlowDocument(
        name=entry.name,
        place=entry.place,
        fields=fields,
        template=template,
        source=source,
        theme=context.theme_or_default(settings) if is_markdown else context.theme(settings),
        pages=settings.value(PAGES),
        size=settings.value(SIZE),
        margin=settings.value(MARGIN),
        text_size=settings.value(TEXT_SIZE),
        min_text_size=settings.value(MIN_TEXT_SIZE),
        columns=settings.value(COLUMNS),
        has_cover=settings.value(COVER),
        has_contents=settings.value(CONTENTS),
    )


_PRINTED = (TITLE, SUBTITLE, BYLINE, CREDITS, EMBLEM, BANNER, MAIN_COLOR, LABELS, PICTURES)
_LOOK = (TEMPLATE, THEME, SIZE, MARGIN, TEXT_SIZE, MIN_TEXT_SIZE, COLUMNS, COVER, CONTENTS)
FLOW_DOCUMENT = ComponentReader((*_PRINTED, SOURCE, PAGES, *_LOOK, OWN_BLOCKS), _read)
