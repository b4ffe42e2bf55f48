"""Collects the runs of each kind of work, and prints them beside their targets."""

import os
import platform
import sys
from collections import defaultdict
from typing import NamedTuple

import pikepdf
from measure import summary


class Target(NamedTuple):
    work: str
    against: str
    ratio: float | None = None
    """The most that its time may be, as a multiple of the other's. None if they are only compared."""
    megabytes: float | None = None


class Results:
    def __init__(self):
        self._runs, self._pdfs = defaultdict(list), {}

    def note(self, name, run, pdf=None):
        print(f"{name}: {run.seconds:.2f} s", file=sys.stderr)
        self._runs[name].append(run)
        if pdf:
            with pikepdf.open(pdf) as opened:
                self._pdfs[name] = f"{len(opened.pages)} pages, {pdf.stat().st_size / 1000:,.0f} KB"

    def print(self, targets):
        results = {name: summary(runs) for name, runs in self._runs.items()}
        print("| Work | Runs | Median | Peak memory | PDF |\n| --- | --- | --- | --- | --- |")
        for name, result in results.items():
            memory = f"{result.megabytes:,.0f} MB" if result.megabytes else ""
            cells = name, len(self._runs[name]), f"{result.seconds:.2f} s", memory, self._pdfs.get(name, "")
            print("| {} | {} | {} | {} | {} |".format(*cells))
        print("\n| Work | Against | Ratio | Target | Met |\n| --- | --- | --- | --- | --- |")
        for target in targets:
            if target.work in results and target.against in results:
                print(_row(target, results[target.work], results[target.against]))
        print(
            f"\n{os.cpu_count()} cores, {platform.platform(terse=True)}, Python {platform.python_version()}"
        )


def _row(target, ours, theirs):
    ratio, wanted, verdict = ours.seconds / theirs.seconds, "", ""
    if target.ratio:
        wanted = f"{target.ratio:g}" + (f", and {target.megabytes:,} MB" if target.megabytes else "")
        is_small = not target.megabytes or ours.megabytes < target.megabytes
        verdict = "Yes" if ratio <= target.ratio and is_small else "No"
    return f"| {target.work} | {target.against} | {ratio:.2f} | {wanted} | {verdict} |"
