"""Read and write the files under revisions/: one for each release. Only a new language may join one."""

import datetime
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from rulepress.formats.yamlfile import read_yaml
from rulepress.model import markup
from rulepress.model.game import Game
from rulepress.model.keys import Key
from rulepress.model.problems import Problem, ProblemError, has_errors
from rulepress.read.parsers import whole
from rulepress.read.project import Project
from rulepress.read.settings import FORMAT_VERSION, Settings
from rulepress.revisions.format1 import COUNT, CardRecord, DocumentRecord, Snapshot, spelled

_HEADER = "# What this revision printed. Written by `rulepress release`: keep it, and do not edit it.\n"


@dataclass(frozen=True)
class Revision:
    """One release of a game. `sequence` orders the revisions, whatever their names.

    `looks` has the files that shaped each component, `markings` the colors and symbols of each deck, and
    `icon_drawings` the SVG of the terms' icons, by digest. A file may lack any of the three.
    """

    name: str
    sequence: int
    date: datetime.date
    languages: dict[str, Snapshot]
    looks: dict[str, dict[str, str]] = field(default_factory=dict)
    markings: dict[str, dict[Key, str]] = field(default_factory=dict)
    icon_drawings: dict[str, str] = field(default_factory=dict)


def revision_path(game: Game, name: str) -> Path:
    return game.folder / "revisions" / f"{name}.yaml"


def read_revisions(project: Project, folder: Path) -> list[Revision]:
    """Read a game folder's revisions, oldest first. Raises ProblemError."""
    problems: list[Problem] = []
    revisions = []
    for path in sorted(folder.glob("revisions/[!.]*.yaml")):
        if not is_abandoned(path) and (root := read_yaml(project.own(path), problems)):
            revisions.append(_revision(path.stem, Settings(root, None, problems)))
    if has_errors(problems):
        raise ProblemError(*problems)
    return sorted(revisions, key=lambda revision: (revision.sequence, revision.date, revision.name))


def is_abandoned(path: Path) -> bool:
    """Tell whether this is the empty file that a killed release of an earlier Rulepress left."""
    return path.is_file() and not path.stat().st_size


def _revision(name: str, settings: Settings) -> Revision:
    settings.check_format()
    for key, example in (("sequence", "1"), ("date", "2026-01-31"), ("languages", "{}")):
        settings.require(key, example)
    icons = _texts(settings.section("icons"))
    languages, looks = settings.section("languages"), settings.section("looks")
    markings, drawings = settings.section("markings"), settings.section("icon-drawings")
    return Revision(
        name,
        settings.get("sequence", whole(1, 10**6), 1),
        settings.get("date", datetime.date.fromisoformat, datetime.date.min),
        {code: Snapshot(_documents(languages.section(code)), icons) for code in languages.nodes},
        {name: _texts(looks.section(name)) for name in looks.nodes},
        {name: _values(markings.section(name)) for name in markings.nodes},
        {digest: drawings.get(digest, str, "") for digest in drawings.nodes},
    )


def _documents(documents: Settings) -> dict[str, DocumentRecord]:
    records = {}
    for name in documents.nodes:
        document = documents.section(name, ("title", "look", "values", "cards"))
        listed = document.section("cards")
        cards = {}
        for card_id in listed.nodes:
            card = listed.section(card_id)
            values = _values(card)
            values.pop(COUNT, None)
            cards[card_id] = CardRecord(card.get("count", whole(1, 10**6), 1), values)
        values = _values(document.section("values"))
        records[name] = DocumentRecord(
            document.get("title", _markup, ""), values, document.get("look", str, ""), cards
        )
    return records


def _texts(settings: Settings) -> dict[str, str]:
    return {key: settings.get(key, _markup, "") for key in settings.nodes}


def _values(settings: Settings) -> dict[Key, str]:
    return {Key.parse(key): text for key, text in _texts(settings).items()}


def _markup(text: str) -> str:
    if any(markup.PLACEHOLDER.fullmatch(token.figure) for token in markup.tokens(text)):
        raise ValueError("a recorded text has figures, and no placeholders")
    return text


def dump(revision: Revision) -> bytes:
    """Return the contents of a revision's YAML file."""

    def document(record: DocumentRecord) -> dict[str, object]:
        cards = {
            card_id: ({"count": card.copies} if card.copies != 1 else {}) | spelled(card.values)
            for card_id, card in record.cards.items()
        }
        data: dict[str, object] = {
            "title": record.title,
            "look": record.look,
            "values": spelled(record.values),
        }
        return data | {"cards": cards} if cards else data

    data = {
        "format": FORMAT_VERSION,
        "sequence": revision.sequence,
        "date": revision.date,
        # A language that joined later may know a term by another id.
        "icons": {term: icon for it in revision.languages.values() for term, icon in it.icons.items()},
        "looks": revision.looks,
        "markings": {name: spelled(markings) for name, markings in revision.markings.items()},
        "languages": {
            code: {name: document(record) for name, record in snapshot.documents.items()}
            for code, snapshot in revision.languages.items()
        },
        "icon-drawings": revision.icon_drawings,
    }
    return (
        _HEADER + yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)
    ).encode()


class _Dumper(yaml.SafeDumper):
    """A YAML writer that quotes every text that is more than a word, and writes no aliases."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        bare = text.replace("/", "").replace("-", "").isalnum()
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if bare else '"')


_Dumper.add_representer(str, _Dumper.represent_text)
