"""Read Markdown files into the same sections and blocks that YAML documents have."""
