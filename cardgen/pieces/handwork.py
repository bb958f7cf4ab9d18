"""Lines that ask something of the hands. Their classes let them be counted, and cut by machine."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.draw.scene import Group, Node, Shape


class Cut(Shape):
    """One straight edge of a net."""


class Fold(Shape):
    """A line to fold along."""


class Glue(Shape):
    """A row of dots that marks where glue goes."""


def only(node: Node, kind: type[Shape]) -> Iterator[Node]:
    """Yield the shapes of that kind, each still inside the groups that put it in its place."""
    if isinstance(node, kind):
        yield node
    elif isinstance(node, Group) and not node.shows:
        for child in node.children:
            yield from (replace(node, children=[found]) for found in only(child, kind))
