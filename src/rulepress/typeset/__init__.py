"""Typeset templates and values as card faces and pages. `run` is the entry, and `jobs` has what it takes."""
