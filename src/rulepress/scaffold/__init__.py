"""Create a working project for `rulepress new`: a sample, the user's files or a bundled game."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from string import Template
from textwrap import indent

from rulepress.icons.library import IconLibrary
from rulepress.localize.language import require_language
from rulepress.localize.words import base_language
from rulepress.model import markup
from rulepress.model.names import is_name, slug
from rulepress.model.problems import UsageError, shown_path
from rulepress.model.report import Report
from rulepress.read.project import BUILT_IN, Project, files_under
from rulepress.read.schemas import schema_files
from rulepress.runtime.files import write_files
from rulepress.scaffold.deck_entry import DeckEntry, quoted
from rulepress.scaffold.first_read import read_back
from rulepress.scaffold.sizes import fit_sizes
from rulepress.scaffold.sources import Sources, read_sources

_STARTER = Path(__file__).parent / "starter"


def new_project(folder: Path, paths: Sequence[Path], language: str | None) -> Report:
    """Create a project with one game: from card lists and Markdown files, or else a sample.

    Nothing is overwritten. Raises UsageError, or ProblemError for a file that cannot be read.
    """
    root = folder.resolve()
    name = root.name if is_name(root.name) else slug(root.name) or "game"
    game = root / "content" / name
    if language is not None:
        require_language(language)
    _require_unused(root, game)
    sources = read_sources(paths, language) if paths else None
    language = sources.language if sources else language or "en"
    starter = _STARTER / (base_language(language) if (_STARTER / base_language(language)).is_dir() else "en")
    files = _files_in(starter)
    settings = Template(files["game.yaml"].decode()).substitute(
        title=_title(root.name, name), language=language
    )
    report = Report(notes=[f"Made {shown_path(game)}, with the sources' language set to “{language}”."])
    if sources:
        report.extend(_write_from_sources(root, game, sources, settings, files["terms.yaml"].decode()))
    else:
        art = {f"art/{path.name}": path.read_bytes() for path in files_under(_STARTER / "art")}
        _write_game(root, game, files | art | {"game.yaml": settings.encode()})
        if starter.name != base_language(language):
            report.notes.append("The sample files are in English: rewrite them, or remove them.")
    report.notes.append(f"Next: {_build_command(root)}")
    return report


def copy_bundled_game(folder: Path, name: str) -> Report:
    """Copy a bundled game into a project, to translate or correct it. Its templates stay built in.

    Nothing is overwritten. Raises UsageError.
    """
    bundled = Project(BUILT_IN, BUILT_IN)
    original = bundled.game_folder(bundled.game_names([name])[0])
    root = folder.resolve()
    game = root / "content" / original.name
    _require_unused(root, game)
    _write_game(root, game, _files_in(original))
    return Report(notes=[f"Made {shown_path(game)}.", f"Next: {_build_command(root)}"])


def _require_unused(root: Path, game: Path) -> None:
    if game.exists() or root.is_file():
        raise UsageError(
            f"{shown_path(root if root.is_file() else game)} exists already, and is never overwritten"
        )


def _files_in(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_under(folder)}


def _write_game(root: Path, game: Path, files: dict[str, bytes]) -> None:
    written = {game / path: data for path, data in files.items()}
    schemas = {root / "schemas" / path: text.encode() for path, text in schema_files().items()}
    written |= {path: data for path, data in schemas.items() if not path.exists()}
    write_files(written.items(), root, overwrite=False)


def _title(folder: str, name: str) -> str:
    """Turn a folder's name into a game's title, as a YAML scalar."""
    words = (
        " ".join("".join(filter(str.isprintable, folder)).replace("_", " ").replace("-", " ").split()) or name
    )
    return quoted(markup.escape(words[:1].upper() + words[1:]))


def _write_from_sources(root: Path, game: Path, sources: Sources, settings: str, terms: str) -> Report:
    """Write a game of the user's own files. `settings` and `terms` are the sample's files."""
    head = settings[: settings.index("documents:")]
    if sources.lacks_pictures:
        head += "placeholders: true  # a missing picture prints as a placeholder, with a warning\n"

    def game_yaml() -> bytes:
        return (head + "documents:\n" + indent("\n".join(sources.lines()), "  ") + "\n").encode()

    # Sample terms would keep a translation that a list brings from being complete.
    terms = _terms_file(
        terms, sources.decks, keep_unused=not any(deck.translations for deck in sources.decks)
    )
    _write_game(root, game, sources.files | {"game.yaml": game_yaml(), "terms.yaml": terms.encode()})
    report = Report(problems=sources.warnings, notes=sources.notes)
    report.notes += fit_sizes(
        Project(root, root),
        game.name,
        sources.decks,
        save=lambda: write_files([(game / "game.yaml", game_yaml())], root),
    )
    report.extend(read_back(root, game.name, sources.decks))
    if sources.decks:
        report.notes.append(f"To change what a column is used for, edit {shown_path(game / 'game.yaml')}.")
    report.notes += (
        f"Copied {shown_path(path)}. From now on, edit the copy: {shown_path(game / copy)}"
        for path, copy in sources.copies.items()
    )
    return report


def _terms_file(sample: str, decks: list[DeckEntry], *, keep_unused: bool) -> str:
    """Return the sample terms.yaml, extended with the terms that the list's texts use in braces.

    The first build then knows them all. A term gets the library's icon of the same name, if there is one.
    """
    used = _used_terms(decks)
    lines = [
        line
        for line in sample.splitlines()
        if keep_unused or line[0] == "#" or line.partition(":")[0] in used
    ]
    known = [line.partition(":")[0] for line in lines]
    icons = IconLibrary()
    for term in (term for term in used if term not in known):
        icon = f", icon: {term.lower()}" if len(term) > 2 and icons.find(term) else ""
        lines.append(f"{term}: {{one: {term}, other: {term}{icon}}}")
    return "\n".join(lines) + "\n"


def _used_terms(decks: list[DeckEntry]) -> list[str]:
    terms: dict[str, None] = {}
    for column in (column for deck in decks for column in deck.roles.fields.values()):
        for cell in column.cells.values():
            for braces in re.findall(r"(?<![\\{])\{[^{}]*\}", cell):
                with suppress(markup.MarkupError):  # Stray braces print as typed.
                    terms |= dict.fromkeys(token.term for token in markup.tokens(braces) if token.term)
    return [term for term in terms if not markup.PLACEHOLDER.fullmatch(term)]


def _build_command(root: Path) -> str:
    program = ["rulepress"] if shutil.which("rulepress") else [shown_path(sys.executable), "-m", "rulepress"]
    command = [*program, "-C", shown_path(root), "build"]
    return subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
