"""Maps: hex maps, dungeons and relationship maps, each rolled from an author's entries and then drawn."""

from dicepress.maps.context import MapContext, RolledMap
from dicepress.model.generator import MapSpec
from dicepress.model.maps import DungeonMap, HexMap, Relationships


def roll_map(spec: MapSpec, context: MapContext) -> RolledMap:
    if isinstance(spec, DungeonMap):
        from dicepress.maps.dungeon.rolling import roll_dungeon

        return roll_dungeon(spec, context)
    if isinstance(spec, HexMap):
        from dicepress.maps.hexmap.rolling import roll_hexmap

        return roll_hexmap(spec, context)
    from dicepress.maps.relationships.rolling import roll_relationships

    assert isinstance(spec, Relationships)
    return roll_relationships(spec, context)
