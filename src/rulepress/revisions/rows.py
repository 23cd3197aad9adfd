"""Turn edits into the rows of the errata sheet: one for each thing, and each cause only once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulepress.model.inline_parser import plain
from rulepress.model.keys import TERMS, Key
from rulepress.model.markup import has_words
from rulepress.revisions.causes import TermChanges
from rulepress.revisions.changes import Changes, card_of
from rulepress.revisions.edits import Edit
from rulepress.revisions.format1 import is_picture
from rulepress.revisions.highlight import changed_sentences, excerpt, opening, sentences
from rulepress.revisions.labels import Heading, Labels, is_color, is_text, owner_of, short_name
from rulepress.revisions.parts import COLUMNS, Part, named_around

# Of a text with more letters than this, only the changed sentences are shown.
_LONG_TEXT = 100
# A new section is told by its opening, since its document is printed again anyway.
_LONGEST_SUMMARY = 300
# A deck that is replaced whole lists its cards' changes only if they are this few.
_MOST_ROWS_OF_A_WHOLE_DECK = 4
_MOST_PLACES = 12


class Line(NamedTuple):
    """One change of a thing, as markup. `note` names one of the tool's words, such as "art" or "order"."""

    key: Key
    label: str = ""
    old: str = ""
    new: str = ""
    note: str = ""


@dataclass
class Row:
    """All that the sheet says about one thing. A term's row has no `component`.

    `status` is "new" or "removed" for a thing with a name, or "replaced" for a whole deck. `names` are the
    old and new name of a thing that was renamed. `reach` lists, by component, the other things that show its
    change. `old_icon` is the digest of a term's replaced icon. `edits` are all that the row tells, and
    `causes` the keys of the terms and values whose change it is the one to tell.
    """

    component: str
    key: Key
    heading: Heading
    status: str = ""
    names: tuple[str, str] | None = None
    lines: list[Line] = field(default_factory=list)
    reach: dict[str, dict[str, None]] = field(default_factory=dict)
    old_icon: str | None = None
    edits: list[Edit] = field(default_factory=list)
    causes: list[Key] = field(default_factory=list)


def first_places(places: Iterable[str]) -> list[str]:
    """Shorten a long list of the places that a cause reaches."""
    names = list(places)
    return [*names[:_MOST_PLACES], "…"] if len(names) > _MOST_PLACES + 1 else names


def is_replaced_whole(changes: Changes) -> bool:
    """Tell whether every card of a deck must be replaced. One or two are simply named."""
    return len(changes.replace) == len(changes.old_ids) > 2 and not (changes.add or changes.discard)


class RowBuilder:
    """A builder of the sheet's rows."""

    def __init__(self, labels: Labels, terms: TermChanges) -> None:
        self._labels = labels
        self._terms = terms
        self._rows: dict[Hashable, Row] = {}
        # The row that tells each change, by the key of the changed value or term.
        self._told: dict[Key, Row] = {}
        self._moved: set[str] = set()
        self._later: dict[Part, Part] = {}
        self._earlier: dict[Part, Part] = {}

    def rows(self, changes: Sequence[Changes]) -> list[Row]:
        """Return the rows. Those of one component are in its reading order."""
        self._later = {was: now for item in changes for was, now in item.later.items()}
        self._earlier = {now: was for was, now in self._later.items()}
        whole = {item.name for item in changes if _has_too_many_rows(item)}
        quoted = {cause for item in changes for edit in item.edits for cause in edit.causes}
        for item in changes:
            self._add_own_edits(item, quoted, is_whole=item.name in whole)
        self._moved = set()
        # A quoting document goes first: it is where a player would look a figure up.
        for item in sorted(changes, key=lambda item: bool(item.old_ids)):
            for edit in (edit for edit in item.edits if edit.causes):
                self._add_effect(edit, has_own_row=item.name not in whole or not card_of(edit.part))
        changed = {name for row in self._rows.values() for name in (row.component, *row.reach)}
        # A picture of a corrected card only repeats that card's row, but a reprint needs some reason.
        for item in (item for item in changes if item.name not in changed | whole):
            for edit in [edit for edit in item.edits if edit.kind == "pictured"][:1]:
                self._add(edit)
        for key, row in self._told.items():
            row.causes += [key] if key in quoted else []
        positions = {edit.part: index for item in changes for index, edit in enumerate(item.edits)}
        return sorted(
            self._rows.values(), key=lambda row: min(positions.get(edit.part, 0) for edit in row.edits)
        )

    def _add_own_edits(self, changes: Changes, quoted: set[Key], *, is_whole: bool) -> None:
        edits = [edit for edit in changes.edits if not edit.causes and edit.kind != "pictured"]
        moves = {} if changes.old_ids else _moved_sentences(edits)
        self._moved = set(moves)
        count = len(self._rows)
        for edit in edits:
            if is_whole and card_of(edit.part):
                deck = Key((changes.name,))
                self._told[edit.part.key] = self._row(deck, changes.name, deck, Heading(""), "replaced")
                self._told[edit.part.key].edits.append(edit)
            elif edit.part.key in quoted and self._is_bare_figure(edit.part):
                continue
            elif row := self._add(edit):
                self._told[edit.part.key] = row
        for sentence, (was, now) in moves.items():
            if self._place(was) != self._place(now):
                self._add_move(sentence, Edit("moved", was, now))
        if moves and len(self._rows) == count:
            self._add(Edit("layout", None, edits[0].part.ancestors[-1]))

    def _is_bare_figure(self, value: Part) -> bool:
        """Tell whether a value is a figure with no name, which a sentence that quotes it tells better."""
        return not (has_words(value.text or "") or owner_of(value).name or self._labels.field(value))

    def _add_effect(self, edit: Edit, *, has_own_row: bool) -> None:
        """Name the edit's place in the rows of its causes. The first effect of an untold cause tells it."""
        for cause in edit.causes:
            if cause.is_under(TERMS) and cause not in self._told:
                self._told[cause] = self._term_row(cause)
            elif edit.kind == "marking" and cause not in self._told:
                self._told[cause] = self._marking_row(cause, edit.part)
        untold = [cause for cause in edit.causes if cause not in self._told]
        if untold and has_own_row and (own := self._add(edit)):
            self._told |= dict.fromkeys(untold, own)
        subject = self._labels.place(card_of(edit.old) or edit.part)
        for row in (self._told[cause] for cause in edit.causes if cause in self._told):
            row.edits.append(edit)
            if (row.component, row.heading.subject) != (edit.part.key.component, subject):
                row.reach.setdefault(edit.part.key.component, {})[subject] = None

    def _term_row(self, key: Key) -> Row:
        row = self._row(key, "", key, Heading(self._terms.word(key.item)))
        row.names, row.old_icon = self._terms.names(key.item), self._terms.old_icon(key.item)
        return row

    def _marking_row(self, key: Key, card: Part) -> Row:
        name = self._labels.marking(key, card)
        row = self._row(key, key.component, key, Heading(name or self._labels.component(key.component)))
        row.lines.append(Line(key, note="marking" if name else "layout"))
        return row

    def _row(self, identity: Hashable, component: str, key: Key, heading: Heading, status: str = "") -> Row:
        return self._rows.setdefault(identity, Row(component, key, heading, status))

    def _add(self, edit: Edit) -> Row | None:
        """Tell an edit in the row of its thing, and return that row."""
        part, row = edit.part, None
        if edit.kind == "moved":
            return self._add_move(short_name(part), edit)
        if edit.kind in ("new", "removed") and (part is card_of(part) or not card_of(part)):
            for thing in _things_in(part, set(edit.own_values)):
                row = self._add_thing(edit, thing) or row
            return row
        if lines := list(self._lines(edit)):
            row = self._row_of(edit, part)
            for line in lines:
                if _is_renaming(edit) and not row.names:
                    row.names = (line.old, line.new)
                elif line not in row.lines:
                    row.lines.append(line)
        return row

    def _row_of(self, edit: Edit, part: Part) -> Row:
        """Return the row of the thing that `part` is in. A card has the name that is on the player's copy."""
        owner = owner_of(part)
        was, now = self._earlier.get(owner, owner), self._later.get(owner, owner)
        heading = self._labels.heading(was if card_of(part) else part)
        row = self._row(now, part.key.component, now.key, heading)
        row.edits.append(edit)
        return row

    def _add_thing(self, edit: Edit, thing: Part) -> Row | None:
        """Tell of a thing that came or went: by its name, or else by its words."""
        values = [value for value in edit.own_values if thing in (value, *value.ancestors)]
        if thing.parent and thing.parent.id == COLUMNS and thing.text:
            heading = Heading(thing.text, (self._labels.place(thing),))
            return self._told_as(edit, thing, heading)
        if not (thing.name in values or thing is card_of(thing)):
            if not (lines := list(self._lines_of_values(edit, thing, values))):
                return None
            row = self._row_of(edit, thing)
            row.lines += lines
            return row
        row = self._told_as(edit, thing, self._labels.heading(thing))
        # A removed thing needs its words only if it has no name to be found by.
        if edit.kind == "new" or not thing.name:
            fields = (
                self._labeled(value) for value in values if value is not thing.name and _prints(value, edit)
            )
            summary = opening(" · ".join(fields), _LONGEST_SUMMARY)
            row.lines += [Line(thing.key, **{"new" if edit.new else "old": summary})] if summary else []
        return row

    def _told_as(self, edit: Edit, thing: Part, heading: Heading) -> Row:
        """Return the row that says that a thing is new or removed."""
        row = self._row((edit.kind, thing), thing.key.component, thing.key, heading, edit.kind)
        row.edits.append(edit)
        return row

    def _labeled(self, value: Part) -> str:
        label = "" if value.id == "text" else self._labels.field(value)
        return f"{label}: {value.text}" if label else value.text or ""

    def _add_move(self, subject: str, edit: Edit) -> Row:
        assert edit.old and edit.new
        was, now = self._place(edit.old), self._place(edit.new)
        key = edit.new.key
        row = self._row((key.component, was, now), key.component, key, Heading(""))
        row.heading = Heading(" · ".join(filter(None, (row.heading.subject, subject))))
        row.lines = [Line(key, "", was, now, "moved")]
        row.edits.append(edit)
        return row

    def _place(self, part: Part) -> str:
        """Name the section or item that holds `part`, as it is called today."""
        holder = named_around(part)
        return self._labels.heading(self._later.get(holder, holder)).subject

    def _lines(self, edit: Edit) -> Iterator[Line]:
        part, label = edit.part, self._labels.field(edit.part)
        if edit.kind in ("new", "removed"):
            yield from self._lines_of_values(edit, part, edit.own_values)
        elif edit.kind == "order" and edit.displaced:
            pairs = edit.displaced
            old, new = (
                "\n".join(map(_numbered, sorted(side, key=_position))) for side in zip(*pairs, strict=True)
            )
            yield Line(part.key, label, old, new, "order")
        elif edit.kind != "changed":
            yield Line(part.key, short_name(part) if edit.kind == "order" else "", note=edit.kind)
        elif is_color(part):
            yield Line(part.key, note="marking")
        elif texts := self._shown(*edit.texts):
            yield Line(part.key, label, *texts)

    def _lines_of_values(self, edit: Edit, part: Part, values: Sequence[Part]) -> Iterator[Line]:
        """Tell of values that came or went, and have no name."""
        texts = [value for value in values if _prints(value, edit)]
        if not texts and any(value.text for value in values):
            is_art = any(is_picture(value.text or "") for value in values)
            yield Line(part.key, note="art" if is_art else "layout")
        joined = " · ".join(value.text or "" for value in texts)
        if joined and (shown := self._shown(*(("", joined) if edit.new else (joined, "")))):
            yield Line(part.key, self._labels.field(part), *shown)

    def _shown(self, old: str, new: str) -> tuple[str, str] | None:
        """Return what to show of two texts, or None if they differ only in sentences that moved."""
        gone, come = changed_sentences(old, new)
        is_short = max(len(plain(old)), len(plain(new))) <= _LONG_TEXT
        if sorted(gone) == sorted(come) or (is_short and self._moved.isdisjoint((*gone, *come))):
            return old, new
        texts = excerpt(old, set(gone) - self._moved), excerpt(new, set(come) - self._moved)
        return texts if any(texts) else None


def _has_too_many_rows(changes: Changes) -> bool:
    cards = {card.id for edit in changes.edits if not edit.causes and (card := card_of(edit.part))}
    return is_replaced_whole(changes) and len(cards) > _MOST_ROWS_OF_A_WHOLE_DECK


def _prints(value: Part, edit: Edit) -> bool:
    return is_text(value) and value not in edit.unprinted


def _is_renaming(edit: Edit) -> bool:
    owner = owner_of(edit.part)
    is_wordy = all(
        has_words(text) and len(plain(text)) <= _LONG_TEXT and text[-1] not in "?," for text in edit.texts
    )
    return (
        edit.kind == "changed" and owner.name is edit.part and is_wordy and len({*map(plain, edit.texts)}) > 1
    )


def _things_in(part: Part, values: set[Part]) -> Iterator[Part]:
    """Yield what a player sees come or go with `part`. A list that has no name is told item by item."""
    if values.isdisjoint(part.values()):
        return
    holds_items = any(inner.is_item for inner in part.walk() if inner is not part)
    if part.name in values or part is card_of(part) or not holds_items:
        yield part
    else:
        for child in part.children:
            yield from _things_in(child, values)


def _moved_sentences(edits: Sequence[Edit]) -> dict[str, tuple[Part, Part]]:
    """Find the sentences that left one value of a document and came to another, with those two values."""
    gone: dict[str, list[Part]] = defaultdict(list)
    come: dict[str, list[Part]] = defaultdict(list)
    later = {edit.old: edit.new for edit in edits}
    for edit in edits:
        if edit.kind == "changed" and edit.old and edit.new:
            for found, part, own in zip(
                (gone, come), (edit.old, edit.new), changed_sentences(*edit.texts), strict=True
            ):
                for sentence in own:
                    found[sentence].append(part)
        for value in edit.own_values if edit.kind in ("new", "removed") else ():
            # The fields of a thing with a name come and go with it.
            for sentence in sentences(value.text or "") if not owner_of(value).name else ():
                (come if edit.new else gone)[sentence].append(value)
    return {
        sentence: (was[0], come[sentence][0])
        for sentence, was in gone.items()
        if len(was) == len(come[sentence]) == 1
        and sentence.endswith((".", "!", "?", "。"))
        and later.get(was[0]) is not come[sentence][0]
    }


def _position(item: Part) -> int:
    return item.ancestors[0].items.index(item) + 1


def _numbered(item: Part) -> str:
    return f"{{{_position(item)}}}. {short_name(item)}"
