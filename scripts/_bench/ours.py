"""Dicepress at work on a copy of the book: from cold, after edits, and under `serve`."""

import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from urllib.request import ProxyHandler, build_opener

from measure import Run, timed

DICEPRESS = sys.executable, "-P", "-m", "dicepress"
_SENTENCE = "The road goes on under the snow, and number {} is painted on the stone beside it. "


class Book:
    def __init__(self, root, settings, command=DICEPRESS):
        self._command = command
        self.root, self.out = root, root.with_name(root.name + "-out")
        self.options = ["--only", "book", "--out", str(self.out)]
        self.options += [word for key, value in settings.items() for word in ("--set", f"{key}={value}")]
        self._edits = 0

    def build(self):
        return timed(*self._command, "build", self.root, "--keep-going", *self.options)

    def cold(self):
        shutil.rmtree(self.out, ignore_errors=True)
        return self.build()

    def edit(self, path, original, sentences):
        """Lengthens the file's longest paragraph, never twice in the same way."""
        self._edits += 1
        lines = original.split("\n")
        longest = max(range(len(lines)), key=lambda at: len(lines[at]) * lines[at][:1].isalpha())
        lines[longest] += " " + "".join(_SENTENCE.format(self._edits * 1000 + n) for n in range(sentences))
        path.write_text("\n".join(lines), "utf-8")

    @contextmanager
    def served(self):
        """Gives a function that edits a file, and times two pictures of the changed page.

        They are the first to arrive, and the one from the whole book.
        """
        command = [*self._command, "serve", self.root, "--port", "0", *self.options]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8"
        ) as server:
            try:
                address = re.search(r"http://\S+/", server.stdout.readline())[0]
                yield partial(self._save_to_page, address)
            finally:
                server.terminate()

    def _save_to_page(self, address, path, original):
        fetch = build_opener(ProxyHandler({})).open

        def state_when(holds):
            state = json.load(fetch(f"{address}_/state"))
            while not holds(state):
                state = json.load(fetch(f"{address}_/state?after={state['revision']}"))
            return state

        before = state_when(lambda state: state["books"] and not state["busy"])["books"][0]
        time.sleep(2)
        started = time.perf_counter()
        self.edit(path, original, 1)
        runs = []
        for is_ready in (lambda book: book["version"] != before["version"], lambda book: not book["early"]):
            after = state_when(lambda state, is_ready=is_ready: is_ready(state["books"][0]))["books"][0]
            fetch(f"{address}_/page/{after['name']}/{after['changed']}.png").read()
            runs.append(Run(time.perf_counter() - started))
        return runs


def multiplied(files, root, times, *, in_one_file):
    """The text so many times over. Each copy has other letters, so that no work carries over."""
    for copy in range(times):
        letters = "bcfghklmnprst"
        cipher = str.maketrans(letters, letters[copy:] + letters[:copy])
        for name, text in files.items():
            front, body = re.fullmatch(r"(---\n.*?\n---\n)?(.*)", text, re.DOTALL).groups("")
            body = re.sub(
                r"(?<= )[a-z]+(?=[ ,.])", lambda word, cipher=cipher: word[0].translate(cipher), body
            )
            front = re.sub(r"(?m)^(title|parent|grand_parent): *([^\"'\n]+)$", rf"\1: \2 {copy}", front)
            path = root / ("all.md" if in_one_file else f"{copy}/{name}")
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(f"{body}\n\n" if in_one_file else front + body)
    return root
