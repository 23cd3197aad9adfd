"""The one loop: results that depend on nothing but what is asked, and bundles that keep their links."""

import shutil
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import permutations

import pikepdf
import pytest

from rulepress.model.keys import Key
from rulepress.model.options import Options, Printer
from rulepress.model.pieces import Subject
from rulepress.model.problems import Place
from rulepress.model.report import Report
from rulepress.pipeline import typesetter
from rulepress.pipeline.execution import ExecutionOptions
from rulepress.pipeline.pdfs import make_pdfs
from rulepress.pipeline.plan import plan
from rulepress.pipeline.session import Session
from rulepress.pipeline.typesetter import job_key
from rulepress.read.assets import Assets
from rulepress.read.project import find_project
from rulepress.targets.pdfs import check_pdfs
from rulepress.typeset.jobs import Setup
from tests.support.project import ROOT

pytestmark = pytest.mark.quick


def test_no_result_depends_on_the_order_of_calls(demo):
    demo.append("game.yaml", "  huge: {kind: deck, source: cards.yaml, size: 400x400}\n")
    demo.append("game.yaml", "  rules: {kind: document, source: rules.yaml}\neditions: [{papers: a4}]\n")
    demo.write("rules.yaml", "- blocks: [Ciao]\n")

    def produce(order):
        made, report = {}, Report()

        def target(producer, report):
            items = plan((), producer.printables, "it", Options())
            for index in order:
                made.update(
                    (item.document, pdf.write())
                    for item, pdf in make_pdfs(producer, [items[index]], Printer()).items()
                )

        with Session(find_project(demo.root), ExecutionOptions(use_cache=False)) as session:
            session.run(session.load([], Options(), report.problems), Options(), target, report)
        return made, set(report.problems)

    first, *others = map(produce, list(permutations(range(3)))[::2])
    assert (set(first[0]), [problem.about for problem in first[1]]) == ({"cards", "rules"}, ["huge"])
    assert others == [first, first]


def test_any_field_of_a_job_is_in_its_key_unless_it_says_otherwise():
    @dataclass(frozen=True)
    class Job:
        subject: Subject
        added_later: int = 0
        note: str = field(default="", compare=False)

    setup = Setup(Assets({}, {}, "assets"), "en")
    job = Job(Subject({"side": "front"}, Key.parse("cards/a"), Place("a")))
    moved = replace(
        job, subject=Subject({"side": "front"}, Key.parse("cards/b"), Place("b", 9)), note="other"
    )
    assert job_key(moved, setup) == job_key(job, setup)
    assert job_key(replace(job, added_later=1), setup) != job_key(job, setup)
    with pytest.raises(TypeError):
        job_key(replace(job, added_later=object()), setup)


def test_links_and_bookmarks_lead_to_the_right_pages_of_a_bundle(demo):
    for name in ("first", "second"):
        demo.append("game.yaml", f"  {name}: {{kind: document, source: rules.yaml, template: linked}}\n")
    demo.append("game.yaml", "  all: {kind: bundle, parts: [cards, first, second]}\n")
    demo.write(
        "rules.yaml", "- {title: Inizio, blocks: [Uno]}\n- {title: Fine, style: new-page, blocks: [Due]}\n"
    )
    demo.template(
        "linked.html.j2",
        '{% extends "document.html.j2" %}'
        '{% block body %}<p><a href="#end">Vai</a></p>{{ super() }}<p id="end">Qui</p>{% endblock %}',
    )
    demo.build()
    with pikepdf.open(demo.output / "demo-all-it-a4.pdf") as pdf, pdf.open_outline() as outline:

        def number(destination):
            return pikepdf.Page(destination[0]).index

        def marks(items):
            return [
                pair
                for item in items
                for pair in [(item.title, number(item.destination)), *marks(item.children)]
            ]

        links = [(page.index, number(link.Dest)) for page in pdf.pages for link in page.get("/Annots", ())]
        assert links == [(1, 2), (3, 4)]
        assert [(title, page) for title, page in marks(outline.root) if title != "Demo"] == [
            ("cards", 0), ("first", 1), ("Inizio", 1), ("Fine", 2), ("second", 3), ("Inizio", 3), ("Fine", 4),
        ]  # fmt: skip


def test_no_stage_changes_what_an_earlier_one_gave_it(tmp_path):
    project = find_project(shutil.copytree(ROOT / "tests" / "stored" / "5b68535", tmp_path / "project"))
    report, unchanged = Report(), []

    def target(producer, report):
        def given():
            localized = producer.version.localized
            return repr((localized.game, localized.words, producer.version.snapshot, producer.printables))

        before = given()
        check_pdfs(Printer(), producer, report)
        assert producer.errata("1.0").sheet
        unchanged.append(given() == before)

    with Session(project, ExecutionOptions()) as session:
        sources = session.load([], Options(), report.problems)
        read = repr(sources)
        session.run(sources, Options(), target, report)
    assert (report.problems, unchanged, repr(sources) == read) == ([], [True, True], True)


def test_a_longer_text_leaves_the_cards_after_it_in_the_cache(demo, monkeypatch):
    typeset = []

    def run_faces(job):
        typeset.extend(str(subject.key) for subject in job.subjects if subject.key.component == "cards")
        return original(job)

    original, check = typesetter.run_faces, partial(check_pdfs, Printer())
    monkeypatch.setattr(typesetter, "run_faces", run_faces)
    monkeypatch.setenv("RULEPRESS_CACHE", str(demo.root / "cache"))
    for text in ("Uno", "Uno e ancora uno"):
        typeset.clear()
        demo.write("cards.yaml", f"- {{id: a, text: {text}}}\n- {{id: b, text: Due}}\n")
        options, report = Options(), Report()
        with Session(find_project(demo.root), ExecutionOptions()) as session:
            session.run(session.load([], options, report.problems), options, check, report)
    assert typeset == ["cards/a"]
