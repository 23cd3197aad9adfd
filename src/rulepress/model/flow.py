"""A document whose text flows over pages."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rulepress.model.component import BaseComponent
from rulepress.model.content import Fields, Tree
from rulepress.model.sizes import Size

# The start of a block's `kind`, when it is one of the library's.
LIBRARY = "library/"
MARKDOWN_SUFFIXES = (".md", ".markdown")


@dataclass(frozen=True, kw_only=True)
class FlowDocument(BaseComponent):
    """Rules or an aid, with its `sections` among its fields. `pages` is the most that are allowed, or 0.

    The other settings are its look, which revisions do not record. One that is None is left to the design,
    or for `size` to the paper. Sizes of text are in points.
    """

    kind = "document"

    pages: int = 0
    size: Size | None = None
    margin: float | None = None
    text_size: float | None = None
    min_text_size: float = 7
    columns: int = 1
    has_cover: bool = False
    has_contents: bool = False

    @property
    def is_markdown(self) -> bool:
        return self.source is not None and self.source.suffix.lower() in MARKDOWN_SUFFIXES

    @property
    def uses_library(self) -> bool:
        return uses_library(self.fields)


def uses_library(tree: Tree) -> bool:
    return any(str(group.get("kind", "")).startswith(LIBRARY) for group in groups_in(tree))


def groups_in(tree: Tree) -> Iterator[Fields]:
    """Every section, block and item in `tree`, in reading order."""
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for child in tree.values() if isinstance(tree, dict) else tree:
            yield from groups_in(child)


def map_groups(tree: Tree, change: Callable[[Fields], Fields]) -> Tree:
    """`tree` with every section, block and item changed, from the outside in."""
    if isinstance(tree, dict):
        return {name: map_groups(child, change) for name, child in change(tree).items()}
    return [map_groups(child, change) for child in tree] if isinstance(tree, list) else tree
