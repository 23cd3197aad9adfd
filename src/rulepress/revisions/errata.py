"""Build the errata sheet for players, as a document that the typeset stage can print."""

import re
from collections.abc import Iterator, Sequence

from rulepress.localize.language import listed
from rulepress.localize.localized import LocalizedGame
from rulepress.model.components import CardList, FlowDocument
from rulepress.model.content import Fields, Tree, Value, text_of, values_in
from rulepress.model.inline import Link, Picture
from rulepress.model.inline_parser import plain, replace_links
from rulepress.model.keys import ERRATA, TOOL_WORDS, Key
from rulepress.model.markup import escape, has_words, tokens
from rulepress.model.names import slug
from rulepress.revisions.changes import Changes, Edit
from rulepress.revisions.format1 import TEXT, TITLE, Snapshot
from rulepress.revisions.highlight import highlighted
from rulepress.revisions.labels import Label, label_in, label_in_markdown

_FIGURE = re.compile(r"\{[0-9]+\}")


class ErrataSheet:
    """A sheet of corrections. `corrected` names the player's revision and later ones, whose reasons apply."""

    def __init__(
        self, localized: LocalizedGame, then: Snapshot, now: Snapshot, corrected: Sequence[str]
    ) -> None:
        self._localized = localized
        self._then = then
        self._now = now
        self._since = corrected[0]
        self._place = localized.game.place
        errata = localized.game.errata
        self._field_names = _below(_by_key(errata.get("fields", {})), ERRATA / "fields")
        self._description = _below(_by_key(errata.get("descriptions", {})), ERRATA / self._since)
        reasons = _by_key(errata.get("reasons", {}))
        self._reasons = [pair for name in corrected for pair in _below(reasons, ERRATA / name).items()]

    def document(self, changes: Sequence[Changes]) -> FlowDocument:
        """Build the sheet: a list of tasks, and a table of corrections for each changed component."""
        word = self._localized.word
        touched = [item for item in changes if item.status != "same"]
        # A picture of a corrected card would only repeat that card's own row.
        corrected = {item.name for item in touched}
        pictures = (value for value in self._localized.game.values() if value.kind == "card")
        repeats = {value.key for value in pictures if value.pictured.component in corrected}
        tables = {item.name: self._rows(item, repeats) for item in touched}
        fields: Fields = {
            "title": word("errata/title"),
            "subtitle": word("errata/since", revision=escape(self._since)),
            **{key.field: value for key, value in self._description.items()},
            "labels": {name: word(f"errata/{name}") for name in ("what", "old", "new", "to-do")},
            "tasks": list(self._tasks(touched)),
            "tables": [
                {"title": self._text(self._title(name)), "rows": rows}
                for name, rows in tables.items()
                if rows
            ],
        }
        colors = [
            document.fields["color"]
            for document in self._localized.game.documents.values()
            if "color" in document.fields
        ]
        if colors:
            fields["color"] = colors[0]
        theme = next((item.theme for item in self._localized.game.documents.values() if item.theme), None)
        return FlowDocument(
            name="errata", place=self._place, fields=fields, theme=theme, template="tools/errata"
        )

    def _text(self, text: str) -> Value:
        return Value("text", text, ERRATA, self._place)

    def _title(self, document: str) -> str:
        """Name a component. An untitled one goes by its id only where it could be taken for another."""
        records = self._then.documents | self._now.documents
        record = records[document]
        alike = [
            other for other in records.values() if not other.title and bool(other.cards) == bool(record.cards)
        ]
        if record.title or len(alike) > 1:
            return record.title or escape(document)
        return (
            self._localized.word("errata/cards").text
            if record.cards
            else text_of(self._localized.game.fields, "title")
        )

    def _tasks(self, touched: Sequence[Changes]) -> Iterator[Value]:
        word, locale = self._localized.word, self._localized.locale
        several_decks = len(self._localized.game.card_lists) > 1
        for item in touched:
            for action, cards in (("replace", item.replace), ("add", item.add), ("discard", item.discard)):
                if cards:
                    names = [self._task_cards(item, action, card, count) for card, count in cards.items()]
                    task = word(f"errata/{action}", cards=listed(names, locale))
                    yield (
                        task._replace(text=f"{self._title(item.name)}: {task.text}")
                        if several_decks
                        else task
                    )
        for action, status in (("reprint", "changed"), ("print", "new"), ("retire", "removed")):
            titles = [
                self._title(item.name)
                for item in touched
                if item.status == status and not (item.reprints or item.discard)
            ]
            if titles:
                yield word(f"errata/{action}", documents=listed(titles, locale))
        if reprinted := [item.name for item in touched if item.reprints]:
            yield word("errata/sheets-of-pieces" if any(map(self._is_tokens, reprinted)) else "errata/sheets")

    def _is_tokens(self, name: str) -> bool:
        component = self._localized.game.documents.get(name)
        return isinstance(component, CardList) and not component.are_cards

    def _task_cards(self, item: Changes, action: str, card: str, count: int) -> str:
        """Name a card and its copies in a task.

        One to replace or throw away has the name on the player's copy.
        """
        snapshot = self._now if action == "add" else self._then
        card = item.old_ids[card] if action == "replace" else card
        name = self._card_name(snapshot, item.name, card)
        # Without “× 1”, the player would throw away the copies that stay.
        has_several = max(count, snapshot.documents[item.name].cards[card].copies) > 1
        return f"{name} ×\xa0{{{count}}}" if has_several else name

    def _card_name(self, snapshot: Snapshot, deck: str, card: str) -> str:
        """Name a card by its title, with the id from its stamp."""
        title = snapshot.documents[deck].cards[card].values.get(TITLE)
        if self._is_tokens(deck) and not any(map(str.isalpha, plain(title or ""))):
            return escape(card)
        if not title:
            return self._localized.word("errata/card", id=escape(card)).text
        return title if card in (slug(title), slug(plain(title))) else f"{title} ({escape(card)})"

    def _rows(self, item: Changes, repeats: set[Key]) -> list[Tree]:
        rows: list[Tree] = []
        unused = dict(self._reasons)
        edits = [edit for edit in item.edits if not (edit.note and edit.paths(item.name)[1] in repeats)]
        # With no row at all, the player would not know why to print it again.
        for edit in edits or item.edits[:1]:
            paths = edit.paths(item.name)
            # A reason for a whole card or section prints once, with its first change.
            keys = [key for key in unused if any(path.is_under(key) for path in paths)]
            reasons: list[Tree] = [reason for key, reason in self._reasons if key in keys]
            unused = {key: reason for key, reason in unused.items() if key not in keys}
            if not reasons and self._repeats_another(item, edit):
                continue
            subject, detail, where = self._label(item.name, edit)
            row: Fields = {"subject": self._text(subject), "detail": self._text(detail), "reasons": reasons}
            row["where"] = self._text(" · ".join(where))
            if edit.note:
                row["note"] = self._localized.word(f"errata/{edit.note}")
            old, new = highlighted(*(self._without_links(item.name, text) for text in (edit.old, edit.new)))
            rows.append(row | {"old": self._text(old or "—"), "new": self._text(new or "—")})
        return rows

    def _repeats_another(self, item: Changes, edit: Edit) -> bool:
        """Tell whether another row makes this edit's row needless.

        A new card needs only its text, and a figure with no name only the sentence that prints it.
        """
        if edit.new_card and not edit.old_card:
            return edit.key != TEXT and TEXT in self._now.documents[item.name].cards[edit.new_card].values
        if edit.around is None or not _FIGURE.fullmatch(edit.new):
            return False
        label = self._label(item.name, edit)
        return not label.column and any(
            has_words(other.new)
            and edit.new.strip("{}") in (token.figure for token in tokens(other.new))
            and self._label(item.name, other) == label
            for other in item.edits
        )

    def _is_markdown(self, document: str) -> bool:
        component = self._localized.game.documents.get(document)
        return isinstance(component, FlowDocument) and component.is_markdown

    def _without_links(self, document: str, text: str) -> str:
        """Replace each link by its words, or a cross-reference without any by its heading."""
        values = self._then.documents[document].values | self._now.documents[document].values

        def words(link: Link | Picture, label: str) -> str:
            return label or values.get(Key.parse(link.target.lstrip("#")) / TITLE) or escape(link.target)

        return replace_links(text, words) if self._is_markdown(document) else text

    def _label(self, document: str, edit: Edit) -> Label:
        """Name the card or section that an edit is in, and the part of it."""
        if not self._now.documents[document].cards:
            label = label_in_markdown if self._is_markdown(document) else label_in
            subject, column, where = label(edit.around or {}, edit.key)
            field = self._field_names.get(Key((edit.key.field,)))
            return Label(subject or self._title(document), column or (field.text if field else ""), where)
        snapshot, card = (self._then, edit.old_card) if edit.old_card else (self._now, edit.new_card)
        subject = self._localized.word("errata/all-cards").text
        if card:
            subject = self._card_name(snapshot, document, card)
        steps = () if edit.note else edit.key.steps
        names = [self._field_name(document, step) for step in steps]
        # The parts of a reference card have ids that only the author knows, and titles that print.
        if card and not all(names):
            values = snapshot.documents[document].cards[card].values
            if part := label_in(values, edit.key).subject:
                return Label(subject, part, [])
        return Label(
            subject, ", ".join(name or escape(step) for name, step in zip(names, steps, strict=True)), []
        )

    def _field_name(self, deck: str, name: str) -> str:
        """Return the author's name for a field, else the label that its cards print, else the tool's word."""
        if own := self._field_names.get(Key((name,))):
            return own.text
        word = self._localized.words.get(TOOL_WORDS / f"errata/field-{name}")
        return self._now.documents[deck].values.get(Key(("labels", name))) or (word.text if word else "")


def _by_key(tree: Tree) -> dict[Key, Value]:
    return {value.key: value for value in values_in(tree)}


def _below(texts: dict[Key, Value], outer: Key) -> dict[Key, Value]:
    return {key.relative_to(outer): value for key, value in texts.items() if key.parent.is_under(outer)}
