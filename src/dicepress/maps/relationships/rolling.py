"""Rolls a relationship map: its agents, their ties, and its default key."""

from collections.abc import Iterator
from dataclasses import replace

from dicepress.maps.builder import MapBuilder, Names, drawn_text, fail_too_large, with_fields
from dicepress.maps.context import MapContext, RolledMap
from dicepress.maps.key_text import entry, phrase, sentence, wrapped
from dicepress.maps.relationships import draw_diagram
from dicepress.maps.relationships.tie_graph import TieGraph, TieLink
from dicepress.model.generator import Part
from dicepress.model.maps import AGENTS, Agent, Relationships, Tie
from dicepress.values.value import EMPTY, Value

_MOST_TIES = 4 * AGENTS


def roll_relationships(spec: Relationships, context: MapContext) -> RolledMap:
    return _Roll(spec, context).result()


class _Roll:
    def __init__(self, spec: Relationships, context: MapContext) -> None:
        self._spec, self._context = spec, context
        self._builder = builder = MapBuilder(spec, context, self._draw)
        roster = self._expand_agents()
        self._entries = [kind for kind, _, _ in roster]
        self._agents = [
            self._agent(number, *each) for number, each in enumerate(builder.within_limit(roster), 1)
        ]
        ties = spec.ties or (Tie(builder.translate("knows"), Part("text", spec.span), mutual=True),)
        counts = [builder.count("ties", tie, tie.count) for tie in ties]
        extra = builder.number("extra", spec.extra, len(roster) // 3)
        if (wanted := extra + sum(filter(None, counts))) > _MOST_TIES:
            limit = f"A relationship map may have {_MOST_TIES} with a count or as extra."
            fail_too_large(
                f"this map would have {wanted:,} ties", spec.span, limit, 'lower "extra", or a tie’s count'
            )
        graph = TieGraph(self._entries, context.stream("web"))
        graph.add_ties(ties, counts, extra)
        self._links = sorted(graph.links, key=lambda link: (link.start, link.end))
        self._ties = [self._tie(*each) for each in enumerate(builder.within_limit(self._links), 1)]

    def result(self) -> RolledMap:
        agents = [
            with_fields(
                agent,
                ties=[tie for tie, link in zip(self._ties, self._links, strict=True) if link.start == at],
            )
            for at, agent in enumerate(self._agents)
        ]
        return self._builder.finish({"agents": agents, "ties": self._ties}, _key(agents))

    def _expand_agents(self) -> list[tuple[Agent, int, Value]]:
        """Each agent's entry, its number among those of that entry, and the item that it is for."""
        roster: list[tuple[Agent, int, Value]] = []
        for kind in self._spec.agents:
            items = self._builder.setting("for", kind.for_, ("map", "agents", kind.name)).each()
            count = self._builder.count("agents", kind, kind.count)
            count = len(items) if kind.for_ else 1 if count is None else count
            if len(roster) + count > AGENTS:
                message, limit = (
                    f"this map would have {len(roster) + count:,} agents",
                    f"It may have {AGENTS}.",
                )
                fail_too_large(message, kind.part.span, limit, "draw a map for each faction")
            roster += [(kind, index + 1, items[index] if items else EMPTY) for index in range(count)]
        return roster

    def _agent(self, number: int, kind: Agent, index: int, item: Value) -> Value:
        own: Names = {
            **item.fields,
            "number": number,
            "anchor": self._builder.anchor(f"agent-{number}"),
            "kind": kind.name,
        }
        named: Names = {"name": item} if item.text else {}
        extra_names: Names = {"index": index, kind.as_: item}
        return self._builder.roll_entry(
            kind, ("agents", number), "agent", {**own, **named, "secret": item.secret}, extra_names
        )

    def _tie(self, number: int, link: TieLink) -> Value:
        start, end = self._agents[link.start], self._agents[link.end]
        own: Names = {
            "from": start,
            "to": end,
            "mutual": link.tie.mutual,
            "secret": start.secret or end.secret,
        }
        tie = self._builder.roll_entry(link.tie, ("ties", number), "tie", own)
        words = phrase(start, tie.get("label"), end)
        secret = tie.secret or tie.get("label").secret
        return replace(words, fields=with_fields(tie, secret=secret).fields).as_secret(secret)

    def _draw(self, players: bool) -> str:
        shown = [at for at, agent in enumerate(self._agents) if not (players and agent.secret)]
        nodes = []
        for at in shown:
            agent, kind = self._agents[at], self._entries[at]
            name, role, label = (
                drawn_text(v, players=players) for v in (agent, agent.get("role"), agent.get("label"))
            )
            nodes.append(
                draw_diagram.Node(name, role, label, kind.shape, agent.secret, agent.get("anchor").text)
            )
        arrows = [
            draw_diagram.Arrow(
                shown.index(link.start),
                shown.index(link.end),
                drawn_text(tie.get("label"), players=players),
                link.tie.line,
                link.tie.mutual,
                tie.secret,
            )
            for link, tie in zip(self._links, self._ties, strict=True)
            if not (players and tie.secret)
        ]
        return draw_diagram.draw(
            nodes, arrows, self._builder.frame("", players=players), self._builder.translate
        )


def _key(agents: list[Value]) -> Iterator[Value]:
    for agent in agents:
        label = agent.get("label") if agent.get("label").text != agent.text else EMPTY
        aside = wrapped(sentence(phrase(label, agent.get("role"), between="; ")), "*", "*")
        ties = (
            phrase(
                sentence(tie.get("label"), wrapped(tie.get("to"), "**", "**")), sentence(tie.get("text"))
            ).as_secret(tie.secret)
            for tie in agent.get("ties").each()
        )
        yield entry(agent, sentence(agent), *ties, aside=aside)
