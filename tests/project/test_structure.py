"""The rules of docs/architecture.md, checked on the source."""

import ast
import re
import sys
import tomllib
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions

import pytest

from tests.support.project import ROOT

pytestmark = pytest.mark.quick

SOURCE = ROOT / "src"
TREES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_bytes()
    )
    for path in sorted(SOURCE.rglob("*.py"))
}
CLASSES = [node for tree in TREES.values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]


def imported(tree):
    """Every module that is imported, also inside functions and for types alone."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield f"{node.module}.{alias.name}" if f"{node.module}.{alias.name}" in TREES else node.module


IMPORTS = {module: set(imported(tree)) for module, tree in TREES.items()}


def test_a_package_imports_only_those_before_it_in_the_docs():
    table = (
        (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8").split("| Package")[1].split("\n\n")[0]
    )
    layers = re.findall(r"^\| `(\w+)`", table, re.MULTILINE)
    for module in IMPORTS.keys() - {"rulepress", "rulepress.__main__"}:
        allowed = layers[: layers.index(module.split(".")[1]) + 1]
        for name in IMPORTS[module] & TREES.keys():
            assert name.partition(".")[2].partition(".")[0] in allowed, (module, name)


def test_file_formats_know_nothing_of_games():
    general = {"limits", "problems", "spans", "inline_parser"}
    for module in (module for module in IMPORTS if module.startswith("rulepress.formats")):
        ours = {name for name in IMPORTS[module] & TREES.keys() if not name.startswith("rulepress.formats")}
        assert ours <= {f"rulepress.model.{name}" for name in general}, module


def test_the_tests_are_laid_out_as_the_source_is():
    folders = {path.parent.relative_to(ROOT / "tests") for path in (ROOT / "tests").rglob("test_*.py")}
    others = {"bundled", "project", "stored"}
    assert [
        folder
        for folder in folders
        if not ((SOURCE / "rulepress" / folder).is_dir() or (ROOT / folder).is_dir() or str(folder) in others)
    ] == []


def test_after_lowering_no_stage_knows_the_kinds_of_component():
    later = ("impose", "pdf", "typeset", "pipeline", "web", "targets", "preview")
    for module, tree in TREES.items():
        if module.count(".") and module.split(".")[1] in later and ".lowering" not in module:
            imports = (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
            ours = (node for node in imports if node.module == "rulepress.model.components")
            assert all(alias.name.isupper() for node in ours for alias in node.names), module


def test_there_is_no_import_cycle():
    order = TopologicalSorter({module: names & TREES.keys() for module, names in IMPORTS.items()})
    assert set(order.static_order()) == TREES.keys()


def test_weasyprint_is_imported_in_one_package():
    users = {
        module for module, names in IMPORTS.items() if any(name.startswith("weasyprint") for name in names)
    }
    assert {".".join(module.split(".")[:3]) for module in users} == {"rulepress.typeset.weasy"}


def test_every_imported_library_is_declared_and_capped():
    def normal(name):
        return re.match(r"[\w-]+", name)[0].lower().replace("_", "-")

    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    assert [line for line in declared if "<" not in line] == []
    libraries = {name.split(".")[0] for names in IMPORTS.values() for name in names} - sys.stdlib_module_names
    distributions = packages_distributions()
    # py-rattler is installed only while Pango is fetched.
    needed = {normal(distributions[name][0]) for name in libraries - {"rulepress", "rattler"}}
    assert needed <= set(map(normal, declared))


def test_each_class_has_a_docstring():
    assert [node.name for node in CLASSES if not ast.get_docstring(node)] == []


def test_the_engine_knows_no_game_by_name():
    for path in SOURCE.rglob("*.py"):
        assert not re.search("caylus|heaven|automa ", path.read_text(encoding="utf-8").lower()), path
