"""Check what is finally painted, from the PDF operators of a face or a page.

`operators` reads them into marks and runs, in paint order. A mark is one painting operator with the state
that it runs in, and a run is one line's worth of glyphs in one style. `visibility`, `collisions` and
`contrast` measure each run, and `judge` decides. They first try plain geometry, and where that cannot decide,
`layers` renders the marks in question.

All lengths are points, from the lower left corner of the piece.
"""
