"""Composes one publication."""

from dicepress.audience.files import files_for
from dicepress.compose import marks, pictures, prose, sheets, slots, templates, typed_tables
from dicepress.compose.audience import publication_seen, seen_by
from dicepress.compose.composition import Chapter, Composition
from dicepress.compose.directives import directive
from dicepress.compose.expand import Expander, Origin, Rule
from dicepress.compose.listing import listings
from dicepress.model.diagnostic import ProblemError
from dicepress.model.document import HEADINGS, Document, Node
from dicepress.model.nodes import elements
from dicepress.model.project import Project
from dicepress.model.publication import Publication
from dicepress.roll.roller import Roller

RULES: dict[str, Rule] = {
    **dict.fromkeys(HEADINGS, prose.heading),
    "p": prose.paragraph,
    "li": prose.item,
    "a": prose.link,
    "box": prose.box,
    "img": pictures.picture,
    "table": typed_tables.table,
    "ol": typed_tables.listing,
    "ul": typed_tables.listing,
    "slot": slots.slot,
    "mark": marks.mark,
    "directive": directive,
    "splice": templates.splice,
}


def expander_for(project: Project, publication: Publication) -> Expander:
    return Expander(project, publication, Roller(project, project.seed, publication.audience), RULES)


def compose(project: Project, publication: Publication) -> Composition:
    project = seen_by(publication.audience, project)
    publication = publication_seen(publication)
    expander = expander_for(project, publication)
    documents = [project.documents[path] for path in publication.files if path in project.documents]
    if not (project.documents or project.configured):
        documents = listings(project)
    documents = [document for document in documents if not expander.hides(document.secret)]
    chapters: list[Chapter] = []
    try:
        if publication.kind == "cards":
            chapters = [sheets.cards(expander)]
        elif publication.kind == "sheet" and publication.template:
            chapters = [
                sheets.sheet(expander, [compose_document(expander, document) for document in documents])
            ]
        else:
            chapters = [compose_document(expander, document) for document in documents]
    except ProblemError as failure:
        expander.problems.extend(failure.problems)
    expander.anchors.resolve()
    return Composition(
        publication,
        tuple(chapters),
        files_for(project.root, publication.audience),
        expander.pictures,
        tuple(expander.css),
        tuple(expander.seeds),
        tuple(dict.fromkeys(expander.problems)),
    )


def compose_document(expander: Expander, document: Document) -> Chapter:
    expander.anchors.begin(document.path)
    expander.heading, expander.level = "", 1
    with expander.within(Origin(document.path, including=(f"{document.path}#",))):
        tree = Node("root", {}, expander.children(document.tree.children))
    first = next(iter(elements(tree, *HEADINGS)), None)
    from_heading = first is not None and first.tag == "h1" and not document.front.get("title")
    expander.quotes.restart()
    title = first.text().strip() if first and from_heading else expander.quotes.curl(document.title)
    return Chapter(document.path, title, tree, document.front)
