"""Making pictures and fonts ready for print. Nothing here needs WeasyPrint."""
