"""One published project, which the tests only read or copy."""

import pytest

from tests.support.browser import browser as browser
from tests.targets.site.support import village


@pytest.fixture(scope="session")
def published(tmp_path_factory, own_cache):
    project = village(tmp_path_factory.mktemp("village"))
    project.result = project.ok("publish", "--jobs", 1)
    project.site = project.root / "output" / "_site"
    return project
