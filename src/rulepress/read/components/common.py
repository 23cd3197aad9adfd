"""Define what the readers of all components share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rulepress.formats.nodes import Node
from rulepress.model.components import Component
from rulepress.model.content import Fields
from rulepress.model.keys import Key
from rulepress.model.markings import ReleasedTypes
from rulepress.model.problems import Place, Problem, collecting, suggestion
from rulepress.model.theme import Theme
from rulepress.read.parsers import NAME, STRING
from rulepress.read.pictures import Pictures, existing_file
from rulepress.read.project import Project
from rulepress.read.records import RecordReader
from rulepress.read.settings import ListSetting, PrintedSetting, Setting, Settings, SettingsTable
from rulepress.read.shapes import COLOR, IMAGE, TEXT, Shape, ShapeReader
from rulepress.read.theme import DEFAULT_THEME, ThemeReader

TITLE = PrintedSetting("title", "The printed title.", TEXT)
MAIN_COLOR = PrintedSetting("color", 'A name such as red, or "#a8322d" in quotes.', COLOR)
LABELS = PrintedSetting("labels", "Texts that the template prints, by name.", TEXT, by_name=True)
PICTURES = PrintedSetting("pictures", "Pictures that the template prints, by name.", IMAGE, by_name=True)
ALLOW = ListSetting("allow", "The kinds of warning to silence, by the names that they give.", NAME)
SOURCE = Setting("source", "The file with the content.", STRING, "", example="content.yaml")
TEMPLATE = Setting("template", "NAME stands for NAME.html.j2, NAME-back.html.j2 and NAME.css.", NAME, "")


@dataclass(frozen=True)
class GameContext:
    """The parts of a game that a component's reader may use. `documents` has every entry, as it was typed."""

    project: Project
    folder: Path
    language: str
    pictures: Pictures
    shapes: ShapeReader
    records: RecordReader
    documents: dict[str, Node]
    problems: list[Problem]
    game_settings: Settings | None = None
    released: Mapping[str, ReleasedTypes] = field(default_factory=dict)
    stand_ins: Mapping[Path, Path] = field(default_factory=dict)
    # A warning for each table in the decks' sheets, or None once some deck reads or ignores it.
    unread_tables: dict[tuple[str, Place], Problem | None] = field(default_factory=dict)

    def theme(self, settings: Settings) -> Theme | None:
        """Return a component's own theme, else the game's, or None where neither names one."""
        return self._themes.chosen(settings, self._game_theme)

    def theme_or_default(self, settings: Settings) -> Theme:
        return self.theme(settings) or self._themes.named(DEFAULT_THEME, settings.place)

    @cached_property
    def _themes(self) -> ThemeReader:
        return ThemeReader(self.project, self.folder.name, self.problems)

    @cached_property
    def _game_theme(self) -> Theme | None:
        return self._themes.chosen(self.game_settings) if self.game_settings else None

    def printed_fields(self, settings: Settings, table: SettingsTable, key: Key) -> Fields:
        """Read the values of the table's printed settings, in its order."""
        fields: Fields = {}
        for setting in (setting for setting in table if isinstance(setting, PrintedSetting)):
            name = setting.name
            if setting.by_name:
                fields[name] = self.values_by_name(settings.section(name), setting.shape, key / name)
            elif node := settings.node(name):
                fields[name] = self.records.read(node, setting.shape, key / name)
        return fields

    def values_by_name(self, settings: Settings, shape: Shape, key: Key) -> Fields:
        """Read a mapping whose values all have one shape, sorted by name."""
        nodes = {name: node for name in sorted(settings.nodes) if (node := settings.node(name))}
        return {name: self.records.read(node, shape, key / name) for name, node in nodes.items()}

    def source_file(self, settings: Settings) -> Path | None:
        """Return the file that `source` names, or None with a problem."""
        if not (typed := settings.value(SOURCE)):
            return None
        place = settings.place_of(SOURCE.name)
        with collecting(self.problems):
            if path := existing_file(self.project.own(self.folder / typed.replace("\\", "/"), place)):
                return self.project.own(path, place)
            near = suggestion(typed, sorted(path.name for path in self.folder.iterdir() if path.is_file()))
            settings.report(place, f"cannot find the file “{typed}”", near)
        return None


class Entry(NamedTuple):
    """One entry under `documents`, with its printed settings read into `fields`."""

    name: str
    place: Place
    settings: Settings
    fields: Fields

    @property
    def key(self) -> Key:
        return Key((self.name,))


class ComponentReader(NamedTuple):
    """A kind's settings, and the function that gives its component, or None with a problem."""

    table: SettingsTable
    read: Callable[[Entry, GameContext], Component | None]
