"""Imports WeasyPrint without the libraries that it subsets fonts with. A part holds no fonts."""

import sys
from importlib import import_module
from types import ModuleType


def import_weasyprint() -> None:
    """Those are a fifth of its time to load."""
    instancer = ModuleType("fontTools.varLib.instancer")
    vars(instancer)["instantiateVariableFont"] = None
    stand_ins = {each.__name__: each for each in (instancer, ModuleType("fontTools.subset"))}
    sys.modules.update(stand_ins)
    try:
        import_module("weasyprint")
    finally:
        for name in stand_ins:
            del sys.modules[name]
