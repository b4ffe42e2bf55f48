"""A project's files as each audience gets them."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from dicepress.assets.project_files import ProjectFiles
from dicepress.model.publication import Audience


@dataclass(frozen=True)
class PlayersFiles(ProjectFiles):
    """Serves every picture without what is marked secret in it."""

    def cleaned(self, data: bytes) -> bytes:
        data = super().cleaned(data)
        try:
            svg = ElementTree.fromstring(data)
        except (ElementTree.ParseError, ValueError, LookupError):
            return data
        secrets = [
            (parent, child)
            for parent in svg.iter()
            for child in parent
            if "secret" in child.get("class", "").lower().split()
        ]
        for parent, child in secrets:
            parent.remove(child)
        return ElementTree.tostring(svg) if secrets else data


def files_for(root: Path, audience: Audience) -> ProjectFiles:
    return PlayersFiles(root) if audience == "players" else ProjectFiles(root)


def holds_secret(root: Path, path: str) -> bool:
    """Whether players would be served something that looks different from what the referee gets."""
    return PlayersFiles(root).read(path) != ProjectFiles(root).read(path)
