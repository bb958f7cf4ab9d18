"""`match`: find, tick and count the pictures that are the same."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, groupby
from math import ceil
from random import Random

from cardgen.document import Cards
from cardgen.draw import outlines
from cardgen.draw.scene import Group, Node, Outline, Shape, decor
from cardgen.errors import InputError, about, unused
from cardgen.inputs.picture_count import number_listed
from cardgen.inputs.theme_file import read_theme
from cardgen.model.level import Level
from cardgen.model.record import Entry, Place
from cardgen.model.theme import Theme
from cardgen.products.cupcake import designs as cupcakes
from cardgen.products.cupcake.cards import SHAPE
from cardgen.questions.rude_words import rows_and_columns
from cardgen.settings import DessertSettings
from cardgen.tangles.levels.dial import middle
from cardgen.worksheets import answer_places, examples, scenery
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.head import BARE
from cardgen.worksheets.kind import Dashed, SheetKind, sheet_theme
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.sheet import Deal, KeyAnswer, Row, SheetPage, differ_everywhere

DESIGNS = 12  # in six pairs that look alike
MOST = 5  # of one design
# Up to so many crossings: how many designs, and how many cupcakes in all.
STEPS = ((4, 3, 9), (10, 4, 12), (20, 5, 16), (1000, 6, 20))
LOOK_ALIKES_FROM = 5  # designs on a sheet
AWNING = 13.0
TRIES = 4000


def amounts(level: Level) -> tuple[int, int]:
    """Return how many different pictures a sheet of that level has, and how many in all."""
    return next(step[1:] for step in STEPS if middle(level.crossings) <= step[0])


def shelved(area: Area, count: int, shape: float, seed: int) -> tuple[list[complex], float]:
    """Return centres for pictures on shelves, and the largest width that leaves room between."""

    def cell(columns: int) -> float:
        return min(area.width / columns, area.height / ceil(count / columns) / shape)

    rng, columns = Random(seed), max(range(2, 9), key=cell)
    rows, width = ceil(count / columns), round(0.82 * cell(columns), 1)
    centres = []
    for row, strip in enumerate(area.grid(1, rows, 0)):
        y = round(strip.y + strip.height - 2.6 - shape * width / 2, 2)
        for place in strip.grid((count + rows - 1 - row) // rows, 1, 0):
            play = (place.width - width) / 5
            centres.append(complex(round(place.middle[0] + rng.uniform(-play, play), 2), y))
    return centres, width


def spread(names: list[str], centres: list[complex], width: float, rng: Random) -> bool:
    """Swap pictures about until no two of a kind touch, and return whether that worked."""
    shelves = sorted({at.imag for at in centres})

    def touch(a: int, b: int) -> bool:
        apart = shelves.index(centres[b].imag) - shelves.index(centres[a].imag)
        return (
            b == a + 1 if apart == 0 else apart == 1 and abs((centres[a] - centres[b]).real) < width
        )

    near = [pair for pair in combinations(range(len(names)), 2) if touch(*pair)]
    twins = [pair for pair in near if names[pair[0]] == names[pair[1]]]
    for _ in range(200):
        if not twins:
            break
        a, b = rng.choice(rng.choice(twins)), rng.randrange(len(names))
        names[a], names[b] = names[b], names[a]
        if len(now := [pair for pair in near if names[pair[0]] == names[pair[1]]]) > len(twins):
            names[a], names[b] = names[b], names[a]
        else:
            twins = now
    return not twins


def columns_of(names: list[str], centres: list[complex]) -> Iterator[list[str]]:
    """Yield, for each place, what stands nearest to straight above or below it on every shelf."""
    shelves = [[*shelf] for _, shelf in groupby(range(len(names)), lambda n: centres[n].imag)]
    for x in (at.real for at in centres):
        yield [names[min(shelf, key=lambda n: abs(centres[n].real - x))] for shelf in shelves]


class MatchSheet(SheetKind):
    name = "match"
    has_rows_of_choices = True
    settings: DessertSettings

    has_tangles = False
    has_shop = True
    own_scene = "party"
    key_figure = 46.0

    def theme(self) -> Theme:
        settings, listed = self.settings, number_listed(self.settings)
        if listed or not settings.pictures:
            why = "The level says how many kinds there are to match, out of all the pictures."
            self.notes.append(unused("desserts", why))
        if not settings.names and not settings.pictures:
            usual = cupcakes.designs(DESIGNS, self.seed, "difficult", settings.theme)
            return sheet_theme(
                self.name, settings, 6 if self._lent() else DESIGNS, self.notes, usual
            )
        count = listed if settings.names or 2 <= listed <= cupcakes.MOST else self.picture_count()
        if count < 3:
            raise InputError("Matching needs at least 3 words.", "names", "Add some.")
        return sheet_theme(self.name, settings, count, self.notes, cupcakes.designs(3, self.seed))

    def _lent(self) -> bool:
        """Whether the theme's own pictures stand in for our designs."""
        with about("theme"):
            return bool(read_theme(self.settings.theme).cupcakes)

    def word_room(self) -> float:
        return 0 if self.page.large else 1000  # in large print, the questions' boxes are small

    def arrange(self) -> None:
        self.ours = self.look.theme.composed
        self.shape = SHAPE if self.ours else 1
        task = "match" if self.ours and self.settings.theme == "sweets" else "match_own"
        self.set_head(self.instruction(task), self.example(), BARE)

    def example(self) -> list[Node]:
        """Draw the worked example: three of a kind ticked, and their count circled."""
        look, (one, other, *_) = self.look, examples.stand_ins(self.look)
        nodes: list[Node] = []
        for n, name in enumerate((one, other, one, other, one, other)):
            at = complex(5 + 12.5 * (n % 3), (examples.HIGH, examples.LOW)[n // 3])
            nodes.append(examples.thing(look, name, at.real, at.imag, 11))
            tick = outlines.polyline(at + 1.5 + 2j, at + 3.3 + 4.5j, at + 7 - 1.5j)
            nodes += [examples.pencil(look, tick)] * (name == one)
        return [*nodes, *examples.choice(look, one, ("2", "3"), 42.5)]

    def amounts(self, level: Level) -> tuple[int, int]:
        """Return the level's `amounts`, cut down if there are too few pictures."""
        designs, total = amounts(level)
        designs = min(designs, len(self.names))
        return designs, min(total, (MOST - 1) * designs - 1)

    def layout(self, level: Level) -> tuple[Area, list[Area]]:
        """Return the area of the shop, and that of each question."""
        page, designs = self.page, self.amounts(level)[0]
        columns = 2 if designs in (2, 4) or page.area.width < 27 * page.em else 3
        rows = ceil(designs / columns)
        shop, strip = self.head.body.above(rows * max(22 * page.scale, 3 * page.em), page.gap / 2)
        page.need(shop.height >= 55)
        return shop, strip.grid(columns, rows, page.gap / 2)[:designs]

    def places(self, pupil: Pupil) -> tuple[list[complex], float]:
        """Return where the pictures stand on a pupil's sheet, and their width."""
        shop, page = self.layout(pupil.level)[0], self.page
        inside = shop.below(AWNING * page.scale).inset(2.2 * page.gap, 0) if self.has_shop else shop
        return shelved(inside, self.amounts(pupil.level)[1], self.shape, pupil.number)

    def picture(self, name: str, x: float, y: float, width: float) -> Group:
        """Draw one picture: a photo or a word on a disc, and a drawing bare."""
        picture = self.look.pictures[name]
        if picture.kind in ("photo", "word"):
            return self.look.disc(picture, x, y, width / 2)
        return self.look.art(picture, x, y, width, self.shape * width)

    def _chosen(self, count: int, rng: Random) -> list[str]:
        """Choose a sheet's pictures. Only the harder sheets have both of a pair that look alike."""
        if not self.ours:
            return rng.sample(self.names, count)
        pairs = [rng.sample(self.names[n : n + 2], 2) for n in range(0, DESIGNS, 2)]
        rng.shuffle(pairs)
        both = 2 if count >= LOOK_ALIKES_FROM else 0
        names = [name for n, pair in enumerate(pairs) for name in pair[: 1 + (n < both)]]
        return rng.sample(names[:count], count)

    def deal(self, pupil: Pupil, rng: Random, before: Deal | None) -> Deal:
        designs, total = self.amounts(pupil.level)
        beside = [str(before.pictures.count(s)) for s in before.rows[0].starts] if before else []
        starts, (centres, width) = self._chosen(designs, rng), self.places(pupil)
        for attempt in range(TRIES):
            counts = [rng.randint(2, MOST) for _ in range(designs)]
            answers = list(map(str, counts))
            # Counts that differ from the neighbour's in every place may be too uneven to spread.
            differ = (
                differ_everywhere(answers, beside) if attempt < TRIES / 2 else answers != beside
            )
            if sum(counts) == total and differ and max(Counter(counts).values()) <= designs // 2:
                starts = rng.sample(starts, designs)
                names = rng.sample(starts, total, counts=counts)
                if spread(names, centres, width, rng) and not self.rude.spelled_by(
                    names, *rows_and_columns(starts, 3), *columns_of(names, centres)
                ):
                    return Deal((Row((), tuple(starts)),), pictures=tuple(names))
        raise InputError("The pictures cannot be spread out.", "names", "Give more of them.")

    def _shop(self, area: Area, shelves: list[float]) -> Group:
        """Draw the shop: its wall, its shelves and its awning."""
        look, gap, drop = self.look, self.page.gap, AWNING * self.page.scale
        wall = area.inset(0.9 * gap, 0)
        nodes: list[Node] = [Shape(outlines.box(*wall), look.ground("cream"))]
        nodes += (
            look.outlined(outlines.box(wall.x, y, wall.width, 2.6), "biscuit") for y in shelves
        )
        for x in (wall.x, wall.x + wall.width - gap):
            nodes.append(
                look.outlined(outlines.box(x, area.y + 3, gap, area.height - 3), "caramel")
            )
        for number, (x, y, width, _) in enumerate(area.inset(0.3, 0).grid(13, 1, 0)):
            lean = [0.02 * (area.middle[0] - edge) for edge in (x, x + width)]
            left, right = complex(x, y + 0.55 * drop), complex(x + width, y + 0.55 * drop)
            hem = outlines.curve(left, left + 0.56j * drop, right + 0.56j * drop, right)
            stripe = hem + Outline("LLZ", (x + width + lean[1], y, x + lean[0], y))
            nodes.append(look.outlined(stripe, "white" if number % 2 else "pink"))
        return decor(nodes)

    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        page, (shop, boxes), (centres, width) = (
            self.page,
            self.layout(pupil.level),
            self.places(pupil),
        )
        size = width, round(self.shape * width, 2)
        shelves = sorted({at.imag + size[1] / 2 + 0.3 for at in centres})
        drawn = SheetPage(first, [self.head.draw(pupil)], questions=boxes)
        drawn.nodes += [self._shop(shop, shelves)] if self.has_shop and not page.plain else []
        for index, (name, at) in enumerate(zip(deal.pictures, centres, strict=True)):
            drawn.nodes.append(self.picture(name, at.real, at.imag, width))
            front, id = (
                Place(first, *around(at.real, at.imag, *size).box[:2], 0),
                pupil.piece_id(index),
            )
            entry = Entry(id, "cupcake", size, front, None, design=name, pupil=pupil.unique_name)
            drawn.entries.append(entry)

        if len(boxes) == 5 and boxes[0].width < shop.width / 2.5:  # the sixth place is free
            spare = boxes[4]._replace(x=boxes[2].x)
            drawn.nodes.append(
                scenery.standing(self.look, scenery.figure(self.look, pupil.number), spare)
            )

        def digit(text: str, x: float, y: float, room: float) -> Node:
            pen = self.look.pen(max(page.em, min(1.6 * page.em, 0.9 * room)), "reader", "centre")
            return pen.line(text, x, y + 0.35 * pen.size)

        numbers = [str(n + 1) for n in range(MOST)]
        for name, box in zip(deal.rows[0].starts, boxes, strict=True):
            x, y, wide = answer_places.start_of(box)
            start = self.picture(name, x, y, min(wide, 0.9 * box.height / self.shape))
            drawn.nodes += [
                page.panel(box),
                start,
                answer_places.circling(page, box, numbers, digit),
            ]
        return [drawn]

    def key_answers(self, deal: Deal, cards: Cards) -> list[list[KeyAnswer]]:
        answers = []
        for dash, name in enumerate(deal.rows[0].starts):
            count = str(deal.pictures.count(name))
            said = self.look.say(f"handouts.n{count}")
            words = (said if count in said else f"{said} ({count})",)  # the phrase may be a user's
            answers.append(KeyAnswer((), ((name, count),), words, dash, name, count, icon=name))
        return [answers]

    def key_picture(self, area: Area, pupil: Pupil, deal: Deal, dashed: Dashed) -> list[Node]:
        tray, (centres, width) = self.layout(pupil.level)[0], self.places(pupil)
        scale = min(area.width / tray.width, area.height / tray.height)
        places = [complex(*area.middle) + scale * (at - complex(*tray.middle)) for at in centres]
        nodes: list[Node] = []
        for dash, design in enumerate(deal.rows[0].starts):
            first, *left = (at for at, n in zip(places, deal.pictures, strict=True) if n == design)
            joined = [first]
            while left:
                start, end = min(
                    ((a, b) for a in joined for b in left), key=lambda p: abs(p[0] - p[1])
                )
                # Bowed, so that it does not seem to stop at a cupcake that lies between.
                bow = (end - start) * 0.3j * (abs(end - start) > 1.9 * scale * width)
                line = outlines.curve(
                    start, (2 * start + end) / 3 + bow, (start + 2 * end) / 3 + bow, end
                )
                nodes.append(dashed(line, dash))
                joined.append(left.pop(left.index(end)))
        for name, at in zip(deal.pictures, places, strict=True):
            nodes.append(self.picture(name, at.real, at.imag, 0.85 * scale * width))
        return nodes


plan = class_set_of(MatchSheet)
