"""Adds ties between agents until all are connected."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from dicepress.dice.stream import Stream
from dicepress.maps.graph import Link, components, neighbours_of, steps_from
from dicepress.maps.random_choices import pick_best, pick_by_weight
from dicepress.model.data import Scalar
from dicepress.model.maps import Agent, Tie


@dataclass(frozen=True)
class TieLink:
    tie: Tie
    start: int
    end: int


class TieGraph:
    def __init__(self, agents: Sequence[Agent], stream: Stream) -> None:
        """`agents` holds the entry of each agent."""
        self._agents, self._stream = agents, stream
        self.links: list[TieLink] = []

    def add_ties(self, ties: Sequence[Tie], counts: Sequence[int | None], extra: int) -> None:
        """Where the author's entries allow too few ties, there are fewer."""
        for tie, count in zip(ties, counts, strict=True):
            self._add_required(tie, count or 0)
        drawn = [
            tie
            for tie, count in zip(ties, counts, strict=True)
            if count is None and not tie.every and tie.weight
        ]
        spare = [tie for tie in ties if tie.every]
        while self._draw(drawn, joining=True) or self._draw(spare, joining=True):
            pass
        for _ in range(extra):
            if not self._draw(drawn, joining=False):
                break

    def _add_required(self, tie: Tie, count: int) -> None:
        """One from each agent if the tie says `every`, and then `count` more."""
        for agent in range(len(self._agents)) if tie.every else ():
            self._add(tie, [pair for pair in self._free_pairs(tie) if pair[0] == agent])
        for _ in range(min(count, len(self._agents) ** 2)):
            if not self._add(tie, self._free_pairs(tie)):
                break

    def _neighbours(self) -> list[list[int]]:
        return neighbours_of(len(self._agents), ((link.start, link.end) for link in self.links))

    def _free_pairs(self, tie: Tie) -> list[Link]:
        """The pairs that a tie may still join."""
        neighbours = self._neighbours()
        ends = self._agents_named(tie.to)
        return [
            (a, b) for a in self._agents_named(tie.from_) for b in ends if a != b and b not in neighbours[a]
        ]

    def _agents_named(self, names: Sequence[Scalar]) -> list[int]:
        wanted = {name.text.casefold() for name in names}
        return [at for at, agent in enumerate(self._agents) if not wanted or agent.name.casefold() in wanted]

    def _draw(self, ties: Sequence[Tie], *, joining: bool) -> bool:
        """Adds a tie by weight. With `joining`, it must join two groups that are not yet connected."""
        piece = {
            agent: index for index, agents in enumerate(components(self._neighbours())) for agent in agents
        }
        pairs = {
            tie.name: [(a, b) for a, b in self._free_pairs(tie) if not joining or piece[a] != piece[b]]
            for tie in ties
        }
        possible = [tie for tie in ties if pairs[tie.name]]
        if not possible:
            return False
        tie = pick_by_weight(self._stream, possible, lambda tie: max(1, tie.weight))
        return self._add(tie, pairs[tie.name])

    def _add(self, tie: Tie, pairs: Sequence[Link]) -> bool:
        """Prefers agents with few ties, and then short loops, since triangles make for better stories.

        Before either, a tie that every agent has is spread evenly over its possible targets.
        """
        if not pairs:
            return False
        neighbours = self._neighbours()
        steps = {a: steps_from(neighbours, [a]) for a in {a for a, _ in pairs}}
        received = Counter(link.end for link in self.links if link.tie is tie and tie.every)
        scores: dict[Link, tuple[int, ...]] = {
            (a, b): (
                -received[b],
                b not in steps[a],
                -max(3, len(neighbours[a]), len(neighbours[b])),
                steps[a].get(b, 0) < 4,
            )
            for a, b in pairs
        }
        self.links.append(TieLink(tie, *pick_best(self._stream, scores)))
        return True
