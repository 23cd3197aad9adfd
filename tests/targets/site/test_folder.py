"""How a site replaces the last one: with edits, after a kill, and where another project has published."""

import os
from contextlib import closing
from pathlib import Path

import pytest

from rulepress.model.problems import UsageError
from rulepress.read.project import Project
from rulepress.targets.site.folder import replace_site
from rulepress.targets.site.staging import Staging
from tests.targets.site.support import files_in

PAGE = "games/g/en/index.html"


def put(home, site, files, titles=None):
    titles = titles or {"g": "Game"}
    for name in titles:
        (home / "content" / name).mkdir(parents=True, exist_ok=True)
        (home / "content" / name / "game.yaml").touch()
    notes = []
    with closing(Staging(None)) as staging:
        for name, text in files.items():
            staging.add(name, text.encode())
        replace_site(staging, site, Project(home, home), titles, notes)
    return notes


def shown(site):
    return {name: data.decode() for name, data in files_in(site).items() if ".rulepress-" not in name}


def test_each_edit_is_kept_beside_the_new_page(tmp_path):
    site = tmp_path / "www"
    put(tmp_path, site, {"index.html": "one\n"})
    for number in (1, 2):
        (site / "index.html").write_text(f"mine {number}")
        (note,) = put(tmp_path, site, {"index.html": "two\n"})
        assert f"index-edited-{number}.html" in note
    (site / "index.html").write_bytes(b"two\r\n")
    assert not put(tmp_path, site, {"index.html": "3"})
    assert shown(site) == {
        "index.html": "3",
        "index-edited-1.html": "mine 1",
        "index-edited-2.html": "mine 2",
    }


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("renames", range(6))
def test_the_next_run_finishes_after_two_kills(tmp_path, renames):
    site = tmp_path / "www"
    for text in ("one", "two"):
        if (child := os.fork()) == 0:
            left, rename = [None] * renames, Path.replace
            Path.replace = lambda *paths: (left.pop(), rename(*paths)) if left else os._exit(0)  # noqa: B023
            try:
                put(tmp_path, site, {PAGE: text, f"games/g/en/{text}.pdf": text, "index.html": text})
            finally:
                os._exit(0)
        os.waitpid(child, 0)
    last = {PAGE: "three", "index.html": "three"}
    assert not put(tmp_path, site, last)
    assert shown(site) == last


@pytest.mark.parametrize("titles", [{"g": "Other"}, {"h": "Game"}])
def test_another_projects_game_is_neither_replaced_nor_removed(tmp_path, titles):
    site = tmp_path / "www"
    put(tmp_path / "a", site, {PAGE: "a"})
    before = files_in(site)
    with pytest.raises(UsageError, match="“Game”, which is not one of this project's"):
        put(tmp_path / "b", site, {"index.html": "b"}, titles)
    assert files_in(site) == before
    (site / PAGE).unlink()
    put(tmp_path / "b", site, {"index.html": "b"}, titles)


def test_a_project_may_rename_its_game_and_may_move(tmp_path):
    site = tmp_path / "www"
    put(tmp_path / "a", site, {PAGE: "1"}, {"g": "Draft"})
    assert not put(tmp_path / "a", site, {PAGE: "2"})
    (note,) = put(tmp_path / "moved", site, {PAGE: "3"})
    assert "from another folder" in note and shown(site) == {PAGE: "3"}


@pytest.mark.parametrize("plan", [None, "[]", '{"project": 1, "titles": 2, "digests": [3]}'])
def test_a_site_without_a_readable_plan_is_updated(tmp_path, plan):
    site = tmp_path / "www"
    put(tmp_path / "a", site, {PAGE: "1", "old.pdf": "1"})
    (site / ".rulepress-plan.json").unlink()
    if plan:
        (site / ".rulepress-plan.json").write_text(plan)
    assert not put(tmp_path / "a", site, {PAGE: "2"})
    assert shown(site) == {PAGE: "2"}
