"""Simulate the Heaven & Ale Automa, from seeds. See docs/automa.md."""
