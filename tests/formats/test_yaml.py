import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rulepress.formats import yamlfile
from rulepress.formats.yamlfile import parse_yaml, read_yaml
from rulepress.model.problems import has_errors
from rulepress.read.record_files import RecordSettings, read_records

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)


@pytest.fixture(autouse=True, scope="module", params=["C", "Python"])
def loader(request):
    with pytest.MonkeyPatch.context() as patch:
        if request.param == "Python":
            patch.setattr(yamlfile, "_Loader", yaml.BaseLoader)
        yield


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(value) for key, value in node.value.items()}
    return node.value if isinstance(node.value, str) else [plain(item) for item in node.value]


def parsed(text):
    problems = []
    node = parse_yaml(text, "f", problems)
    assert node or has_errors(problems)
    return node and plain(node), problems


def test_scalars_stay_as_typed():
    typed = ["no", "1.10", "010", "2:1", "null", "~", "2024-01-02", "-1", "C#", "http://a.b/#c", ""]
    assert parsed("".join(f"- {value}\n" for value in typed)) == (typed, [])


@pytest.mark.parametrize("text", ["", "# nothing\n", "---\n"])
def test_an_empty_file(text):
    assert parsed(text) == ("", [])


def test_places():
    title = parse_yaml("cards:\n  - title: Well\n", "f", []).value["cards"].value[0].value["title"]
    assert (title.place, title.key_place) == (("f", 2, 12), ("f", 2, 5))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_saved(tmp_path, encoding):
    (tmp_path / "a.yaml").write_bytes("a: |\r\n  Città\r\n  più\r\n".encode(encoding))
    problems = []
    assert plain(read_yaml(tmp_path / "a.yaml", problems)) == {"a": "Città\npiù\n"}
    assert [problem.warning for problem in problems] == [True] * (encoding == "cp1252")
    assert read_yaml(tmp_path / "missing.yaml", problems) is None


SOUND = """\
--- # a deck
base: &base {ahead: advance 1, bonus: "a, b", none: }
spare: &spare
  a: &word well  # a comment: here
list:
- <<: [*base, {extra: x}]
  ahead: *word
- text: |
    Pay: 1 #2
    {a} *b*
  note: two
    lines
  said: "Pay: one
    *more*"
  rows: [a, 'b, c',
    {d: e},  # why
  ]
  count: 3 # a comment
---
"""


def test_sound_yaml_is_left_alone():
    value, problems = parsed(SOUND)
    assert value["list"][0] == {"ahead": "well", "bonus": "a, b", "none": "", "extra": "x"}
    assert problems == []


@pytest.mark.parametrize(
    "text",
    [
        *("Azione: pesca", "Scegli:", "Paga #1 legno", "#000", "{2 stone} e pesca", "{2 stone}", "{:stone}"),
        *("{{P}}", "{2 stone", "[Azione] pesca", "[Azione]", "*Pesca* due", "**Pesca**", "*pesca", "&co due"),
        *(
            "&co",
            "& poi",
            "!Attento ora",
            "!",
            "@casa",
            "% di tre",
            "`x` y",
            '"Ciao" disse',
            "'Tis so' he said",
        ),
        *("> 3 monete", "- 1 legno", "-", "? chi", "{1 wood}: pesca", 'Paga: l\'oste \\ "ora"'),
    ],
)
def test_a_text_that_needs_quotes_gets_its_own_line_fixed(text):
    value, (problem,) = parsed(f"- id: a\n  text: {text}\n  count: 2\n")
    assert value == [{"id": "a", "text": text, "count": "2"}]
    assert (problem.place.line, problem.warning) == (2, False)
    assert parsed(f"- id: a\n{problem.hint.splitlines()[1]}\n  count: 2\n") == (value, [])


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("- {title: Paga, poi pesca}", '- {title: "Paga, poi pesca"}'),
        ("- {title: Paga: 1, count: 2}", '- {title: "Paga: 1", count: 2}'),
        ("- {text: Paga {2 stone}, color: #000}", '- {text: "Paga {2 stone}", color: "#000"}'),
        ("a: 'L'oste'", 'a: "L\'oste"'),
        ('a: "open\nb: "c"', 'a: "open"'),
        ('a: "art\\pirate.png"', "a: 'art\\pirate.png'"),
        ('a: "art\\tower.png"', "a: 'art\\tower.png'"),
        ("a: x: y  # why", 'a: "x: y"  # why'),
        ("a:\n  {1 wood} and\n  more", '  "{1 wood} and'),
        ("a: [b, c\nd: e", "a: [b, c]"),
        ('a: "Pay one”\nb: c', 'a: "Pay one"'),
        ("a: “Pay: one”", 'a: "“Pay: one”"'),
        ("a: Pay: one\n  or two\nb: c", 'a: "Pay: one'),
        ("a: [{2 stone}, b]", 'a: ["{2 stone}", b]'),
        ("- {a: b, c: d\n- {a: e}", "- {a: b, c: d}"),
        ("a: [\n  {b: c, d},\n  {b: e},\n]", '  {b: "c, d"},'),
        ("a: @b\xa0", 'a: "@b"'),
        ("- id:a\n  title: b", "- id: a"),
        ("- id: a\n-id: b", "- id: b"),
        ("a:\xa0b\nc: d", "a: b"),
        ("```yaml\na: b", "Delete this line."),
        ("- a: 1\n  a: 2", "- a: 2"),
        ("a: 1\n---\nb: 2", "# ---"),
    ],
)
def test_other_mended_mistakes(text, fixed):
    value, (problem,) = parsed(text)
    assert value
    assert fixed in problem.hint.splitlines()


@pytest.mark.parametrize(
    ("text", "line", "blank", "value"),
    [
        ("a:\n  - b: 1\n\tc: 2", 3, "a tab", None),
        ("a:\n\t- b: 1\n\t\tc: 2\n\t- b: 3", 2, "a tab", {"a": [{"b": "1", "c": "2"}, {"b": "3"}]}),
        ("a: |\n\tone\n\ttwo\nb: c", 2, "a tab", {"a": "one\ntwo\n", "b": "c"}),
        ("a:\n\xa0\xa0b: c", 2, "a no-break space", {"a": {"b": "c"}}),
    ],
)
def test_indentation_that_is_not_spaces_is_reported_once(text, line, blank, value):
    found, (problem,) = parsed(text)
    assert (found, problem.place.line) == (value, line)
    assert problem.message == f"this line is indented with {blank}"


@pytest.mark.parametrize("line", ["\t", "\xa0", "  \xa0", "\t# why"])
def test_a_line_without_a_value_may_have_any_indentation(line):
    assert parsed(f"a: b\n{line}\nc: d\n") == ({"a": "b", "c": "d"}, [])


def test_a_syntax_error_names_the_bracket_that_is_still_open():
    _, (problem,) = parsed("a: {b: {c: d}\ne: f\n")
    assert problem.message.startswith("this is not valid YAML: ")
    assert "bracket on line 1" in problem.hint


def test_one_run_reports_every_mistake():
    value, problems = parsed("a: x: y\nb: {1 c}\nb: d\ne:\n\tf: g #1\n")
    assert [problem.place.line for problem in problems] == [1, 2, 3, 5, 5]
    assert "line 2" in problems[2].message
    assert value["e"] == {"f": "g #1"}


def test_a_spaced_comment_after_a_text_only_warns():
    value, (problem,) = parsed("title: Room # 3\ntext: Draw  # why\n")
    assert (value, problem.warning) == ({"title": "Room", "text": "Draw"}, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb:2\nc: 3", "a space is missing"),
        ("a:\n    b: 1\n  c: 2", "does not fit"),
        ('[{"a": "b"\n  "c": "d"}]', "not valid YAML"),
        ('[\n  {"a": "b"}\n  {"a": "c"}\n]', "not valid YAML"),
        ("[" * 200, "never closed|starts with|deep"),
        ("- " * 100_000, "deep"),
        ("[" * 100_000 + "]" * 100_000, "deep"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40)), "deep"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)), "values"),
        ("a: &a [*a]", "alias"),
        ("<<: text", "merge"),
        ("a: b\x0bc", "control"),
        ("a: b: c\n" * 600, "so many"),
        ("a: b\n" * 600, "so many"),
    ],
    ids=lambda text: text[:12],
)
def test_refusals(text, message):
    _, problems = parsed(text)
    assert any(word in problem.message for problem in problems for word in message.split("|"))


PIECES = [
    *"{}[]\"'*&!|>#%@`?,\\\t\n\n\n\xa0\x85é",
    ": ",
    "- ",
    "  ",
    " #",
    "a",
    "text: ",
    "<<: ",
    "&a ",
    "*a",
    "---",
]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.text(max_size=30))
def test_any_text_gives_a_node_or_a_problem(text):
    for problem in parsed(text)[1]:
        assert 1 <= problem.place.line <= len(text) + 1


WORDS = st.lists(st.sampled_from([*"{}[]\"'*&!#,\né", ": ", " ", "word "]), max_size=6).map("".join)


@seeded
@given(
    st.lists(st.dictionaries(st.sampled_from("abc"), WORDS | st.lists(WORDS, max_size=2)), max_size=3),
    st.booleans(),
)
def test_what_pyyaml_writes_is_read_back(value, flow):
    text = yaml.safe_dump(value, default_flow_style=flow, allow_unicode=True, width=30)
    assert parsed(text) == (value, [])


@pytest.mark.parametrize("line", ["- title: A\n  tint: {}", "- {{title: A, tint: {}}}"])
@pytest.mark.parametrize("value", ["#102030", "a: b", "*bold*", "@x", "{{P}}", "[#a, #b]", "[a, b] c"])
def test_a_fault_in_a_key_that_is_left_out_does_not_count(tmp_path, line, value):
    (tmp_path / "a.yaml").write_text(line.format(value) + "\n")
    problems = []
    (card,) = read_records(tmp_path / "a.yaml", RecordSettings((), {"title": "title"}, ["tint"]), problems)
    assert (plain(card), problems) == ({"title": "A"}, [])
    read_records(tmp_path / "a.yaml", RecordSettings((), {"title": "title", "color": "tint"}), problems)
    assert len(problems) == 1


def test_a_value_knows_where_its_spelling_ends():
    text = "- a: 'é x'  # note\n  b: [1, {c: 2}]\n  d:\n    - two\n      lines\n\n- z\n"
    lines = text.split("\n")

    def spelling(node):
        found = lines[node.place.line - 1 : node.end.line]
        found[-1] = found[-1][: node.end.column - 1]
        return "\n".join(found)[node.place.column - 1 :]

    first, last = parse_yaml(text, "a.yaml", []).value
    spellings = [spelling(node) for node in (*first.value.values(), last)]
    assert spellings == ["'é x'", "[1, {c: 2}]", "- two\n      lines", "z"]
