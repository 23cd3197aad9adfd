"""Word the errata sheet for players, as a document that the typeset stage can print."""

from collections.abc import Iterator, Sequence

from rulepress.localize.language import listed
from rulepress.localize.localized import LocalizedGame
from rulepress.model.components import FlowDocument
from rulepress.model.content import Fields, Tree, Value, text_of, values_in
from rulepress.model.inline import Link, Picture
from rulepress.model.inline_parser import plain, replace_links
from rulepress.model.keys import ERRATA, Key
from rulepress.model.markup import escape
from rulepress.revisions.changes import Changes
from rulepress.revisions.format1 import TITLE
from rulepress.revisions.highlight import highlighted, without_emphasis
from rulepress.revisions.history import reason_key
from rulepress.revisions.icons import old_icon_name
from rulepress.revisions.labels import Labels
from rulepress.revisions.parts import PrintedCopy
from rulepress.revisions.rows import Line, Row, first_places, is_replaced_whole

_LONGEST_INLINE_LABEL = 14


class ErrataSheet:
    """A sheet of corrections. `corrected` names the player's revision and later ones, whose reasons apply."""

    def __init__(
        self, localized: LocalizedGame, then: PrintedCopy, now: PrintedCopy, corrected: Sequence[str]
    ) -> None:
        self._localized = localized
        self._word = localized.word
        self._then = then
        self._now = now
        self._labels = Labels(localized, then.snapshot, now.snapshot)
        self._since = corrected[0]
        reasons = list(values_in(localized.game.errata.get("reasons", {})))
        self._reasons = [reason for name in corrected for reason in reasons if reason_key(reason)[0] == name]

    def document(self, changes: Sequence[Changes], rows: Sequence[Row]) -> FlowDocument:
        """Build the sheet: a list of tasks, and a table of rows for the terms and for each component."""
        game = self._localized.game
        tables: dict[str, list[Tree]] = {name: [] for name in ("", *(item.name for item in changes))}
        for row, reasons in zip(rows, self.reasons_by_row(rows), strict=True):
            # The task says all there is to say about a deck that is replaced whole.
            if reasons or row.reach or row.status != "replaced":
                tables[row.component].append(self.row(row) | {"reasons": list(reasons)})
        own_words = values_in([game.errata.get("descriptions", {}), game.errata.get("wording", {})])
        fields: Fields = {
            "title": self._word("errata/title"),
            "subtitle": self._word("errata/since", revision=escape(self._since)),
            **{value.key.field: value for value in own_words if value.key.item == self._since},
            "labels": {name: self._word(f"errata/{name}") for name in ("what", "old", "new", "to-do")},
            "tasks": list(self.tasks(changes)),
            "tables": [
                {"title": self._text(self._labels.component(name) if name else text_of(game.fields, "title"))}
                | {"rows": own, "has-columns": "yes" if any(_has_columns(row) for row in own) else ""}
                for name, own in tables.items()
                if own
            ],
        }
        components = game.documents.values()
        fields |= next(({"color": item.fields["color"]} for item in components if "color" in item.fields), {})
        theme = next((item.theme for item in components if item.theme), None)
        return FlowDocument(
            name="errata", place=game.place, fields=fields, theme=theme, template="tools/errata"
        )

    def _text(self, text: str) -> Value:
        return Value("text", text, ERRATA, self._localized.game.place)

    def reasons_by_row(self, rows: Sequence[Row]) -> list[list[Value]]:
        """Give each reason to the first row that tells of its key, so that one for a section prints once."""
        found: list[list[Value]] = [[] for _ in rows]
        for reason in self._reasons:
            _, key = reason_key(reason)
            telling = [index for index, row in enumerate(rows) if any(it.concerns(key) for it in row.edits)]
            # A row that only names the key among the places of a cause comes second.
            own = (index for index in telling if rows[index].component == key.component)
            causing = (index for index in telling if key in rows[index].causes)
            for index in [*causing, *own, *telling][:1]:
                found[index].append(reason)
        return found

    def tasks(self, changes: Sequence[Changes]) -> Iterator[Value]:
        """Word what the player must do."""
        word, locale = self._word, self._localized.locale
        several_decks = len(self._localized.game.card_lists) > 1
        for item in changes:
            for task in self._card_tasks(item):
                title = self._labels.component(item.name)
                yield task._replace(text=f"{title}: {task.text}") if several_decks else task
        for action, presence in (("reprint", "kept"), ("print", "new"), ("retire", "removed")):
            titles = [
                self._labels.component(item.name)
                for item in changes
                if item and item.presence == presence and not (item.reprints or item.discard)
            ]
            if titles:
                yield word(f"errata/{action}", documents=listed(titles, locale))
        # A component that is new or gone has no rows to hold its reason.
        whole = {item.name for item in changes if item.presence != "kept"}
        yield from (reason for reason in self._reasons if reason_key(reason)[1].component in whole)
        if reprinted := [item.name for item in changes if item.reprints]:
            has_tokens = any(map(self._labels.are_tokens, reprinted))
            yield word("errata/sheets-of-pieces" if has_tokens else "errata/sheets")

    def _card_tasks(self, item: Changes) -> Iterator[Value]:
        if is_replaced_whole(item):
            yield self._replace_all(item.name)
            return
        for action, cards in (("replace", item.replace), ("add", item.add), ("discard", item.discard)):
            if cards:
                names = [self._task_cards(item, action, card, count) for card, count in cards.items()]
                yield self._word(f"errata/{action}", cards=listed(names, self._localized.locale))

    def _replace_all(self, deck: str) -> Value:
        count = sum(card.copies for card in self._now.snapshot.documents[deck].cards.values())
        name = "errata/replace-all-pieces" if self._labels.are_tokens(deck) else "errata/replace-all"
        return self._word(name, count=f"{{{count}}}")

    def _task_cards(self, item: Changes, action: str, card: str, count: int) -> str:
        """Name a card and its copies in a task. One to replace or throw away has its old name."""
        copy = self._now if action == "add" else self._then
        card = item.old_ids[card] if action == "replace" else card
        name = self._labels.card(copy.cards(item.name)[card])
        # Without “× 1”, the player would throw away the copies that stay.
        has_several = max(count, copy.snapshot.documents[item.name].cards[card].copies) > 1
        return f"{name} ×\xa0{{{count}}}" if has_several else name

    def row(self, row: Row) -> Fields:
        """Word a row. One with a `note` has that in place of the columns for before and now."""
        is_single = len(row.lines) == 1 and not row.names
        texts = {
            "subject": self._subject(row),
            "detail": self._detail(row.lines[0]) if is_single and not row.status else "",
            "where": without_emphasis(" · ".join(row.heading.where)),
            "reach": self._reach(row),
        }
        if row.status:
            texts["note"] = "\n".join(line.old or line.new for line in row.lines)
        elif all(line.note and not line.new for line in row.lines):
            texts["note"] = " ".join(dict.fromkeys(map(self._note, row.lines)))
        else:
            pairs = [self._cells(self._readable(row, line), is_labeled=not is_single) for line in row.lines]
            texts["old"], texts["new"] = ("\n".join(side) for side in zip(*pairs, strict=True))
        texts = {"old": "", "new": ""} | texts
        fields: Fields = {name: self._text(self._without_links(row, text)) for name, text in texts.items()}
        return fields | self._icons(row)

    def _subject(self, row: Row) -> str:
        subject = without_emphasis(row.heading.subject)
        if row.status == "replaced":
            return without_emphasis(self._replace_all(row.component).text)
        if row.status:
            return self._word(f"errata/is-{row.status}", name=subject).text
        if row.names:
            old, new = (without_emphasis(name).rstrip(".,:") for name in row.names)
            return self._word("errata/renamed", old=old, new=new).text
        return subject

    def _note(self, line: Line) -> str:
        return self._word(f"errata/{line.note}").text if line.note else ""

    def _detail(self, line: Line) -> str:
        return " · ".join(filter(None, (without_emphasis(line.label), self._note(line) if line.new else "")))

    def _cells(self, line: Line, *, is_labeled: bool) -> tuple[str, str]:
        """Word one line under Before and under Now."""
        if line.note and not line.new:
            return "", self._note(line)
        old, new = (line.old, line.new) if line.note else highlighted(line.old, line.new)
        label = self._detail(line) if is_labeled else ""
        is_own_line = line.note or len(plain(label)) > _LONGEST_INLINE_LABEL
        start = "" if not label else f"*{label}*\n" if is_own_line else f"*{label}:* "
        return start + (old or "—"), start + (new or "—")

    def _icons(self, row: Row) -> Fields:
        """Return a term's old and new icon as pictures. The old one is missing if no revision kept it."""
        if row.old_icon is None:
            return {}
        game = self._localized.game
        names = {"old-icon": old_icon_name(game, row.old_icon), "new-icon": game.icons.get(row.key.item, "")}
        pictures: Fields = {
            side: name and Value("image", name, ERRATA, game.place) for side, name in names.items()
        }
        return pictures | {"note": self._word("errata/icon"), "icon-name": self._text(row.heading.subject)}

    def _reach(self, row: Row) -> str:
        groups = []
        for component, places in row.reach.items():
            title = self._labels.component(component)
            names = [without_emphasis(name).rstrip(".,:") for name in places if name != title]
            is_plain = names and (component == row.component or len(self._now.snapshot.documents) == 1)
            groups.append(
                " – ".join(filter(None, ("" if is_plain else title, ", ".join(first_places(names)))))
            )
        return self._word("errata/reach", places="; ".join(groups)).text if groups else ""

    def _readable(self, row: Row, line: Line) -> Line:
        """Take the links out of a line, unless they are all that changed."""
        old, new = (self._without_links(row, text) for text in (line.old, line.new))
        if old == new:
            old, new = (
                replace_links(text, lambda link, label: f"{label} ({escape(link.target)})")
                for text in (line.old, line.new)
            )
        return line._replace(old=old, new=new)

    def _without_links(self, row: Row, text: str) -> str:
        """Replace each link by its words, or a cross-reference without any by its heading."""
        if row.component not in self._then.snapshot.documents or not self._now.is_markdown(row.component):
            return text
        then, now = (copy.snapshot.documents[row.component].values for copy in (self._then, self._now))

        def words(link: Link | Picture, label: str) -> str:
            heading = Key.parse(link.target.lstrip("#")) / TITLE
            return label or now.get(heading) or then.get(heading) or escape(link.target)

        return replace_links(text, words)


def _has_columns(row: Tree) -> bool:
    return isinstance(row, dict) and bool(text_of(row, "old") or text_of(row, "new") or row.get("old-icon"))
