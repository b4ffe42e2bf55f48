"""Composes a made-up project, and reads its stat blocks."""

from pages.books import settings

import dicepress
from dicepress.book.book import Book
from dicepress.model.nodes import classes
from dicepress.model.text import words_of


def project_of(folder, markdown, files=None, **keys):
    own = {"dicepress.yml": settings(content="[a.md]", **keys), "a.md": markdown}
    return dicepress.load_project(folder({**own, **(files or {})}))


def composed(folder, markdown, files=None, **keys):
    project = project_of(folder, markdown, files, **keys)
    return Book(project, project.publications["book"]).chapters[0].tree


def problems(folder, markdown, files=None):
    return dicepress.check_project(project_of(folder, markdown, files))


def with_class(tree, name):
    return [node for node in tree.walk() if name in classes(node)]


def words(node):
    return words_of((node,))


def lines(node):
    return [words(each) for each in node.walk() if each.tag in ("p", "tr")]
