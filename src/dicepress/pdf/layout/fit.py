"""Finds the largest type, and the best number of columns, at which a sheet keeps to its pages."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element

from dicepress.pdf.job import Fit, Job
from dicepress.pdf.layout.page_contents import PageContents, PageReader
from dicepress.pdf.layout.proof import misplaced_text

_PRECISION = 0.012
_BEST_MEASURE = 24.0
"""The most readable width of a column, in ems."""


@dataclass(frozen=True)
class Trial:
    size: float
    columns: int
    body: Element
    document: Any
    style_for: Any
    length: float = 0
    """In pages."""
    fits: bool = False


Attempt = Callable[[float, int], Trial]


def airiness(size: float) -> float:
    """From 1 down to 0: a sheet that needs small type gives up white space too, and so keeps more size."""
    return min(1.0, max(0.0, (size - 6.5) / 2.5))


def fitted(job: Job, fit: Fit, attempt: Attempt, characters: int) -> Trial:
    """The best trial; one at the smallest size if none fits."""

    def ems(trial_size: float, columns: int) -> float:
        return (job.measure - job.gap * (columns - 1)) / columns / trial_size

    def awkwardness(size: float, columns: int) -> float:
        ratio = ems(size, columns) / _BEST_MEASURE
        return max(ratio, 1 / ratio)

    def measured(size: float, columns: int) -> Trial:
        return _measured(attempt(round(min(fit.largest, max(fit.smallest, size)), 2), columns), fit.pages)

    guess = (job.measure * job.height * fit.pages / max(characters, 1)) ** 0.5
    guess = min(fit.largest, max(fit.smallest, guess))
    first = measured(guess, min(fit.columns, key=lambda columns: awkwardness(guess, columns)))
    likely = min(fit.largest, max(fit.smallest, first.size * (fit.pages / first.length) ** 0.5))
    ranked = sorted(fit.columns, key=lambda columns: awkwardness(likely, columns))
    openings = [
        first if columns == first.columns else measured(likely, columns)
        for columns in ranked[:2]
        if columns == ranked[0] or awkwardness(likely, columns) < 1.55
    ]

    def promise(trial: Trial) -> float:
        size = min(fit.largest, trial.size * (fit.pages / trial.length) ** 0.5)
        return float(size / awkwardness(size, trial.columns) ** (0.12 if size >= fit.smallest else 0))

    failures = []
    for opening in sorted(openings, key=promise, reverse=True):
        best = _search(opening, fit, measured)
        if best.fits:
            return best
        failures.append(best)
    # Short lines waste a wide column, and long ones a narrow, so one more or one fewer may yet fit.
    tried = [opening.columns for opening in openings]
    for columns in (max(tried) + 1, min(tried) - 1):
        if columns in fit.columns:
            if (last := measured(fit.smallest, columns)).fits:
                return _search(last, fit, measured)
            failures.append(last)
    return min(failures, key=lambda trial: trial.length)


def _search(trial: Trial, fit: Fit, measured: Attempt) -> Trial:
    low: Trial | None = None
    high: Trial | None = None
    for step in range(14):
        low, high = (trial, high) if trial.fits else (low, trial)
        if low and (low.size >= fit.largest or low.length > fit.pages - 0.012):
            break
        if high and (high.size <= fit.smallest or (low and high.size / low.size < 1 + _PRECISION)):
            break
        # Length goes roughly as the square of the size.
        size = trial.size * ((fit.pages - 0.006) / trial.length) ** 0.5
        if low and high:
            edge = (high.size - low.size) * (0.2 if step < 4 else 0.45)
            size = min(high.size - edge, max(low.size + edge, size))
        elif low:
            size = max(size, low.size * (1 + _PRECISION * (step + 1)))
        else:
            size = min(size, trial.size * (1 - _PRECISION * (step + 1) * 1.5))
        trial = measured(size, trial.columns)
    return low or (trial if trial.size <= fit.smallest else measured(fit.smallest, trial.columns))


def shrunk_to_fit(fit: Fit, attempt: Attempt) -> Trial:
    """A section of a book, at the body size if it fits so. One at the smallest size if none fits."""

    def measured(size: float) -> Trial:
        return _measured(attempt(round(size, 2), fit.columns[0]), fit.pages)

    high = measured(fit.largest)
    if high.fits or fit.largest <= fit.smallest:
        return high
    low, size = None, max(fit.smallest, high.size * (fit.pages / high.length) ** 0.5 * 0.98)
    while True:
        trial = measured(size)
        low, high = (trial, high) if trial.fits else (low, trial)
        if low and high.size / low.size < 1 + 2 * _PRECISION:
            return low
        if high.size <= fit.smallest:
            return high
        size = (low.size + high.size) / 2 if low else max(fit.smallest, high.size * 0.93)


def _filled(found: PageContents) -> float:
    """How far down the text block the page is used."""
    _, bottom, _, top = found.area
    marks = [rect for rect, _ in found.ink] + found.flowing
    marks += [form_field.rect for form_field in found.page.form_fields]
    return max(0.02, (top - min((rect[1] for rect in marks), default=top)) / (top - bottom))


def _measured(trial: Trial, pages: int) -> Trial:
    reader = PageReader()
    found = [reader.read(page._page_box) for page in trial.document.pages]
    length = len(found) - 1 + _filled(found[-1])
    spills = any(fault.code == "outside-page" for page in found for fault in misplaced_text(page))
    fits = len(found) <= pages and not spills
    length = length if fits else max(length, pages + 0.01)
    return Trial(trial.size, trial.columns, trial.body, trial.document, trial.style_for, length, fits)
