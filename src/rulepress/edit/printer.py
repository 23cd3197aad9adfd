"""Save the printer's settings."""

import re
from pathlib import Path

from rulepress.formats.text import decode, read_bytes
from rulepress.model.options import Options
from rulepress.read.printer import read_printer
from rulepress.read.project import SETTINGS_FILE, Project
from rulepress.read.settings import FORMAT_VERSION
from rulepress.runtime.files import write_files


def save_offset(project: Project, offset: tuple[float, float]) -> Path:
    """Write `back-offset` to rulepress.yaml, and keep its other lines."""
    read_printer(project, Options())
    path = project.home / SETTINGS_FILE
    text = decode(read_bytes(path), str(path), [])[0] if path.exists() else f"format: {FORMAT_VERSION}\n"
    line = f"back-offset: {offset[0]:g},{offset[1]:g}\n"
    text, found = re.subn(r"(?m)^back-offset\s*:.*\n?", line, text)
    write_files([(path, (text if found else f"{text.rstrip()}\n{line}".lstrip()).encode())], project.home)
    return path
