"""The settings that the site is built from: ours, and over them those that the author may change."""

from collections.abc import Mapping
from typing import Any

import yaml

from dicepress.model.labels import base_language
from dicepress.model.publication import Publication
from dicepress.model.text import Text
from dicepress.model.writing_direction import language_direction
from dicepress.site.interface_words import Words
from dicepress.site.material import material_folder
from dicepress.site.page import theme_text

_PLAIN_TEXT = ("site_name", "site_description", "site_author", "repo_name", "name")


def default_settings(
    site: Publication, title: str, nav: list[object], pages: int, words: Words
) -> dict[str, Any]:
    def scheme(name: str, preference: str, icon: str, other: str) -> dict[str, object]:
        toggle = {"icon": f"material/weather-{icon}", "name": words[other]}
        media = f"(prefers-color-scheme: {preference})"
        return {"media": media, "scheme": name, "primary": "custom", "accent": "custom", "toggle": toggle}

    return {
        "site_name": theme_text(title),
        "site_description": theme_text(site.subtitle),
        "site_author": theme_text(", ".join(site.authors)),
        "copyright": theme_text(Text.joined(" ", (site.credits, site.licence)).plain),
        "exclude_docs": "!/templates/",
        "use_directory_urls": False,
        "plugins": [],
        "markdown_extensions": ["attr_list", {"toc": {"toc_depth": 3}}],
        "theme": {
            "name": "material",
            "variant": "classic",
            "language": _material_language(site.language),
            "direction": language_direction(site.language),
            "font": False,
            "favicon": "assets/icon.svg",
            "icon": {"logo": "material/dice-d20-outline"},
            "features": ["navigation.footer", "toc.follow"],
            "palette": [
                scheme("default", "light", "night", "dark"),
                scheme("slate", "dark", "sunny", "light"),
            ],
        },
        "extra": {
            "words": {key: theme_text(words[key]) for key in ("search", "menu")},
            "menu": "open" if pages < 30 else "closed" if pages < 150 else "pruned",
        },
        "nav": nav,
    }


def escaped(own: Any, key: str = "") -> Any:
    """The author's settings, with their plain text made safe for Material's templates."""
    if isinstance(own, dict):
        return {name: escaped(value, name) for name, value in own.items()}
    if isinstance(own, list):
        return [escaped(value) for value in own]
    return theme_text(own) if key in _PLAIN_TEXT else own


def merged(defaults: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """As MkDocs merges a file with the one that it inherits."""
    both = dict(defaults)
    for key, value in own.items():
        deep = isinstance(value, dict) and isinstance(defaults.get(key), dict)
        both[key] = merged(defaults[key], value) if deep else value
    return both


def inherited_file(defaults: Mapping[str, Any], name: str) -> bytes:
    """What a `mkdocs.yml` at the project's root inherits. MkDocs reads its paths from there."""
    places = {
        "docs_dir": f"build/{name}-source/docs",
        "site_dir": f"build/{name}-mkdocs",
        "theme": {"custom_dir": f"build/{name}-source/theme"},
    }
    text = yaml.dump(
        merged(defaults, places),
        Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper),
        allow_unicode=True,
        sort_keys=False,
    )
    return (
        f"# Written by each build. Your own settings go in mkdocs.yml, beside dicepress.yml.\n{text}".encode()
    )


def _material_language(tag: str) -> str:
    known = {file.stem.casefold(): file.stem for file in (material_folder() / "partials/languages").iterdir()}
    tag = tag.casefold().replace("_", "-")
    base = base_language(tag)
    return known.get(tag) or known.get("nb" if base == "no" else base, "en")
