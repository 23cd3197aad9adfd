"""Values and Jinja templates to HTML."""
