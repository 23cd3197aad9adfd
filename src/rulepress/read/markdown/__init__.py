"""Markdown files, read into the same sections and blocks that YAML documents have."""
