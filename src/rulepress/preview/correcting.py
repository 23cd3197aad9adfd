"""Read, save and restore single values for the preview's panel. Every write goes through `edit`."""

import secrets
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from rulepress.edit.correct import CorrectionError, Corrector, StaleError, Undo, Written, undo
from rulepress.localize.localized import languages_of, open_catalog
from rulepress.localize.plurals import plurals_for
from rulepress.localize.references import References
from rulepress.localize.resolver import Resolver
from rulepress.localize.translations import review
from rulepress.model import markup
from rulepress.model.content import MARKUP_KINDS
from rulepress.model.inline_parser import plain
from rulepress.model.keys import TERMS, TOOL_WORDS, Key
from rulepress.model.problems import ProblemError, UsageError, collecting
from rulepress.preview.request_fields import field_of
from rulepress.preview.watch import Watcher
from rulepress.read.project import Project
from rulepress.web.assets import Json
from rulepress.web.names import language_name

_UNDOS_KEPT = 100
_LONGEST_EXCERPT = 120
_TOOL_WORDS = (
    "These words are not the game's: Rulepress prints them itself. "
    "A language's catalog can give them another wording."
)
_UNREADABLE = "The game cannot be read until this is mended:"


class _Reading:
    """One game's sources, as they were at one `source_version` of the watcher."""

    def __init__(self, project: Project, game: str) -> None:
        self.corrector = Corrector(project, game)
        self.game = self.corrector.game
        self._values = {value.key: value for value in self.game.quotable_values()}
        self._project = project
        self._references = References(self.game)
        language = self.game.language
        self.original = Resolver(self.game, self._references, language, {}, plurals_for(language, 0))
        self._translators: tuple[int, dict[str, Resolver]] | None = None

    def translators(self, version: int) -> dict[str, Resolver]:
        """Return a resolver for each readable catalog, as it is at one `version` of the watcher."""
        game, references, latest = self.game, self._references, self._translators
        if not latest or latest[0] != version:
            found = {}
            for language in languages_of(game.folder, game.language)[1:]:
                # A broken catalog is among the preview's problems.
                with collecting([]):
                    catalog = open_catalog(self._project, game, language)
                    good = review(catalog, game, references).good
                    found[language] = Resolver(game, references, language, good, catalog.plurals)
            self._translators = latest = version, found
        return latest[1]

    def words(self, key: Key, resolver: Resolver) -> str:
        """Return a value as it reads in the resolver's language, or "" if it is no text or figure."""
        if key not in self._values:
            return ""
        value = resolver.resolve(self._values[key])
        return plain(value.text) if value.kind in MARKUP_KINDS else value.text

    def name(self, key: Key, resolver: Resolver) -> str:
        """Name a value by the nearest title or name above it, as in “Well · text”."""
        for holder in key.parents:
            if title := self.words(holder / "title", resolver) or self.words(holder / "name", resolver):
                first, *inner = key.relative_to(holder).steps
                return " · ".join((title, first, *inner[-2:]))
        return " · ".join(key.steps)

    def link(self, key: Key, resolver: Resolver) -> Json:
        excerpt = self.words(key, resolver)[:_LONGEST_EXCERPT]
        return {"key": str(key), "name": self.name(key, resolver), "text": excerpt}

    def labels(self, key: Key, related: Mapping[str, Sequence[Key]], resolver: Resolver) -> Json:
        """Return a value's name, and links to the values that it is tied to, in the resolver's language."""
        links = {name: [self.link(other, resolver) for other in keys] for name, keys in related.items()}
        return {"name": self.name(key, resolver), "related": links}

    def quoted_in(self, key: Key) -> list[Key]:
        """List the values and terms that a value's tokens name."""
        value = self._values.get(key)
        tokens = markup.tokens(value.text) if value and value.kind in MARKUP_KINDS else []
        references = [token.reference for token in tokens if token.reference]
        return list(dict.fromkeys((*references, *(TERMS / token.term for token in tokens if token.term))))


class SourceEditor:
    """The reader and writer of sources for the panel. It never waits for typesetting.

    Its methods raise UsageError, with a sentence for the user.
    """

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._project = watcher.project
        self._writing = threading.Lock()
        self._latest: tuple[int, str, _Reading] | None = None
        self._undos: dict[str, Undo] = {}

    def value(self, game: str, key: Key) -> Json:
        """Return a value as it is written, its place, and the values that it is tied to.

        `labels` has the name and those links again in each translation, to match the picture beside them.
        """
        if key.is_under(TOOL_WORDS):
            return {"key": str(key), "name": "Rulepress's own words", "refusal": _TOOL_WORDS, "related": {}}
        with _refusing():
            reading = self._reading(game)
            written = reading.corrector.find(key)
            related = {
                "forms": [form for form in written.forms if form != written.key],
                "quotes": reading.quoted_in(written.key),
                "shared": written.shared,
                "quotedBy": written.quoted_by,
            }
            return {
                "key": str(written.key),
                "text": written.text,
                "kind": written.kind,
                "language": reading.game.language,
                "place": self._place(written),
                "refusal": written.refusal,
                **reading.labels(written.key, related, reading.original),
                "labels": {
                    language: reading.labels(written.key, related, resolver)
                    for language, resolver in reading.translators(self._watcher.version).items()
                },
            }

    def translations(self, game: str, key: Key) -> list[Json]:
        """Return the entry that translates a value, and its state, in each language that has one."""
        with _refusing():
            source = self._reading(game).game
        key = key.start(2) if key.is_under(TERMS) else key
        found = []
        for language in languages_of(source.folder, source.language)[1:]:
            # A broken catalog is among the preview's problems.
            with collecting([]):
                reviewed = review(open_catalog(self._project, source, language), source)
                found += [
                    {
                        "language": language,
                        "name": language_name(language),
                        "entry": str(unit.message.key),
                        "state": reviewed.states[unit.message.key],
                    }
                    for unit in reviewed.units
                    if any(message.key == key for message in unit.messages)
                ]
        return found

    def save(self, request: Json) -> Json:
        """Rewrite one value, or report a conflict if it no longer says what the page has seen."""
        game, key, text, seen = (field_of(request, name, str) for name in ("game", "key", "text", "seen"))
        with self._writing, _refusing():
            corrector = Corrector(self._project, self._project.game_names([game])[0])
            try:
                correction = corrector.save(Key.parse(key), text, seen=seen)
            except StaleError as error:
                # A value that is gone has no other version to show.
                if not error.text:
                    raise
                return {"conflict": True, "text": error.text}
            # A ticket from before the server was started again must name no other edit.
            ticket = secrets.token_hex(8)
            self._undos = dict([*self._undos.items(), (ticket, correction.undo)][-_UNDOS_KEPT:])
        # The page asks for the new picture at once, before the watch could notice.
        self._watcher.count()
        return {"key": str(correction.key), "text": correction.text, "ticket": ticket}

    def undo(self, request: Json) -> Json:
        """Take back the save that gave this ticket. The game need not be readable."""
        ticket = field_of(request, "ticket", str)
        with self._writing, _refusing():
            if ticket not in self._undos:
                raise UsageError("This edit is too old to undo, or the preview was started again since.")
            undo(self._project, self._undos[ticket])
            del self._undos[ticket]
        self._watcher.count()
        return {}

    def _reading(self, game: str) -> _Reading:
        version, latest = self._watcher.source_version, self._latest
        if not latest or latest[:2] != (version, game):
            reading = _Reading(self._project, self._project.game_names([game])[0])
            self._latest = latest = version, game, reading
        return latest[2]

    def _place(self, written: Written) -> str:
        path, root = Path(written.place.path), self._project.root
        name = path.relative_to(root).as_posix() if path.is_relative_to(root) else written.place.path
        return name and f"{name}, {f'cell {written.cell}' if written.cell else f'line {written.place.line}'}"


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except CorrectionError as error:
        raise UsageError(str(error)) from None
    except ProblemError as error:
        raise UsageError(f"{_UNREADABLE}\n{error}") from None
