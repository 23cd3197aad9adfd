"""Reading `kind: document`."""

from rulepress.model.flow import FlowDocument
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
from rulepress.read.parsers import whole
from rulepress.read.settings import PrintedSetting, SectionSetting, Setting
from rulepress.read.shapes import TEXT, sections_shape
from rulepress.read.yamlfile import read_yaml

SUBTITLE = PrintedSetting("subtitle", "A line under the title.", TEXT)
PAGES = Setting("pages", "The most pages allowed.", whole(1, 1000), 0)
OWN_BLOCKS = SectionSetting("blocks", "The document's own kinds of block and their shapes.")


def _read(entry: Entry, context: GameContext) -> FlowDocument | None:
    settings = entry.settings
    template = settings.value(TEMPLATE) or "document"
    if not (source := context.source_file(settings)):
        return None
    blocks = {name: context.shapes.shape(node) for name, node in settings.group(OWN_BLOCKS).nodes.items()}
    root = read_yaml(source, context.problems)
    sections = context.records.read(root, sections_shape(blocks), entry.name) if root else []
    return FlowDocument(
        name=entry.name,
        place=entry.place,
        fields={**entry.fields, "sections": sections},
        template=template,
        source=source,
        pages=settings.value(PAGES),
    )


FLOW_DOCUMENT = ComponentReader(
    (TITLE, SUBTITLE, SOURCE, TEMPLATE, MAIN_COLOR, LABELS, PICTURES, PAGES, OWN_BLOCKS), _read
)
