"""Keep black strokes bold enough for a photocopier, however small their picture is printed."""

from dataclasses import replace
from math import floor, hypot, log

from cardgen.draw.scene import BLACK, Group, Node, Shape

THINNEST = 0.3
# The scale of an emoji 5 mm wide. With such strokes a smaller one is a blot that runs into words.
_SMALL_EMOJI = 0.05
_STEP = 1.15  # scales are rounded down to its powers, so that similar sizes share one copy


class Thickener:
    """Copies scenes with their hairlines made bolder. Shared groups stay shared."""

    def __init__(self) -> None:
        self._shared: dict[tuple[Group, float], Group] = {}

    def __call__(self, group: Group, scale: float = 1) -> Group:
        scale *= hypot(*group.matrix[:2])
        if group.emoji:
            scale = max(scale, _SMALL_EMOJI)
        if not group.shared:
            return self._thickened(group, scale)
        key = group, _STEP ** floor(log(scale, _STEP))
        if key not in self._shared:
            self._shared[key] = self._thickened(*key)
        return self._shared[key]

    def _thickened(self, group: Group, scale: float) -> Group:
        """Copy a group, with every black stroke at least `THINNEST` wide at that scale."""

        def thick(node: Node) -> Node:
            if isinstance(node, Shape) and node.stroke == BLACK:
                return replace(node, width=max(node.width, (THINNEST + 0.005) / scale))
            return self(node, scale) if isinstance(node, Group) else node

        return replace(group, children=[thick(child) for child in group.children])
