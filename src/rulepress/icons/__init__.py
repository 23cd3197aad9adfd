"""Find and draw icons by name, from our own family, Font Awesome Free and a project's Iconify files.

Each icon of our family is one file in svg/. To add one, copy a similar one and keep to these rules:

- The grid is 24 by 24. The outline is #2b2118 and 1.15 wide, inner lines are 0.85, and light falls from the
  top left.
- Each part is a filled shape of class `tint`. Its shade and highlight have the class `shade`.
- The root's `color` is the usual color. The classes `main`, `dark` and `light` mark what follows another
  color, and `pips` marks details that turn white on a dark one.
- `data-marks` gives the center and size of each place for a mark. `data-amount` is `inside` if a figure fits
  at the center, or `repeat` for pieces that are drawn and not counted.
- `<desc>` holds the keywords.
- Never rename or remove an icon. Choose a name that Font Awesome does not have, or games that use that name
  would change their look.
"""

from rulepress.icons.pictures import amount_style, credit_lines, figure_color

__all__ = ["amount_style", "credit_lines", "figure_color"]
