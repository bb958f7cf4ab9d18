"""The paper and the type size that all the sheets of a class share."""

from math import sqrt

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Shape
from cardgen.draw.text import POINT, Align, Pen
from cardgen.errors import Fix, InputError
from cardgen.model.setup import Setup
from cardgen.pieces.piece import Size
from cardgen.worksheets.area import Area

LARGE = 18.1 * POINT
FOOT = 5.5  # kept clear below a sheet, for the credit that emoji need
HALF_MARGIN = 6.5  # at most, round a sheet that has half of a page
CLEAR_OF_THE_CUT = 2.0  # at least, or the dotted line between the halves would touch them
LARGEST = (297.0, 420.0)  # on bigger paper, a sheet is centred


class NoRoomError(InputError):
    """A sheet does not fit its paper."""


class Layout:
    """A sheet's paper, its printable area, and its sizes of type and gap."""

    def __init__(
        self, look: Look, setup: Setup, large: bool, sideways: bool = False, plain: bool = False
    ) -> None:
        self.plain = plain  # it has no scenery
        self.look, self.large, self._is_halved = look, large, setup.up == 2
        way = -1 if sideways else 1
        short, long = sorted(setup.paper)
        across, down = ((long / 2, short) if setup.up == 2 else (short, long))[::way]
        margin = (
            min(max(setup.margin, CLEAR_OF_THE_CUT), HALF_MARGIN) if setup.up == 2 else setup.margin
        )
        self.size: Size = across, down
        self.margin = margin
        width, height = (
            min(side - 2 * margin, most)
            for side, most in zip(self.size, LARGEST[::way], strict=True)
        )
        top = (down - height) / 2
        height = min(height, down - top - FOOT)
        self.area = Area((across - width) / 2, top, width, height)
        self.scale = sqrt(max(width, 1) * max(height, 1) / (190 * 277))  # 1 on A4
        self.em = max(4.3 * self.scale, LARGE if large else 3.4)
        self.least = LARGE if large else 3.2  # the smallest type that a pupil is given
        self.gap = 3.5 * self.scale
        self.need(min(width, height) >= (120 if large else 100))

    def need(self, enough: bool) -> None:
        """Refuse the sheet as too large for its paper, unless there is `enough` room."""
        if not enough:
            other = ", or leave out {large_print}" if self.large else ""
            other += ", or leave out {up}" if self._is_halved else ""
            fix = Fix(f"Use a larger {{paper}} or a smaller {{margin}}{other}.")
            raise NoRoomError("This handout does not fit the paper.", "paper", fix)

    def pen(self, align: Align = "left") -> Pen:
        """Return a pen of the sheet's usual type size."""
        return self.look.pen(self.em, align=align)

    def panel(self, area: Area, ground: str = "white") -> Shape:
        """Draw a rounded, outlined panel."""
        shape = outlines.box(*area, min(4 * self.scale, area.height / 3))
        return Shape(shape, self.look.ground(ground), self.look.dark, 0.7 if self.large else 0.45)

    def rule(self, x: float, y: float, width: float) -> Shape:
        """Draw a line to write on."""
        line = outlines.polyline(complex(x, y), complex(x + width, y))
        return self.look.outlined(line, None, 0.5 if self.large else 0.32)
