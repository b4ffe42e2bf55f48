"""Reads the options that several commands share."""

import click


def as_pairs(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> dict[str, str]:
    for pair in typed:
        if "=" not in pair:
            raise click.BadParameter(f'"{pair}" needs a value, as in --set paper=a4')
    return {key.strip(): value for key, _, value in (pair.partition("=") for pair in typed)}


def as_names(context: click.Context, option: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name.strip() for names in typed for name in names.split(",") if name.strip())
