"""Rewriting one value of a game's sources, and no other byte."""

import random
import unicodedata

import pytest

from rulepress.edit.correct import CorrectionError, Corrector, StaleError, undo
from rulepress.edit.written import Sources
from rulepress.model.inline import to_plain
from rulepress.model.keys import Key
from rulepress.read.project import BUILT_IN, Project

TERMS = "hut: {one: hut, other: huts}  # homes\nwood: wood\n"
YAML = """\
# The cards
- &well
  id: well
  title: Well   # plain
  count: 2
  text: &draw >-  # folded
    Draw two cards, then
    discard one café.

    Keep {1 hut}.
  flavor: 'It''s deep'
- <<: *well
  id: spring
  title: "Spring \\u00e8"
- {id: mill, title: Mill, text: *draw}
- id: barn
  title: '{@mill/title}'
  text: Store grain here, and sell it
    at the {@mill/title} later.
  flavor: |
    One line
    Another

- title: Old road
  text: "Walk a long way \\
    and then
    rest."
"""
CSV = """\
sep=;
id;title;text;count
well; Well ;"Draw; then ""rest""
at a café";2

mill;Mill;Say "go" now;3x
"""
TSV = "title\ttext\nWell\tDraw, then rest\nMill\t<b>Grind</b> café<br>now\n"
JSON = """[ // cards
\t{"id": "well", "title": "Well \\u00e8", "count": 2, "text": "Draw\\ntwo \\/ café"},
\t{"id": "mill", "title": 7, "text": "Grind"},
]
"""
MARKDOWN = """\
---
title: Rules: all of them
author: "Ann"
---

## Setup {#setup}

Shuffle the **cards** <!-- all
of them --> and deal
{2|card|cards} at the café.

Play ##
------

- First item
  goes on
  1. *Inner* one
- [ ] Second<br>item

> A quotation that
> wraps, and breaks\\
> here.
>
> ```example
> title: Boxed
> text: >
>   Words in
>   a box
> ```

| Name | Gain {1\\|hut\\|huts} |
|---|---|
| Farm \\| barn | `two` |
Mine | [three](https://example.org)

Look at this.
![A well](card:cards/well "The well")

<table><tr><td>Left cell</td><td><b>Right</b> cell</td></tr></table>
<p align="center">Centered
words</p>

### Ending ###
"""
FILES = {"cards.yaml": YAML, "cards.csv": CSV, "cards.tsv": TSV, "cards.json": JSON, "rules.md": MARKDOWN}


def make(tmp_path, name, content, settings=""):
    """Write a game whose deck or rulebook is the file `name`. Return its project and that file."""
    folder = tmp_path / "content" / "game"
    folder.mkdir(parents=True, exist_ok=True)
    is_rules = name.endswith(".md")
    deck = f"cards: {{kind: deck, design: classic, source: {'cards.yaml' if is_rules else name}{settings}}}"
    rules = f"  rules: {{kind: document, source: {name}}}\n" if is_rules else ""
    (folder / "game.yaml").write_text(f"title: Valley\nlanguage: en\ndocuments:\n  {deck}\n{rules}")
    (folder / "terms.yaml").write_text(TERMS)
    (folder / "cards.yaml").write_text("- title: Well\n")
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Project(tmp_path, tmp_path), folder / name


def key_of(project, typed):
    sources = Sources(project, "game")
    return next(it.key for it in reversed(sources.values) if sources.typed(it) == typed)


def save(project, key, text):
    corrector, key = Corrector(project, "game"), Key.parse(str(key))
    return corrector.save(key, text, corrector.find(key).text)


@pytest.mark.parametrize(
    ("name", "typed", "text", "old", "new"),
    [
        ("cards.yaml", "Well", "Deep well", "title: Well ", "title: Deep well "),
        ("cards.yaml", "Well", "no", "title: Well ", 'title: "no" '),
        ("cards.yaml", "Well", 'a: "b" #1', "title: Well ", "title: 'a: \"b\" #1' "),
        ("cards.yaml", "Well", "a\nb", "title: Well ", 'title: "a\\nb" '),
        ("cards.yaml", "2", "3", "count: 2", "count: 3"),
        ("cards.yaml", "Mill", "Mill, old", "title: Mill,", 'title: "Mill, old",'),
        ("cards.yaml", "It's deep", "It's Al's", "'It''s deep'", "'It''s Al''s'"),
        ("cards.yaml", "Spring è", "Source è", '"Spring ', '"Source '),
        ("cards.yaml", "One line\nAnother", "One line\n\n- x", "    Another", "\n    - x"),
        ("cards.yaml", "Walk a long way and then rest.", "Run a long way and then rest.", "Walk", "Run"),
        (
            "cards.yaml",
            "Draw two cards, then discard one café.\nKeep {1 hut}.",
            "Draw six cards, then discard one café.\nKeep {2 hut}.",
            "two cards, then\n    discard one café.\n\n    Keep {1",
            "six cards, then\n    discard one café.\n\n    Keep {2",
        ),
        (
            "cards.yaml",
            "Store grain here, and sell it at the {@mill/title} later.",
            "Store: grain here, and sell it at the {@mill/title} later.",
            "Store grain here, and sell it\n    at the {@mill/title} later.",
            '"Store: grain here, and sell it\n    at the {@mill/title} later."',
        ),
        ("cards.csv", "Well", "A;B", " Well ;", ' "A;B" ;'),
        ("cards.csv", "Mill", "A, B", ";Mill;", ";A, B;"),
        ("cards.csv", "3x", "4", "3x", "4"),
        ("cards.csv", 'Say "go" now', 'Say "stop" now', "go", "stop"),
        ("cards.csv", 'Draw; then "rest"\nat a café', "Rest", 'Draw; then ""rest""\nat a café', "Rest"),
        ("cards.tsv", "<b>Grind</b> café<br>now", "<i>Mill</i>", "<b>Grind</b> café<br>now", "<i>Mill</i>"),
        ("cards.json", "Draw\ntwo / café", 'Draw\n"six" / café', "two", '\\"six\\"'),
        ("cards.json", "7", "8", "7", "8"),
        ("cards.json", "7", "007", "7", '"007"'),
        ("rules.md", "Rules: all of them", "Rules", "Rules: all of them", "Rules"),
        ("rules.md", "Ann", "Bo", "Ann", "Bo"),
        ("rules.md", "Setup", "1. Start", "Setup", "1. Start"),
        ("rules.md", "Play ##", "A | B", "Play ##", "A &#124; B"),
        ("rules.md", "Ending", "End #", "Ending", "End \\#"),
        ("rules.md", "First item goes on", "1. item - on", "First item\n  goes", "1\\. item\n  \\-"),
        ("rules.md", "*Inner* one", "*Inner*\n# two", "* one", "*\\\n     \\# two"),
        (
            "rules.md",
            "A quotation that wraps, and breaks\nhere.",
            "A line that wraps, and breaks\nhere.",
            "quotation",
            "line",
        ),
        ("rules.md", "Words in a box", "Words in a crate", "a box", "a crate"),
        ("rules.md", "`two`", "a|b\n{2|x|y}", "`two`", "a\\|b<br>{2|x|y}"),
        ("rules.md", "Farm \\| barn", "Farm", "Farm \\| barn", "Farm"),
        ("rules.md", "Look at this.", "See.", "Look at this.", "See."),
        ("rules.md", "The well", 'The "well"', "The well", 'The \\"well\\"'),
        ("rules.md", "A well", "A] well", "A well", "A\\] well"),
        ("rules.md", "<b>Right</b> cell", "One </td>", "<b>Right</b> cell", "One &lt;/td>"),
    ],
)
def test_only_the_value_changes_and_keeps_its_style(tmp_path, name, typed, text, old, new):
    project, file = make(tmp_path, name, FILES[name], ", html: true")
    save(project, key_of(project, typed), text)
    assert FILES[name].count(old) == 1
    assert file.read_text() == FILES[name].replace(old, new)


def test_a_value_names_its_place_and_what_shares_or_quotes_it(tmp_path):
    project, file = make(tmp_path, "cards.yaml", YAML)
    find = Corrector(project, "game").find
    alias = find(Key.parse("cards/mill/text"))
    assert (alias.place.path, alias.place.line) == (str(file), 6)
    assert list(map(str, alias.shared)) == ["cards/well/text", "cards/spring/text"]
    quoted = find(Key.parse("cards/barn/title"))
    assert (str(quoted.key), quoted.text) == ("cards/mill/title", "Mill")
    assert list(map(str, quoted.quoted_by)) == ["cards/barn/title", "cards/barn/text"]
    term = find(Key.parse("terms/hut"))
    assert (term.text, list(map(str, term.forms))) == ("huts", ["terms/hut/one", "terms/hut/other"])
    assert Key.parse("cards/well/text") in term.quoted_by
    assert "sum" in find(Key.parse("cards/count")).refusal
    assert "line 15 of cards.yaml" in find(Key.parse("cards/mill/count")).refusal


def test_terms_and_labels_are_saved(tmp_path):
    project, file = make(tmp_path, "cards.yaml", YAML, ", stats: {range: Reach}")
    save(project, "terms/hut/one", "cabin")
    save(project, "terms/wood", "timber")
    save(project, "cards/labels/range", "Far}")
    assert (
        file.with_name("terms.yaml").read_text() == "hut: {one: cabin, other: huts}  # homes\nwood: timber\n"
    )
    assert '{range: "Far}"}' in file.with_name("game.yaml").read_text()


@pytest.mark.parametrize("content", ["- title: Old road\n", "Old road: {text: Go}\nMill: {text: Stay}\n"])
def test_the_key_follows_an_id_that_comes_from_the_text(tmp_path, content):
    project, file = make(tmp_path, "cards.yaml", content)
    assert str(save(project, "cards/old-road/title", "New road").key) == "cards/new-road/title"
    assert file.read_text() == content.replace("Old", "New")


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("cards/well/title", "a\0b", "U\\+0000"),
        ("cards/well/title", "Łódź", "cp1252, which has no “Ł”"),
        ("cards/well/title", " ", "empty"),
        ("cards/well/title", "{2 gold}", "gold"),
        ("cards/well/title", "{@well/title} x", "circular"),
        ("cards/well/count", "many", "whole number"),
        ("cards/well/count", "0", "remove"),
        ("cards/mill/title", "Forge", "would break “cards/well/text”"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(tmp_path, key, text, cause):
    data = "id,title,text,count\nwell,Café,See {@mill/title},2\n,Mill,Grind,1\n,Barn,Store,1\n".encode(
        "cp1252"
    )
    if "remove" in cause:
        data = data.replace(b"{@mill/title}", b"it")
    project, file = make(tmp_path, "cards.csv", data, ", read: {encoding: cp1252}")
    with pytest.raises(CorrectionError, match=cause):
        save(project, key, text)
    assert file.read_bytes() == data


def test_a_heading_that_a_link_names_keeps_its_id(tmp_path):
    project, file = make(tmp_path, "rules.md", "## Setup\n\nGo.\n\n## Play\n\nSee [above](#setup).\n")
    with pytest.raises(CorrectionError, match=r"write \{#setup\} after the heading"):
        save(project, "rules/setup/title", "Start")
    file.write_text(file.read_text().replace("## Setup", "## Setup {#setup}"))
    assert str(save(project, "rules/setup/title", "Start").key) == "rules/setup/title"


def test_a_text_that_a_slip_has_cut_is_rewritten_whole(tmp_path):
    project, file = make(tmp_path, "cards.yaml", "- id: a\n  title: #1 fan\n  text: Be #1\n")
    save(project, "cards/a/title", "#2 fan")
    save(project, "cards/a/text", "Be first")
    assert file.read_text() == '- id: a\n  title: "#2 fan"\n  text: Be first\n'


def test_a_change_made_meanwhile_is_never_overwritten(tmp_path):
    project, file = make(tmp_path, "cards.yaml", YAML)
    corrector, key = Corrector(project, "game"), Key.parse("cards/well/title")
    file.write_text("# New\n" + YAML)
    saved = corrector.save(key, "Pit", "Well")
    assert file.read_text() == "# New\n" + YAML.replace("title: Well", "title: Pit")
    file.write_text(YAML)
    with pytest.raises(StaleError) as conflict:
        corrector.save(key, "Hole", "Pit")
    assert conflict.value.text == "Well"
    with pytest.raises(StaleError):
        undo(project, saved.undo)
    assert file.read_text() == YAML


def test_a_workbook_names_its_cell_and_is_never_written(tmp_path):
    import openpyxl

    project, file = make(tmp_path, "cards.xlsx", b"")
    book = openpyxl.Workbook()
    book.active.title = "Deck"
    for row in (("title", "text"), ("Well", "Draw"), ("Mill", None)):
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save(file)
    written = Corrector(project, "game").find(Key.parse("cards/mill/text"))
    assert (written.cell, written.text, written.shared) == (
        "Deck!B2",
        "Draw",
        (Key.parse("cards/well/text"),),
    )
    with pytest.raises(CorrectionError, match=r"Deck!B2 of cards\.xlsx"):
        save(project, written.key, "Rest")


def test_a_bundled_game_is_not_written(tmp_path):
    with pytest.raises(CorrectionError, match="--copy caylus"):
        Corrector(Project(BUILT_IN, tmp_path, bundled=True), "caylus").save(
            Key.parse("game/title"), "X", "Caylus"
        )


WORDS = [
    *(
        "no",
        "null",
        "a: b",
        "#",
        "# c",
        "|",
        "'",
        '"',
        '""',
        ",",
        ";",
        "- x",
        "1.",
        "2)",
        ">",
        "+",
        "---",
        "===",
    ),
    *(
        "é",
        "word",
        "two words",
        "%",
        "@",
        "&a",
        "!",
        "?",
        ":",
        "]",
        "(",
        ")",
        "<div>",
        "<!--",
        "~~~",
        "…",
        "\t",
    ),
]
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "mac": lambda text: unicodedata.normalize("NFD", text).replace("\n", "\r").encode(),
    "utf-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
}


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("name", FILES)
def test_any_text_is_saved_as_text_and_undone(tmp_path, name, saved_as):
    chance = random.Random(name + saved_as)
    encode = SAVED_AS[saved_as]
    project, file = make(tmp_path, name, original := encode(FILES[name]))
    before = Sources(project, "game")
    assert not [it for it in before.problems if not it.warning]
    texts = [it for it in before.values if it.span.path == str(file) and it.kind == "text"]
    for value in chance.sample(texts, min(len(texts), 12)):
        corrector = Corrector(project, "game")
        written = corrector.find(value.key)
        words = written.text.split(" ") if written.text.replace(" ", "").isalpha() else ["Zed"]
        for _ in range(chance.randint(1, 4)):
            words.insert(chance.randint(0, len(words)), chance.choice(WORDS))
        text = "".join(word + chance.choice("    \n") for word in words).strip()
        saved = corrector.save(value.key, text, written.text)

        now = Sources(project, "game").value(saved.key)
        if name.endswith(".md"):
            assert to_plain(now.inline).split() == text.split()
        else:
            assert now.text == text
        span, source = before.value(written.key).span, before.source(value.span)
        head = encode(source.text[: span.start])
        tail = encode(source.text[span.end :]).removeprefix(encode(""))
        assert file.read_bytes().startswith(head)
        assert file.read_bytes().endswith(tail)
        undo(project, saved.undo)
        assert file.read_bytes() == original
