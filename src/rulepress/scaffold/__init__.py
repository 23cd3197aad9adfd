"""`rulepress new`: a small working project, from nothing or from a card list."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

from rulepress.localize.language import require_language
from rulepress.localize.words import base_language
from rulepress.model import markup
from rulepress.model.names import is_name, slug
from rulepress.model.problems import UsageError, shown_path
from rulepress.model.report import Report
from rulepress.read.project import files_under
from rulepress.read.schemas import schema_files
from rulepress.runtime.files import write_files
from rulepress.scaffold.card_list import quoted, read_card_list

_STARTER = Path(__file__).parent / "starter"


def new_project(folder: Path, card_list: Path | None, language: str | None) -> Report:
    """Never overwrites. Raises UsageError, and ProblemError for a list that cannot be read."""
    root = folder.resolve()
    name = root.name if is_name(root.name) else slug(root.name) or "game"
    game = root / "content" / name
    if language is not None:
        require_language(language)
    if game.exists() or root.is_file():
        raise UsageError(
            f"{shown_path(root if root.is_file() else game)} exists already, and is never overwritten"
        )
    found = read_card_list(card_list) if card_list else None
    language = language or (found.language if found else None) or "en"
    starter = _STARTER / (base_language(language) if (_STARTER / base_language(language)).is_dir() else "en")
    files = {path.relative_to(starter).as_posix(): path.read_bytes() for path in files_under(starter)}
    files |= {
        f"{path.parent.name}/{path.name}": path.read_bytes() for path in files_under(_STARTER / "pictures")
    }
    if found:
        del files["cards.yaml"], files["art/well.svg"]
        files |= found.files
    words = (
        " ".join("".join(filter(str.isprintable, root.name)).replace("_", " ").replace("-", " ").split())
        or name
    )
    settings = Template(files["game.yaml"].decode()).substitute(
        title=quoted(markup.escape(words[:1].upper() + words[1:])),
        language=language,
        source=quoted(found.name) if found else "cards.yaml",
        read="".join(f"    {line}\n" for line in found.settings) if found else "",
    )
    written = {game / path: data for path, data in (files | {"game.yaml": settings.encode()}).items()}
    schemas = {root / "schemas" / path: text.encode() for path, text in schema_files().items()}
    written |= {path: data for path, data in schemas.items() if not path.exists()}
    write_files(written.items(), root, overwrite=False)
    notes = [
        f"Made {shown_path(game)}, with the sources' language set to “{language}”.",
        *(found.notes if found else ()),
    ]
    if starter.name != base_language(language):
        notes.append("The sample rules.yaml and terms.yaml are in English: rewrite them, or remove them.")
    program = ["rulepress"] if shutil.which("rulepress") else [shown_path(sys.executable), "-m", "rulepress"]
    command = [*program, "-C", shown_path(root), "build"]
    notes.append(f"Next: {subprocess.list2cmdline(command) if os.name == 'nt' else shlex.join(command)}")
    return Report(problems=found.warnings if found else [], notes=notes)
