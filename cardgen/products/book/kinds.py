"""The kinds of page in a book. Two of them show the things of their scene, in place of sweets."""

from cardgen.document import Cards
from cardgen.model.level import Level
from cardgen.model.theme import Theme
from cardgen.products.hedge.plan import HedgeSheet
from cardgen.products.match.plan import MOST, MatchSheet
from cardgen.products.pairs.plan import PairsSheet
from cardgen.products.road.plan import RoadSheet
from cardgen.products.trace.plan import TraceSheet
from cardgen.products.track.plan import TrackSheet
from cardgen.worksheets import answer_places
from cardgen.worksheets.area import Area
from cardgen.worksheets.kind import SheetKind
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.scenes import FINDS, has_finds
from cardgen.worksheets.sheet import Deal, SheetPage

KINDS_TO_COUNT = 4


class _TraceAmongFinds(TraceSheet):
    """A tangle between the things of its scene, where a worksheet has those of the game."""

    def theme(self) -> Theme:
        fits = has_finds(self.settings) and self.picture_count() <= FINDS + 1
        return self.theme_of_finds(self.picture_count()) if fits else super().theme()


class _CountingFinds(MatchSheet):
    """The things of a scene to count, where a worksheet has cupcakes in a shop."""

    has_shop = False

    def theme(self) -> Theme:
        return self.theme_of_finds(FINDS)

    def arrange(self) -> None:
        self.ours, self.shape = False, 1
        self.set_head(self.instruction("match"), self.example())

    def amounts(self, level: Level) -> tuple[int, int]:
        return KINDS_TO_COUNT, 12 if self.chapter and self.chapter.is_first_of_its_kind else 15

    def layout(self, level: Level) -> tuple[Area, list[Area]]:
        page, between = self.page, max(1.05 * self.tag_room, 0.5 * self.page.gap)
        room = self.head.body.above(0.85 * self.tag_room, 0)[0]  # a star and tags overhang a row
        things, strip = room.above(2 * max(17 * page.scale, 3 * page.em) + between, 0.7 * between)
        page.need(things.height >= 55)
        rows = strip.grid(1, 2, between)
        return things, [cell for row in rows for cell in row.grid(2, 1, page.gap)]

    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        (drawn,), numbers = super().draw(pupil, deal, cards, first), range(1, MOST + 1)
        for name, box in zip(deal.rows[0].starts, drawn.questions, strict=True):
            count = str(deal.pictures.count(name))
            drawn.blanks.append(
                answer_places.circled(box, [*map(str, numbers)], count, self.tag_room)
            )
        return [drawn]


KINDS: dict[str, type[SheetKind]] = {
    kind.name: kind
    for kind in (RoadSheet, HedgeSheet, TrackSheet, _TraceAmongFinds, _CountingFinds, PairsSheet)
}
