"""The preview's loop: build, wait for a save or a deleted output, build again."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from dicepress.model.diagnostic import UsageError
from dicepress.pipeline.request import Progress, Request
from dicepress.preview.rebuild import News, Rebuild
from dicepress.preview.saves import Saves
from dicepress.preview.server import listen
from dicepress.preview.state import PreviewState


@contextmanager
def preview(
    request: Request, port: int | None, jobs: int | None, progress: Progress
) -> Iterator[tuple[str, Iterator[News]]]:
    """Gives the address to open, and news of the builds, which run as they are asked for and never end."""
    if not request.path.exists():
        raise UsageError(f'there is no file or folder "{request.path}"')
    state = PreviewState(request.root, request.folder)
    with listen(state, port) as server, Saves(request.root, request.folder) as saves:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield server.address, _builds(request, jobs, state, saves, progress)
        finally:
            server.shutdown()
            for shown in state.books.values():
                shown.pages.close()


def _builds(
    request: Request, jobs: int | None, state: PreviewState, saves: Saves, progress: Progress
) -> Iterator[News]:
    save = 0
    while True:
        rebuild = Rebuild(state, saves, save, saves.take(), progress)
        yield from rebuild.run(request, jobs)
        # Garbage is gathered while the author types, and not while they wait.
        if not saves.wait(1):
            gc.collect()
        yield from rebuild.wait_for_change()
        save += 1
