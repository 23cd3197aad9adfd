"""What an owner of an earlier revision must print, and the summary of it for the author."""

from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple

from rulepress.model import markup
from rulepress.model.flow import FlowDocument
from rulepress.model.problems import UsageError, suggestion
from rulepress.pipeline.version import LanguageVersion
from rulepress.revisions.changes import Changes, compare, with_current_names
from rulepress.revisions.errata import ErrataSheet


class Errata(NamedTuple):
    """What an owner must print: a sheet, if there is anything to tell, and copies by deck and card."""

    sheet: FlowDocument | None
    reprints: dict[str, dict[str, int]]
    summary: list[str]


def find_errata(version: LanguageVersion, since: str, *, reprint_templates: bool) -> Errata:
    """Raises UsageError for a revision that was never recorded."""
    names = [revision.name for revision in version.source.revisions]
    game, language = version.game.name, version.language
    if since not in names:
        hint = suggestion("", names) or f"Record one with `rulepress release {game} REVISION`."
        raise UsageError(f"{game} has no revision “{since}”. {hint}")
    then = version.source.revisions[names.index(since)].languages.get(language)
    if then is None:
        return Errata(None, {}, [f"{game} [{language}]: revision {since} was not released in this language."])
    then = with_current_names(then, version.snapshot)
    changes = compare(then, version.snapshot, reprint_templates=reprint_templates)
    lines = [line for item in changes for line in _summary(item, reprint_templates)]
    if all(item.status == "same" for item in changes):
        return Errata(
            None, {}, [f"{game} [{language}]: no changes since {since}, so nothing to print.", *lines]
        )
    sheet = ErrataSheet(version.localized, then, version.snapshot, names[names.index(since) :]).document(
        changes
    )
    return Errata(
        sheet, {item.name: item.reprints for item in changes}, [f"{game} [{language}] since {since}:", *lines]
    )


def _with_copies(card: str, copies: int) -> str:
    return card if copies == 1 else f"{card} ({copies} copies)"


def _summary(item: Changes, reprint_templates: bool) -> Iterator[str]:
    if item.status != "same":
        actions = [
            f"{action} {', '.join(starmap(_with_copies, cards.items()))}"
            for action, cards in (("replace", item.replace), ("add", item.add), ("throw away", item.discard))
            if cards
        ]
        whole = {"changed": "print again", "new": "new", "removed": "no longer used"}[item.status]
        yield f"  {item.name}: {'; '.join(actions) or whole}"
    for edit in item.edits:
        where = "/".join(filter(None, (edit.new_card or edit.old_card, "" if edit.note else edit.key)))
        change = (
            f"the {edit.note} changed"
            if edit.note
            else " => ".join(markup.plain(text) or "(none)" for text in (edit.old, edit.new))
        )
        yield f"    {where}: {change}" if where else f"    {change}"
    if item.look_changed and not reprint_templates:
        yield f"  {item.name}: a template changed. That reprints nothing, unless you add --reprint-templates."
