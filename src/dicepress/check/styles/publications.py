"""Goes through each publication's style sheets."""

from collections.abc import Iterator

from dicepress.assets.css.sheets import Sheet, sheet_at, sheets_for
from dicepress.assets.project_files import ProjectFiles
from dicepress.check.styles.addresses import address_problems
from dicepress.check.styles.font_names import font_problems
from dicepress.check.styles.on_paper import paper_problems
from dicepress.check.styles.syntax import syntax_problems
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.project import Project


def style_problems(project: Project) -> Iterator[Diagnostic]:
    files = ProjectFiles(project.root)
    kinds: dict[Sheet, set[str]] = {}
    for_paper: dict[object, list[Sheet]] = {}
    for publication in project.publications.values():
        choice = publication.theme_folders, publication.css
        if publication.kind == "site":
            paths = [f"{folder}/site.css" for folder in project.theme_source(publication).theme_folders]
            sheets = [sheet_at(path, files) for path in (*paths, *publication.css_paths)]
        elif choice in for_paper:
            sheets = for_paper[choice]
        else:  # In a plain folder, templates/ may be another program's.
            sheets = for_paper[choice] = sheets_for(publication, files, templates=project.configured)
        for sheet in sheets:
            kinds.setdefault(sheet, set()).add(publication.kind)
    for sheet, used_by in kinds.items():
        if malformed := list(syntax_problems(sheet)):
            yield from malformed
        yield from address_problems(sheet, files, is_for_site="site" in used_by)
        if printed := used_by - {"site"}:
            lines = {problem.span.line for problem in malformed}
            found = paper_problems(sheet, sets_page_size=printed == {"sheet"})
            yield from (problem for problem in found if problem.span.line not in lines)
    yield from font_problems(project, [sheet for sheet in kinds if kinds[sheet] != {"site"}], files)
