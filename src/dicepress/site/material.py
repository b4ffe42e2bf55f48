"""Renders the pages with MkDocs and Material, from settings that we wrote.

The result is what `mkdocs build` makes of the same folder, less the files that no page uses. What is rendered
and cached is each page's outline, so MkDocs is not even imported unless a heading or a setting has changed.
"""

import copy
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from dicepress.assets.cache import Cache
from dicepress.model.diagnostic import MachineError
from dicepress.site.page import Markdown

THEME = Path(__file__).parent / "theme"
_USED = ("stylesheets/*.css", "javascripts/bundle*.js")


def material_folder() -> Path:
    spec = find_spec("material")
    if spec is None or spec.origin is None:
        raise MachineError("the package mkdocs-material is missing; install Dicepress again")
    return Path(spec.origin).parent / "templates"


def material_assets() -> dict[str, bytes]:
    top = material_folder()
    files = (file for pattern in _USED for file in sorted((top / "assets").glob(pattern)))
    return {file.relative_to(top).as_posix(): file.read_bytes() for file in files}


def theme_files() -> dict[str, bytes]:
    return {
        f"theme/{file.relative_to(THEME).as_posix()}": file.read_bytes()
        for file in sorted(THEME.rglob("*.html"))
    }


def render(
    sources: Mapping[str, Markdown], settings: Mapping[str, Any], cache: Cache, scratch: Path
) -> dict[str, bytes]:
    """The HTML file of each Markdown file."""
    shared = cache.key("site", repr(settings))
    outlines = {path: source.outline for path, source in sources.items()}
    keys = {path: cache.key(shared, path, outline) for path, outline in outlines.items()}
    outline_html = {path: cache.get(key) for path, key in keys.items()}
    stale = {path for path, html in outline_html.items() if not isinstance(html, str)}
    for path, html in (_render(outlines, stale, settings, scratch) if stale else {}).items():
        outline_html[path] = html
        cache.put(keys[path], html)
    return {
        path.removesuffix(".md") + ".html": sources[path].fill(html).encode()
        for path, html in outline_html.items()
    }


def _render(
    sources: Mapping[str, str], stale: set[str], settings: Mapping[str, Any], scratch: Path
) -> dict[str, str]:
    from mkdocs.commands.build import get_context
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.structure.files import File, Files
    from mkdocs.structure.nav import get_navigation

    given = copy.deepcopy(dict(settings))
    given["theme"]["custom_dir"] = str(THEME)
    config = MkDocsConfig(config_file_path=str(scratch / "mkdocs.yml"))
    config.load_dict({**given, "docs_dir": str(THEME), "site_dir": str(scratch / "unused")})
    if errors := config.validate()[0]:
        raise MachineError(f"MkDocs refuses the site's settings ({errors[0][1]}); install Dicepress again")
    files = Files([])
    for path, text in sources.items():
        file = File(path, None, config.site_dir, use_directory_urls=False)
        file.content_string = text
        files.append(file)
    nav = get_navigation(files, config)
    template = config.theme.get_env().get_template("main.html")
    listed = files.documentation_pages()
    rendered = {}
    for page in nav.pages:
        if page.file.src_uri in stale:
            page.read_source(config)
            page.render(config, files)
            page.active = True
            rendered[page.file.src_uri] = template.render(get_context(nav, listed, config, page))
            page.active = False
    return rendered
