"""What a run writes: PDFs, images and the calibration sheet."""
