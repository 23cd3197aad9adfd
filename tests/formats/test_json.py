import json
import random

import pytest

from rulepress.formats.jsonfile import parse_json, read_json


def plain(node):
    if isinstance(node.value, dict):
        return {name: plain(child) for name, child in node.value.items()}
    return node.value if isinstance(node.value, str) else [plain(child) for child in node.value]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('{\n\t"a":\t"b"\r\n}', {"a": "b"}),
        (r'["\ud83c\udfb2", "1\/2", "e\u0301", "a\r\nb"]', ["🎲", "1/2", "é", "a\nb"]),
        ("[1e3, 2.5E-2, 1.10, -0, true, null, NaN]", ["1000", "0.025", "1.10", "-0", "true", "", ""]),
        ('[ // one\n"a // b", /* two */ "#c",]', ["a // b", "#c"]),
        ('{"a": 1}\n{"a": 2}\n', [{"a": "1"}, {"a": "2"}]),
        (f'{{"{"k" * 2000}":"<<"}}', {"k" * 2000: "<<"}),
    ],
)
def test_json_as_it_is_really_saved(text, value):
    problems = []
    assert (plain(parse_json(text, "a.json", problems)), problems) == (value, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_no_part_of_the_data(tmp_path, encoding):
    (tmp_path / "a.json").write_text('["più"]', encoding=encoding)
    assert plain(read_json(tmp_path / "a.json", [])) == ["più"]


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        ('[\n{"a": 1}\n{"a": 2}]', 2, 9, "expected a comma"),
        ('{"a": 1,\n "a": 2}', 2, 2, "appears twice, here and on line 1"),
        ('[\n {"a": 1', 2, 2, "never closed"),
        ('[{"a": 1]', 1, 9, "expected “}”"),
        ("{'a': 1}", 1, 2, "double quotes"),
        ('{"a" 1}', 1, 6, "colon"),
        ('{"a": True}', 1, 7, "“True” is not"),
        ('{"a": }', 1, 7, "expected a value"),
        ('["one\ntwo"]', 1, 2, "not closed"),
        (r'["art\well.png"]', 1, 6, "backslash"),
        (r'["\ud83c"]', 1, 2, "half of a character"),
        ("[1]]", 1, 4, "after the end"),
        ("[" * 5000, 1, 33, "levels deep"),
    ],
)
def test_a_fault_has_its_place(text, line, column, words):
    problems = []
    parse_json(text, "a.json", problems)
    (problem,) = problems
    assert problem.place == ("a.json", line, column)
    assert words in problem.message


def test_what_python_writes_is_read_back_and_damage_never_crashes():
    chance = random.Random(1)

    def made(depth):
        kind = chance.randrange(3) if depth < 3 else 0
        if kind == 0:
            return "".join(chance.choices('a "\\/\n\t{]é🎲:,#', k=chance.randrange(6)))
        items = [made(depth + 1) for _ in range(chance.randrange(4))]
        return items if kind == 1 else {made(3): item for item in items}

    for _ in range(300):
        value = [made(0), made(0)]
        text = json.dumps(value, ensure_ascii=chance.random() < 0.5)
        root = parse_json(text, "a.json", [])
        assert plain(root) == value
        assert [json.loads(text[it.place.column - 1 : it.end.column - 1]) for it in root.value] == value
        cut, problems = chance.randrange(len(text)), []
        assert parse_json(text[:cut] + text[cut + 1 :], "a.json", problems) or problems
