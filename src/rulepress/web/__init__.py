"""Provide what the preview and the site share: pictures, the translation page, and a common look."""
