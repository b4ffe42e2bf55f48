"""A downloaded project cannot run code, read outside itself or reach the network."""

import hashlib
import pickle
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from pages.books import Book, build, png, settings
from press import judges


@pytest.fixture
def server():
    """The address of a server of our own on loopback, and the requests that it has had."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_port}", requests
        listening.shutdown()


def svg(inner):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">{inner}</svg>'


def reaching(base):
    """Files that ask for things under `base` in every way that a project can."""
    return {
        "dicepress.yml": settings() + "  site: {kind: site}\n",
        "content/a.md": f'# T\n\n![a]({base}/p.png)\n\n<img src="{base}/p.png">\n\n'
        f"![b](d.svg)\n\n::include[{base}/s.md]\n",
        "content/d.svg": svg(
            f'<image href="{base}/p.png" width="9" height="9"/><use href="{base}/o.svg#a"/>'
        ),
        "templates/style.css": f'@import "{base}/s.css";'
        f"@font-face {{ font-family: X; src: url({base}/f.ttf) }}"
        f"h1 {{ font-family: X; background: url({base}/p.png) }}",
        "templates/chapter.html": f'{{{{ heading }}}}<link rel="stylesheet" href="{base}/s.css">'
        f'<a rel="attachment" href="{base}/s.md">x</a><object data="{base}/o.svg"></object>',
    }


def test_nothing_reaches_the_network(folder, run, server):
    address, requests = server
    assert run("build", folder(reaching(address)), "--keep-going").exit_code == 0
    assert requests == []


@pytest.mark.parametrize("way", ["relative", "absolute", "file", "link"])
def test_nothing_is_read_from_outside(folder, run, tmp_path, way):
    outside = tmp_path / "outside"
    outside.mkdir()
    (outside / "p.png").write_bytes(png())
    (outside / "s.md").write_text("Private")
    (outside / "s.css").write_text('h1::after { content: "Private" }')
    (outside / "o.svg").write_text(svg('<text id="a" y="20">Private</text>'))
    base = {"relative": "../../outside", "absolute": outside, "file": outside.as_uri(), "link": "link"}[way]
    root = folder(reaching(base))
    if way == "link":
        for place in ("content/link", "templates/link"):
            (root / place).symlink_to(outside)
        (root / "content/b.md").symlink_to(outside / "s.md")
    assert run("build", root, "--keep-going").exit_code == 0
    book = Book((root / "build/book.pdf").read_bytes())
    assert "private" not in book.text.casefold()
    assert not book.pdf.attachments
    assert "EmbeddedFile" not in judges.structure(book.data)
    assert judges.listing("pdfimages", book.data, "-list") == []
    for path in (root / "build/site").rglob("*"):
        assert not path.is_file() or (b"Private" not in path.read_bytes() and path.read_bytes() != png())


@pytest.mark.parametrize(
    "template",
    [
        "{{ cycler.__init__.__globals__.os.mkdir(variables.mark) }}",
        "{{ publication.__class__.__mro__[1].__subclasses__() }}",
        '{% include "../../private.html" %}',
        "{{ roll.__globals__ }}",
    ],
)
def test_a_template_stays_in_its_sandbox(folder, run, tmp_path, template):
    (tmp_path / "private.html").write_text("Private")
    keys = settings(kind="sheet", template="t.html", variables=f'{{mark: "{tmp_path / "mark"}"}}')
    result = run("build", folder({"dicepress.yml": keys, "templates/t.html": template}))
    assert result.exit_code == 1
    assert "templates/t.html:1" in result.output
    assert not (tmp_path / "mark").exists()


def test_a_cache_that_came_with_the_project_runs_nothing(folder, tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "mark"), "w")

    before = build(root := folder({"a.md": "# T\n\nWords.\n"})).data
    data = pickle.dumps(Trap())
    for entry in (root / "build/.dicepress-cache/entries").iterdir():
        entry.write_bytes(hashlib.sha256(entry.name.encode() + data).digest() + data)
    assert build(root).data == before
    assert not (tmp_path / "mark").exists()


def test_a_build_folder_that_links_elsewhere_is_refused(folder, run, tmp_path):
    root = folder({"a.md": "Words.\n"})
    (tmp_path / "elsewhere").mkdir()
    (root / "build").symlink_to(tmp_path / "elsewhere")
    assert run("build", root).exit_code == 2
    assert not list((tmp_path / "elsewhere").iterdir())
