"""Every replacement of a WeasyPrint function. `table` lists them, and `install` puts them in place.

To add one, write a row with an empty digest: the next build stops and gives the digest to paste.

A replacement reaches the original by importing it by name at the top of its module
(`from weasyprint.draw.text import draw_text`). Looked up later, through its module, the name is the
replacement's own.
"""
