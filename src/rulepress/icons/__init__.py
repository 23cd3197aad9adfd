"""Icons by name: our own family, Font Awesome Free, and the Iconify files of a project."""

from rulepress.icons.pictures import amount_style, credit_lines, figure_color, silhouette

__all__ = ["amount_style", "credit_lines", "figure_color", "silhouette"]
