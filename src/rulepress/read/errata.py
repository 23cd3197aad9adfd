"""Read a game's errata.yaml: what the author says about each revision, and about the changes since."""

from pathlib import Path
from typing import NamedTuple

from rulepress.formats.nodes import Node
from rulepress.formats.yamlfile import read_yaml
from rulepress.model.content import Fields
from rulepress.model.keys import ERRATA, Key
from rulepress.model.problems import Place
from rulepress.read.components.common import GameContext
from rulepress.read.settings import Settings
from rulepress.read.shapes import TEXT

_DESCRIPTION = "description"
# Texts for the errata sheet since a revision: one in place of its subtitle, and one below its tables.
_WORDING = ("subtitle", "postscript")
MINOR = "minor"


class ErrataNotes(NamedTuple):
    """The content of errata.yaml, by revision: reasons, a description, the sheet's wording, minor keys."""

    reasons: Fields
    descriptions: Fields
    wording: Fields
    minor_changes: dict[str, dict[Key, Place]]


def notes_path(folder: Path) -> Path:
    return folder / "errata.yaml"


def read_errata_notes(context: GameContext) -> ErrataNotes:
    path = context.project.own(notes_path(context.folder))
    root = read_yaml(path, context.problems) if path.exists() else None
    revisions = Settings(root or Node("", Place(str(path))), None, context.problems)
    notes = ErrataNotes({}, {}, {}, {})
    for name in revisions.nodes:
        section = revisions.section(name)
        # A document may have one of these names, and then the line is a reason for it.
        own = {word for word in (_DESCRIPTION, *_WORDING, MINOR) if word not in context.documents}
        if MINOR in own:
            places = [node.place for node in section.items(MINOR)]
            keys = map(Key.parse, section.each(MINOR, str.strip))
            notes.minor_changes[name] = dict(zip(keys, places, strict=False))
            section.nodes = {key: node for key, node in section.nodes.items() if key != MINOR}
        reasons = context.values_by_name(section, TEXT, ERRATA / name)
        if _DESCRIPTION in own and _DESCRIPTION in reasons:
            notes.descriptions[name] = reasons.pop(_DESCRIPTION)
        notes.wording[name] = {word: reasons.pop(word) for word in _WORDING if word in own & reasons.keys()}
        notes.reasons[name] = reasons
    return notes
