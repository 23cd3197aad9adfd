"""The geometry of the built-in designs: where each part of a card, token, board or box goes.

A template measures its texts, asks a function here for the boxes, and draws them. Lengths are in mm from
the top left corner, and sizes of type are in points. A text is measured in letters, and None stands for a
missing one. Its height is only estimated: the typesetter later shrinks each text until it fits its box.
"""
