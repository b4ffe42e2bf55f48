"""Chapters to pages to one PDF: `plan` cuts a publication into parts, `layout` sets each, `join` binds them."""
