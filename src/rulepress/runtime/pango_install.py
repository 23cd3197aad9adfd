"""Install conda-forge's Pango. `pango_fetch.py` runs this file with a Python that has only py-rattler."""

import asyncio
import os
import sys
from pathlib import Path


async def install_pango(folder: Path, scratch: Path) -> None:
    """Install Pango and what it needs into `folder`, and keep all downloads in `scratch`."""
    from rattler import Gateway, VirtualPackage, install, solve

    packages = await solve(
        ["conda-forge"],
        ["pango >=1.50,<2"],
        gateway=Gateway(cache_dir=scratch / "index"),
        # These describe the computer, so that an older macOS or Linux gets a build that runs on it.
        virtual_packages=VirtualPackage.detect(),
    )
    await install(packages, folder, cache_dir=scratch / "pkgs", show_progress=False)


if __name__ == "__main__":
    status = 0
    try:
        asyncio.run(install_pango(Path(sys.argv[1]), Path(sys.argv[2])))
    except Exception as error:  # py-rattler's errors have no common class.
        print(error, file=sys.stderr, flush=True)
        status = 1
    # py-rattler's threads can abort a Python that shuts down in the usual way.
    os._exit(status)
