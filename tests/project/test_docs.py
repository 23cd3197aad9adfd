import re

import pytest

from rulepress.cli.group import rulepress
from rulepress.read.components.kinds import KIND, READERS
from rulepress.read.game import GAME_SETTINGS
from rulepress.read.printer import PRINTER_SETTINGS
from rulepress.read.settings import SectionSetting
from rulepress.read.shapes import BLOCKS, CARD
from tests.support.pdf import Pdf
from tests.support.project import ROOT
from tools.examples import run_examples

DOCS = ROOT / "docs"


@pytest.mark.parametrize(
    ("page", "pdf", "printed"),
    [
        ("guides/print", "complete-en-a4", "Automa rules"),
        ("guides/correct", "errata-since-1.0-en-a4", "Cassola"),
        ("guides/playtest", "update-since-week-1-en-a4", "You pay 4 coins for the Lighthouse."),
        ("guides/automa", "complete-en-a4-duplex", "Shuffle 9 cards. Slack Water"),
        ("reference/translating", "cards-pl-a4-draft", "SZKIC Automa"),
        ("reference/errata", "reprint-since-1.0-en-a4", "quarry · rev. 1.1"),
        ("reference/source-format", "complete-it-a4", "Distribuisci 3 carte a testa."),
        ("reference/templates", "cards-en-a4-duplex", "Price: 2"),
    ],
)
def test_the_examples_do_what_the_page_says(tmp_path, page, pdf, printed):
    assert run_examples(DOCS / f"{page}.md", tmp_path) >= 1
    text = Pdf(next(tmp_path.rglob(f"*{pdf}.pdf"))).text
    assert all(word in text for word in printed.split())


def test_the_documented_options_are_the_accepted_ones():
    text = (DOCS / "reference" / "commands.md").read_text(encoding="utf-8")
    printing = set(re.findall(r"`(--[\w-]+)", text.split("| Printing option")[1].split("\n\n")[0]))
    documented = {
        name: set(re.findall(r"--[\w-]+", options)) | (printing if "Printing" in options else set())
        for name, options in re.findall(r"^\| `(\w+)[^`(]*` \| .* \| (.*) \|$", text, re.MULTILINE)
    }
    assert documented == {
        name: {flag for parameter in command.params for flag in parameter.opts if flag.startswith("--")}
        for name, command in rulepress.commands.items()
    }


@pytest.mark.quick
def test_the_files_that_the_architecture_names_exist():
    text = (DOCS / "architecture.md").read_text(encoding="utf-8").split("## Packages")[0]
    paths = set(re.findall(r"`((?:\w+/)+(?:[\w-]+\.\w+)?)`", text))
    assert len(paths) > 50
    assert [
        path for path in paths if not any((top / path).exists() for top in (ROOT, ROOT / "src/rulepress"))
    ] == []


def names_in(table):
    for setting in table:
        yield setting.name
        if isinstance(setting, SectionSetting):
            yield from names_in(setting.table or ())


@pytest.mark.quick
def test_every_setting_field_and_block_is_documented():
    text = "".join(page.read_text(encoding="utf-8") for page in DOCS.rglob("*.md"))
    tables = [GAME_SETTINGS, PRINTER_SETTINGS, [KIND], *(reader.table for reader in READERS.values())]
    names = {*CARD.fields, *BLOCKS}.union(*map(names_in, tables))
    assert [name for name in sorted(names) if f"`{name}`" not in text] == []


@pytest.mark.parametrize(
    "page",
    sorted([*ROOT.glob("*.md"), *ROOT.glob("examples/*/README.md"), *DOCS.rglob("*.md")]),
    ids=lambda path: path.relative_to(ROOT).as_posix(),
)
def test_links_and_pictures_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)#]+)(?:#([^)]+))?\)",
        re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8")),
    ):
        path = page.parent / target
        assert path.exists(), target
        if anchor:
            assert anchor in anchors_of(path)


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.+)$", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.quick
def test_the_readme_lists_every_page():
    table = (ROOT / "README.md").read_text(encoding="utf-8").split("## Docs")[1]
    pages = [page.relative_to(ROOT).as_posix() for page in DOCS.rglob("*.md")]
    assert [page for page in pages if f"({page})" not in table] == []
