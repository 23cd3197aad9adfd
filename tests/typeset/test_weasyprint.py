"""A WeasyPrint that has changed, and a program that calls Rulepress and uses WeasyPrint too."""

import logging
import subprocess
import sys

import pytest
import weasyprint
from weasyprint.formatting_structure import boxes as box_types

from rulepress.typeset.weasy.compatibility import check_names
from rulepress.typeset.weasy.sample import check_sample

HOST = """
import gc, logging, os, sys, ctypes.util, PIL.ImageFile
import rulepress

def state():
    loggers = [logging.getLogger(name) for name in ("", "weasyprint", "fontTools")]
    return (
        dict(os.environ), PIL.ImageFile.LOAD_TRUNCATED_IMAGES, gc.isenabled(), gc.get_threshold(),
        ctypes.util.find_library, sys.getrecursionlimit(), [(log.level, log.disabled) for log in loggers],
    )

def weasyprint_state():
    names = [name for name in sys.modules if name.startswith(("weasyprint", "tinyhtml5"))]
    values = {(name, key): id(value) for name in names for key, value in vars(sys.modules[name]).items()}
    return values, set(weasyprint.text.ffi.ffi._parser._declarations), set(vars(weasyprint.LOGGER))

if sys.argv[2] == "before":
    import weasyprint
    own = weasyprint_state()
before = state()
assert rulepress.build(sys.argv[1], papers=["a4"]).files
assert state() == before, [pair for pair in zip(before, state()) if pair[0] != pair[1]]
if sys.argv[2] == "before":
    assert weasyprint_state() == own
"""


@pytest.fixture
def unchecked():
    """The checks of WeasyPrint run once in a process."""
    check_names.cache_clear()
    check_sample.cache_clear()


@pytest.mark.parametrize(
    ("owner", "name", "value", "expected"),
    [
        (weasyprint.HTML, "_ua_stylesheets", None, "has no weasyprint.HTML._ua_stylesheets"),
        (weasyprint.Page, "paint", lambda self, scale, stream: None, "takes other arguments"),
        (box_types.Box, "content_box_x", None, "content_box_x"),
        (box_types.Box, "is_floated", lambda self, how: False, "how"),
    ],
)
def test_a_change_in_weasyprint_is_never_blamed_on_a_template(
    demo, unchecked, monkeypatch, owner, name, value, expected
):
    if value:
        monkeypatch.setattr(owner, name, value)
    else:
        monkeypatch.delattr(owner, name)
    result = demo.run("build", "--no-cache")
    assert result.status != 0
    assert "cannot work with the installed WeasyPrint" in result.err
    assert expected in result.err
    assert ".j2" not in result.err


@pytest.mark.parametrize("imported", ["before", "never"])
def test_a_calling_program_is_left_as_it_was(demo, imported, tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml}\n")
    demo.write("rules.yaml", "a: {title: Regole}\n")
    result = subprocess.run([sys.executable, "-c", HOST, demo.root, imported], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_a_callers_logging_neither_sees_nor_silences_the_checks(demo, caplog):
    demo.template("card.css", ".card { unseen: 1 }")
    assert "unseen" in demo.fails("check")
    assert not caplog.records
    logging.disable()
    try:
        assert "unseen" in demo.fails("check")
    finally:
        logging.disable(logging.NOTSET)
