"""Rewrite schemas/ from the reader's own tables: python -m tools.schemas"""

from pathlib import Path

from rulepress.read.schemas import schema_files
from rulepress.runtime.files import write_files

if __name__ == "__main__":
    folder = Path(__file__).parent.parent / "schemas"
    write_files(((folder / name, text.encode()) for name, text in schema_files().items()), folder)
