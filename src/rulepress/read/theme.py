"""Read a theme: a built-in one, a file of the project, or changes to either in game.yaml."""

import re
from dataclasses import replace
from pathlib import Path

from rulepress.formats.nodes import Node
from rulepress.formats.yamlfile import read_yaml
from rulepress.model.content import FontChoice
from rulepress.model.problems import Place, Problem, collecting, suggestion
from rulepress.model.theme import Theme
from rulepress.read.colors import parse_color
from rulepress.read.parsers import FLAG, NAME, Parser, one_of
from rulepress.read.project import BUILT_IN, Project
from rulepress.read.settings import SectionSetting, Setting, Settings

DEFAULT_THEME = "parchment"
_BUILT_IN_FOLDER = BUILT_IN / "templates" / "library" / "themes"
_COLOR_ROLES = ("paper", "ink", "muted", "tint", "border", "metal", "accent")
_FONT_ROLES = ("title", "text", "label")
_NO_THEME = Theme("", {}, {}, {}, "", "", "")

THEME = Setting(
    "theme",
    "parchment, modern, night, plain or a theme of the project; or a `base` with changes.",
    Parser(str, {"type": ["string", "object"]}),
    "",
)
BASE = Setting("base", "The theme that supplies what this one leaves out.", NAME, "")
PALETTE = SectionSetting("palette", "Colors by role.")
COLORS = SectionSetting("colors", "The colors that types get, by name.")
FONTS = SectionSetting("fonts", "Font families by role.")
FRAME = Setting("frame", "The card's frame.", one_of(("brass", "plain", "deco")), "")
ORNAMENT = Setting(
    "ornament", "The pattern of colored fields.", one_of(("rays", "dots", "stars", "none")), ""
)
BACK = Setting("back", "The drawing on a simple back.", one_of(("rosette", "rings", "compass", "none")), "")
LINE_ART = Setting("line-art", "true prints lines on white paper, with no colors for types.", FLAG, False)
THEME_SETTINGS = (BASE, PALETTE, COLORS, FONTS, FRAME, ORNAMENT, BACK, LINE_ART)


class ThemeReader:
    """A reader of one game's themes. A project's file adjusts a built-in theme of the same name."""

    def __init__(self, project: Project, game: str, problems: list[Problem]) -> None:
        self._project = project
        self._problems = problems
        templates = project.root / "templates"
        self._folders = (templates / game / "themes", templates / "themes", _BUILT_IN_FOLDER)
        self._by_file: dict[Path, Theme] = {}

    def chosen(self, settings: Settings, inherited: Theme | None = None) -> Theme | None:
        """Return the theme that these settings ask for. Changes with no `base` apply to `inherited`."""
        node = settings.node(THEME.name)
        if node is None:
            return inherited
        if isinstance(node.value, str):
            return self.named(node.value.strip(), node.place)
        return self._with_changes(node, inherited or self.named(DEFAULT_THEME, node.place), ())

    def named(self, name: str, place: Place, open_files: tuple[Path, ...] = ()) -> Theme:
        """Load the theme `name`.

        `open_files` are the themes being read that build on it, to catch a cycle.
        """
        files = [path for folder in self._folders for path in sorted(folder.glob("*.yaml"))]
        layers = [path for path in files if path.stem == name and path not in open_files]
        if not layers:
            names = sorted({path.stem for path in files})
            fault = f"the theme “{name}” is its own base" if name in names else f"unknown theme “{name}”"
            self._problems.append(Problem(place, fault, "" if name in names else suggestion(name, names)))
            layers = [_BUILT_IN_FOLDER / f"{DEFAULT_THEME}.yaml"]
        path = layers[0]
        if path not in self._by_file:
            open_files = (*open_files, path)
            is_built_in = path.parent == _BUILT_IN_FOLDER
            base = name if layers[1:] else DEFAULT_THEME
            theme = _NO_THEME if is_built_in else self.named(base, place, open_files)
            with collecting(self._problems):
                if root := read_yaml(path if is_built_in else self._project.own(path), self._problems):
                    theme = self._with_changes(root, theme, open_files)
            self._by_file[path] = replace(theme, name=path.stem)
        return self._by_file[path]

    def _with_changes(self, node: Node, theme: Theme, open_files: tuple[Path, ...]) -> Theme:
        """Return `theme` with the changes in `node` applied."""
        settings = Settings.of_table(node, THEME_SETTINGS, self._problems)
        if base := settings.value(BASE):
            theme = self.named(base, settings.place_of(BASE.name), open_files)
        fonts = settings.section(FONTS.name, _FONT_ROLES)
        families = {role: fonts.each(role, _family) for role in _FONT_ROLES}
        named = [
            FontChoice(f"theme-{role}", family, fonts.place_of(role))
            for role, names in families.items()
            for family in names
            if Path(node.place.path).parent != _BUILT_IN_FOLDER
        ]
        return Theme(
            name=theme.name,
            palette=theme.palette | _colors(settings.section(PALETTE.name, _COLOR_ROLES), _COLOR_ROLES),
            colors=theme.colors | _colors(colors := settings.group(COLORS), tuple(colors.nodes)),
            fonts=theme.fonts | {role: names for role, names in families.items() if names},
            frame=settings.value(FRAME) or theme.frame,
            ornament=settings.value(ORNAMENT) or theme.ornament,
            back=settings.value(BACK) or theme.back,
            is_line_art=settings.value(LINE_ART) if settings.node(LINE_ART.name) else theme.is_line_art,
            font_choices=(
                *(
                    choice
                    for choice in theme.font_choices
                    if not families[choice.role.removeprefix("theme-")]
                ),
                *named,
            ),
        )


def _colors(settings: Settings, names: tuple[str, ...]) -> dict[str, str]:
    return {name: color for name in names if (color := settings.get(name, parse_color, ""))}


def _family(text: str) -> str:
    """Check a font family's name. It goes into CSS, so it must hold nothing that could end a declaration."""
    if not re.fullmatch(r"[\w .+&-]+", text):
        raise ValueError(f"“{text}” is not the name of a font family, such as Alegreya")
    return text.strip()
