"""Rolls a relationship map: its agents, their ties, and its default key."""

from collections.abc import Iterator
from dataclasses import replace

from dicepress.maps.context import MapContext, RolledMap
from dicepress.maps.desk import Desk, Names, having, too_large, words_of
from dicepress.maps.key import entry, phrase, sentence, wrapped
from dicepress.maps.relationships import picture
from dicepress.maps.relationships.web import Strand, Web
from dicepress.model.generator import Part
from dicepress.model.maps import AGENTS, Agent, Relationships, Tie
from dicepress.values.value import EMPTY, Value

_MOST_TIES = 4 * AGENTS


def roll_relationships(spec: Relationships, context: MapContext) -> RolledMap:
    return _Roll(spec, context).result()


class _Roll:
    def __init__(self, spec: Relationships, context: MapContext) -> None:
        self._spec, self._context = spec, context
        self._desk = desk = Desk(spec, context, self._draw)
        cast = self._cast()
        self._sorts = [sort for sort, _, _ in cast]
        self._agents = [self._agent(number, *each) for number, each in enumerate(desk.within_limit(cast), 1)]
        ties = spec.ties or (Tie(desk.say("knows"), Part("text", spec.span), mutual=True),)
        counts = [desk.count("ties", tie, tie.count) for tie in ties]
        extra = desk.number("extra", spec.extra, len(cast) // 3)
        if (wanted := extra + sum(filter(None, counts))) > _MOST_TIES:
            limit = f"A relationship map may have {_MOST_TIES} with a count or as extra."
            too_large(
                f"this map would have {wanted:,} ties", spec.span, limit, 'lower "extra", or a tie’s count'
            )
        web = Web(self._sorts, context.stream("web"))
        web.spin(ties, counts, extra)
        self._strands = sorted(web.strands, key=lambda strand: (strand.start, strand.end))
        self._ties = [self._tie(*each) for each in enumerate(desk.within_limit(self._strands), 1)]

    def result(self) -> RolledMap:
        agents = [
            having(
                agent,
                ties=[
                    tie for tie, strand in zip(self._ties, self._strands, strict=True) if strand.start == at
                ],
            )
            for at, agent in enumerate(self._agents)
        ]
        return self._desk.finish({"agents": agents, "ties": self._ties}, _key(agents))

    def _cast(self) -> list[tuple[Agent, int, Value]]:
        """Each agent's entry, its place among those of its sort, and the item that it is for."""
        cast: list[tuple[Agent, int, Value]] = []
        for sort in self._spec.agents:
            items = self._desk.setting("for", sort.for_, ("map", "agents", sort.name)).each()
            count = self._desk.count("agents", sort, sort.count)
            count = len(items) if sort.for_ else 1 if count is None else count
            if len(cast) + count > AGENTS:
                message, limit = f"this map would have {len(cast) + count:,} agents", f"It may have {AGENTS}."
                too_large(message, sort.part.span, limit, "draw a map for each faction")
            cast += [(sort, index + 1, items[index] if items else EMPTY) for index in range(count)]
        return cast

    def _agent(self, number: int, sort: Agent, index: int, item: Value) -> Value:
        own: Names = {
            **item.fields,
            "number": number,
            "anchor": self._desk.anchor(f"agent-{number}"),
            "kind": sort.name,
        }
        named: Names = {"name": item} if item.text else {}
        lent: Names = {"index": index, sort.as_: item}
        return self._desk.fill(
            sort, ("agents", number), "agent", {**own, **named, "secret": item.secret}, lent
        )

    def _tie(self, number: int, strand: Strand) -> Value:
        start, end = self._agents[strand.start], self._agents[strand.end]
        own: Names = {
            "from": start,
            "to": end,
            "mutual": strand.tie.mutual,
            "secret": start.secret or end.secret,
        }
        tie = self._desk.fill(strand.tie, ("ties", number), "tie", own)
        words = phrase(start, tie.get("label"), end)
        secret = tie.secret or tie.get("label").secret
        return replace(words, fields=having(tie, secret=secret).fields).as_secret(secret)

    def _draw(self, players: bool) -> str:
        shown = [at for at, agent in enumerate(self._agents) if not (players and agent.secret)]
        nodes = []
        for at in shown:
            agent, sort = self._agents[at], self._sorts[at]
            name, role, label = (
                words_of(v, players=players) for v in (agent, agent.get("role"), agent.get("label"))
            )
            nodes.append(picture.Node(name, role, label, sort.shape, agent.secret, agent.get("anchor").text))
        arrows = [
            picture.Arrow(
                shown.index(strand.start),
                shown.index(strand.end),
                words_of(tie.get("label"), players=players),
                strand.tie.line,
                strand.tie.mutual,
                tie.secret,
            )
            for strand, tie in zip(self._strands, self._ties, strict=True)
            if not (players and tie.secret)
        ]
        return picture.draw(nodes, arrows, self._desk.frame("", players=players), self._desk.say)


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
