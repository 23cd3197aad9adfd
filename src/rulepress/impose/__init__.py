"""Where faces, marks and margin text go on sheets. Pure geometry, with no PDF."""
