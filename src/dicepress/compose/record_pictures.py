"""The art that a record's field of type `picture` names."""

from dicepress.compose.expand import Expander, Origin
from dicepress.compose.templates import Templates, TemplateText
from dicepress.model.node_types import Picture
from dicepress.model.nodes import Child
from dicepress.model.record import picture_address


def record_picture(expander: Expander, typed: str, name: str, origin: Origin) -> tuple[Child, ...]:
    """The picture, described by the record's name. Nothing if it is missing, which `check` reports."""
    address = picture_address(expander.view.words(typed))
    if not address or expander.view.link_target(origin.path, address).kind != "file":
        return ()
    with expander.within(origin):
        return expander.children([Picture("img", {"src": address, "alt": name})])


def picture_view(templates: Templates, typed: str, name: str, origin: Origin) -> TemplateText:
    """In a template it prints as the picture. In an attribute or a call, it is the path in the project."""
    expander = templates.expander
    address = picture_address(expander.view.words(typed))
    path = expander.view.link_target(origin.path, address).path + "".join(address.partition("#")[1:])
    view = TemplateText(path)
    view.html = lambda: templates.placeholder(lambda: record_picture(expander, typed, name, origin), path)
    return view
