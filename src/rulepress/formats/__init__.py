"""Readers of file formats: text, YAML, Markdown, spreadsheets and PO files. They know nothing of games."""
