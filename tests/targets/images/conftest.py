from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from rulepress.cli import run

# Each card is one flat color, so a pixel tells which card it is. A black square 10 mm wide lies
# 10 mm from the top left of the cut, and magenta lies only in the bleed.
FRONT = """\
<div style="position: absolute; top: -10mm; right: -10mm; bottom: -10mm; left: -10mm; background: #f0f"></div>
<div style="position: absolute; top: 0; right: 0; bottom: 0; left: 0; background: {{ card.color }}"></div>
<div style="position: absolute; top: 10mm; left: 10mm; width: 10mm; height: 10mm; background: #000"></div>
"""
BACK = """\
<div style="position: absolute; top: -10mm; right: -10mm; bottom: -10mm; left: -10mm;
  background: {{ '#00ff00' if back.text | plain == 'Green' else '#0000ff' }}"></div>
"""


@pytest.fixture(scope="session")
def export_cache(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("export-cache")


@pytest.fixture(autouse=True)
def _own_cache(export_cache: Path) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEPRESS_CACHE", str(export_cache))
        yield


@pytest.fixture
def write_deck(tmp_path: Path) -> Callable[..., Path]:
    """Writes the game `demo`, and gives its folder."""

    def write(cards: str, size: str = "poker", *, flat: bool = True, deck: str = "cards") -> Path:
        game = tmp_path / "content" / "demo"
        game.mkdir(parents=True, exist_ok=True)
        (tmp_path / "templates").mkdir(exist_ok=True)
        (tmp_path / "templates" / "flat.html.j2").write_text(FRONT)
        (tmp_path / "templates" / "flat-back.html.j2").write_text(BACK)
        template = ", template: flat" if flat else ""
        (game / "game.yaml").write_text(
            f"title: Demo\nlanguage: en\ndocuments:\n"
            f"  {deck}: {{kind: deck, source: cards.yaml, size: {size}{template}}}\n"
        )
        (game / "cards.yaml").write_text(cards, encoding="utf-8")
        return game

    return write


@pytest.fixture
def export(tmp_path: Path) -> Callable[..., Path]:
    """Runs the command, and gives the folder of the plain English deck."""

    def command(target: str, *options: str, status: int = 0) -> Path:
        assert run(["-C", str(tmp_path), "export", "demo", "--jobs", "1", "--to", target, *options]) == status
        return tmp_path / "output" / "demo" / target / "demo-cards-en"

    return command
