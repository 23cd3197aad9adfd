import pytest

from tests.support.pdf import Pdf
from tests.support.project import ROOT, run


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of a plain build of both games."""
    out = tmp_path_factory.mktemp("bundled")
    result = run("-C", ROOT, "build", "--out", out)
    assert (result.status, result.err) == (0, "")
    return out


@pytest.fixture(scope="session")
def printed(built):
    return lambda name: Pdf(next(built.glob(f"*/{name}.pdf")))
