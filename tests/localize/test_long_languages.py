"""Both bundled games print in a text that is 20% longer than the Italian, with no CSS from its translator.

Each language is tried with one game on one paper. RULEPRESS_SWEEP=1 tries every combination.
"""

import os
import re
from itertools import product

import pytest

from rulepress.localize.pseudo import stretch
from rulepress.model import markup
from tests.support.project import Project

ITALIAN = "abcdefghilmnopqrstuvzáéíóúàèìòù"
LETTERS = {
    "de": "abkdefghilmnopkrstüwzäeiöuaeiou",
    "fi": "apktevkhilmnopkrstuvsäeiöyaeiou",
    "pl": "abcdefghiłmnopkrstuwżąęyóuaeiou",
    "el": "αβκδεφγχιλμνοπξρστυβζάέίόύαηιωυ",
    "ru": "абкдефгхилмнопчрстувзяеыоюаэиоу",
}
CASES = [
    ("caylus", "de", "letter"),
    ("caylus", "el", "letter"),
    ("caylus", "fi", "a4"),
    ("heaven-and-ale", "pl", "a4"),
    ("heaven-and-ale", "ru", "letter"),
]
if os.environ.get("RULEPRESS_SWEEP"):
    CASES = list(product(("caylus", "heaven-and-ale"), LETTERS, ("a4", "letter")))


def longer(text, language):
    """In the language's letters. Keys, term ids and link targets stay."""
    letters = str.maketrans(ITALIAN + ITALIAN.upper(), LETTERS[language] + LETTERS[language].upper())

    def words(part):
        if isinstance(part, markup.Token):
            # One form suits any number of plurals.
            return part._replace(forms=tuple(form.translate(letters) for form in part.forms[-1:]))
        return re.sub(
            r"\]\([^()]*\)|(\w)", lambda found: found[0].translate(letters) if found[1] else found[0], part
        )

    return markup.join(map(words, markup.parse(stretch(text, 0.2))))


@pytest.mark.parametrize(("game", "language", "paper"), CASES)
def test_a_longer_language_prints(tmp_path, game, language, paper):
    project = Project(tmp_path, game)
    project.ok("translate", game, language)
    entries = [entry for entry in project.catalog(language) if not entry.msgctxt.startswith("rulepress/")]
    texts = {entry.msgctxt: longer(entry.msgid, language) for entry in entries}
    for term in (entry for entry in entries if entry.msgid_plural):
        texts[term.msgctxt] = [
            longer(term.msgid_plural if form else term.msgid, language) for form in term.msgstr_plural
        ]
    project.translate(language, texts)
    prose = [entry for entry in entries if "{" not in entry.msgid and not entry.msgid_plural]
    assert sum(len(texts[entry.msgctxt]) for entry in prose) >= 1.19 * sum(
        len(entry.msgid) for entry in prose
    )
    project.ok("build", "--lang", language, "--paper", paper, "--jobs", "1")
    assert any(f"-{language}-{paper}" in name for name in project.files())
