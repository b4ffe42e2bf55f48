"""Composes one publication."""

from dicepress.audience.view import View
from dicepress.compose import sheets_and_cards
from dicepress.compose.composition import Chapter, Composition
from dicepress.compose.data_chapters import chapters_for_data
from dicepress.compose.directions import with_directions
from dicepress.compose.expand import Expander, Origin
from dicepress.compose.fit_problems import nested_fits
from dicepress.compose.map_labels import with_maps_labelled
from dicepress.compose.node_rules import expander_for
from dicepress.compose.placed_art import with_art_lifted
from dicepress.compose.repeated_titles import without_repeated_titles
from dicepress.compose.rolled_map_links import with_rolled_maps_linked
from dicepress.compose.statblocks.typed import with_stat_blocks
from dicepress.model.diagnostic import ProblemError
from dicepress.model.document import HEADINGS, Document, Node
from dicepress.model.fits import front_matter_fit
from dicepress.model.labels import has_labels
from dicepress.model.nodes import elements
from dicepress.model.writing_direction import language_direction


def compose(view: View) -> Composition:
    expander = expander_for(view)
    chapters: list[Chapter] = []
    try:
        chapters = _chapters(expander)
    except ProblemError as failure:
        expander.problems.extend(failure.problems)
    return _finished(expander, chapters)


def compose_again(view: View, earlier: Composition, path: str) -> Composition:
    """With one chapter as it is now. The others are as they were, even if they print something of it."""
    expander = expander_for(view)
    expander.anchors.take_over(earlier.places, path)
    expander.pictures.update(earlier.pictures)
    expander.css.update(dict.fromkeys(earlier.css))
    document = view.document(path)
    chapters = [
        compose_document(expander, document) if document and each.path == path else each
        for each in earlier.chapters
    ]
    return _finished(expander, chapters)


def _finished(expander: Expander, chapters: list[Chapter]) -> Composition:
    view = expander.view
    expander.anchors.resolve()
    if view.publication.glossary:
        from dicepress.compose.glossary_links import with_glossary_links  # Its patterns are slow to compile.

        chapters = with_glossary_links(chapters, view.glossary_files(), view.publication.language)
    return Composition(
        tuple(chapters),
        expander.pictures,
        tuple(expander.css),
        tuple(expander.seeds),
        tuple(dict.fromkeys(expander.problems)),
        expander.anchors.places,
    )


def _chapters(expander: Expander) -> list[Chapter]:
    view, publication = expander.view, expander.publication
    if publication.kind == "cards":
        return [sheets_and_cards.cards(expander)]
    documents = (
        chapters_for_data(view.project) if view.has_no_markdown else map(view.document, publication.files)
    )
    chapters = [compose_document(expander, document) for document in documents if document]
    return (
        [sheets_and_cards.sheet(expander, chapters)]
        if publication.kind == "sheet" and publication.template
        else chapters
    )


def compose_document(expander: Expander, document: Document) -> Chapter:
    expander.anchors.begin(document.path)
    expander.heading, expander.level = "", 1
    with expander.within(Origin(document.path, including=(f"{document.path}#",))):
        tree = Node("root", {}, expander.children(document.tree.children))
        tree = with_rolled_maps_linked(expander, tree)
        tree = with_art_lifted(expander, with_maps_labelled(expander, tree, document.path))
    is_file_fitted = bool(front_matter_fit(document.front))
    expander.problems += nested_fits(tree.nodes(), document.path, is_file_fitted=is_file_fitted)
    first = next(iter(elements(tree, *HEADINGS)), None)
    from_heading = first is not None and first.tag == "h1" and not document.front.get("title")
    expander.quotes.restart()
    title = first.text().strip() if first and from_heading else expander.quotes.curl(document.title)
    publication = expander.publication
    prints_title = publication.kind != "sheet" and publication.fold == "booklet"
    result_label = expander.labels.result if has_labels(publication.language) else ""
    tree = without_repeated_titles(tree, result_label, title if prints_title else "")
    tree = with_stat_blocks(tree)
    tree = with_directions(tree, language_direction(publication.language))
    return Chapter(document.path, title, tree, document.front)
