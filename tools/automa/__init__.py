"""Simulate the Heaven & Ale Automa, from seeds. See docs/contributing/simulator.md."""
