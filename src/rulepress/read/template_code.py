"""Find what a project's templates ask for, without running them: fields, and library icons."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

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


class CardUse(NamedTuple):
    """The `fields` of `card` that a template names. One that `takes_whole_card` may read others too."""

    fields: frozenset[str]
    takes_whole_card: bool


def card_use(assets: Assets, names: Sequence[str]) -> CardUse | None:
    """Tell what the first of these templates, and all that it loads, read of `card`.

    Return None unless it is a project's template that itself names `card`.
    """
    first = next(name for name in names if name in assets.templates)
    if (tree := _parsed_own(assets.templates[first][0], "card")) is None:
        return None
    from jinja2 import nodes

    card = nodes.Name("card", "load")
    if card not in tree.find_all(nodes.Name):
        return None
    trees, is_complete = _with_loaded(assets, first)
    everything = [node for tree in trees for node in tree.find_all(nodes.Expr)]
    fields = [node.attr for node in everything if isinstance(node, nodes.Getattr) and node.node == card]
    keys = (node.arg for node in everything if isinstance(node, nodes.Getitem) and node.node == card)
    fields += [str(key.value) for key in keys if isinstance(key, nodes.Const)]
    # Any other use, such as `card.get(name)` or `card | length`, may depend on every field.
    has_other_use = everything.count(card) > len(fields) or "get" in fields
    return CardUse(frozenset(fields), has_other_use or not is_complete)


def _with_loaded(assets: Assets, first: str) -> tuple[list["Template"], bool]:
    """Parse a template and all that it extends, includes or imports, and tell whether all were found."""
    from jinja2.meta import find_referenced_templates

    trees: dict[str | None, Template | None] = {}
    waiting: list[str | None] = [first]
    while waiting:
        if (name := waiting.pop()) not in trees:
            layers = assets.templates.get(name or "")
            tree = trees[name] = _parsed(_source(layers[0])) if layers else None
            waiting += find_referenced_templates(tree) if tree else ()
    return [tree for tree in trees.values() if tree], all(trees.values())


def names_looked_up(assets: Assets, names: Iterable[str]) -> set[tuple[object, object]]:
    """Return what these templates look up in any branch. `deck.labels.price` has `price` in `labels`."""
    from jinja2 import nodes

    def last_name(node: nodes.Node) -> object:
        if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const):
            return node.arg.value
        return node.attr if isinstance(node, nodes.Getattr) else getattr(node, "name", None)

    trees = filter(None, (_parsed(_source(assets.templates[name][0])) for name in names))
    everything = (node for tree in trees for node in tree.find_all(nodes.Expr))
    lookups = (node for node in everything if isinstance(node, nodes.Getattr | nodes.Getitem))
    return {(last_name(node.node), last_name(node)) for node in lookups}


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
    if (tree := _parsed_own(template, ICON_FUNCTION)) is None:
        return []
    from jinja2 import nodes

    calls = (call for call in tree.find_all(nodes.Call) if call.node == nodes.Name(ICON_FUNCTION, "load"))
    return [(str(it.value), it.lineno) for call in calls for it in call.args if isinstance(it, nodes.Const)]


def _parsed_own(template: Asset, word: str) -> "Template | None":
    """Parse a project's template that holds this word. Most builds have none, and need not load Jinja."""
    if template.path.is_relative_to(BUILT_IN / "templates"):
        return None
    return _parsed(source) if word in (source := _source(template)) else None


def _source(template: Asset) -> str:
    return decode(read_asset(template), str(template.path), [])[0]


def _parsed(source: str) -> "Template | None":
    import jinja2

    try:
        return jinja2.Environment().parse(source)
    except (jinja2.TemplateSyntaxError, RecursionError):
        # Rendering it reports that.
        return None
