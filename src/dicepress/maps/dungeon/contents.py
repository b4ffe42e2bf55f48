"""Rolls the author's entries for a dungeon's rooms, passages and keys, and words its default key."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from dicepress.maps.desk import Desk, Names, having
from dicepress.maps.dungeon.parts import LABELS, Dungeon, Passage
from dicepress.maps.graph import steps_from
from dicepress.maps.key import entry, phrase, sentence, wrapped
from dicepress.model.maps import DungeonMap
from dicepress.values.value import EMPTY, Value, value_of


class Contents:
    def __init__(self, spec: DungeonMap, desk: Desk, dungeon: Dungeon) -> None:
        self._spec, self._desk, self._dungeon = spec, desk, dungeon
        self._known = dungeon.known()
        self._depth = steps_from(dungeon.neighbours(), dungeon.entrances)
        self._keys = {passage.letter: self._key(passage) for passage in dungeon.passages if passage.letter}
        self._passages = [self._passage(*each) for each in enumerate(desk.within_limit(dungeon.passages))]
        self._ends: defaultdict[int, list[tuple[int, bool]]] = defaultdict(list)
        for index, passage in enumerate(dungeon.passages):
            self._ends[passage.start].append((index, True))
            self._ends[passage.end].append((index, False))
        self._entrances = {room: self._entrance(index, room) for index, room in enumerate(dungeon.entrances)}
        self.rooms = [self._room(room) for room in desk.within_limit(range(len(dungeon.rooms)))]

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
        label = f"{self._desk.say('key')} {lock.letter}"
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
        return self._desk.fill(self._spec.keys, ("keys", lock.letter), "key", own)

    def _passage(self, index: int, passage: Passage) -> Value:
        say, locked, path = self._desk.say, passage.kind == "locked", ("passages", index + 1)
        label = Value(say(LABELS[passage.kind]), say(LABELS["door" if locked else passage.kind]))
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
            "secret": not (self._dungeon.is_plain_to_see(passage) and passage.start in self._known),
        }
        trap = (
            self._desk.fill(self._spec.traps, (*path, "trap"), "passage", {**own, "secret": True})
            if passage.trapped
            else EMPTY
        )
        trap = replace(trap.get("text"), fields=trap.fields).as_secret(passage.trapped)
        return self._desk.fill(self._spec.passages, path, "passage", {**own, "trap": trap})

    def _exit(self, index: int, outward: bool) -> Value:
        passage, value, say = self._dungeon.passages[index], self._passages[index], self._desk.say
        here, there = (room + 1 for room in passage.link[:: 1 if outward else -1])
        letter = value_of(passage.letter).as_secret()
        words = phrase(value.get("label"), letter, say("to"), str(there))
        way = having(value, to=there, **{"from": here})
        return replace(way, text=words.text, open_text="" if value.secret else words.open_text)

    def _entrance(self, index: int, room: int) -> Value:
        own: Names = {
            "name": f"{self._desk.say('entrance')} {index + 1}",
            "room": room + 1,
            "secret": room not in self._known,
        }
        return self._desk.fill(self._spec.entrances, ("entrances", index + 1), "entrance", own)

    def _room(self, index: int) -> Value:
        room = self._dungeon.rooms[index]
        filling = None if room.entry is None else self._spec.rooms[room.entry]
        label = room.name or (filling.name if filling else self._desk.say("room"))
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
            "anchor": self._desk.anchor(f"room-{index + 1}"),
            "exits": [self._exit(*end) for end in self._ends[index]],
            "keys": [self._keys[lock.letter] for lock in self._dungeon.passages if lock.key_room == index],
        }
        return self._desk.fill(filling, ("rooms", index + 1), "room", own)

    def key(self) -> Iterator[Value]:
        say = self._desk.say
        for index, (room, value) in enumerate(zip(self._dungeon.rooms, self.rooms, strict=True)):
            notes = []
            if way_in := self._entrances.get(index):
                lead = f"{say('way in')}: " if way_in.get("text").text else ""
                notes.append(
                    sentence(wrapped(way_in.get("text"), lead) if lead else say("way in")).as_secret(
                        way_in.secret
                    )
                )
            if room.split:
                notes.append(sentence(say("split by a chasm" if room.split == "chasm" else "split by bars")))
            notes += map(self._key_note, value.get("keys").each())
            ways = (
                self._exit_note(way, outward)
                for way, (_, outward) in zip(value.get("exits").each(), self._ends[index], strict=True)
            )
            notes.append(wrapped(sentence(phrase(*ways, between="; ")), "*", "*"))
            yield entry(value, phrase(f"{index + 1}.", sentence(value)), *notes)

    def _key_note(self, key: Value) -> Value:
        say, label = self._desk.say, key.get("label")
        named = wrapped(key, "(", ")") if key.text != label.text else EMPTY
        where = say("is carried by someone here" if key.get("carried").is_true else "is found by searching")
        return phrase(
            sentence(wrapped(label, "**", "**"), named, where), sentence(key.get("text"))
        ).as_secret()

    def _exit_note(self, way: Value, outward: bool) -> Value:
        """A passage is described at its first end, and a lock says where its key is at both."""
        say, notes = self._desk.say, []
        if (key := way.get("key")).text:
            notes.append(phrase(say("key in"), key.get("room")).as_secret())
        if way.get("trapped").is_true:
            trap = way.get("trap") if outward else EMPTY
            notes.append(phrase(say("trapped"), trap, between=": ").as_secret())
        if outward:
            notes.append(way.get("text"))
        brief = (note.reworded(lambda text: " ".join(text.split()).removesuffix(".")) for note in notes)
        return phrase(way, wrapped(phrase(*brief, between="; "), "(", ")")).as_secret(way.secret)
