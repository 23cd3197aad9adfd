"""Follow the changes since a revision, one release at a time, and drop those that the author calls minor."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulepress.model import markup
from rulepress.model.content import Value, values_in
from rulepress.model.game import Game
from rulepress.model.keys import TERMS, Key
from rulepress.model.problems import Problem
from rulepress.revisions.changes import Changes, card_of, is_count, shows
from rulepress.revisions.edits import Edit
from rulepress.revisions.highlight import changed_sentences, sentences
from rulepress.revisions.labels import is_text
from rulepress.revisions.matching import likeness_of
from rulepress.revisions.parts import Part, PrintedCopy

# A minor edit changes no meaning, so a text with the same figures needs to keep only this part of its words.
_REWORDED = 0.3
_UNDONE = Edit("removed", None, None)


class Step(NamedTuple):
    """The changes from one revision to the next, or to today's sources.

    `minor` has the keys that are marked under the `spanned` revisions: this one, and those that follow it
    without this language.
    """

    revision: str
    changes: dict[str, Changes]
    minor: Collection[Key]
    spanned: Sequence[str]

    def corrections(self, component: str) -> list[Edit]:
        """List the component's edits that are not minor."""
        edits = self.changes[component].edits if component in self.changes else []
        return [edit for edit in edits if not self._is_minor(edit)]

    def serious_causes(self, edit: Edit) -> list[Key]:
        """List the edit's causes that are not minor. A quoted figure is minor only by its whole key."""
        old, new = edit.texts
        is_figure = _figures(old) != _figures(new)
        return [cause for cause in edit.causes if not self._covers(cause, is_figure=is_figure)]

    def _is_minor(self, edit: Edit) -> bool:
        """Tell whether the author marked an edit as minor, or all its causes.

        A key covers all below it, except a changed figure, which needs its whole key.
        """
        if edit.part.key in self.minor:
            return True
        # A document's arrangement is recorded as a whole, so any minor key in it may be what changed that.
        if edit.kind == "layout" and any(key.is_under(edit.part.key) for key in self.minor):
            return True
        old, new = edit.texts
        has_new_figure = edit.kind == "changed" and is_text(edit.part) and _figures(old) != _figures(new)
        if edit.causes and not self.serious_causes(edit):
            return True
        if any(edit.is_under(key) for key in self.minor):
            # A text without an id has another key after any edit, even one of a typed figure alone.
            is_same_value = (edit.old and edit.old.key == edit.part.key) or _is_of_figures(edit)
            return not (has_new_figure and is_same_value)
        # What came, went or changed places may be named piece by piece.
        parts = [now for _, now in edit.displaced] if edit.kind == "order" else edit.own_values
        return edit.kind in ("new", "removed", "order") and all(self._covers(part.key) for part in parts)

    def _covers(self, key: Key, *, is_figure: bool = False) -> bool:
        needs_whole_key = is_figure and not key.is_under(TERMS)
        return key in self.minor if needs_whole_key else any(key.is_under(outer) for outer in self.minor)


def _figures(text: str) -> Counter[str]:
    """Count the figures in a text, whether in braces or typed as plain digits."""
    words = markup.map_tokens(text, lambda token: f" {token.figure} ")
    return Counter("".join(char if char.isdigit() else " " for char in words).split())


def without_minor(changes: Changes, steps: Sequence[Step], now: PrintedCopy) -> Changes:
    """Remove the minor edits from `changes`, which lead to today. `steps` cover the same span."""
    name = changes.name
    if changes.presence != "kept":
        happened = (s for s in steps if name in s.changes and s.changes[name].presence == changes.presence)
        return Changes(name) if all(Key((name,)) in step.minor for step in happened) else changes
    steps = [step for step in steps if name in step.changes]
    if any(len(step.corrections(name)) < len(step.changes[name].edits) for step in steps):
        if now.snapshot.documents[name].cards:
            changes = _corrected_cards(changes, steps, now)
        else:
            changes = replace(changes, edits=_corrected_texts(changes, steps))
    # An edit may have a minor cause beside one that is a correction.
    told = {cause for step in steps for edit in step.corrections(name) for cause in step.serious_causes(edit)}
    edits = [
        edit._replace(causes=tuple(cause for cause in edit.causes if cause in told) or edit.causes)
        for edit in changes.edits
    ]
    return replace(changes, edits=edits)


def _corrected_cards(changes: Changes, steps: Sequence[Step], now: PrintedCopy) -> Changes:
    """Keep the edits of the cards and fields that some step corrected."""
    name = changes.name
    # For each of today's cards, and under "" for the whole deck, the keys within it.
    corrected: dict[str, set[Key]] = defaultdict(set)
    today = {"": ""} | {card: card for card in now.cards(name)}
    for step in reversed(steps):
        for edit in step.corrections(name):
            if (card := _card_id(edit, step.changes[name])) in today:
                corrected[today[card]].add(_within(edit.part))
        earlier = step.changes[name].old_ids
        today = {"": ""} | {old: today[new] for new, old in earlier.items() if new in today}
    by_card: dict[str, list[Edit]] = defaultdict(list)
    edits = []
    for edit in changes.edits:
        is_kept = _within(edit.part) in corrected[_card_id(edit, changes)]
        if edit.part is card_of(edit.part) and edit.kind in ("new", "removed"):
            edits.append(edit)
        elif is_count(edit):
            is_minor = not is_kept and any(edit.part.key in step.minor for step in steps)
            edits += [] if is_minor else [edit]
        else:
            by_card[_card_id(edit, changes)].append(edit)
    for card, own in by_card.items():
        keys = {key for key in corrected[card] if key.steps != ("count",)}
        # A row without an id has another key after a rewording, and then all the card's edits are told.
        by_card[card] = [edit for edit in own if _within(edit.part) in keys] or (own if keys and card else [])
    replaced = {
        card: copies
        for card, copies in changes.replace.items()
        if by_card[card] or any(shows(now.cards(name)[card], edit) for edit in by_card[""])
    }
    uncounted = {edit.part.key.item for edit in changes.edits if is_count(edit) and edit not in edits}
    kept = {*edits, *(edit for own in by_card.values() for edit in own)}
    return replace(
        changes,
        edits=[edit for edit in changes.edits if edit in kept],
        replace=replaced,
        add={card: copies for card, copies in changes.add.items() if card not in uncounted},
        discard={
            card: copies
            for card, copies in changes.discard.items()
            if card not in map(changes.old_ids.get, uncounted)
        },
    )


def _card_id(edit: Edit, changes: Changes) -> str:
    """Return the later id of the card that an edit is on, or "" for what the deck's cards share."""
    if card := card_of(edit.new):
        return card.id
    was = card_of(edit.old)
    return next((new for new, old in changes.old_ids.items() if old == was.id), "/") if was else ""


def _within(part: Part) -> Key:
    return Key(part.key.steps[2 if card_of(part) else 1 :])


def _corrected_texts(changes: Changes, steps: Sequence[Step]) -> list[Edit]:
    """List each correction of a document as it was made, however its text was reworded or moved later."""
    name = changes.name
    done: list[Edit] = []
    # For each part at the current step: what it is in the player's copy, and where its edit is in `done`.
    owned: dict[Part, Part] = {part: part for part in steps[0].changes[name].later}
    positions: dict[Part, int] = {}
    for step in steps:
        later, told = {**_reworded(positions, step, name), **step.changes[name].later}, {}
        earlier = {now: was for was, now in later.items()}
        for edit in step.corrections(name):
            around = _with_ancestors(edit.old or earlier.get(edit.part.ancestors[0]))
            known = next((part for part in around if part in positions), None)
            if known and (edit.kind != "moved" or done[positions[known]].kind == "new"):
                done[positions[known]] = _combined(done[positions[known]], edit, later.get(known))
                continue
            # A part that is removed needs no earlier correction.
            for part in edit.own_values if edit.kind == "removed" else ():
                if part in positions:
                    done[positions[part]] = _UNDONE
            if edit.new and edit.kind in ("changed", "art", "new"):
                told[edit.new] = len(done)
            done.append(_from_owned(edit, owned))
        positions = {later[part]: index for part, index in positions.items() if part in later} | told
        owned = {later[part]: own for part, own in owned.items() if part in later}
    return list(_that_still_hold(done, changes))


def _reworded(parts: Collection[Part], step: Step, name: str) -> dict[Part, Part]:
    """Find what a minor edit made of those `parts` that it rewrote beyond recognition."""
    corrections = {edit.part for edit in step.corrections(name)}
    minor = [edit for edit in step.changes[name].edits if edit.part not in corrections]
    gone = {value for edit in minor if edit.kind == "removed" for value in edit.own_values}
    come = {value.text or "": value for edit in minor if edit.kind == "new" for value in edit.own_values}
    found = {}
    for part in parts:
        value, *others = part.values()
        if value in gone and not others and (text := _most_alike(value.text or "", list(come))):
            found[part] = come[text]
    return found


def _that_still_hold(edits: Sequence[Edit], direct: Changes) -> Iterator[Edit]:
    """Check corrections against the `direct` changes from the player's copy to today, which may undo some."""
    still_there = {part.key for part in direct.later}
    was_there = {part.key for part in direct.later.values()}
    reordered = {edit.old.key: edit for edit in direct.edits if edit.old and edit.kind in ("order", "moved")}
    for edit in (edit for edit in edits if edit.old or edit.new):
        key = edit.part.key
        if edit.kind in ("order", "moved") and edit.old and edit.old.key in still_there:
            yield from filter(None, [reordered.pop(edit.old.key, None)])
        elif edit.kind in ("changed", "art"):
            yield from [edit] if edit.old and edit.old.content != edit.part.content else []
        elif key not in (still_there if edit.kind == "removed" else was_there if edit.kind == "new" else ()):
            yield edit


def _with_ancestors(part: Part | None) -> list[Part]:
    return [part, *part.ancestors] if part else []


def _combined(first: Edit, second: Edit, successor: Part | None) -> Edit:
    """Join two corrections of one part, which has become `successor`, or None if it was removed."""
    if first.kind == "new":
        return first._replace(new=successor, displaced=())
    if all(map(_is_of_figures, (first, second))) and _figures(first.texts[0]) == _figures(second.texts[1]):
        return first._replace(new=first.old)
    causes = (*first.causes, *second.causes) if first.causes and second.causes else ()
    return Edit(second.kind, first.old, second.new, causes=tuple(dict.fromkeys(causes)))


def _is_of_figures(edit: Edit) -> bool:
    """Tell whether an edit changes only the figures of a text."""
    old, new = (re.sub(r"[0-9]+|\|[^{}]*(?=\})", "", text) for text in edit.texts)
    return edit.kind == "changed" and old == new


def _from_owned(edit: Edit, owned: dict[Part, Part]) -> Edit:
    """Word a correction's old text as the player's copy has it, if that was reworded in between."""
    own = owned.get(edit.old) if edit.old else None
    if edit.kind != "changed" or own is None or own.text == edit.texts[0]:
        return edit
    old, new = changed_sentences(*edit.texts)
    alike = [_most_alike(sentence, sentences(own.text or "")) for sentence in old]
    if not old or not all(alike):
        return edit
    was = " ".join(dict.fromkeys(alike))
    return edit._replace(old=replace(own, text=was), new=replace(edit.part, text=" ".join(new)))


def _most_alike(sentence: str, others: Sequence[str]) -> str:
    """Return the one of `others` that says the same in other words, with the same figures, or ""."""
    scored = [
        (likeness_of(other, sentence), other) for other in others if _figures(other) == _figures(sentence)
    ]
    score, best = max(scored, default=(0, ""))
    return best if score >= _REWORDED else ""


def reason_key(reason: Value) -> tuple[str, Key]:
    """Return the revision that a reason stands under, and the key that it explains."""
    return reason.key.item, reason.key.relative_to(reason.key.start(2))


def outdated_reasons(game: Game, steps: Sequence[Step]) -> Iterator[Problem]:
    """Warn about each reason whose value was corrected again later, since it may now be untrue."""
    reasons = {reason_key(reason): reason for reason in values_in(game.errata.get("reasons", {}))}
    corrected = {
        step.revision: {
            key
            for name in step.changes
            for edit in step.corrections(name)
            for key in edit.causes or [part.key for part in (edit.old, edit.new) if part]
        }
        for step in steps
    }
    names = list(corrected)
    for (revision, key), reason in reasons.items():
        explained = {path for path in corrected.get(revision, ()) if path.is_under(key)}
        for later in names[names.index(revision) + 1 :] if explained else ():
            own = [other for under, other in reasons if under == later]
            if again := [
                path
                for path in sorted(explained & corrected[later])
                if not any(path.is_under(other) for other in own)
            ]:
                message = f"this reason is for “{again[0]}”, which has changed again since revision {later}"
                hint = f"Reword or remove it, or give the new change a reason of its own under “{later}”."
                yield Problem(reason.place, message, hint, warning=True)
