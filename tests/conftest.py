import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from rulepress.localize.localized import localize
from rulepress.model.inline_parser import plain
from rulepress.pipeline.source import open_source
from rulepress.read.project import find_project
from tests.support.project import Project

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


# Whole files that are quick, and broad enough for the subset `-m quick`. Single tests carry the mark.
QUICK_FILES = ("test_yaml.py", "test_text.py", "test_markup.py", "test_problems.py", "test_translate.py")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.name in QUICK_FILES:
            item.add_marker(pytest.mark.quick)


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """The tests share one cache, which is never the user's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEPRESS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def demo(tmp_path):
    """The smallest game, as docs/reference/source-format.md shows it."""
    return Project(tmp_path / "project")


@pytest.fixture
def program():
    """Finds a program that only some machines have."""

    def find(name):
        path = shutil.which(name)
        if not path:
            (pytest.fail if os.environ.get("RULEPRESS_REQUIRE_ALL") else pytest.skip)(
                f"{name} is not installed"
            )
        return path

    return find


@pytest.fixture
def localized(demo):
    """The demo game in a language, without typesetting it."""

    def read(language):
        source = open_source(find_project(demo.root), demo.name)
        assert not source.problems
        return localize(source.project, source.game, language)

    return read


@pytest.fixture
def texts(localized):
    """By key, the bare words of the values that are not marked as missing."""

    def read(language):
        values = localized(language).game.values()
        return {str(value.key): plain(value.text) for value in values if not value.is_missing}

    return read
