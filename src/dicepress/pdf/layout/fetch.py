"""The only way in which a layout reads anything: the project is the root of its `file:` addresses."""

import mimetypes
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from weasyprint.urls import URLFetcherResponse

from dicepress.assets.project_files import ProjectFiles
from dicepress.pdf.job import source_at
from dicepress.pdf.layout.own_page_numbers import with_slots

BASE = "file:///"
_TYPES = mimetypes.MimeTypes()


class Fetcher:
    _fail_on_errors = False

    def __init__(self, files: ProjectFiles, rolled: Mapping[str, str]) -> None:
        self._files, self._rolled = files, rolled
        self.reads: dict[str, str] = {}

    def __call__(self, url: str) -> Any:
        address, source = urlsplit(url), source_at(url)
        if address.scheme not in ("file", "data") or address.netloc:
            raise ValueError("Dicepress does not use the network")
        if source in self._rolled:
            data: bytes | None = self._rolled[source].encode()
        else:
            data, self.reads[source] = self._files.for_layout(source)
        if data is None:
            raise ValueError("there is no such file in the project")
        if source.endswith(".css"):
            data = with_slots(data.decode(errors="surrogateescape")).encode(errors="surrogateescape")
        return URLFetcherResponse(url, data, {"Content-Type": _TYPES.guess_type(source)[0] or "text/plain"})
