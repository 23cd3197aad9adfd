"""What the preview and the site share: pictures for a browser, the translation page, and a common look."""
