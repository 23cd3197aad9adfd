"""Writing, joining and rasterizing PDFs."""
