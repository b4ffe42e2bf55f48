"""Problems in the author's CSS and choice of fonts that can be seen without laying anything out."""

from collections.abc import Iterator

from dicepress.model.diagnostic import Diagnostic
from dicepress.model.project import Project


def check(project: Project) -> Iterator[Diagnostic]:
    if project.configured:
        from dicepress.check.styles.in_markdown import styles_in_markdown

        yield from styles_in_markdown(project)
    if project.named_fonts or (project.root / "templates").is_dir():
        # A project with neither need not wait for a CSS parser.
        from dicepress.check.styles.publications import style_problems

        yield from style_problems(project)
