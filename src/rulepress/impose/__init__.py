"""Place faces, marks and margin text on sheets. This is pure geometry, with no PDF code."""
