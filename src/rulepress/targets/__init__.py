"""Write the outputs of a run: PDFs, images, the site, and sheets for calibration and icons."""
