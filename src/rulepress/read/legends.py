"""Build the entries of a `legend` block, which come from the game's terms."""

from rulepress.model import markup
from rulepress.model.blocks import LIBRARY, groups_in
from rulepress.model.content import MARKUP_KINDS, Fields, Tree, values_in
from rulepress.model.keys import Key
from rulepress.model.problems import Place
from rulepress.read.values import ValueReader

_IN_USE = ("", "used")


def legend_items(legend: Fields, key: Key, place: Place, values: ValueReader) -> list[Tree]:
    """Return an entry for each term that the legend names, or else for each one with an icon.

    A typed item whose id is a term gives that term other words. The other typed items come last.
    """
    typed = {str(item["id"]): item for item in groups_in(legend.get("items", [])) if "id" in item}
    with_icon = [name for name, term in values.terms.items() if term.icon]
    named = str(legend.get("terms", ""))
    names = with_icon if named in (*_IN_USE, "all") else named.replace(",", " ").split()
    items: list[Tree] = []
    for name in dict.fromkeys([*names, *(name for name in typed if name in with_icon)]):
        own = key / name
        item: Fields = {"symbol": (symbol := values.read("text", f"{{:{name}}}", own / "symbol", place))}
        if name in typed:
            item |= typed.pop(name)
        else:
            item["term"] = name
        if "text" not in item and not symbol.is_missing:
            item["text"] = values.read("text", f"{{{name}}}", own / "text", place)
        items.append(item | {"id": name, "key": str(own)})
    return [*items, *typed.values()]


def drop_unused_terms(sections: Tree) -> None:
    """Keep in each legend only the terms whose icons the document shows. If it shows none, all stay."""
    blocks = [block["value"] for block in groups_in(sections) if block.get("kind") == f"{LIBRARY}legend"]
    legends = [legend for legend in blocks if isinstance(legend, dict)]
    if not legends:
        return
    own = {value.key for legend in legends for value in values_in(legend)}
    texts = [value for value in values_in(sections) if value.kind in MARKUP_KINDS and value.key not in own]
    shown = {
        token.term
        for value in texts
        for token in markup.tokens(value.text)
        if token.shows_icon or value.kind == "choice"
    }
    for legend in legends:
        if shown and legend.get("terms", "") in _IN_USE:
            items = groups_in(legend.get("items", []))
            legend["items"] = [item for item in items if "term" not in item or item["term"] in shown]
