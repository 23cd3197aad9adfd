"""Walk the sections, blocks and items of a document or a reference card."""

from collections.abc import Callable, Iterator

from rulepress.model.content import Fields, Tree

# The start of a block's `kind`, when it is one of the library's.
LIBRARY = "library/"
# The start of a kind of block, or of a field, that only holds the layout that HTML in Markdown asked for.
_HTML = "html-"


def without_html_layout(tree: Tree) -> Tree:
    """Return a Markdown document's tree without its centering, page breaks and the like."""
    if isinstance(tree, dict):
        return {name: without_html_layout(it) for name, it in tree.items() if not name.startswith(_HTML)}
    if not isinstance(tree, list):
        return tree
    kept: list[Tree] = []
    for child in map(without_html_layout, tree):
        if isinstance(child, dict) and str(child.get("kind", "")).startswith(LIBRARY + _HTML):
            inner = child["value"]["blocks"] if isinstance(child["value"], dict) else []
            kept += inner if isinstance(inner, list) else []
        elif child != {"id": "", "blocks": []}:
            kept.append(child)
    return kept


def uses_library(tree: Tree) -> bool:
    """Tell whether any block in `tree` is one of the library's."""
    return any(str(group.get("kind", "")).startswith(LIBRARY) for group in groups_in(tree))


def groups_in(tree: Tree) -> Iterator[Fields]:
    """Yield every section, block and item in `tree`, in reading order."""
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for child in tree.values() if isinstance(tree, dict) else tree:
            yield from groups_in(child)


def map_groups(tree: Tree, change: Callable[[Fields], Fields]) -> Tree:
    """Return `tree` with `change` applied to every section, block and item, from the outside in."""
    if isinstance(tree, dict):
        return {name: map_groups(child, change) for name, child in change(tree).items()}
    return [map_groups(child, change) for child in tree] if isinstance(tree, list) else tree
