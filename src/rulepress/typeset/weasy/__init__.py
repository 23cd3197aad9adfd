"""HTML to faces and pages. The only package that imports WeasyPrint."""
