"""A card as a graph. Desserts, forks, tips and portals are its nodes, and strands are its edges."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING

from cardgen.model.base import Point
from cardgen.model.card import Card, Curve, Disc, Line, Node, Strand

if TYPE_CHECKING:
    import networkx as nx


def graph_of(
    desserts: Iterable[Disc], nodes: Iterable[Node], ropes: Iterable[Strand]
) -> "nx.Graph":
    """Build a card's graph. An edge's `rope` is its index; a leap between portals has none."""
    import networkx as nx

    graph = nx.Graph()
    graph.add_nodes_from((disc.name for disc in desserts), kind="dessert")
    for node in nodes:
        graph.add_node(node.name, kind=node.kind)
        if node.twin:
            graph.add_edge(node.name, node.twin, rope=None)
    graph.add_edges_from((*rope.ends, {"rope": n}) for n, rope in enumerate(ropes) if rope.ends)
    return graph


def lines_of(
    desserts: tuple[Disc, ...], nodes: tuple[Node, ...], ropes: tuple[Strand, ...]
) -> tuple[Line, ...]:
    """Return the card's matching: the two desserts of each connected part, and the route between
    them.
    """
    if not nodes:  # each line is one rope, and networkx is slow to import
        place = {disc.name: n for n, disc in enumerate(desserts)}
        whole = (Line((rope.ends[0], rope.ends[1]), rope.curve) for rope in ropes if rope.ends)
        forwards = (
            Line(line.ends[::-1], line.curve[::-1])
            if place[line.ends[0]] > place[line.ends[1]]
            else line
            for line in whole
        )
        return tuple(sorted(forwards, key=lambda line: place[line.ends[0]]))
    import networkx as nx

    graph, lines = graph_of(desserts, nodes, ropes), []
    for part in nx.connected_components(graph):
        if ends := [disc.name for disc in desserts if disc.name in part]:
            start, end = ends
            curve: Curve = ()
            for a, b in pairwise(nx.shortest_path(graph, start, end)):
                if (index := graph.edges[a, b]["rope"]) is not None:
                    curve = _joined(
                        curve, ropes[index].curve[:: 1 if ropes[index].ends[0] == a else -1]
                    )
            lines.append(Line((start, end), curve))
    return tuple(lines)


def _joined(curve: Curve, more: Curve) -> Curve:
    """Join two curves. Where they do not meet, a straight piece leaps the gap."""
    if not curve or curve[-1] == more[0]:
        return curve[:-1] + more
    leap: tuple[Point, Point] = curve[-1], more[0]
    return curve + leap + more


def route(card: Card, dessert: str) -> list[str]:
    """Return the nodes from a dessert to its partner."""
    import networkx as nx

    graph = graph_of(card.discs, card.nodes, card.ropes)
    return list(nx.shortest_path(graph, dessert, card.partners[dessert]))


def ropes_along(card: Card, dessert: str) -> set[int]:
    """Return the ropes from a dessert to its partner, by index."""
    if not card.strands:
        return {n for n, line in enumerate(card.lines) if dessert in line.ends}
    steps = {frozenset(step) for step in pairwise(route(card, dessert))}
    return {n for n, rope in enumerate(card.ropes) if frozenset(rope.ends) in steps}


def families(card: Card) -> list[int]:
    """Return, for each rope, a number that it shares with those that it is connected to."""
    import networkx as nx

    parts = list(nx.connected_components(graph_of(card.discs, card.nodes, card.ropes)))
    part_of = {name: n for n, part in enumerate(parts) for name in part}
    return [
        part_of[rope.ends[0]] if rope.ends else len(parts) + n for n, rope in enumerate(card.ropes)
    ]
