"""Check, roll and typeset tabletop RPG books from Markdown and YAML.

The names in `__all__` are the public API. Each is imported when first used, so that commands start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dicepress.check import check_project
    from dicepress.dice import DiceError, odds
    from dicepress.model.diagnostic import Diagnostic, MachineError, ProblemError, UsageError
    from dicepress.pipeline.build import build
    from dicepress.pipeline.request import Built, Request
    from dicepress.read.project import load_project
    from dicepress.roll.roller import Roller

__version__ = "0.1.0"
__all__ = [
    "Built",
    "Diagnostic",
    "DiceError",
    "MachineError",
    "ProblemError",
    "Request",
    "Roller",
    "UsageError",
    "__version__",
    "build",
    "check_project",
    "load_project",
    "odds",
]

_HOMES = {
    "check": ("check_project",),
    "dice": ("DiceError", "odds"),
    "model.diagnostic": ("Diagnostic", "MachineError", "ProblemError", "UsageError"),
    "pipeline.build": ("build",),
    "pipeline.request": ("Built", "Request"),
    "read.project": ("load_project",),
    "roll.roller": ("Roller",),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"dicepress.{home}"), name)
    raise AttributeError(f"module 'dicepress' has no attribute {name!r}")
