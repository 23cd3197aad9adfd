import pytest

from rulepress.localize.localized import localize
from rulepress.model import markup
from rulepress.pipeline.source import open_source
from rulepress.read.project import find_project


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
        return {value.key: markup.plain(value.text) for value in values if not value.is_missing}

    return read
