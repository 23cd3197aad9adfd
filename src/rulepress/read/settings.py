"""Reading a mapping of settings, with a problem for each wrong one."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from rulepress.model.names import NAME_RULE, is_name
from rulepress.model.nodes import Node
from rulepress.model.options import DEFAULT_MARGIN, MAX_MARGIN, Printer
from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.model.sizes import parse_number, parse_offset
from rulepress.read.project import SETTINGS_FILE, Project

T = TypeVar("T")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
FORMAT = 1


class Settings:
    """A wrong setting is reported and read as its default, so that one run finds them all."""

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

    def report(self, place: Place, message: str, hint: str = "") -> None:
        self._problems.append(Problem(place, message, hint))

    def node(self, key: str) -> Node | None:
        node = self.nodes.get(key)
        return node if node and node.value != "" else None

    def place_of(self, key: str) -> Place:
        return self.nodes[key].place if key in self.nodes else self.place

    def require(self, key: str, example: str) -> bool:
        if not self.node(key):
            self.report(self.place, f"“{key}” is missing", f"Add a line such as `{key}: {example}`.")
        return self.node(key) is not None

    def section(self, key: str, allowed: Collection[str] | None = None) -> "Settings":
        return Settings(self.nodes.get(key, Node("", self.place)), allowed, self._problems)

    def get(self, key: str, parse: Callable[[str], T], default: T) -> T:
        """The setting as `parse` reads it; `parse` raises ValueError with the message."""
        node = self.node(key)
        return default if node is None else next(iter(self._parsed(key, node, parse)), default)

    def each(self, key: str, parse: Callable[[str], T]) -> tuple[T, ...]:
        """A list of values; a single one needs no brackets."""
        return tuple(value for node in self.items(key) for value in self._parsed(key, node, parse))

    def items(self, key: str) -> list[Node]:
        node = self.node(key)
        return [] if node is None else node.value if isinstance(node.value, list) else [node]

    def check_format(self) -> None:
        if (found := self.get("format", str, "1")) != str(FORMAT):
            message = f"this file has format {found}, and this Rulepress reads format {FORMAT}"
            raise ProblemError(Problem(self.place_of("format"), message, "Upgrade Rulepress."))

    def _parsed(self, key: str, node: Node, parse: Callable[[str], T]) -> list[T]:
        try:
            if not isinstance(node.value, str):
                raise ValueError("expected a single value")
            return [parse(node.value)]
        except ValueError as error:
            self.report(node.place, f"{key}: {error}")
            return []


def flag(text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise ValueError(f"expected true or false, not “{text}”")
    return _FLAGS[text.lower()]


def name(text: str) -> str:
    if not is_name(text):
        raise ValueError(f"“{text}” cannot be a name. {NAME_RULE}")
    return text


def one_of(choices: Sequence[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text not in choices:
            raise ValueError(f"“{text}” is not known. {suggestion(text, choices)}")
        return text

    return parse


def number(low: float, high: float) -> Callable[[str], float]:
    return lambda text: parse_number(text, low, high)


def whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        value = parse_number(text, low, high)
        if not value.is_integer():
            raise ValueError(f"expected a whole number, not “{text}”")
        return int(value)

    return parse


def read_printer(project: Project) -> Printer:
    """The printer's settings from rulepress.yaml. Raises ProblemError."""
    path = project.home / SETTINGS_FILE
    if not path.exists():
        return Printer()
    from rulepress.read.yamlfile import read_yaml

    problems: list[Problem] = []
    node = read_yaml(Project(project.home, project.home).own(path), problems) or Node("", Place(str(path)))
    settings = Settings(node, ("format", "margin", "back-offset"), problems)
    settings.check_format()
    printer = Printer(
        settings.get("margin", number(0, MAX_MARGIN), DEFAULT_MARGIN),
        settings.get("back-offset", parse_offset, (0.0, 0.0)),
    )
    if errors := [problem for problem in problems if not problem.warning]:
        raise ProblemError(*errors)
    return printer
