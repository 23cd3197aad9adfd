"""Prepare pictures and fonts for print. Nothing here needs WeasyPrint."""
