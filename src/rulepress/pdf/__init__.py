"""Write, join and rasterize PDFs."""
