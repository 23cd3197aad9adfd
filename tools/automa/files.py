"""Read and write files, with errors that an author can act on."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Problem(NamedTuple):
    """A fault at a line and column of a file."""

    path: Path
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}: {self.message}"

    @staticmethod
    def after(path: Path, text: str, message: str) -> "Problem":
        """Return a problem at the character that follows `text`."""
        return Problem(path, text.count("\n") + 1, len(text) - text.rfind("\n"), message)


class FileError(Exception):
    """An error that lists the problems of a file, one to a line."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, sorted(set(problems)))))


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise FileError(Problem(path, 1, 1, f"cannot read the file: {error.strerror}")) from error
    except UnicodeDecodeError as error:
        readable = error.object[: error.start].decode()
        raise FileError(Problem.after(path, readable, "the file is not UTF-8 text")) from error


def write_atomically(path: Path, text: str) -> None:
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise FileError(Problem(path, 1, 1, f"cannot write the file: {error.strerror}")) from error
    finally:
        with suppress(OSError):
            draft.unlink()
