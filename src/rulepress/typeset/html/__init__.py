"""Render values and Jinja templates to HTML."""
