"""Create a small working project for `rulepress new`: a sample, or one from a card list or bundled game."""

import os
import shlex
import shutil
import subprocess
import sys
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
from rulepress.scaffold.card_list import CardList, read_card_list
from rulepress.scaffold.deck_entry import DeckEntry, quoted
from rulepress.scaffold.first_read import read_back

_STARTER = Path(__file__).parent / "starter"


def new_project(folder: Path, card_list: Path | None, language: str | None) -> Report:
    """Create a project with one game, from a card list if one is given. Nothing is overwritten.

    Raises UsageError, or ProblemError for a list that cannot be read.
    """
    root = folder.resolve()
    name = root.name if is_name(root.name) else slug(root.name) or "game"
    game = root / "content" / name
    if language is not None:
        require_language(language)
    _require_unused(root, game)
    found = read_card_list(card_list, language) if card_list else None
    language = found.language if found else language or "en"
    starter = _STARTER / (base_language(language) if (_STARTER / base_language(language)).is_dir() else "en")
    files = _files_in(starter)
    settings = Template(files["game.yaml"].decode()).substitute(
        title=_title(root.name, name), language=language
    )
    files["game.yaml"] = settings.encode()
    if found:
        files = _with_list(files, found)
    else:
        files |= {f"art/{path.name}": path.read_bytes() for path in files_under(_STARTER / "art")}
    _write_game(root, game, files)
    report = Report(notes=[f"Made {shown_path(game)}, with the sources' language set to “{language}”."])
    if found:
        report.extend(Report(problems=found.warnings, notes=found.notes))
        report.extend(read_back(root, name, found.decks))
    if starter.name != base_language(language) and "rules.yaml" in files:
        report.notes.append(
            "The sample rules.yaml and terms.yaml are in English: rewrite them, or remove them."
        )
    elif found and "rules.yaml" in files:
        report.notes.append("rules.yaml is a sample: rewrite it, or take `rules` out of game.yaml.")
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


def _with_list(starter: dict[str, bytes], found: CardList) -> dict[str, bytes]:
    """Return the starter's files, with the list's decks in place of the sample deck."""
    settings = starter["game.yaml"].decode()
    head, rules = settings[: settings.index("  cards:")], settings[settings.index("  rules:") :]
    decks = "".join(indent("\n".join(deck.lines(found.name)), "  ") + "\n" for deck in found.decks)
    # Samples would keep a translation that the list brings from being complete.
    has_samples = not any(deck.translations for deck in found.decks)
    files = {
        "game.yaml": (head + decks + (rules if has_samples else "")).encode(),
        "terms.yaml": _terms_file(
            starter["terms.yaml"].decode(), found.decks, keep_unused=has_samples
        ).encode(),
    }
    return files | ({"rules.yaml": starter["rules.yaml"]} if has_samples else {}) | found.files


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
            with suppress(markup.MarkupError):  # reading the game reports it, with its place
                terms |= dict.fromkeys(token.term for token in markup.tokens(cell) if token.term)
    return [term for term in terms if not markup.PLACEHOLDER.fullmatch(term)]


def _build_command(root: Path) -> str:
    program = ["rulepress"] if shutil.which("rulepress") else [shown_path(sys.executable), "-m", "rulepress"]
    command = [*program, "-C", shown_path(root), "build"]
    return subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
