"""The score sheet, on the screen and on paper.

`grid` and `chart` are what the templates draw. `paper` picks the layout that fits a game on a page,
and `pdf` prints it.
"""
