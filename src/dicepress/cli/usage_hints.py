"""Hints for common mistakes in typing a command."""

import re
from collections.abc import Iterable

import click

from dicepress.model.diagnostic import did_you_mean

_COMMANDS = {
    "help": "--help",
    "version": "--version",
    **dict.fromkeys(("list", "ls"), "tables"),
    **dict.fromkeys(("init", "create", "start"), "new"),
    **dict.fromkeys(("lint", "validate", "test"), "check"),
    **dict.fromkeys(("make", "pdf", "render", "publish"), "build"),
    **dict.fromkeys(("preview", "watch"), "serve"),
}
_OPTIONS = {
    "--json": "--format json",
    "--format": "--json",
    **dict.fromkeys(("-o", "--output"), "--out DIR"),
    **dict.fromkeys(("--times", "--count"), "-n N"),
    **{f"--{key}": f"--set {key}=..." for key in ("paper", "theme", "columns", "audience", "title")},
}


def command_hint(typed: str, commands: Iterable[str]) -> str:
    if meant := _COMMANDS.get(typed.casefold()):
        return f'type "dicepress {meant}"'
    if re.fullmatch(r"\d*[dD][\d%].*", typed):
        return f'type "dicepress roll {typed}"'
    return did_you_mean(typed, commands)


def usage_hint(failure: click.UsageError) -> str:
    if "unexpected extra argument" in failure.message:
        return "give one file or folder, with quotes round it if its name holds a space"
    if not isinstance(failure, click.NoSuchOption) or not failure.ctx:
        return ""
    if failure.option_name[1:].isdecimal():
        return 'put quotes round the dice, as in "d20 -2"'
    meant = _OPTIONS.get(failure.option_name, " ")
    offered = {name for parameter in failure.ctx.command.params for name in parameter.opts}
    return f'use "{meant}"' if meant.partition(" ")[0] in offered else ""
