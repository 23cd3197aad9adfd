"""A rebuild redoes only what changed, and gives the bytes of a cold build."""

import random
import shutil
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing

import pytest

import rulepress.pipeline.typesetter
import rulepress.runtime.cache
from rulepress.runtime.cache import Cache
from tests.support.project import ENGLISH, ICON, ROOT, Project, picture, run


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEPRESS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "cache.sqlite"


@pytest.fixture
def typeset(monkeypatch):
    """Counts what is really laid out, by template. Reading it starts a new count."""
    counts = Counter()
    faces, pages = rulepress.pipeline.typesetter.run_faces, rulepress.pipeline.typesetter.run_pages
    monkeypatch.setattr(
        rulepress.pipeline.typesetter,
        "run_faces",
        lambda job: counts.update({job.templates[0]: len(job.subjects)}) or faces(job),
    )
    monkeypatch.setattr(
        rulepress.pipeline.typesetter,
        "run_pages",
        lambda job: counts.update([job.templates[0]]) or pages(job),
    )

    def read():
        found = {
            name.removesuffix(".html.j2"): count
            for name, count in counts.items()
            if not name.startswith("tools/")
        }
        counts.clear()
        return found

    return read


def cold(project, *options):
    out = project.root / "cold"
    shutil.rmtree(out, ignore_errors=True)
    project.build("--no-cache", "--out", out, *options)
    return {path.name: path.read_bytes() for path in (out / project.name).iterdir()}


def test_only_what_changed_is_typeset_again(demo, typeset, monkeypatch):
    demo.translate()
    demo.build()
    assert typeset() == {"card": 4}
    assert demo.build().out.count("Unchanged") == 2
    demo.ok("build", "--paper", "letter", "--bleed", "2")
    demo.edit("cards.yaml", "- id: well", "# Una nota\n- id: well")
    demo.build()
    assert typeset() == {}
    for file, old, new, count in (
        ("cards.yaml", "{3}", "{4}", 2),
        ("locale/en.po", '"Mill"', '"Windmill"', 1),
        ("icons/stone.svg", "#00f", "#0f0", 2),
    ):
        demo.edit(file, old, new)
        demo.build()
        assert typeset() == {"card": count}
    demo.template("card.css", ".card { letter-spacing: 0.1pt }")
    demo.build()
    assert typeset() == {"card": 4}
    (demo.root / "fonts").mkdir()
    (demo.root / "fonts" / "own.ttf").write_bytes(
        (ROOT / "fonts" / "GrenzeGotisch-SemiBold.ttf").read_bytes() + bytes(4)
    )
    demo.build()
    assert typeset() == {"card": 4}
    monkeypatch.setattr(rulepress.runtime.cache, "tool_digest", lambda: "another version")
    demo.build()
    assert typeset() == {"card": 4}


def test_each_face_is_typeset_once_for_all_editions_even_without_a_cache(tmp_path, typeset):
    project = Project(tmp_path / "project", "heaven-and-ale")
    project.ok("build", "--no-cache", "--jobs", "1", "--lang", "it", "--only", "cards")
    assert typeset() == {"barrel-card": 12, "barrel-card-back": 1}


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_after_random_edits_a_rebuild_equals_a_cold_build(demo, seed):
    chance = random.Random(seed)
    words = [
        "fiume",
        "Œuf",
        "**grosso**",
        "*lieve*",
        "{2 stone}",
        "{:stone}",
        "Żółć",
        "affine",
        "→",
        "{7}",
        "Ωμέγα",
    ]

    def card():
        text = " ".join(chance.choices(words, k=chance.choice([2, 9, 45])))
        extra = chance.choice(
            ["", ", image: a.png", ", back: Retro", ", count: 3", ", color: red", ", cost: 2"]
        )
        return f"- {{title: Carta {chance.randrange(10**6)}, text: '{text}'{extra}}}\n"

    cards = [card() for _ in range(8)]
    demo.append(
        "game.yaml",
        "  rules: {kind: document, source: rules.yaml}\n  all: {kind: bundle, parts: [rules, cards]}\n",
    )
    demo.write("rules.yaml", "- blocks:\n    - Paga {2 stone}.\n")
    demo.write("art/a.png", picture((600, 400)))
    edits = [
        lambda: cards.insert(chance.randrange(len(cards)), card()),
        lambda: cards.__setitem__(chance.randrange(len(cards)), card()),
        lambda: cards.pop(chance.randrange(len(cards))),
        lambda: chance.shuffle(cards),
        lambda: demo.write("icons/stone.svg", ICON.format(f"#{chance.randrange(4096):03x}")),
        lambda: demo.write("art/a.png", picture((600, 400), color=f"#{chance.randrange(4096):03x}")),
        lambda: demo.write("terms.yaml", f"stone: {{other: sassi{chance.randrange(9)}, icon: stone.svg}}\n"),
        lambda: demo.template("card.css", f".card > .panel {{ background: #ff{chance.randrange(10)} }}"),
        lambda: demo.ok("release", "demo", chance.randrange(10**6)),
    ]
    for edit in chance.sample(edits, len(edits)):
        edit()
        demo.write("cards.yaml", "".join(cards))
        options = chance.choice([(), ("--layout", "duplex"), ("--low-ink",)])
        demo.build(*options)
        assert demo.files().items() >= cold(demo, *options).items()


def test_the_same_sources_give_the_same_bytes_in_any_folder_and_on_all_cores(demo, tmp_path):
    demo.write("art/a.png", picture((600, 400)))
    demo.write(
        "cards.yaml",
        "".join(f"- {{title: Carta {n}, image: a.png, text: 'Paga {{{n} stone}}'}}\n" for n in range(200)),
    )
    demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml}\n")
    demo.write("rules.yaml", "- blocks:\n    - image: {file: a.png, alt: Rosso}\n")
    other = shutil.copytree(demo.root, tmp_path / "un’altra cartella")
    command = [sys.executable, "-m", "rulepress", "build", "--paper", "a4", "--no-cache", "--jobs", "2"]
    subprocess.run(command, cwd=other, check=True, capture_output=True)
    assert {path.name: path.read_bytes() for path in (other / "output" / "demo").iterdir()} == cold(
        demo, "--jobs", "1"
    )


def scramble(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE entries SET value = substr(value, 1, 40) WHERE rowid % 2")


def drop_shared_objects(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            "DELETE FROM entries WHERE instr(value, CAST('PdfObject' AS BLOB))"
            " AND NOT instr(value, CAST('Face' AS BLOB))"
        )


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b"nonsense" * 999),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: (shutil.rmtree(path.parent), path.parent.write_text("a file")),
        scramble,
        drop_shared_objects,
    ],
)
def test_a_damaged_cache_and_a_lost_pdf_do_no_harm(demo, cache, damage):
    demo.build()
    good = demo.files()
    damage(cache)
    (demo.output / "demo-cards-it-a4.pdf").unlink()
    assert demo.build().err == ""
    assert demo.files() == good
    (demo.output / "demo-cards-it-a4.pdf").write_bytes(b"%PDF cut short")
    demo.build()
    assert demo.files() == good


def test_art_outside_the_games_folder_counts_too(demo):
    demo.write("cards.yaml", "- image: ../shared.svg\n")
    demo.append("game.yaml", "allow: [cropped-picture]\n")
    assert "cannot find" in demo.build("--draft").err
    demo.write("../shared.svg", ICON.format("#f00"))
    assert demo.build("--draft").err == ""
    demo.build()
    demo.write("../shared.svg", ICON.format("#0f0"))
    demo.build()
    page = demo.pdf().pages[0]
    assert page.color_at(*page.cards[0].cut.center) == (0, 255, 0)


def test_two_builds_at_once_do_no_harm(demo):
    demo.translate("en", ENGLISH)
    command = [sys.executable, "-m", "rulepress", "-C", demo.root, "build", "--paper", "a4"]
    builds = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    assert demo.files() == cold(demo)


def test_the_cache_stays_within_its_bound_and_keeps_the_newest(cache):
    store = Cache(cache.parent, max_bytes=200_000)
    for n in range(60):
        store.put({f"key {n}": bytes(20_000)})
        assert cache.stat().st_size <= 200_000
    assert store.get("key 59") == bytes(20_000)
    assert store.get("key 0") is None


def test_a_build_with_nothing_to_do_loads_no_heavy_library(demo):
    assert run("-C", demo.root, "build").status == 0
    script = "import sys, rulepress.cli as cli; cli.run(sys.argv[1:]); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", script, "-C", demo.root, "build"], text=True
    ).split()
    assert "Unchanged" in loaded
    assert not {"weasyprint", "babel", "jinja2", "yaml", "pikepdf", "fontTools", "PIL"} & set(loaded)
