"""The preview's web server. It listens on loopback, and serves its own page and build output only."""

import contextlib
import errno
import json
import mimetypes
import re
import socketserver
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from dicepress.model.diagnostic import MachineError
from dicepress.preview.block_origins import origins_of
from dicepress.preview.state import PreviewState

USUAL_PORT = 8000
_ASSETS = Path(__file__).parent / "assets"
_OWN = {"/": "index.html", **{f"/_/{file.name}": file.name for file in _ASSETS.iterdir()}}
_PAGE = re.compile(r"/_/page/([^/]+)/(\d{1,6})\.png", re.ASCII)
_BLOCKS = re.compile(r"/_/blocks/([^/]+?)(?:/(\d{1,10}))?\.json", re.ASCII)
_LOCAL = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)
_TYPES = mimetypes.MimeTypes()
"""Python's own list, since a system's may call a script plain text."""
_WIDEST = 8000

_Found = tuple[str, bytes | None] | None
"""A file name, which gives the media type, and the bytes. A folder that lacks its final slash has none."""


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, state: PreviewState, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.state = state
        self.address = f"http://127.0.0.1:{self.server_address[1]}/"


def listen(state: PreviewState, port: int | None) -> Server:
    """Starts listening. With no port given, it takes the first free one from the default upwards."""
    for number in range(USUAL_PORT, USUAL_PORT + 50) if port is None else [port]:
        try:
            return Server(state, number)
        except OSError as failure:
            if failure.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    raise MachineError(
        f"port {port or USUAL_PORT} is in use or not allowed; choose another, as in --port 8123"
    )


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing, so that requests do not fill the author's terminal."""

    def do_GET(self) -> None:
        # Refuses other host names, with which a page on the web could read the preview (DNS rebinding).
        if not _LOCAL.fullmatch(self.headers.get("Host", "")):
            return self.send_error(HTTPStatus.FORBIDDEN, "Open the preview at 127.0.0.1 or localhost")
        try:
            address = urlsplit(self.path)
            found = self._find(unquote(address.path), dict(parse_qsl(address.query)))
        except (OSError, ValueError):
            found = None
        if found is None:
            return self.send_error(HTTPStatus.NOT_FOUND)
        name, data = found
        self.send_response(HTTPStatus.MOVED_PERMANENTLY if data is None else HTTPStatus.OK)
        if data is None:
            self.send_header("Location", address.path.rpartition("/")[2] + "/")
        kind = _TYPES.guess_type(name)[0] or "application/octet-stream"
        self.send_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
        self.send_header("Content-Length", str(len(data or b"")))
        self.send_header("Cache-Control", "max-age=600" if name == "page.png" else "no-store")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data or b"")
        return None

    def do_HEAD(self) -> None:
        self.do_GET()

    def _find(self, path: str, query: dict[str, str]) -> _Found:
        state = self.server.state
        if path in _OWN:
            return _OWN[path], (_ASSETS / _OWN[path]).read_bytes()
        if path == "/_/state":
            state.viewing = query.get("viewing", state.viewing)
            return "state.json", json.dumps(
                state.as_json(int(query["after"]) if "after" in query else None)
            ).encode()
        if page := _PAGE.fullmatch(path):
            return self._picture(page[1], int(page[2]), query)
        if asked := _BLOCKS.fullmatch(path):
            return self._blocks(asked[1], asked[2])
        return self._output(path)

    def _picture(self, name: str, number: int, query: dict[str, str]) -> _Found:
        state = self.server.state
        state.width = width = min(_WIDEST, max(100, int(query.get("width", state.width))))
        if (early := state.early.get(name)) and early.number == number:
            return "latest.png", early.page.picture(1, width)
        shown = state.books.get(name)
        if not (shown and query.get("version") == shown.pages.version) and not (shown := state.whole(name)):
            return None
        # A browser may still ask for a page that the last save removed.
        number = min(shown.pages.count, max(1, number))
        is_named = query.get("version") == shown.pages.version
        return "page.png" if is_named else "latest.png", shown.pages.picture(number, width)

    def _blocks(self, name: str, key: str | None) -> _Found:
        """All of a publication's blocks, or where one of them was typed."""
        state = self.server.state
        if (shown := state.whole(name)) is None:
            return None
        if key is None:
            answer: dict[str, object] = {"version": shown.pages.version, **shown.blocks.listed()}
        else:
            block = shown.blocks.with_key(int(key))
            origins = origins_of(block, state.root, shown.lines) if block else []
            answer = {"origins": [each._asdict() for each in origins]}
        return "blocks.json", json.dumps(answer, separators=(",", ":")).encode()

    def _output(self, path: str) -> _Found:
        state = self.server.state
        name, slash, rest = path.removeprefix("/").partition("/")
        if name.endswith(".pdf") and not slash and (shown := state.whole(name.removesuffix(".pdf"))):
            return name, shown.pages.pdf
        if name not in state.sites or any(step.startswith(".") for step in rest.split("/")):
            return None
        if not slash:
            return name, None
        top = state.site_folders[name].resolve()
        file = (top / (rest + "index.html" * path.endswith("/"))).resolve()
        return (file.name, file.read_bytes()) if file.is_relative_to(top) and file.is_file() else None
