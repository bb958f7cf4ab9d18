"""The graph that a card's record describes, and the matching that it gives."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import Any

from cardgen.model.base import Point
from cardgen.model.card import Card

ON_DISC = (-1.5, 0.1)  # how far inside or outside its rim a line may end
ON_NODE = 0.1  # how far from a fork or tip
DEGREES = {"fork": 3, "tip": 1, "portal": 1}


def place_at(card: Card, point: Point) -> str | None:
    """Return the dessert or node at which a curve really ends,
    whatever the record calls its ends.
    """
    places = [(disc.name, disc.x, disc.y, disc.r) for disc in card.discs]
    for name, x, y, r in places + [(n.name, n.x, n.y, n.r or 0) for n in card.nodes]:
        if ON_DISC[0] <= dist(point, (x, y)) - r <= (ON_DISC[1] if r else ON_NODE):
            return name
    return None


def graph_of(card: Card) -> Any:
    """Build a card's graph. An edge's key is its index in `card.ropes`, or "twins"."""
    import networkx as nx  # slow to import, and a card with no twists does without it

    graph = nx.MultiGraph()
    graph.add_nodes_from([disc.name for disc in card.discs] + [n.name for n in card.nodes])
    for index, rope in enumerate(card.ropes):
        start, end = (place_at(card, rope.curve[n]) or (index, n) for n in (0, -1))
        graph.add_edge(start, end, index)
    graph.add_edges_from((node.name, node.twin, "twins") for node in card.nodes if node.twin)
    return graph


def routes(card: Card) -> list[list[int]]:
    """Return, for each line, the ropes that lead from one of its ends to the other."""
    if not card.strands:
        return [[index] for index in range(len(card.lines))]
    import networkx as nx

    graph, found = graph_of(card), []
    for line in card.lines:
        joined = all(end in graph for end in line.ends) and nx.has_path(graph, *line.ends)
        steps = pairwise(nx.shortest_path(graph, *line.ends) if joined else ())
        found.append([key for a, b in steps for key in graph[a][b] if key != "twins"])
    return found


def parts(card: Card) -> list[list[int]]:
    """Return the ropes of each connected part: a line with its dead ends, or a decoy."""
    if not card.strands:
        return routes(card)
    import networkx as nx

    graph = graph_of(card)
    edges = (graph.edges(part, keys=True) for part in nx.connected_components(graph))
    return [ropes for part in edges if (ropes := [key for *_, key in part if key != "twins"])]


def decoys(card: Card) -> list[list[int]]:
    """Return the ropes of each part that belongs to no line."""
    used = {index for route in routes(card) for index in route}
    return [part for part in parts(card) if used.isdisjoint(part)]


def pairs_drawn(card: Card) -> list[tuple[str | None, ...]]:
    """Return, for each line, the dessert on which it really starts and the one that it leads to."""
    if not card.strands:
        return [tuple(place_at(card, line.curve[n]) for n in (0, -1)) for line in card.lines]
    import networkx as nx

    graph, desserts = graph_of(card), {disc.name for disc in card.discs}
    pairs: list[tuple[str | None, ...]] = []
    for line in card.lines:
        start = place_at(card, line.curve[0])
        reached = nx.node_connected_component(graph, start) & desserts - {start} if start else set()
        pairs.append((start, reached.pop() if len(reached) == 1 else None))
    return pairs


def matching_faults(card: Card, names: Sequence[str] | None) -> Iterator[str]:
    """Yield a fault unless the lines pair the desserts off. `names` are those that it must show."""
    shown, drawn = Counter(disc.name for disc in card.discs), pairs_drawn(card)
    if shown != Counter(shown.keys() if names is None else names):
        yield f"it shows {', '.join(shown.elements())}, not each dessert once"
    elif Counter(end for pair in drawn for end in pair) != shown:
        yield "its lines do not join the desserts in pairs"
    for line, (start, end) in zip(card.lines, drawn, strict=True):
        if line.ends != (start, end):
            yield (
                f"the record joins {line.ends[0]} to {line.ends[1]}, but that line runs from "
                f"{start or 'nowhere'} to {end or 'nowhere'}"
            )
    if card.strands:
        yield from _strand_faults(card)


def _strand_faults(card: Card) -> Iterator[str]:
    """Yield what is wrong with how a twisted card's strands join its desserts and nodes."""
    for rope in card.strands:
        real = tuple(place_at(card, rope.curve[n]) or "nowhere" for n in (0, -1))
        if rope.ends and rope.ends != real:
            yield "the strand from {} to {} runs from {} to {}".format(*rope.ends, *real)
        if not rope.ends and dist(rope.curve[0], rope.curve[-1]) > ON_NODE:
            yield "a loop is not closed"
    ends = Counter(end for rope in card.strands for end in rope.ends)
    wanted = {d.name: 1 for d in card.discs} | {n.name: DEGREES[n.kind] for n in card.nodes}
    for name, count in wanted.items():
        if ends[name] != count:
            yield f"{ends[name]} strands end at {name}, not {count}"
    # Keys and solutions are drawn from the lines' own curves.
    for line, route in zip(card.lines, routes(card), strict=True):
        if set(line.curve[::3]) != {knot for n in route for knot in card.strands[n].curve[::3]}:
            yield f"the recorded route from {line.ends[0]} to {line.ends[1]} leaves its strands"
