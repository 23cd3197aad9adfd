"""Save the Caylus aid as plain files, and time WeasyPrint's own command on them: one layout and no checks."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

from benchmarks.games import AID, CAYLUS
from benchmarks.measure import RunError, Sample, time_command, with_pdfs
from benchmarks.tools import font_environment
from rulepress.cli import run
from rulepress.read.assets import read_asset
from rulepress.typeset.html.marks import without_marks
from rulepress.typeset.html.templates import TemplateRenderer
from rulepress.typeset.html.text import TextWriter
from rulepress.typeset.jobs import PageJob
from rulepress.typeset.weasy.loading import load_weasyprint


def save_aid(project: Path, folder: Path) -> None:
    """Write aid.html into `folder`, with its stylesheets, pictures and fonts."""
    job = _aid_job(project, folder / "output")
    assets = job.setup.assets

    def save(name: str, data: bytes) -> str:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        return name

    def picture_url(name: str) -> str:
        picture = job.setup.pictures[name]
        return save(f"pictures/{picture.digest}{picture.path.suffix}", read_asset(picture))

    for name, layers in assets.templates.items():
        save(name, read_asset(layers[0]))
    for path in assets.fonts.values():
        save(f"fonts/{path.name}", path.read_bytes())
    width, height = job.size
    renderer = TemplateRenderer(TextWriter(job.setup, picture_url, str), is_document=True)
    html = renderer.render(job.templates, job.subject, {"width": width, "height": height}).html
    sheets = [layer for name in job.styles for layer in reversed(assets.templates.get(name, ()))]
    page = f"@page {{ size: {width}mm {height}mm }}"
    fonts = "".join(f'html {{ --{font.role}-font: "{font.family}" !important }}' for font in job.setup.fonts)
    save("aid.css", b"\n".join([(page + fonts).encode(), *map(read_asset, sheets)]))
    save("aid.html", without_marks(html).encode())


def render_aid(folder: Path) -> Sample:
    command = [sys.executable, "-m", "weasyprint", "-e", "utf-8", "-s", "aid.css", "aid.html", "aid.pdf"]
    sample = time_command(command, folder, font_environment(folder))
    return with_pdfs(sample, [folder / "aid.pdf"], least_pages=2)


def _aid_job(project: Path, out: Path) -> PageJob:
    """Build the aid in this process, and return what the typesetter was asked for."""
    load_weasyprint()
    from rulepress.typeset.weasy import pages

    command = ["-C", str(project), "build", CAYLUS, "--only", AID, "--lang", "it", "--paper", "a4"]
    with patch.object(pages, "typeset_pages", wraps=pages.typeset_pages) as spy, redirect_stdout(sys.stderr):
        if run([*command, "--out", str(out), "--jobs", "1", "--no-cache"]):
            raise RunError("the Caylus aid does not build")
    job: PageJob = spy.call_args_list[0].args[0]
    return job
