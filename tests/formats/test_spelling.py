"""Spelling a text in YAML, and splicing it into a file's bytes."""

import random

import pytest
import yaml

from rulepress.formats.rewriting import rewrite
from rulepress.formats.splicing import SourceText
from rulepress.formats.yaml_spelling import spell
from rulepress.formats.yamlfile import parse_yaml

SIGNS = [*"ab  \n\t:#-'\"\\,[]{}&*!|>%@`?é😀\xa0", "no", "1.", "null", "---", "<<", ": ", " #"]
DOCUMENTS = [
    "k: one two\n  three  # note\nz: end\n",
    "k: &a 'one two\n  three'\nz: end\n",
    'k: "one\\\n  two \\x41\n\n  three"\nz: end\n',
    "k: >-  # note\n  one two\n  three\n\nz: end\n",
    "k: |2+\n  one\n    two\n\nz: end\n",
    "{k: one two, z: end}",
]


def texts(count):
    chance = random.Random(count)
    made = ("".join(chance.choices([*SIGNS, "one ", " two"], k=chance.randint(1, 6))) for _ in range(count))
    return [text.strip() for text in made if text.strip()]


def test_a_spelled_text_is_that_text_for_other_programs_too():
    for text in texts(400):
        assert yaml.safe_load(f"k: {spell(text)}") == {"k": text}
        assert yaml.safe_load(f"[{spell(text, in_flow=True)}]") == [text]


@pytest.mark.parametrize("document", DOCUMENTS)
def test_any_text_takes_the_place_of_a_scalar_in_any_style(document):
    span = parse_yaml(document, "", []).value["k"].span
    for text in texts(200):
        new = rewrite(SourceText(document.encode()), span, text).data.decode()
        problems = []
        read = parse_yaml(new, "", problems).value
        assert (read["k"].value.strip(), read["z"].value, problems) == (text, "end", [])
        assert ("# note" in new) == ("# note" in document)


def test_a_splice_keeps_the_mark_the_line_ends_and_loose_accents():
    source = SourceText("\ufeffe\u0301\r\ne\u0301 old e\u0301\nlast\x1a".encode())
    assert source.text == "é\né old é\nlast"
    assert source.replaced(2, 9, "é a\nb é") == "\ufeffe\u0301\r\ne\u0301 a\nb e\u0301\nlast\x1a".encode()
    assert source.replaced(10, 14, "lasting").endswith(b"lasting\x1a")
