"""Name a part of a document or a card, as a player would find it. All names are markup."""

import re
from typing import NamedTuple

from rulepress.localize.localized import LocalizedGame
from rulepress.model import markup
from rulepress.model.components import CardList
from rulepress.model.content import text_of, values_in
from rulepress.model.inline_parser import plain
from rulepress.model.keys import TOOL_WORDS, Key
from rulepress.model.markup import escape
from rulepress.model.names import slug
from rulepress.revisions.changes import card_of
from rulepress.revisions.format1 import Snapshot, is_picture
from rulepress.revisions.highlight import opening
from rulepress.revisions.parts import Part, named_around

_LONGEST_NAME = 40
# The fields that arrange or describe something, and print no words.
_NO_WORDS = ("style", "width", "alt")
_COLOR = re.compile(r"#[0-9a-f]{6}")


class Heading(NamedTuple):
    """What a row is about, and the names of what holds that, from the outside in."""

    subject: str
    where: tuple[str, ...] = ()


def is_text(value: Part) -> bool:
    """Tell whether a recorded value prints as words or figures."""
    text = value.text
    return bool(text and not is_picture(text) and not is_color(value) and value.id not in _NO_WORDS)


def is_color(value: Part) -> bool:
    return bool(_COLOR.fullmatch(value.text or ""))


def owner_of(part: Part) -> Part:
    """Return the thing that a part is a field of. That is its card, else its nearest item, else itself."""
    return card_of(part) or next((outer for outer in (part, *part.ancestors) if outer.is_item), part)


class Labels:
    """The names of the components, cards, items and fields of two snapshots."""

    def __init__(self, localized: LocalizedGame, then: Snapshot, now: Snapshot) -> None:
        self._localized = localized
        self._records = then.documents | now.documents
        self._field_names = {
            value.key.field: value.text for value in values_in(localized.game.errata.get("fields", {}))
        }

    def component(self, name: str) -> str:
        """Name a component. An untitled one goes by its id only where it could be taken for another."""
        record = self._records[name]
        untitled = [
            it for it in self._records.values() if not it.title and bool(it.cards) == bool(record.cards)
        ]
        if record.title or len(untitled) > 1:
            return record.title or escape(name)
        if record.cards:
            return self._localized.word("errata/cards").text
        return text_of(self._localized.game.fields, "title")

    def are_tokens(self, name: str) -> bool:
        component = self._localized.game.documents.get(name)
        return isinstance(component, CardList) and not component.are_cards

    def card(self, card: Part) -> str:
        """Name a card by its title, with the id from its stamp."""
        title = next((child.text or "" for child in card.children if child.id == "title"), "")
        if self.are_tokens(card.key.component) and not _has_letters(title):
            return escape(card.id)
        if not title:
            return self._localized.word("errata/card", id=escape(card.id)).text
        return title if card.id in (slug(title), slug(plain(title))) else f"{title} ({escape(card.id)})"

    def marking(self, key: Key, card: Part) -> str:
        """Name the type or the stat whose marking has this key, as `card` prints it. A flag has no name."""
        if key.item == "stats":
            return self._records[key.component].values.get(Key(("labels", key.field)), "")
        kinds = [value.text or "" for value in card.values() if value.id in ("suit", "type", "action")]
        named = next((text for text in kinds if slug(plain(text)).startswith(key.field)), "")
        return (named or (kinds[0] if len(kinds) == 1 else escape(key.field))) if key.item == "types" else ""

    def heading(self, part: Part) -> Heading:
        """Name the thing that `part` is, or is in."""
        if card := card_of(part):
            return Heading(self.card(card))
        component = part.key.component
        if self._records[component].cards:
            return Heading(self._localized.word("errata/all-cards").text)
        owner = owner_of(part)
        names = [name for outer in (owner, *owner.ancestors) if (name := _name(outer))]
        if not owner.name and (few_words := _few_words(owner, part)):
            names.insert(0, few_words)
        subject, *outer = names or [self.component(component)]
        return Heading(subject, (*reversed(outer), *_distinguishing_value(owner, part)))

    def place(self, part: Part) -> str:
        """Name the card, or the nearest section or item with a name, that holds `part`."""
        return self.heading(card_of(part) or named_around(part)).subject

    def field(self, part: Part) -> str:
        """Name a part within its thing: by its column or its field, and on a card also by its items."""
        path = [part, *part.ancestors]
        owner = owner_of(part)
        if not owner.is_item and len(path) == 2:
            return self._field_name(part)
        is_numbered = owner.parent and owner.is_known_by_position
        names = [f"{{{owner.ancestors[0].items.index(owner) + 1}}}."] if is_numbered else []
        for step in reversed(path[: path.index(owner)] if part.parent else []):
            if step.is_item and not step.name and self._is_in_paragraph(step):
                names.append(f"{{{step.ancestors[0].items.index(step) + 1}}}.")
            elif step.is_item:
                names.append(_name(step) or _few_words(step, part) if step is not part else "")
            elif step.head:
                names.append(step.head.text or "")
            # “text” tells nothing where a thing has a name and one text.
            elif step.id not in ("text", "title", "name") or step.parent is card_of(step):
                names.append(self._field_name(step))
        return ", ".join(filter(None, names))

    def _is_in_paragraph(self, part: Part) -> bool:
        """Tell whether a part is in one of a card's labeled lists, whose items only their position names."""
        labels = (Key(("labels", step)) for step in part.key.steps[2:4])
        return bool(card_of(part)) and any(key in self._records[part.key.component].values for key in labels)

    def _field_name(self, part: Part) -> str:
        """Return the author's name for a field, else the label that its deck prints, else the tool's word."""
        label = self._records[part.key.component].values.get(Key(("labels", part.id)))
        word = self._localized.words.get(TOOL_WORDS / f"errata/field-{part.id}")
        by_id = escape(part.id) if part.parent is card_of(part) and part.text is not None else ""
        return self._field_names.get(part.id) or label or (word.text if word else by_id)


def short_name(item: Part) -> str:
    """Name an item in a list: by a name that it alone has, or else by its first words."""
    names = [_name(other) for other in item.parent.items] if item.parent else []
    name = _name(item) if names.count(_name(item)) < 2 else ""
    return name or opening(" · ".join(value.text or "" for value in item.values() if is_text(value)), 60)


def _name(item: Part) -> str:
    name = item.name
    if not name or not name.text:
        return ""
    words = markup.map_tokens(
        name.text, lambda token: "" if token.icon_only and not token.figure else token
    ).strip()
    # A row that starts with a figure, such as the number of players, needs that column's head.
    if not _has_letters(name.text) and name.head and name.head.text:
        return f"{name.head.text}: {name.text}"
    return words or name.text


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, plain(text)))


def _few_words(item: Part, changed: Part) -> str:
    """Return a short text that stands beside the changed value in a single line with no name, or ""."""
    if changed.parent is not item or any(child.text is None or child.is_item for child in item.children):
        return ""
    texts = (child.text or "" for child in item.children if child is not changed and is_text(child))
    return next((text for text in texts if _has_letters(text) and len(plain(text)) <= _LONGEST_NAME), "")


def _distinguishing_value(item: Part, changed: Part) -> list[str]:
    """Return another value that only this item has, if a neighbor has the same name."""
    neighbors = item.parent.children if item.parent and item.name else []
    twins = [other for other in neighbors if other is not item and _name(other) == _name(item)]
    theirs = {child.text for twin in twins for child in twin.children}
    own = (child.text or "" for child in item.children if child is not changed and is_text(child))
    return [text for text in own if text not in theirs][:1] if twins else []
