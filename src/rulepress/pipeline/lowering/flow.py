"""Lower a document to a flow: its templates, its stylesheets and the data that they get."""

from functools import partial

from rulepress.icons import credit_lines
from rulepress.model import markup
from rulepress.model.blocks import LIBRARY, groups_in, map_groups, uses_library
from rulepress.model.components import FlowDocument
from rulepress.model.content import Fields, Tree, Value, map_fields, text_of, values_in
from rulepress.model.inline import InlineNode, Styled
from rulepress.model.inline_parser import plain
from rulepress.model.keys import GAME
from rulepress.model.pieces import Design, Flow, Side, Subject
from rulepress.pipeline.lowering.links import with_links
from rulepress.pipeline.version import LanguageVersion

# Localized formulas have a thin space on each side of their word for “or”.
_AROUND_OR = "\u2009"


def lower_flow(document: FlowDocument, version: LanguageVersion) -> Flow:
    printed = dict(document.fields)
    if "sections" in printed:
        printed["sections"] = printable_blocks(printed["sections"], version)
    if document.is_markdown:
        printed = with_links(printed, version.localized)
    fields: Fields = {
        "game": {"title": version.game.fields["title"]},
        "document": printed,
        "revision": version.stamp(document.name),
        **version.marks,
        "theme": document.theme.data() if document.theme else "",
        "look": _look(document),
        "words": block_words(version) | {"contents": _word(version, "contents")},
        "author": plain(markup.escape(text_of(version.game.fields, "author"))),
        "contents": _contents(printed) if document.has_contents else [],
        "icon-credits": list(credit_lines(version.game)) if "sections" in printed else [],
        "translator-credit": (version.localized.translator_credit or "") if "sections" in printed else "",
    }
    looks = ["theme" if document.theme else "plain"]
    # A document that needs none of the library is spared its classes, which its own templates may use.
    if (
        document.theme
        or document.has_cover
        or uses_library(printed)
        or any(printed.get(name) for name in ("byline", "credits", "icon", "image"))
        or any(fields[name] for name in ("author", "contents", "icon-credits"))
    ):
        looks += ["blocks", "page"]
    library = (f"library/documents/{name}.css" for name in looks)
    design = Design(
        (f"{document.template}.html.j2", "document.html.j2"),
        ("base.css", *library, "document.css", f"{document.template}.css"),
        min_text_size=document.min_text_size,
        are_line_art=bool(document.theme and document.theme.is_line_art),
    )
    has_read_errors = bool(version.keys_with_read_errors & {GAME, document.key})
    side = Side(design, Subject(fields, document.key, document.place), has_read_errors)
    pictured = (value.pictured for value in values_in(document.fields) if value.kind == "card")
    return Flow(
        name=document.name,
        kind=document.kind,
        place=document.place,
        source=document.source,
        side=side,
        pages=document.pages,
        pictured=tuple(dict.fromkeys(pictured)),
        size=document.size,
    )


def printable_blocks(tree: Tree, version: LanguageVersion) -> Tree:
    """Return `tree`, with each block in it made ready for its template."""
    return map_groups(tree, partial(_printable, version))


def block_words(version: LanguageVersion) -> Fields:
    """Return the tool's words that the library's blocks print."""
    return {name: _word(version, name) for name in ("example", "total")}


def _word(version: LanguageVersion, name: str) -> Value:
    return version.localized.word(f"document/{name}")


def _look(document: FlowDocument) -> Fields:
    """Return the design settings for the template, in which "" means no, or left to the design."""
    theme = document.theme
    return {
        "color": theme.shades(text_of(document.fields, "color") or theme.palette["accent"]) if theme else "",
        "columns": str(document.columns) if document.columns > 1 else "",
        "cover": "yes" if document.has_cover else "",
        "margin": f"{document.margin:g}" if document.margin else "",
        "text-size": f"{document.text_size:g}" if document.text_size else "",
        "own-template": "" if theme or document.template == "document" else "yes",
    }


def _contents(fields: Fields) -> list[Tree]:
    """List the table of contents: the titled sections, and the headings one level below them."""
    entries: list[Tree] = []
    sections = fields.get("sections")
    for section in sections if isinstance(sections, list) else ():
        headings = [group for group in groups_in(section) if group is section or group.get("level") == "3"]
        entries += (
            {"id": heading["id"], "title": heading["title"], "level": heading.get("level", "2")}
            for heading in headings
            if "title" in heading
        )
    return entries


def _printable(version: LanguageVersion, group: Fields) -> Fields:
    """Prepare a block for its template. Any other group is returned as it is."""
    kind, value = group.get("kind"), group.get("value")
    if not isinstance(kind, str) or value is None:
        return group
    if isinstance(value, Value) and f"blocks/{kind}.html.j2" not in version.source.assets.templates:
        # A project's own block of a single value needs no template.
        if value.kind in ("card", "image"):
            kind, value = f"{LIBRARY}card", {"card" if value.kind == "card" else "file": value}
        else:
            kind = "text"
    block = group | {"kind": kind, "value": value}
    if not kind.startswith(LIBRARY):
        return block
    block["value"] = map_groups(value, partial(_with_card_details, version))
    return map_fields(block, _with_alternatives)


def _with_card_details(version: LanguageVersion, group: Fields) -> Fields:
    """Add a pictured piece's title, which describes it, and its kind, which decides its size and corners."""
    if not isinstance(card := group.get("card"), Value):
        return group
    component = version.game.documents.get(card.pictured.component)
    keys = [holder / "title" for holder in (card.pictured, *card.pictured.parents)]
    titles = {value.key: value.text for value in component.values() if value.key in keys} if component else {}
    title = next((plain(titles[key]) for key in keys if key in titles), "")
    return group | {"piece": {"name": title or card.text, "kind": component.kind if component else ""}}


def _with_alternatives(value: Value) -> Value:
    """Group the alternatives of a formula, so that one too long for its line breaks at “or” first."""
    if value.kind != "formula" or _AROUND_OR not in value.text or value.lowered is not None:
        return value
    parts: list[list[InlineNode]] = [[]]
    for node in value.inline:
        first, *rest = node.split(_AROUND_OR) if isinstance(node, str) else [node]
        parts[-1].append(first)
        parts += ([words] for words in rest)
    # Alternatives and the words between them take turns.
    grouped = (
        part if index % 2 else [Styled("alternative", tuple(part))] for index, part in enumerate(parts)
    )
    return value._replace(lowered=tuple(node for part in grouped for node in part))
