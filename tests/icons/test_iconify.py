"""The Iconify files that users put in a project."""

import io
import json
from pathlib import Path

import pytest
import resvg_py
from PIL import Image

from rulepress.icons import credit_lines
from rulepress.read.game import read_game
from rulepress.read.project import find_project

CORNER = '<path fill="currentColor" d="M0 0h8v8H0z"/>'
INFO = {
    "name": "Test Icons",
    "author": {"name": "Example Games", "url": "https://example.org/"},
    "license": {"title": "CC BY 3.0"},
}


def icon_set(body=CORNER, **more):
    return json.dumps({"prefix": "test", "info": INFO, "icons": {"corner": {"body": body}}} | more, indent=1)


def read(demo, typed):
    demo.write("terms.yaml", f"stone: {{one: pietra, other: pietre, icon: '{typed}'}}\n")
    problems = []
    game = read_game(find_project(demo.root), "demo", problems)
    return game, game.pictures.get(game.terms["stone"].icon), problems


@pytest.mark.parametrize("path", ["icons/a.json", "icons/set/icons.json", "a.json", "../../icons/a.json"])
def test_a_set_is_found_and_credited_only_when_used(demo, path):
    demo.write(path, icon_set())
    game, picture, problems = read(demo, "corner")
    assert picture and not problems
    assert credit_lines(game) == ["Test Icons © Example Games (example.org), CC BY 3.0"]
    assert credit_lines(read(demo, "cube")[0]) == []


def test_an_icon_prints_and_an_edit_of_it_reaches_the_next_build(demo):
    for color in ("#00ff00", "#ff00ff"):
        demo.write("../../icons/a.json", icon_set(f'<path style="fill: {color}" d="M0 0h16v16H0z"/>'))
        read(demo, "test:corner")
        demo.build()
        found = demo.pdf().pages[0].image().convert("RGB").getcolors(1 << 24)
        assert tuple(bytes.fromhex(color[1:])) in {color for _, color in found}


@pytest.mark.parametrize(
    ("alias", "size", "box"),
    [
        ({}, (32, 16), (0, 0, 8, 8)),
        ({"hFlip": True}, (32, 16), (24, 0, 32, 8)),
        ({"vFlip": True}, (32, 16), (0, 8, 8, 16)),
        ({"rotate": 1}, (16, 32), (8, 0, 16, 8)),
        ({"rotate": 1, "hFlip": True}, (16, 32), (8, 24, 16, 32)),
        ({"left": -4, "width": 20}, (20, 16), (4, 0, 12, 8)),
        ({"parent": "flipped", "hFlip": True}, (32, 16), (0, 0, 8, 8)),
    ],
)
def test_aliases_sizes_turns_and_flips(demo, alias, size, box):
    aliases = {"flipped": {"parent": "corner", "hFlip": True}, "other": {"parent": "corner"} | alias}
    demo.write("icons/a.json", icon_set(width=32, aliases=aliases))
    svg = read(demo, "other")[1].data.decode()
    drawn = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg))))
    assert (drawn.size, drawn.getchannel("A").getbbox()) == (size, box)


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ({"body": "<path"}, "not valid SVG"),
        ({"body": "</g><g>"}, "not valid SVG"),
        ({"body": '<!DOCTYPE a [<!ENTITY b "c">]>&b;'}, "not valid SVG"),
        ({"body": "\ud800"}, "not valid SVG"),
        ({"body": ""}, "draws nothing"),
        ({"body": 3}, "is not text"),
        ({}, "no “body”"),
        ("text", "no drawing"),
        ({"body": "<script>1</script>"}, "<script>"),
        ({"body": '<image href="stone.svg"/>'}, "<image>"),
        ({"body": '<use xlink:href="stone.svg#a"/>'}, "outside itself"),
        ({"body": '<path style="fill:URL( stone.svg)"/>'}, "outside itself"),
        ({"body": "<g>" * 2000 + "</g>" * 2000}, "too deeply"),
        ({"body": CORNER, "width": 0}, "more than 0"),
        ({"body": CORNER, "width": "wide"}, "usable number"),
        ({"body": CORNER, "rotate": float("nan")}, "usable number"),
        ({"parent": "bad"}, "circle"),
        ({"parent": "gone"}, "no drawing for “gone”"),
    ],
)
def test_a_bad_icon_is_a_problem_at_its_line_and_spoils_no_other(demo, entry, said):
    text = icon_set(icons={"corner": {"body": CORNER}, "bad": entry})
    demo.write("icons/a.json", text.encode())
    (problem,) = read(demo, "test:bad")[2]
    assert said in problem.message and not problem.warning
    assert '"bad"' in text.splitlines()[problem.place.line - 1]
    assert not read(demo, "test:corner")[2]


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (b'{\n"prefix": "test",\n"icons": {,}}', 3),
        (b'{"prefix": "test",\n"icons": []}', 2),
        (b'{"icons": {}}', 1),
        (b"[]", 1),
        (b"\xff\xfe\xfd", 1),
        (b"[" * 100_000, 1),
    ],
    ids=range(6),
)
def test_a_bad_file_is_named_and_stops_only_a_game_that_needs_it(demo, content, line):
    demo.write("icons/a.json", content)
    (warning,) = read(demo, "cube")[2]
    assert (Path(warning.place.path).name, warning.place.line, warning.warning) == ("a.json", line, True)
    assert [problem.warning for problem in read(demo, "test:corner")[2]] == [True, False]


def test_other_json_files_are_left_alone_and_no_link_leads_outside(demo, tmp_path):
    demo.write("notes.json", "{")
    assert not read(demo, "cube")[2]
    (tmp_path / "outside.json").write_text(icon_set())
    (demo.game / "icons" / "a.json").symlink_to(tmp_path / "outside.json")
    _, picture, problems = read(demo, "test:corner")
    assert picture is None and "outside the project" in problems[0].message


def test_the_license_may_stand_beside_the_set_and_is_asked_for(demo):
    demo.write("icons/icons.json", icon_set(info=None))
    assert ["no credit is printed" in problem.message for problem in read(demo, "corner")[2]] == [True]
    demo.write("icons/info.json", json.dumps(INFO | {"prefix": "test"}))
    game, _, problems = read(demo, "corner")
    assert not problems and "Example Games" in credit_lines(game)[0]


def test_an_icon_with_colors_of_its_own_takes_no_other(demo):
    demo.write("icons/a.json", icon_set('<path fill="#0f0" onload="x" d="M0 0h8v8z"/>'))
    assert b"onload" not in read(demo, "corner")[1].data
    assert "colors of its own" in read(demo, "corner red")[2][0].message
