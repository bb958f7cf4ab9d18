"""A piece of a game, drawn upright with its top-left at the origin."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from cardgen.draw import outlines
from cardgen.draw.scene import WHITE, Group, Shape, put
from cardgen.draw.thicken import Thickener
from cardgen.model.card import Card
from cardgen.model.record import Window

Size = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Face:
    """One side of a piece. Its ground and pattern may run on into the bleed."""

    art: Group
    ground: str = WHITE
    pattern: Group | None = None  # runs off the edges, and repeats with the piece's size

    def backdrop(self, x: float, y: float, width: float, height: float) -> Group:
        """Draw the ground and pattern within a box, which may reach past the piece as bleed."""
        box = outlines.box(x, y, width, height)
        ground = [Shape(box, self.ground)] if self.ground != WHITE else []
        return Group(
            [*ground, Group([self.pattern], clip=box, decor=True)] if self.pattern else ground
        )

    def whole(self, size: Size, bleed: float = 0) -> Group:
        """Draw the ground, with so much bleed, and the art on it."""
        width, height = size[0] + 2 * bleed, size[1] + 2 * bleed
        return Group([self.backdrop(-bleed, -bleed, width, height), self.art])


@dataclass(frozen=True)
class Piece:
    """A card, token, board or anything else that is printed as one thing."""

    id: str
    kind: str
    section: str  # its bookmark
    size: Size
    front: Face
    back: Face | None = None
    # "card": cut along straight lines. "net": cut along its own outline. "sticker": on sticky
    # paper. "page": a sheet to itself, not cut.
    stock: Literal["card", "net", "sticker", "page"] = "card"
    back_needed: bool = False  # for play, so it is printed even when backs are not
    set: int = 1
    names: tuple[str, ...] = ()  # printed on it, and so a way to ask for it again
    mark_at: tuple[float, float] | None = None  # the middle of its set's mark, if not the corner
    card: Card | None = None
    design: str | None = None
    shows: str = ""  # which form of its design, in a game with questions
    windows: tuple[Window, ...] = ()

    def scaled(self, scale: float) -> "Piece":
        """Return the piece at another size."""

        def shrink(face: Face) -> Face:
            return replace(face, art=put(face.art, 0, 0, scale))

        windows = (
            Window(w.name, *(round(n * scale, 3) for n in (w.x, w.y, w.width, w.height)))
            for w in self.windows
        )
        size = round(self.size[0] * scale, 3), round(self.size[1] * scale, 3)
        return replace(self.redrawn(shrink), size=size, windows=tuple(windows))

    def redrawn(self, change: Callable[[Face], Face]) -> "Piece":
        """Return the piece with that change made to its front and its back."""
        return replace(self, front=change(self.front), back=self.back and change(self.back))


def for_photocopier(pieces: list[Piece]) -> list[Piece]:
    """Return the pieces with their hairlines thickened. Pieces that shared a face still do."""
    thicken, faces = Thickener(), {}

    def bold(face: Face) -> Face:
        if face not in faces:
            faces[face] = replace(face, art=thicken(face.art))
        return faces[face]

    return [piece.redrawn(bold) for piece in pieces]
