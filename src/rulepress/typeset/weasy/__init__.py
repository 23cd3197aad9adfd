"""Lay out and paint HTML as faces and pages. This is the only package that imports WeasyPrint."""
