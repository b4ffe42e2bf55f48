"""Checks that WeasyPrint is the one that the patches were written for, and applies them."""

import hashlib
import inspect
import linecache
import os
import pkgutil
import re
import sys
from collections.abc import Callable, Sequence
from typing import Any

import weasyprint

from dicepress.assets.cache import NO_SPEED_PATCHES
from dicepress.model.diagnostic import MachineError
from dicepress.pdf.layout.patches.table import PATCHES, Patch

_FUNCTION = re.compile(r"(?: *@.*\n)*(?P<indent> *)def .*\n(?:\n*(?P=indent) .*\n)+")


def install(patches: Sequence[Patch] = PATCHES) -> None:
    """Call it once. If any target is missing or has changed, nothing is replaced."""
    if mismatches := [f"  {patch.target} {why}" for patch in patches if (why := _mismatch(patch))]:
        summary = (
            f"WeasyPrint {weasyprint.__version__} differs from the one that Dicepress was written for;"
            " install Dicepress again, in an environment of its own"
        )
        raise MachineError("\n".join([summary, *dict.fromkeys(mismatches)]))
    for patch in patches:
        if not (patch.only_for_speed and os.environ.get(NO_SPEED_PATCHES)):
            _replace(patch)


def _mismatch(patch: Patch) -> str | None:
    try:
        source = _source_of(pkgutil.resolve_name(patch.target))
    except (ImportError, AttributeError):
        return "is missing"
    except (OSError, TypeError):
        return "has no source to check"
    digest = hashlib.sha256(source.encode()).hexdigest()[:12]
    return None if digest == patch.digest else f'has changed: its digest is now "{digest}"'


def _source_of(function: Callable[..., Any]) -> str:
    """Its end is found by indentation. `inspect.getsource` tokenises it, which would slow every start."""
    code = inspect.unwrap(function).__code__
    text = "".join(linecache.getlines(code.co_filename)[code.co_firstlineno - 1 :])
    if not (found := _FUNCTION.match(text)):
        raise OSError(code.co_filename)
    return found[0]


def _replace(patch: Patch) -> None:
    """Replaces the target where it is defined, and in each of WeasyPrint's modules that has imported it."""
    owner, _, name = patch.target.rpartition(".")
    original = pkgutil.resolve_name(patch.target)
    setattr(pkgutil.resolve_name(owner), name, patch.replacement)
    for module_name, module in list(sys.modules.items()):
        if module_name.partition(".")[0] == "weasyprint":
            for names in (vars(module), vars(module).get("TAGS", {})):  # The second draws an SVG's elements.
                names.update(
                    {alias: patch.replacement for alias, value in names.items() if value is original}
                )
