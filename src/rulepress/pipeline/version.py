"""Combine a game's sources and revisions with one of its languages."""

from dataclasses import dataclass
from functools import cached_property

from rulepress.localize.localized import LocalizedGame
from rulepress.model.content import Fields, Value, text_of
from rulepress.model.game import Game
from rulepress.model.inline_parser import plain
from rulepress.model.keys import Key
from rulepress.model.markup import escape
from rulepress.model.problems import has_errors
from rulepress.pipeline.source import GameSource
from rulepress.revisions.comparison import Comparison
from rulepress.revisions.format1 import Snapshot, take_snapshot
from rulepress.revisions.stamps import card_stamps, page_stamp
from rulepress.typeset.jobs import Setup


@dataclass(frozen=True)
class LanguageVersion:
    """An immutable game in one language, with all that is needed to print it."""

    source: GameSource
    localized: LocalizedGame

    @property
    def game(self) -> Game:
        return self.localized.game

    @property
    def language(self) -> str:
        return self.localized.language

    @cached_property
    def snapshot(self) -> Snapshot:
        return take_snapshot(self.game, self.source.assets)

    @cached_property
    def comparison(self) -> Comparison:
        return Comparison(self.localized, self.snapshot, self.source.revisions)

    @cached_property
    def keys_with_read_errors(self) -> set[Key]:
        """The components, and the cards or fields in them, that were read wrongly."""
        faulty = [problem.key for problem in self.source.problems if not problem.warning]
        faulty += [value.key for value in self.game.unknown_sides()] if faulty else []
        return {key.start(depth) for key in faulty for depth in (1, 2)}

    @property
    def is_unfinished(self) -> bool:
        """Whether a missing, outdated or wrong translation would stop this language's build."""
        return has_errors(self.localized.problems(draft=False, errata=False))

    @property
    def marks(self) -> Fields:
        """The notice and the draft label, which every front and document carries."""
        draft = self.localized.word("page/draft") if self.source.draft else ""
        return {"notice": self.game.fields.get("notice", ""), "draft": draft}

    @cached_property
    def quoted_keys(self) -> set[Key]:
        """The keys of the values that another one quotes."""
        return {quote.key for value in self.game.values() for quote in value.quotes}

    def stamp(self, name: str) -> Value:
        """Return a component's revision stamp.

        Any other name, such as the errata sheet's, gets the game's.
        """
        if not self.source.revisions:
            return self.localized.word("page/unreleased")
        component = name if name in self.game.documents else None
        return page_stamp(self.comparison, component)

    def piece_stamps(self, name: str) -> dict[str, Value]:
        """Return the revision stamp of each piece, by id. A game that was never released has none."""
        return card_stamps(self.comparison, name) if self.source.revisions else {}

    def title(self, name: str) -> str:
        """Return a component's title as plain text, after the game's."""
        titles = (text_of(self.game.fields, "title"), text_of(self.game.documents[name].fields, "title"))
        return " · ".join(dict.fromkeys(plain(title) for title in titles if title))

    def update_title(self, since: str) -> str:
        """Return the title of the file that brings a revision up to date, as plain text."""
        update = self.localized.word("errata/update", revision=escape(since)).text
        return f"{plain(text_of(self.game.fields, 'title'))} · {plain(update)}"

    def setup(self, *, low_ink: bool, line_art: bool = False) -> Setup:
        """Return the settings that all typesetting jobs of this language share."""
        source, game = self.source, self.game
        return Setup(
            source.assets,
            self.localized.locale,
            low_ink or line_art,
            source.draft,
            game.pictures,
            game.icons,
            game.picture_dpi,
            game.fonts,
            keeps_pictures=line_art and not low_ink,
        )
