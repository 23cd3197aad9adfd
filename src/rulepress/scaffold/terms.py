"""The terms that a list's texts use in braces, so that its first build knows them."""

from contextlib import suppress

from rulepress.icons.library import IconLibrary
from rulepress.model import markup
from rulepress.scaffold.deck_entry import DeckEntry


def terms_file(sample: str, decks: list[DeckEntry], *, keep_unused: bool) -> str:
    """The sample terms.yaml with the list's terms. A word gets the library's icon of that name."""
    used = _used_terms(decks)
    lines = [
        line
        for line in sample.splitlines()
        if keep_unused or line[0] == "#" or line.partition(":")[0] in used
    ]
    known = [line.partition(":")[0] for line in lines]
    icons = IconLibrary()
    for term in (term for term in used if term not in known):
        icon = f", icon: {term.lower()}" if len(term) > 2 and icons.find(term) else ""
        lines.append(f"{term}: {{one: {term}, other: {term}{icon}}}")
    return "\n".join(lines) + "\n"


def _used_terms(decks: list[DeckEntry]) -> list[str]:
    terms: dict[str, None] = {}
    for column in (column for deck in decks for column in deck.roles.fields.values()):
        for cell in column.cells.values():
            with suppress(markup.MarkupError):  # reading the game reports it, with its place
                terms |= dict.fromkeys(token.term for token in markup.tokens(cell) if token.term)
    return [term for term in terms if not markup.PLACEHOLDER.fullmatch(term)]
