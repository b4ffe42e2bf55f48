"""Fills in what an author left out of a map: the usual terrains, and a symbol to suit each name."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from dicepress.model.data import Scalar
from dicepress.model.generator import Part
from dicepress.model.maps import (
    Cost,
    Course,
    DungeonMap,
    Ground,
    HexMap,
    Landmark,
    Paving,
    Place,
    Sheet,
    Terrain,
)

T = TypeVar("T", bound=str)

_GROUNDS: Mapping[Ground, str] = {
    "water": "lake sea ocean loch mere bay coast lagoon",
    "glacier": "ice icefield",
    "volcano": "crater caldera",
    "deadwood": "dead blight burnt",
    "pines": "pine taiga conifer fir",
    "jungle": "rainforest palm",
    "forest": "wood woodland grove",
    "marsh": "swamp bog fen mire wetland",
    "mountains": "mountain peak alp crag",
    "hills": "hill foothill down highland upland",
    "desert": "dune sand",
    "rocks": "rock badland scree waste wasteland barren",
    "snow": "tundra snowfield",
    "heath": "moor moorland scrub scrubland",
    "fields": "field farm farmland",
    "grass": "plain grassland meadow pasture valley steppe prairie savanna lowland",
}
_LANDMARKS: Mapping[Landmark, str] = {
    "none": "nothing empty",
    "village": "hamlet settlement",
    "town": "market port",
    "city": "capital",
    "house": "cottage lodge manor",
    "castle": "fort fortress keep stronghold",
    "tower": "outpost watchtower lighthouse",
    "camp": "bandit",
    "temple": "abbey monastery cathedral",
    "shrine": "altar",
    "ruin": "",
    "cave": "lair den cavern",
    "dungeon": "vault crypt",
    "mine": "quarry",
    "stones": "circle dolmen henge",
    "tree": "grove",
    "grave": "graveyard cemetery",
    "hut": "hermit hermitage cabin bothy",
    "farm": "farmstead dairy barn",
    "inn": "tavern alehouse",
    "church": "chapel priory",
    "mill": "watermill sawmill",
    "windmill": "",
    "forge": "smithy anvil",
    "kiln": "furnace",
    "hive": "apiary beehive",
    "bridge": "",
    "gate": "toll tollgate",
    "door": "portal",
    "well": "",
    "spring": "fountain geyser",
    "pool": "pond tarn oasis",
    "waterfall": "falls",
    "boat": "ferry harbour harbor wreck shipwreck",
    "standing stone": "stone menhir monolith obelisk",
    "boulder": "rock",
    "crystal": "",
    "barrow": "mound tumulus",
    "tomb": "mausoleum",
    "gallows": "gibbet",
    "bones": "battlefield",
    "paw": "kennel",
    "horseshoe": "stable",
    "nest": "eyrie",
    "fire": "beacon",
    "barrel": "brewery",
    "maze": "labyrinth",
    "treasure": "hoard cache",
    "skull": "monster hazard danger",
    "star": "special wonder",
    "dot": "landmark",
}
_COURSES: Mapping[Course, str] = {
    "river": "stream brook torrent creek",
    "ridge": "cliff escarpment",
    "crevasse": "chasm gorge ravine rift canyon",
}
_PAVINGS: Mapping[Paving, str] = {"track": "path trail footpath"}


def completed(sheet: Sheet) -> Sheet:
    if isinstance(sheet, DungeonMap):
        once = Scalar("1", sheet.span)
        rooms = (replace(it, count=it.count or once) if it.entrance or it.goal else it for it in sheet.rooms)
        return replace(sheet, rooms=tuple(rooms))
    if not isinstance(sheet, HexMap):
        return sheet
    terrain = sheet.terrain or _usual_terrain(sheet)
    start = tuple(Scalar(it.name, it.part.span) for it in sheet.places if it.start)
    return replace(
        sheet,
        terrain=tuple(replace(it, symbol=it.symbol or _guess(it.name, _GROUNDS, "blank")) for it in terrain),
        edges=tuple(replace(it, symbol=it.symbol or _guess(it.name, _COURSES, "wall")) for it in sheet.edges),
        places=tuple(
            replace(
                it,
                from_=it.from_ or (start if it.travel else ()),
            )
            for it in sheet.places
        ),
        roads=tuple(
            replace(it, symbol=it.symbol or _guess(it.name, _PAVINGS, "road"), from_=it.from_ or start)
            for it in sheet.roads
        ),
    )


def usual_symbol(place: Place) -> Landmark:
    """The symbol that suits a place's name, for one that is given no other."""
    return _guess(place.name, _LANDMARKS, "diamond")


def _guess(name: str, symbols: Mapping[T, str], otherwise: T) -> T:
    words = {form for word in re.findall(r"\w+", name.casefold()) for form in (word, word.removesuffix("s"))}
    return next(
        (symbol for symbol, others in symbols.items() if words & {symbol, *others.split()}), otherwise
    )


def _usual_terrain(sheet: Sheet) -> tuple[Terrain, ...]:
    def terrain(name: str, share: int, cost: int, *on: str) -> Terrain:
        hosts = tuple(Scalar(host, sheet.span) for host in on)
        return Terrain(
            name, Part("text", sheet.span), share=share, on=hosts, cost=Cost(str(cost), Fraction(cost))
        )

    return (
        terrain("plains", 3, 1),
        terrain("hills", 2, 2),
        terrain("mountains", 2, 3),
        terrain("forest", 2, 2, "plains", "hills"),
    )
