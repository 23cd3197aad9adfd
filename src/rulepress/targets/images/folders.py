"""Write an export in place of the last one, so that no outdated image is left to be uploaded."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rulepress.model.ids import stable_digest
from rulepress.model.problems import SetupError, shown_path
from rulepress.runtime.files import write_files


class WriteResult(NamedTuple):
    """The result of writing an export. `kept` are outdated files that the user edited, and so must stay."""

    changed: dict[Path, bool]
    removed: list[Path]
    kept: list[Path]


def replace_export(files: Iterable[tuple[Path, bytes]], ledger: Path, inside: Path) -> WriteResult:
    """Write the files, and remove those that only the last export had.

    `ledger` lists what was written, with digests, anywhere below its folder. Raises SetupError.
    """
    earlier = read_ledger(ledger)
    current: dict[Path, str] = {}

    def with_ledger() -> Iterator[tuple[Path, bytes]]:
        for path, data in files:
            current[path] = stable_digest(data)
            yield path, data
        # The outdated files stay listed until they are gone, in case this run is cut short.
        if current:
            yield ledger, _encode(earlier | current, ledger.parent)

    changed = write_files(with_ledger(), inside)
    changed.pop(ledger, None)
    outdated = [path for path in earlier if path not in current and _is_plain_file(path, inside)]
    result = WriteResult(changed, [], [])
    # Where case is ignored, a renamed deck's old path leads to a file just written.
    twins = {str(path).casefold(): path for path in current}
    for path in outdated:
        twin = twins.get(str(path).casefold())
        if not (twin and twin.samefile(path)):
            (result.removed if _remove(path, earlier[path]) else result.kept).append(path)
    emptied = {
        folder for path in result.removed for folder in path.parents if ledger.parent in folder.parents
    }
    for folder in sorted(emptied, reverse=True):
        with suppress(OSError):
            folder.rmdir()
    if earlier:
        write_ledger(ledger, {path: earlier[path] for path in result.kept} | current, inside)
    return result


def write_ledger(ledger: Path, digests: dict[Path, str], inside: Path) -> None:
    """List these files as the export's own. Raises SetupError."""
    write_files([(ledger, _encode(digests, ledger.parent))], inside)


def _is_plain_file(path: Path, inside: Path) -> bool:
    return path.is_file() and not path.is_symlink() and path.resolve().is_relative_to(inside.resolve())


def _remove(path: Path, written: str) -> bool:
    try:
        if stable_digest(path.read_bytes()) != written:
            return False
        path.unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(
            f"cannot remove the outdated {shown_path(path)}: {error.strerror}. Close it and export again."
        ) from None
    return True


def _encode(digests: dict[Path, str], folder: Path) -> bytes:
    named = {path.relative_to(folder).as_posix(): value for path, value in digests.items()}
    return json.dumps(named, indent=0, sort_keys=True).encode() + b"\n"


def read_ledger(ledger: Path) -> dict[Path, str]:
    """Read the paths and digests of the last export.

    A damaged ledger claims no file, and an entry can only name a file below its folder.
    """
    try:
        named = json.loads(ledger.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    entries = ((Path(name), value) for name, value in named.items()) if isinstance(named, dict) else ()
    return {
        ledger.parent / path: value
        for path, value in entries
        if path.parts and not path.anchor and ".." not in path.parts
    }
