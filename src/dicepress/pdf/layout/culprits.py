"""Finds the declaration of the author's that makes a layout fail or lose text, by switching them off."""

import json
import posixpath
import traceback
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from dicepress.assets.css.sheets import Sheet, with_imports
from dicepress.assets.css.statements import Statement, statements_in, switched_off
from dicepress.assets.project_files import ProjectFiles, digest_of
from dicepress.pdf.job import Fault, Job, Part

_MOST_CULPRITS = 12

LayOut = Callable[[Job, ProjectFiles], Part]


@dataclass(frozen=True, eq=False)
class _Suspect:
    statement: Statement
    source: Sheet | str
    """Its sheet, or the `style` attribute that it is in."""

    def fault(self, code: str, reason: str = "") -> Fault:
        line, column = self.statement.place
        return Fault(
            code, None, f"`{self.statement.name}:{self.statement.value}` at {line}:{column}, {reason}"
        )


def lay_out_despite_css(job: Job, files: ProjectFiles, lay_out: LayOut) -> Part:
    """A declaration that the layout fails on is left out, and one that loses text is kept. Both get a fault.

    A failure that is not the CSS's doing is raised.
    """
    try:
        part = lay_out(job, files)
    except MemoryError:
        raise
    except Exception as failure:
        part = _Search(job, files, lay_out).without_fatal_css(failure)
    else:
        if job.css and _loses_text(part) and not part.excess:
            part.faults += _Search(job, files, lay_out).text_losing_css()
    return part


def _loses_text(part: Part) -> bool:
    return any(fault.code == "lost-text" for fault in part.faults)


class _Search:
    def __init__(self, job: Job, files: ProjectFiles, lay_out: LayOut) -> None:
        self._job, self._files, self._lay_out = job, files, lay_out
        self._sheets = [Sheet(path, text, posixpath.dirname(path)) for path, text in job.css]
        everything = with_imports(self._sheets, files)
        self._imported = [sheet for sheet in everything if sheet not in self._sheets]
        attributes = dict.fromkeys(each["style"] for each in _styled(json.loads(job.tree)))
        suspects = [_Suspect(each, sheet) for sheet in everything if sheet.file for each in sheet.statements]
        suspects += [_Suspect(each, style) for style in attributes for each in statements_in(f"*{{{style}}}")]
        self._suspects = [each for each in suspects if each.statement.is_declaration]

    def without_fatal_css(self, failure: Exception) -> Part:
        if not self._suspects or isinstance(self._tried_without(self._suspects), Exception):
            raise failure
        faults, culprits = list[Fault](), list[_Suspect]()
        while len(culprits) < _MOST_CULPRITS:
            culprits.append(self._culprit(culprits, lambda result: isinstance(result, Exception)))
            faults.append(culprits[-1].fault("fatal-style", described(failure)))
            result = self._tried_without(culprits)
            if isinstance(result, Part):
                result.faults += faults
                result.reads |= {it.file: digest_of(self._files.read(it.file)) for it in self._imported}
                return result
            failure = result
        raise failure

    def text_losing_css(self) -> list[Fault]:
        def is_bad(result: Part | Exception) -> bool:
            return isinstance(result, Exception) or _loses_text(result)

        if not self._suspects or is_bad(self._tried_without(self._suspects)):
            return []
        return [self._culprit([], is_bad).fault("text-losing-style")]

    def _culprit(self, known: list[_Suspect], is_bad: Callable[[Part | Exception], bool]) -> _Suspect:
        """The first that makes the result bad, when it is added to all those before it."""
        rest = [each for each in self._suspects if each not in known]
        at = bisect_left(
            range(len(rest) - 1), True, key=lambda at: is_bad(self._tried_without(known + rest[at + 1 :]))
        )
        return rest[at]

    def _tried_without(self, suspects: Collection[_Suspect]) -> Part | Exception:
        def text_of(source: Sheet | str, text: str) -> str:
            return switched_off(text, (each.statement for each in suspects if each.source == source))

        tree = json.loads(self._job.tree)
        for attributes in _styled(tree):
            attributes["style"] = text_of(attributes["style"], f"*{{{attributes['style']}}}")[2:-1]
        job = replace(
            self._job,
            tree=json.dumps(tree),
            css=tuple((sheet.file, text_of(sheet, sheet.text)) for sheet in self._sheets),
            pictures=(*self._job.pictures, *((it.file, text_of(it, it.text)) for it in self._imported)),
        )
        try:
            return self._lay_out(job, self._files)
        except MemoryError:
            raise
        except Exception as failure:
            return failure


def _styled(node: list[Any]) -> Iterator[dict[str, str]]:
    """The attributes of each node of a job's tree that has a style."""
    if "style" in node[1]:
        yield node[1]
    for child in node[2:]:
        if isinstance(child, list):
            yield from _styled(child)


def described(failure: Exception) -> str:
    place = traceback.extract_tb(failure.__traceback__)[-1]
    return f"{failure!r} in {Path(place.filename).name}:{place.lineno}"
