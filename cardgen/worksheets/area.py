"""A box on a page, and ways to divide it."""

from typing import NamedTuple


class Area(NamedTuple):
    """A box on a page, from its top-left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grid(self, columns: int, rows: int, gap: float) -> list["Area"]:
        """Divide the area into equal cells, row by row."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Area(self.x + column * across, self.y + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def above(self, height: float, gap: float) -> tuple["Area", "Area"]:
        """Cut a strip of that height off the bottom. Return what is left, and the strip."""
        strip = self._replace(y=self.y + self.height - height, height=height)
        return self._replace(height=self.height - height - gap), strip

    def below(self, height: float) -> "Area":
        """Return what is left once a strip of that height is cut off the top."""
        return self._replace(y=self.y + height, height=self.height - height)

    def beside(self, width: float, gap: float) -> tuple["Area", "Area"]:
        """Cut a strip of that width off the right. Return what is left, and the strip."""
        strip = self._replace(x=self.x + self.width - width, width=width)
        return self._replace(width=self.width - width - gap), strip

    def inset(self, across: float, down: float | None = None) -> "Area":
        """Return the area with a margin taken off every side."""
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def mirrored(self, within: "Area") -> "Area":
        """Return the area moved to the other side of `within`, left for right."""
        return self._replace(x=2 * within.middle[0] - self.x - self.width)

    @property
    def box(self) -> tuple[float, float, float, float]:
        """As a record holds it."""
        x, y, width, height = (round(n, 2) for n in self)
        return x, y, width, height


def around(x: float, y: float, width: float, height: float) -> Area:
    """Return an area of that size, centred on (x, y)."""
    return Area(x - width / 2, y - height / 2, width, height)
