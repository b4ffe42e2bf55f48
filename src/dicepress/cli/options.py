"""Reads the options that several commands share."""

from pathlib import Path

import click


def _as_pairs(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    for pair in typed:
        if "=" not in pair:
            raise click.BadParameter(f'"{pair}" needs a value, as in --set paper=a4')
    return {key.strip(): value for key, _, value in (pair.partition("=") for pair in typed)}


def as_names(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name.strip() for names in typed for name in names.split(",") if name.strip())


out_option = click.option(
    "--out", type=click.Path(path_type=Path), metavar="DIR", help="Write here.  [default: PATH/build]"
)
set_option = click.option(
    "--set", "settings", multiple=True, metavar="KEY=VALUE", callback=_as_pairs, help="Override a setting."
)
seed_option = click.option("--seed", help="Roll from this seed.")
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 64), metavar="N", help="Lay out N parts at once.  [default: each core]"
)
