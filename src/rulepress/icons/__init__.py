"""Find and draw icons by name, from our own family, Font Awesome Free and a project's Iconify files."""

from rulepress.icons.pictures import amount_style, credit_lines, figure_color

__all__ = ["amount_style", "credit_lines", "figure_color"]
