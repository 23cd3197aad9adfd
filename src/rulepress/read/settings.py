"""Declare settings, and read a mapping of them with a problem for each wrong one."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from rulepress.formats.nodes import Node
from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.read.parsers import STRING, Parser
from rulepress.read.shapes import Shape

T = TypeVar("T")
FORMAT_VERSION = 1


@dataclass(frozen=True)
class Setting(Generic[T]):
    """A setting with one value. One with an `example` is required.

    A setting is declared once, in a table. The reader, the JSON Schema and the docs' check all use it.
    """

    name: str
    doc: str
    parse: Parser[T]
    default: T
    example: str = ""


@dataclass(frozen=True)
class ListSetting(Generic[T]):
    """A setting with a list of values. A single one needs no brackets."""

    name: str
    doc: str
    parse: Parser[T]
    example: str = ""


@dataclass(frozen=True)
class PrintedSetting:
    """A setting whose value is printed, so it has a key. `by_name` makes it a mapping of such values."""

    name: str
    doc: str
    shape: Shape
    by_name: bool = False
    example: str = ""


@dataclass(frozen=True)
class SectionSetting:
    """A setting that holds others: those of `table`, or any. One that `is_list` holds several such groups."""

    name: str
    doc: str
    table: "SettingsTable | None" = None
    is_list: bool = False
    example: str = ""


AnySetting: TypeAlias = Setting[Any] | ListSetting[Any] | PrintedSetting | SectionSetting
SettingsTable: TypeAlias = Sequence[AnySetting]

FORMAT = Setting("format", "The version of this file's format.", STRING, "1")


class Settings:
    """A mapping of settings from a file. A wrong one is reported and read as its default."""

    def __init__(self, node: Node, allowed: Collection[str] | None, problems: list[Problem]) -> None:
        self.place = node.place
        self._problems = problems
        self.nodes = node.value if isinstance(node.value, dict) else {}
        if node.value and not isinstance(node.value, dict):
            self.report(node.place, "expected `name: value` lines here")
        for key, child in self.nodes.items():
            if allowed is not None and key not in allowed:
                self.report(
                    child.key_place or child.place, f"unknown setting “{key}”", suggestion(key, allowed)
                )

    @classmethod
    def of_table(cls, node: Node, table: SettingsTable, problems: list[Problem]) -> "Settings":
        """Wrap `node`, and report the settings that `table` lacks and the required ones that are missing."""
        settings = cls(node, [setting.name for setting in table], problems)
        if FORMAT in table:
            settings.check_format()
        for setting in table:
            if setting.example:
                settings.require(setting.name, setting.example)
        return settings

    def value(self, setting: Setting[T]) -> T:
        return self.get(setting.name, setting.parse, setting.default)

    def values(self, setting: ListSetting[T]) -> tuple[T, ...]:
        return self.each(setting.name, setting.parse)

    def group(self, setting: SectionSetting) -> "Settings":
        """Return the settings under `setting`, checked against its table if it has one."""
        if setting.table is None:
            return self.section(setting.name)
        return self.of_table(
            self.nodes.get(setting.name, Node("", self.place)), setting.table, self._problems
        )

    def groups(self, setting: SectionSetting) -> list["Settings"]:
        """Return each of the mappings that are listed under `setting`."""
        return [self.of_table(node, setting.table or (), self._problems) for node in self.items(setting.name)]

    def report(self, place: Place, message: str, hint: str = "") -> None:
        self._problems.append(Problem(place, message, hint))

    def node(self, key: str) -> Node | None:
        """Return the node of a setting, or None if it is missing or empty."""
        node = self.nodes.get(key)
        return node if node and node.value != "" else None

    def place_of(self, key: str) -> Place:
        return self.nodes[key].place if key in self.nodes else self.place

    def require(self, key: str, example: str) -> bool:
        """Tell whether a setting is given, and report it if not."""
        if not self.node(key):
            self.report(self.place, f"“{key}” is missing", f"Add a line such as `{key}: {example}`.")
        return self.node(key) is not None

    def section(self, key: str, allowed: Collection[str] | None = None) -> "Settings":
        """Return the settings under `key`, and report any that are not `allowed`."""
        return Settings(self.nodes.get(key, Node("", self.place)), allowed, self._problems)

    def get(self, key: str, parse: Callable[[str], T], default: T) -> T:
        """Return the setting as `parse` reads it; `parse` raises ValueError with the message."""
        node = self.node(key)
        return default if node is None else next(iter(self._parsed(key, node, parse)), default)

    def each(self, key: str, parse: Callable[[str], T]) -> tuple[T, ...]:
        """Parse a list of values. A single one needs no brackets."""
        return tuple(value for node in self.items(key) for value in self._parsed(key, node, parse))

    def items(self, key: str) -> list[Node]:
        """Return the nodes of a list. A single value counts as a list of one."""
        node = self.node(key)
        return [] if node is None else node.value if isinstance(node.value, list) else [node]

    def check_format(self) -> None:
        """Raise ProblemError if the file has a format that this version does not read."""
        if (found := self.value(FORMAT)) != str(FORMAT_VERSION):
            message = f"this file has format {found}, and this Rulepress reads format {FORMAT_VERSION}"
            raise ProblemError(Problem(self.place_of("format"), message, "Upgrade Rulepress."))

    def _parsed(self, key: str, node: Node, parse: Callable[[str], T]) -> list[T]:
        try:
            if not isinstance(node.value, str):
                raise ValueError("expected a single value")
            return [parse(node.value)]
        except ValueError as error:
            self.report(node.place, f"{key}: {error}")
            return []
