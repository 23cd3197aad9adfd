"""Follow the changes since a revision, one release at a time, and drop those that the author calls minor."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rulepress.model import markup
from rulepress.model.content import Value, values_in
from rulepress.model.game import Game
from rulepress.model.keys import GAME, Key
from rulepress.model.problems import Problem
from rulepress.revisions.changes import Changes, Edit, compare, with_current_names
from rulepress.revisions.format1 import COUNT, Snapshot
from rulepress.revisions.store import Revision


class Step(NamedTuple):
    """The changes from one revision to the next, or to today's sources. `minor` has the marked keys."""

    revision: str
    changes: dict[str, Changes]
    minor: Collection[Key]

    def corrections(self, component: str) -> list[Edit]:
        """List the component's edits that are not minor."""
        edits = self.changes[component].edits if component in self.changes else []
        return [edit for edit in edits if not self._is_minor(component, edit)]

    def _is_minor(self, component: str, edit: Edit) -> bool:
        """Tell whether the author marked an edit as minor.

        A key covers all below it, except a changed figure, which needs its whole key.
        """
        paths = edit.paths(component)
        if edit.key == COUNT or not any(path.is_under(key) for path in paths for key in self.minor):
            return False
        is_same_value = edit.old and edit.new and edit.old_key == edit.key
        return not is_same_value or _figures(edit.old) == _figures(edit.new) or paths[1] in self.minor


def _figures(text: str) -> Counter[str]:
    """Count the figures in a text, whether in braces or typed as plain digits."""
    words = markup.map_tokens(text, lambda token: f" {token.figure} ")
    return Counter("".join(char if char.isdigit() else " " for char in words).split())


def steps_since(game: Game, language: str, revisions: Sequence[Revision], now: Snapshot) -> list[Step]:
    """Return one step for each of `revisions` that was released in `language`. The first of them must be."""
    starts: list[tuple[str, set[Key]]] = []
    snapshots = []
    for revision in revisions:
        if language in revision.languages:
            starts.append((revision.name, set()))
            snapshots.append(with_current_names(revision.languages[language], now))
        starts[-1][1].update(game.minor_changes.get(revision.name, ()))
    return [
        Step(name, {changes.name: changes for changes in compare(before, after)}, minor)
        for (name, minor), (before, after) in zip(starts, pairwise([*snapshots, now]), strict=True)
    ]


def without_minor(changes: Changes, steps: Sequence[Step], then: Snapshot) -> Changes:
    """Remove the minor edits from `changes`, which lead from `then` to today. `steps` cover the same span."""
    name = changes.name
    if not any(key.component == name or key.is_under(GAME) for step in steps for key in step.minor):
        return changes
    if changes.status in ("new", "removed"):
        happened = (
            step for step in steps if name in step.changes and step.changes[name].status == changes.status
        )
        return Changes(name) if all(Key((name,)) in step.minor for step in happened) else changes
    if then.documents[name].cards:
        kept = _corrected_cards(changes, steps)
    else:
        kept = replace(changes, edits=_corrected_texts(name, steps, then))
    return replace(kept, status="changed" if kept.edits or kept.reprints or kept.discard else "same")


def _corrected_cards(changes: Changes, steps: Sequence[Step]) -> Changes:
    name = changes.name
    # The keys that some step corrected: for each of today's cards, and under "" for the whole deck.
    corrected: dict[str, set[Key]] = {"": set()}
    today = {card: card for card in changes.old_ids}
    for step in reversed([step for step in steps if name in step.changes]):
        edits = [edit for edit in step.corrections(name) if edit.key != COUNT]
        shared = {edit.key for edit in edits if not (edit.old_card or edit.new_card)}
        corrected[""] |= shared
        for card in step.changes[name].replace.keys() & today.keys() if shared else ():
            corrected.setdefault(today[card], set())
        for edit in (edit for edit in edits if edit.new_card in today):
            corrected.setdefault(today[edit.new_card], set()).add(edit.key)
        today = {old: today[new] for new, old in step.changes[name].old_ids.items() if new in today}

    def is_kept(edit: Edit) -> bool:
        is_added_or_removed = bool(edit.old_card) != bool(edit.new_card)
        return is_added_or_removed or edit.key == COUNT or edit.key in corrected.get(edit.new_card, ())

    replaced = {card: copies for card, copies in changes.replace.items() if card in corrected}
    return replace(changes, edits=list(filter(is_kept, changes.edits)), replace=replaced)


def _corrected_texts(name: str, steps: Sequence[Step], then: Snapshot) -> list[Edit]:
    """List each correction as it was made, however its text was reworded or moved later."""
    owned = then.documents[name].values
    edits: dict[Key, Edit] = {}
    for edit in (edit for step in steps for edit in step.corrections(name)):
        earlier = edits.pop(edit.old_key or edit.key, None)
        old = earlier.old if earlier else owned.get(edit.old_key, edit.old)
        if edit.note or old != edit.new:
            edits[edit.key] = edit if edit.note else edit._replace(old=old)
    return list(edits.values())


def reason_key(reason: Value) -> tuple[str, Key]:
    """Return the revision that a reason stands under, and the key that it explains."""
    return reason.key.item, reason.key.relative_to(reason.key.start(2))


def outdated_reasons(game: Game, steps: Sequence[Step]) -> Iterator[Problem]:
    """Warn about each reason whose value was corrected again later, since it may now be untrue."""
    reasons = {reason_key(reason): reason for reason in values_in(game.errata.get("reasons", {}))}
    corrected = {
        step.revision: {
            path for name in step.changes for edit in step.corrections(name) for path in edit.paths(name)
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
