"""Compare a game in one language with its revisions. Stamps, errata and warnings all start here."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from rulepress.localize.localized import LocalizedGame
from rulepress.revisions.causes import TermChanges, with_causes
from rulepress.revisions.changes import Changes, compare, with_current_names
from rulepress.revisions.format1 import Snapshot
from rulepress.revisions.history import Step
from rulepress.revisions.parts import PrintedCopy, Roles
from rulepress.revisions.store import Revision


class Comparison:
    """Today's game beside the revisions that were released in its language, which `released` lists."""

    def __init__(self, localized: LocalizedGame, now: Snapshot, revisions: Sequence[Revision]) -> None:
        self.localized = localized
        self.released = [revision for revision in revisions if localized.language in revision.languages]
        self._revisions = revisions
        self._snapshot = now
        self._copies: dict[str, PrintedCopy] = {}
        self._compared: dict[tuple[PrintedCopy, PrintedCopy], tuple[list[Changes], TermChanges]] = {}

    @cached_property
    def _roles(self) -> Roles:
        return Roles(self.localized.game, (it for old in self._revisions for it in old.languages.values()))

    @cached_property
    def now(self) -> PrintedCopy:
        return PrintedCopy(self._snapshot, self._roles)

    def copy_of(self, revision: Revision) -> PrintedCopy:
        """Return what a revision printed, with its components under today's names."""
        if revision.name not in self._copies:
            snapshot = with_current_names(revision.languages[self.localized.language], self._snapshot)
            self._copies[revision.name] = PrintedCopy(snapshot, self._roles)
        return self._copies[revision.name]

    def changes_since(self, revision: Revision) -> tuple[list[Changes], TermChanges]:
        """Return each component's changes since a revision, with their causes, and those of the terms."""
        return self.between(self.copy_of(revision), self.now)

    def steps_since(self, revision: Revision) -> list[Step]:
        """Return a step for this revision, and for each later one in the language."""
        names = [old.name for old in self._revisions]
        starts = self.released[[old.name for old in self.released].index(revision.name) :]
        ends = [*(names.index(old.name) for old in starts[1:]), len(names)]
        steps = []
        for start, end, pair in zip(
            starts, ends, pairwise([*map(self.copy_of, starts), self.now]), strict=True
        ):
            # A revision that skipped this language adds its minor keys to the step that spans it.
            minor = self.localized.game.minor_changes
            spanned = names[names.index(start.name) : end]
            keys = {key for name in spanned for key in minor.get(name, ())}
            steps.append(
                Step(start.name, {item.name: item for item in self.between(*pair)[0]}, keys, spanned)
            )
        return steps

    def between(self, then: PrintedCopy, now: PrintedCopy) -> tuple[list[Changes], TermChanges]:
        """Return the changes from one printed copy to a later one."""
        if (then, now) not in self._compared:
            terms = TermChanges(then.snapshot, now.snapshot, self.localized)
            self._compared[then, now] = with_causes(compare(then, now), terms, self.localized), terms
        return self._compared[then, now]
