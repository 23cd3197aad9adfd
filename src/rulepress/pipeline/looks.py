"""Find the template files that shape each component, and compare them with those of a revision."""

from functools import cache
from typing import assert_never

from rulepress.model.ids import stable_digest
from rulepress.model.keys import Key
from rulepress.model.pieces import Design, Flow, Joined, Pieces, Printable, Printables
from rulepress.pipeline.version import LanguageVersion
from rulepress.revisions.format1 import Snapshot, take_snapshot, without_first_release_copies
from rulepress.revisions.looks import Look, find_look
from rulepress.revisions.markings import NewLook, new_markings
from rulepress.revisions.store import Revision


def look_of(version: LanguageVersion, printable: Printable) -> Look:
    """Find the template files that shape a component today."""
    assets, name = version.source.assets, printable.name
    designs = _designs(printable)
    templates = [next(file for file in design.templates if file in assets.templates) for design in designs]
    styles = [style for design in designs for style in design.styles]
    theme = version.game.documents[name].theme
    choices = {"(design)": stable_digest(sorted({*templates}), theme.data() if theme else None)}
    return find_look(assets, version.source.project.root, [*templates, *styles], choices)


def _designs(printable: Printable) -> list[Design]:
    match printable:
        case Pieces():
            return list(dict.fromkeys(side.design for side in printable.sides if side))
        case Flow():
            return [printable.side.design]
        case Joined():
            return []
        case _:
            assert_never(printable)


def new_looks(
    version: LanguageVersion, printables: Printables, revision: Revision, *, if_in_doubt: bool
) -> list[NewLook]:
    """List the components whose templates have changed since a revision, and the changed markings of others.

    The first release did not record imported stylesheets, so those count as changed only `if_in_doubt`.
    """
    then = version.comparison.copy_of(revision).snapshot
    old_names = dict(zip(then.documents, revision.languages[version.language].documents, strict=True))

    @cache
    def without_copies() -> Snapshot:
        """Take a snapshot without copied built-in templates.

        A copy of Rulepress's whole folder has the bundled games' looks, with each file twice.
        """
        return take_snapshot(version.game, without_first_release_copies(version.game, version.source.assets))

    changed: list[NewLook] = []
    for name, record in version.snapshot.documents.items():
        if name not in then.documents:
            continue
        if old_names[name] in revision.looks:
            differs = look_of(version, printables[name]).differs_from(revision.looks[old_names[name]])
        else:
            recorded = then.documents[name].look
            is_same = recorded == record.look or recorded == without_copies().documents[name].look
            differs = not is_same or (if_in_doubt and _has_imports(version, printables[name]))
        if differs:
            changed.append(NewLook(Key((name,))))
        elif isinstance(pieces := printables[name], Pieces):
            changed += new_markings(pieces, revision.markings.get(old_names[name], {}))
    return changed


def _has_imports(version: LanguageVersion, printable: Printable) -> bool:
    """Tell whether the project's own files include one that the first release did not count."""
    styles = tuple(f"/{style}" for design in _designs(printable) for style in design.styles)
    counted = (*styles, ".j2", ".svg", ".png", ".jpg", ".jpeg")
    return any(
        path.startswith("templates/") and not path.endswith(counted)
        for path in look_of(version, printable).own
    )
