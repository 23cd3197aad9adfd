"""Save the printer's settings."""

import re
from pathlib import Path

from rulepress.formats.text import decode
from rulepress.formats.yamlfile import parse_yaml
from rulepress.model.options import Options
from rulepress.model.problems import Place, Problem, ProblemError, has_errors
from rulepress.read.printer import read_printer
from rulepress.read.project import SETTINGS_FILE, Project
from rulepress.read.settings import FORMAT_VERSION
from rulepress.runtime.own_files import edit_file


def save_offset(project: Project, offset: tuple[float, float]) -> Path:
    """Write `back-offset` to rulepress.yaml, and keep its other lines."""
    read_printer(project, Options())
    path = project.home / SETTINGS_FILE
    line = f"back-offset: {offset[0]:g},{offset[1]:g}\n"

    def change(old: bytes | None) -> bytes:
        text = f"format: {FORMAT_VERSION}\n" if old is None else decode(old, str(path), [])[0]
        # The old value may go on in the lines below, indented or as a list.
        text, found = re.subn(r"(?m)^back-offset\s*:.*\n?(?:(?:[ \t]+[^\s#]|- ).*\n?)*", line, text)
        text = text if found else f"{text.rstrip()}\n{line}".lstrip()
        return text.replace("\n", "\r\n" if b"\r\n" in (old or b"") else "\n").encode()

    def read_back(new: bytes) -> None:
        problems: list[Problem] = []
        parse_yaml(decode(new, str(path), [])[0], str(path), problems)
        if has_errors(problems):
            message = "the offset cannot be added to this file as it is laid out"
            raise ProblemError(Problem(Place(str(path)), message, f"Write it yourself: `{line.strip()}`."))

    edit_file(path, project.home, change, read_back)
    return path
