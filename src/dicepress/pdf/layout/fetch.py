"""The only way in which a layout reads anything: the project is the root of its `file:` addresses."""

import mimetypes
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import DataHandler, Request

from weasyprint.urls import URLFetcherResponse

from dicepress.assets.sources import digest_of, read_source

BASE = "file:///"
_TYPES = mimetypes.MimeTypes()


class Fetcher:
    _fail_on_errors = False

    def __init__(self, root: Path, rolled: Mapping[str, str]) -> None:
        self._root, self._rolled = root, rolled
        self.reads: dict[str, str] = {}

    def __call__(self, url: str) -> Any:
        if url.startswith("data:"):
            response = DataHandler().data_open(Request(url))
            return URLFetcherResponse(url, response.read(), response.headers)
        address = urlsplit(url)
        if address.scheme != "file" or address.netloc:
            raise ValueError("Dicepress does not use the network")
        path = unquote(address.path).lstrip("/")
        if path in self._rolled:
            data: bytes | None = self._rolled[path].encode()
        else:
            data = read_source(self._root, path)
            self.reads[path] = digest_of(data)
        if data is None:
            raise ValueError("there is no such file in the project")
        return URLFetcherResponse(url, data, {"Content-Type": _TYPES.guess_type(path)[0] or "text/plain"})
