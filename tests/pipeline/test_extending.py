"""A directive, a mark or a writer is one new file and one line in a list."""

from pages.books import build, settings

import dicepress
from dicepress.compose import directives, marks
from dicepress.model.directives import DIRECTIVES, MARKS, Syntax
from dicepress.model.editions import EDITIONS, Edition

COMMAND = """
from dicepress.model.diagnostic import warning
from dicepress.model.nodes import element

def expand(expander, node):
    yield element("span", "", node.target.upper() * (expander.number(node, "times") or 1))

def check(project, node, span):
    if node.target == "hush":
        yield warning("bad-directive", "that is no shout", span, "shout")
"""
WRITER = """
from dicepress.model.printing import Output

def printed_content(book):
    return [chapter.tree.text() for chapter in book.chapters]

def write(book, edition, resources):
    return [Output(f"{book.publication.name}-{edition}.txt", " ".join(printed_content(book)).encode(), 1)], []
"""


def test_a_new_directive_and_mark_are_read_checked_and_printed(folder, run, tmp_path, monkeypatch):
    (tmp_path / "shout.py").write_text(COMMAND)
    for package, listed in ((directives, DIRECTIVES), (marks, MARKS)):
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path)])
        monkeypatch.setitem(listed, "shout", Syntax("words", ("times",), {"times": (1, 3)}))
    root = folder({"dicepress.yml": settings(), "content/a.md": "::shout[ho]{times=2}\n\nOh :shout[hey].\n"})
    assert build(root).text.endswith("HOHO Oh HEY.")
    folder({"content/a.md": "::shout[hush]\n\n:shout[a]{times=9}\n"})
    checked = run("check", root).output
    assert "that is no shout" in checked
    assert '"times" takes a whole number from 1 to 3' in checked


def test_a_new_writer_gets_a_redacted_book_and_its_file_is_offered(folder, tmp_path, monkeypatch):
    (tmp_path / "plain_writer.py").write_text(WRITER)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(EDITIONS, "plain", Edition("plain_writer"))
    publications = "publications:\n  keeper: {}\n  handout: {audience: players}\n  site: {kind: site}\n"
    root = folder({"dicepress.yml": f"title: T\n{publications}", "content/a.md": "Open :secret[shut].\n"})
    assert dicepress.build(dicepress.Request(root, editions=("plain",))).ok
    assert (root / "build/keeper-plain.txt").read_text() == "Open shut."
    assert (root / "build/handout-plain.txt").read_text() == "Open."
    assert [file.name for file in (root / "build/site/downloads").iterdir()] == ["handout-plain.txt"]
