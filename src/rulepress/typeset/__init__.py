"""A localized game to card faces and pages. The only code that imports WeasyPrint.

`jobs`, `embed` and `subset` do not import it, so that a build with nothing to typeset stays quick.
"""
