"""Chapters to pages to one PDF: `plan` cuts a book into parts, `layout` sets each, `join` binds them."""
