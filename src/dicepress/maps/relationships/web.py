"""Ties agents together until their web is in one piece."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from dicepress.dice.stream import Stream
from dicepress.maps.chance import best, by_weight
from dicepress.maps.graph import Link, neighbours_of, pieces, steps_from
from dicepress.model.data import Scalar
from dicepress.model.maps import Agent, Tie


@dataclass(frozen=True)
class Strand:
    tie: Tie
    start: int
    end: int


class Web:
    def __init__(self, agents: Sequence[Agent], stream: Stream) -> None:
        """`agents` holds the entry of each agent."""
        self._agents, self._stream = agents, stream
        self.strands: list[Strand] = []

    def spin(self, ties: Sequence[Tie], counts: Sequence[int | None], extra: int) -> None:
        """Where the author's entries allow too few ties, there are fewer."""
        for tie, count in zip(ties, counts, strict=True):
            for agent in range(len(self._agents)) if tie.every else ():
                self._add(tie, [pair for pair in self._open(tie) if pair[0] == agent])
            for _ in range(min(count or 0, len(self._agents) ** 2)):
                if not self._add(tie, self._open(tie)):
                    break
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

    def _neighbours(self) -> list[list[int]]:
        return neighbours_of(len(self._agents), ((strand.start, strand.end) for strand in self.strands))

    def _open(self, tie: Tie) -> list[Link]:
        """The pairs that a tie may still join."""
        neighbours = self._neighbours()
        ends = self._of(tie.to)
        return [(a, b) for a in self._of(tie.from_) for b in ends if a != b and b not in neighbours[a]]

    def _of(self, names: Sequence[Scalar]) -> list[int]:
        wanted = {name.text.casefold() for name in names}
        return [at for at, agent in enumerate(self._agents) if not wanted or agent.name.casefold() in wanted]

    def _draw(self, ties: Sequence[Tie], *, joining: bool) -> bool:
        """Adds a tie by weight. `joining` allows only one between pieces."""
        piece = {agent: index for index, agents in enumerate(pieces(self._neighbours())) for agent in agents}
        pairs = {
            tie.name: [(a, b) for a, b in self._open(tie) if not joining or piece[a] != piece[b]]
            for tie in ties
        }
        possible = [tie for tie in ties if pairs[tie.name]]
        if not possible:
            return False
        tie = by_weight(self._stream, possible, lambda tie: max(1, tie.weight))
        return self._add(tie, pairs[tie.name])

    def _add(self, tie: Tie, pairs: Sequence[Link]) -> bool:
        """Prefers agents with few ties, and then short loops, since a triangle makes a plot.

        A tie that everyone has is first of all shared out among those whom it may lead to.
        """
        if not pairs:
            return False
        neighbours = self._neighbours()
        steps = {a: steps_from(neighbours, [a]) for a in {a for a, _ in pairs}}
        received = Counter(strand.end for strand in self.strands if strand.tie is tie and tie.every)
        merits: dict[Link, tuple[int, ...]] = {
            (a, b): (
                -received[b],
                b not in steps[a],
                -max(3, len(neighbours[a]), len(neighbours[b])),
                steps[a].get(b, 0) < 4,
            )
            for a, b in pairs
        }
        self.strands.append(Strand(tie, *best(self._stream, merits)))
        return True
