"""Fetch conda-forge's Pango into a folder of the user's own, on a computer that cannot load another.

This runs as a process of its own, since one that has loaded part of a Pango cannot change to another.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from rulepress.model.problems import SetupError
from rulepress.runtime.libraries import pango_load_error
from rulepress.runtime.locks import locked
from rulepress.runtime.pango import FETCHED_MARK, FETCHED_PREFIX, data_folder

# conda's solver, as a library. It is no dependency of ours, since most computers never need its 27 MB.
RATTLER = "py-rattler==0.30.0"


def fetch_if_missing() -> None:
    """Fetch Pango unless it loads already. Raises SetupError or OSError, and then leaves nothing behind."""
    if not pango_load_error():
        return
    home = data_folder()
    home.mkdir(parents=True, exist_ok=True)
    with locked(home):
        # Another run may have fetched it while this one waited.
        if not _error_in_new_process():
            return
        for folder in home.glob(f"{FETCHED_PREFIX}*"):
            _remove(folder)
        # A damaged copy may have hidden the computer's own.
        if _error_in_new_process():
            _fetch(home)


def _fetch(home: Path) -> None:
    _say(
        f"Rulepress needs the Pango text library, and fetches it from conda-forge into {home}.\n"
        "This happens once. It downloads about 80 MB, and keeps about 170 MB."
    )
    # The folder is never renamed: Pango's files hold its path, and on Windows a virus scanner may have it.
    folder = Path(tempfile.mkdtemp(prefix=FETCHED_PREFIX, dir=home))
    try:
        _download(folder)
        (folder / FETCHED_MARK).touch()
        if error := _error_in_new_process():
            raise SetupError(f"conda-forge's build does not load on this computer.\n{error}")
    except BaseException:
        _remove(folder)
        raise
    _say("Pango is ready.")


def _download(folder: Path) -> None:
    scratch = folder / "tmp"
    # An environment of its own has pip, even where Rulepress was installed without one.
    python = scratch / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-cache-dir", "--retries=2")
    offline = "Check the network, any proxy, and the free space on the disk."
    script = Path(__file__).with_name("pango_install.py")
    for advice, command in (
        ("Python needs its venv module.", (sys.executable, "-I", "-m", "venv", scratch)),
        (offline, (python, "-I", *pip, "--only-binary=:all:", RATTLER)),
        (offline, (python, "-I", script, folder, scratch)),
    ):
        if failure := _run(*command):
            raise SetupError(f"{advice}\n{failure}")
    shutil.rmtree(scratch, ignore_errors=True)


def _remove(folder: Path) -> None:
    # The mark goes first, so that a folder that is half removed never counts as whole.
    if folder.is_dir():
        (folder / FETCHED_MARK).unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)


def _error_in_new_process() -> str:
    script = "import sys, rulepress.runtime.libraries as it; sys.exit(it.pango_load_error() or 0)"
    return _run(sys.executable, "-P", "-c", script)


def _run(*command: str | Path) -> str:
    """Return the end of what a failed command printed, indented, or "" if it succeeded."""
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    lines = (result.stdout + result.stderr).strip().splitlines() or [f"Exit status {result.returncode}"]
    return "\n".join(f"    {line}" for line in lines[-4:]) if result.returncode else ""


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def main() -> int:
    """Return 0 once Pango loads. Whatever needs it next says how to install it by hand."""
    try:
        fetch_if_missing()
    except (SetupError, OSError) as error:
        _say(f"Could not fetch Pango. {error}\n")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
