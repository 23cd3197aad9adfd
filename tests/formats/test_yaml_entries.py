"""Single entries of a YAML file are added and removed, and all else keeps its bytes."""

import pytest
import yaml

from rulepress.formats.yaml_entries import YamlEntries
from rulepress.model.problems import ProblemError

FILES = [
    "",
    "# Only a comment\n",
    "---\n# Why\n'1.0':\n    cards/well: Old.   # stays\n\n# Next\n1.1:\n    minor:\n    - rules # too\n",
    '"1.1":\n  minor: [rules,\n    game]  # both\n  cards/fair: |\n    Two\n    lines\n\n\n"1.0": {a: b}\n',
    '{"1.1": {minor: [rules], cards/fair: x}}\n',
    '"1.1":\n  description: >\n    Caffe\u0300\n    nero\n# End\n',
    '"1.1":\n  minor:\n    # First\n    - "rules"\n  cards/fair: one\n    two\n',
]
TEXTS = ["Plain.", "no", "a: b # c", "{2 stone} 'x' \"y\"", "two\nlines", "*star, [x]", "1.10", "- é"]


def read(file):
    return yaml.load(file.data, yaml.BaseLoader)


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
@pytest.mark.parametrize("text", FILES)
def test_what_is_added_and_removed_again_leaves_the_same_bytes(text, encoding, line_end):
    data = text.replace("\n", line_end).encode(encoding)
    file = YamlEntries(data, "errata.yaml")
    for revision in ("1.1", "1.10"):
        for reason in TEXTS:
            file.set_text((revision, "cards/new"), reason)
            assert read(file)[revision]["cards/new"] == reason
        file.add_item((revision, "minor"), "cards/a, b")
        file.add_item((revision, "minor"), "terms/hut")
        assert read(file)[revision]["minor"][-2:] == ["cards/a, b", "terms/hut"]
        file.remove((revision, "cards/new"))
        file.remove_item((revision, "minor"), "cards/a, b")
        file.remove_item((revision, "minor"), "terms/hut")
    assert file.data == data


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("r:\n  minor: a\n", "r:\n  minor: [a, b]\n"),
        ("r:\n  minor:\n", "r:\n  minor: [b]\n"),
        ("r:\n  minor: []\n", "r:\n  minor: [b]\n"),
        ("r: # soon\ns: {}", "r: # soon\n  minor:\n    - b\ns: {}"),
        ("r: {}", "r: {minor: [b]}"),
        ("r:\n  minor:\n    - a", "r:\n  minor:\n    - a\n    - b\n"),
    ],
)
def test_an_item_joins_a_list_however_that_is_written(before, after):
    file = YamlEntries(before.encode(), "errata.yaml")
    file.add_item(("r", "minor"), "b")
    assert file.data.decode() == after


def test_comments_outlive_their_entries():
    file = YamlEntries(b"r:\n  x: |\n    Old\n\n  minor:\n    - a # why\n    - b\n", "errata.yaml")
    file.remove_item(("r", "minor"), "a")
    file.set_text(("r", "x"), "New")
    assert file.data == b"r:\n  x: New\n\n  minor:\n    # why\n    - b\n"


def test_an_entry_that_an_alias_repeats_is_not_changed():
    file = YamlEntries(b"r: &same\n  x: Old\ns: *same\n", "errata.yaml")
    with pytest.raises(ProblemError, match="without changing something else"):
        file.set_text(("s", "x"), "New")
