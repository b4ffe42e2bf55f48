"""Rolls the author's entries for a dungeon's rooms, passages and keys, and writes its default key."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from dicepress.maps.builder import MapBuilder, Names, with_fields
from dicepress.maps.dungeon.compass import Compass
from dicepress.maps.dungeon.structure import LABELS, Dungeon, Passage
from dicepress.maps.graph import steps_from
from dicepress.maps.key_text import entry, phrase, sentence, wrapped
from dicepress.model.maps import DungeonMap
from dicepress.values.value import EMPTY, Value, value_of


class Contents:
    def __init__(
        self, spec: DungeonMap, builder: MapBuilder, dungeon: Dungeon, compass: Compass | None
    ) -> None:
        self._spec, self._builder, self._dungeon, self._compass = spec, builder, dungeon, compass
        self._known = dungeon.known()
        self._depth = steps_from(dungeon.neighbours(), dungeon.entrances)
        self._keys = {passage.letter: self._key(passage) for passage in dungeon.passages if passage.letter}
        self._passages = [self._passage(*each) for each in enumerate(builder.within_limit(dungeon.passages))]
        self._ends: defaultdict[int, list[tuple[int, bool]]] = defaultdict(list)
        for index, passage in enumerate(dungeon.passages):
            self._ends[passage.start].append((index, True))
            self._ends[passage.end].append((index, False))
        if compass:
            for room, ends in self._ends.items():
                ends.sort(key=lambda end: compass.clockwise((room, end[0])))
        self._entrances = {room: self._entrance(index, room) for index, room in enumerate(dungeon.entrances)}
        self.rooms = [self._room(room) for room in builder.within_limit(range(len(dungeon.rooms)))]

    def values(self) -> Names:
        goal = next(value for value, room in zip(self.rooms, self._dungeon.rooms, strict=True) if room.goal)
        return {
            "rooms": self.rooms,
            "passages": self._passages,
            "keys": list(self._keys.values()),
            "entrances": list(self._entrances.values()),
            "goal": goal,
        }

    def _key(self, lock: Passage) -> Value:
        label = f"{self._builder.translate('key')} {lock.letter}"
        own: Names = {
            "name": label,
            "label": label,
            "letter": lock.letter,
            "secret": True,
            "room": (lock.key_room or 0) + 1,
            "carried": lock.carried,
            "from": lock.start + 1,
            "to": lock.end + 1,
        }
        return self._builder.roll_entry(self._spec.keys, ("keys", lock.letter), "key", own)

    def _passage(self, index: int, passage: Passage) -> Value:
        translate, locked, path = self._builder.translate, passage.kind == "locked", ("passages", index + 1)
        label = Value(translate(LABELS[passage.kind]), translate(LABELS["door" if locked else passage.kind]))
        own: Names = {
            "name": label,
            "label": label,
            "from": passage.start + 1,
            "to": passage.end + 1,
            # Conditions see "locked", and the players read "door".
            "kind": Value("locked", "door", secret=True) if locked else passage.kind,
            "trapped": value_of(passage.trapped).as_secret(),
            "key": self._keys.get(passage.letter, EMPTY),
            "origin": passage.origin,
            "secret": not (self._dungeon.is_unconcealed(passage) and passage.start in self._known),
        }
        trap = (
            self._builder.roll_entry(self._spec.traps, (*path, "trap"), "passage", {**own, "secret": True})
            if passage.trapped
            else EMPTY
        )
        trap = replace(trap.get("text"), fields=trap.fields).as_secret(passage.trapped)
        return self._builder.roll_entry(self._spec.passages, path, "passage", {**own, "trap": trap})

    def _exit(self, index: int, outward: bool) -> Value:
        passage, value, translate = (
            self._dungeon.passages[index],
            self._passages[index],
            self._builder.translate,
        )
        here, there = (room + 1 for room in passage.link[:: 1 if outward else -1])
        letter = value_of(passage.letter).as_secret()
        words = phrase(value.get("label"), letter, translate("to"), str(there))
        bearing = self._compass.bearing((here - 1, index)) if self._compass else {}
        words = phrase(bearing.get("direction", EMPTY), words, between=": ")
        way = with_fields(value, to=there, **{"from": here}, **bearing)
        return replace(way, text=words.text, open_text="" if value.secret else words.open_text)

    def _entrance(self, index: int, room: int) -> Value:
        own: Names = {
            "name": f"{self._builder.translate('entrance')} {index + 1}",
            "room": room + 1,
            "secret": room not in self._known,
            **(self._compass.bearing((room, None)) if self._compass else {}),
        }
        return self._builder.roll_entry(self._spec.entrances, ("entrances", index + 1), "entrance", own)

    def _room(self, index: int) -> Value:
        room = self._dungeon.rooms[index]
        filling = None if room.entry is None else self._spec.rooms[room.entry]
        label = room.name or (filling.name if filling else self._builder.translate("room"))
        own: Names = {
            "name": label,
            "label": label,
            "kind": filling.name if filling else "",
            "number": index + 1,
            "element": room.element,
            "depth": self._depth[index],
            "entrance": index in self._entrances,
            "goal": room.goal,
            "split": room.split,
            "feature": room.feature,
            "secret": index not in self._known,
            "anchor": self._builder.anchor(f"room-{index + 1}"),
            "exits": [self._exit(*end) for end in self._ends[index]],
            "keys": [self._keys[lock.letter] for lock in self._dungeon.passages if lock.key_room == index],
            **({"way_in": self._entrances.get(index, EMPTY)} if self._compass else {}),
        }
        return self._builder.roll_entry(filling, ("rooms", index + 1), "room", own)

    def key(self) -> Iterator[Value]:
        translate = self._builder.translate
        for index, (room, value) in enumerate(zip(self._dungeon.rooms, self.rooms, strict=True)):
            notes = []
            if way_in := self._entrances.get(index):
                direction = way_in.get("direction") if self._compass else EMPTY
                lead = phrase(translate("way in"), direction, between=", ")
                notes.append(
                    sentence(phrase(lead, way_in.get("text"), between=": ")).as_secret(way_in.secret)
                )
            if room.split:
                notes.append(
                    sentence(translate("split by a chasm" if room.split == "chasm" else "split by bars"))
                )
            notes += map(self._key_note, value.get("keys").each())
            ways = (
                self._exit_note(way, outward)
                for way, (_, outward) in zip(value.get("exits").each(), self._ends[index], strict=True)
            )
            notes.append(wrapped(sentence(phrase(*ways, between="; ")), "*", "*"))
            yield entry(value, phrase(f"{index + 1}.", sentence(value)), *notes)

    def _key_note(self, key: Value) -> Value:
        translate, label = self._builder.translate, key.get("label")
        named = wrapped(key, "(", ")") if key.text != label.text else EMPTY
        where = translate(
            "is carried by someone here" if key.get("carried").is_true else "is found by searching"
        )
        return phrase(
            sentence(wrapped(label, "**", "**"), named, where), sentence(key.get("text"))
        ).as_secret()

    def _exit_note(self, way: Value, outward: bool) -> Value:
        """A passage is described at its first end, and a lock says where its key is at both."""
        translate, notes = self._builder.translate, []
        if (key := way.get("key")).text:
            notes.append(phrase(translate("key in"), key.get("room")).as_secret())
        if way.get("trapped").is_true:
            trap = way.get("trap") if outward else EMPTY
            notes.append(phrase(translate("trapped"), trap, between=": ").as_secret())
        if outward:
            notes.append(way.get("text"))
        brief = (note.reworded(lambda text: " ".join(text.split()).removesuffix(".")) for note in notes)
        return phrase(way, wrapped(phrase(*brief, between="; "), "(", ")")).as_secret(way.secret)
