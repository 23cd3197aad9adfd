"""Read the printer's settings from rulepress.yaml."""

from rulepress.formats.nodes import Node
from rulepress.model.options import DEFAULT_MARGIN, MAX_MARGIN, Options, Printer
from rulepress.model.problems import Place, Problem, ProblemError
from rulepress.read.parsers import OFFSET, number
from rulepress.read.project import SETTINGS_FILE, Project
from rulepress.read.settings import FORMAT, Setting, Settings

MARGIN = Setting("margin", "The blank edge of card sheets, in mm.", number(0, MAX_MARGIN), DEFAULT_MARGIN)
BACK_OFFSET = Setting("back-offset", "How far backs move right and down, in mm.", OFFSET, (0.0, 0.0))
PRINTER_SETTINGS = (FORMAT, MARGIN, BACK_OFFSET)


def read_printer(project: Project, options: Options) -> Printer:
    """Return the saved settings, with what `options` override. Raises ProblemError."""
    path = project.home / SETTINGS_FILE
    problems: list[Problem] = []
    node = None
    if path.exists():
        from rulepress.formats.yamlfile import read_yaml

        node = read_yaml(Project(project.home, project.home).own(path), problems)
    settings = Settings.of_table(node or Node("", Place(str(path))), PRINTER_SETTINGS, problems)
    margin, back_offset = settings.value(MARGIN), settings.value(BACK_OFFSET)
    if errors := [problem for problem in problems if not problem.warning]:
        raise ProblemError(*errors)
    return Printer(margin if options.margin is None else options.margin, options.back_offset or back_offset)
