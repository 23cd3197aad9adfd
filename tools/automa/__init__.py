"""A seeded simulator of the Heaven & Ale Automa. See docs/automa.md."""
