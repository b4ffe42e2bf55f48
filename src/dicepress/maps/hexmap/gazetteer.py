"""Writes a hex map's default key: travel costs, the route, the places and their dealings."""

from collections.abc import Callable, Iterator

from dicepress.maps.key_text import entry, phrase, section, sentence, wrapped
from dicepress.values.value import EMPTY, Value

Translate = Callable[[str], str]


def gazetteer(land: Value, translate: Translate) -> Iterator[Value]:
    costs = phrase(
        *(phrase(terrain, terrain.get("cost")) for terrain in land.get("terrains").each()), between=", "
    )
    costs_line = sentence(wrapped(costs, f"**{translate('to enter')}:** "))
    lines = (_line(edge, translate) for edge in land.get("edges").each())
    roads = (_road(road, translate) for road in land.get("roads").each())
    yield section(translate("travel"), [costs_line, *lines, *roads, _route(land, translate)])
    yield section(translate("places"), map(_hex, land.get("hexes").each()))
    yield section(translate("dealings"), map(_dealing, land.get("dealings").each()))


def _line(edge: Value, translate: Translate) -> Value:
    span = phrase(edge.get("first"), translate("to"), edge.get("last"))
    cost = edge.get("cost").text
    toll = translate("impassable") if cost == "impassable" else f"{cost} {translate('more to cross')}"
    crossings = edge.get("crossings").each()
    ways = (
        sentence(crossings[0].get("kind"), translate("at"), phrase(*crossings, between=", "))
        if crossings
        else EMPTY
    )
    head = sentence(wrapped(edge, "**", "**"), wrapped(span, "(", "):"), toll)
    return phrase(head, ways, sentence(edge.get("text"))).as_secret(edge.secret)


def _route(land: Value, translate: Translate) -> Value:
    route, start, goal = land.get("route"), land.get("start"), land.get("goal")
    if not route.text:
        return EMPTY
    head = sentence(
        f"**{translate('cheapest route')}**",
        translate("from"),
        start,
        translate("to"),
        wrapped(goal, "", ":"),
    )
    return phrase(head, _way(route, translate)).as_secret(route.secret)


def _road(road: Value, translate: Translate) -> Value:
    end = road.get("to")
    where = (
        phrase(translate("to"), end)
        if end.text
        else phrase(translate("off the map"), wrapped(road.get("direction"), "(", ")"))
    )
    head = sentence(wrapped(road, "**", "**"), translate("from"), road.get("from"), wrapped(where, "", ":"))
    return phrase(head, _way(road, translate), sentence(road.get("text"))).as_secret(road.secret)


def _way(way: Value, translate: Translate) -> Value:
    """Its hexes, with what is crossed to enter each, and its cost."""
    steps = [way.get("hexes").each()[0]]
    for step in way.get("steps").each():
        how = phrase(
            wrapped(step.get("over"), f"{translate('over the')} "),
            wrapped(step.get("by"), f"{translate('by the')} "),
        )
        steps.append(phrase(step.get("number"), wrapped(how, "(", ")")))
    return phrase(sentence(phrase(*steps, between=", ")), sentence(translate("it costs"), way.get("cost")))


def _hex(hex_: Value) -> Value:
    """For players, a hex with a secret place reads exactly as if it had no place."""
    place, number = hex_.get("place"), hex_.get("number")
    name = hex_.get("name") if hex_.text != number.text else EMPTY
    ground = wrapped(sentence(hex_.get("terrain")), "*", "*")
    alone = entry(hex_, phrase(number, sentence(name)), aside=ground) if hex_.get("text").text else EMPTY
    alone = alone if hex_.get("text").open_text else alone.as_secret()
    if not place.text:
        return alone
    label = place.get("label")
    title = place if place.text != label.text else name if name.text else label
    facts = phrase(
        label if title.text != label.text else "",
        hex_.get("terrain"),
        name if title != name else "",
        between=", ",
    )
    full = entry(
        place, phrase(number, sentence(title)), hex_.get("text"), aside=wrapped(sentence(facts), "*", "*")
    )
    return Value(full.text, alone.open_text if place.secret else full.open_text)


def _dealing(dealing: Value) -> Value:
    ends = phrase(
        *sorted((dealing.get(end).get("number") for end in ("from", "to")), key=lambda end: end.text),
        between="–",
    )
    return phrase(wrapped(ends, "**", "**"), sentence(dealing)).as_secret(dealing.secret)
