"""Find what a project's templates ask for, without running them: a back's card, and library icons."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rulepress.formats.text import decode
from rulepress.model.content import Asset
from rulepress.model.ids import stable_digest
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.assets import Assets, read_asset
from rulepress.read.icons import open_library, typed_icon
from rulepress.read.pictures import Pictures
from rulepress.read.project import BUILT_IN

if TYPE_CHECKING:
    from jinja2.nodes import Template

ICON_FUNCTION = "library_icon"


def card_fields_read(assets: Assets, names: Sequence[str]) -> frozenset[str] | None:
    """Return the fields of `card` that the first of these templates names, or None if it has no `card`."""
    template = next(assets.templates[name][0] for name in names if name in assets.templates)
    if (tree := _parsed(template, "card")) is None:
        return None
    from jinja2 import nodes

    card = nodes.Name("card", "load")
    if card not in tree.find_all(nodes.Name):
        return None
    dotted = (node.attr for node in tree.find_all(nodes.Getattr) if node.node == card)
    keys = (node.arg for node in tree.find_all(nodes.Getitem) if node.node == card)
    return frozenset((*dotted, *(str(key.value) for key in keys if isinstance(key, nodes.Const))))


def with_template_icons(assets: Assets, pictures: Pictures) -> Assets:
    """Draw the library icons that templates name. They are known beforehand, so that they get their credits.

    An unknown one keeps its problem until it is printed, since its template may be meant for another game.
    """
    icons: dict[str, Asset | Problem] = {}
    for name, (template, *_) in assets.templates.items():
        for typed, line in _icon_names(template) if name.endswith(".j2") else ():
            try:
                icons[typed] = typed_icon(open_library(pictures, []), typed, Place(str(template.path), line))
            except ProblemError as error:
                icons[typed] = error.problems[0]
    drawn = [icon.digest for icon in icons.values() if isinstance(icon, Asset)]
    return replace(assets, icons=icons, digest=stable_digest(assets.digest, drawn)) if icons else assets


def _icon_names(template: Asset) -> list[tuple[str, int]]:
    """List the names that are written out in calls of the icon function, each with its line."""
    if (tree := _parsed(template, ICON_FUNCTION)) is None:
        return []
    from jinja2 import nodes

    calls = (call for call in tree.find_all(nodes.Call) if call.node == nodes.Name(ICON_FUNCTION, "load"))
    return [(str(it.value), it.lineno) for call in calls for it in call.args if isinstance(it, nodes.Const)]


def _parsed(template: Asset, word: str) -> "Template | None":
    """Parse a project's template that holds this word. Most builds have none, and need not load Jinja."""
    if template.path.is_relative_to(BUILT_IN / "templates"):
        return None
    source = decode(read_asset(template), str(template.path), [])[0]
    if word not in source:
        return None
    import jinja2

    try:
        return jinja2.Environment().parse(source)
    except (jinja2.TemplateSyntaxError, RecursionError):
        # Rendering it reports that.
        return None
