"""`lesson`: a plan for the teacher, and the pictures that it hangs on the wall."""

from collections.abc import Callable
from dataclasses import dataclass

from cardgen.document import Advice, Cards, Document, Drawing, already_drawn
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, put
from cardgen.errors import Note, unused
from cardgen.inputs.picture_count import dessert_count
from cardgen.inputs.setup import setup_for
from cardgen.model.record import Entry, Place
from cardgen.model.worksheet import Worksheets
from cardgen.pieces.page import BANNER, PAGE, Column, banner
from cardgen.press.effort import Effort
from cardgen.products.lesson import LessonSettings
from cardgen.record.build import Claims
from cardgen.tangles.choices import desserts_asked
from cardgen.workers import Workers
from cardgen.worksheets import scenery
from cardgen.worksheets.kind import sheet_theme
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.scenes import Scene, scenes_for
from cardgen.worksheets.sheet_set import UNCUT, Finisher

MINUTES = (5, 10, 15, 10, 5)
# Each section's icon, and how many points it makes.
SECTIONS = {
    "aims": ("trophy", 3),
    "materials": ("scissors", 3),
    "timing": ("grownup", len(MINUTES)),
    "together": ("hand", 4),
    "easier": ("eye", 3),
    "harder": ("pencil", 3),
}
SMALLEST = 2.6


def _sections(page: Layout) -> list[list[Callable[[Column], None]]]:
    """Return each section as the steps that write it. A heading stays with its first point."""
    say = page.look.say

    def point(name: str, icon: str, number: int) -> Callable[[Column], None]:
        def write(column: Column) -> None:
            text = say(f"handouts.{name}_{number}")
            if number == 1:
                column.y += 0.6 * column.size
                column.heading(say(f"handouts.{name}", minutes=sum(MINUTES)), f"icons/{icon}")
            if name == "timing":
                column.bullet(say("handouts.minutes", minutes=MINUTES[number - 1], text=text))
            elif name == "together":
                column.step(number, text)
            else:
                column.bullet(text)

        return write

    return [
        [point(name, icon, n + 1) for n in range(points)]
        for name, (icon, points) in SECTIONS.items()
    ]


def plan(settings: LessonSettings, seed: int, workers: Workers) -> Document:
    """Plan the teacher's page, and a page for each picture."""
    notes, setup = list[Note](), setup_for(settings, sides="fronts")
    theme = sheet_theme(
        "lesson", settings, dessert_count(settings, desserts_asked(settings)), notes
    )
    notes.append(unused("seed", "Nothing in a lesson plan is shuffled."))
    return Lesson(
        product="handout",
        file_stem=f"handout-{seed}",
        seed=seed,
        title=theme.title,
        theme=theme,
        setup=setup,
        notes=notes,
        page=Layout(Look(theme, settings.ink), setup, settings.large_print, plain=settings.plain),
        scenes=scenes_for(settings.theme),
    )


@dataclass(kw_only=True)
class Lesson(Document):
    """The lesson plan and its wall pictures, ready to print."""

    page: Layout
    scenes: list[Scene]

    def draw(self, cards: Cards) -> Drawing:
        page, finisher = self.page, Finisher(self.page.look, self.setup.margin)
        drawn = [
            *_plan_pages(page),
            *(_wall_picture(page, n, self.scenes[n]) for n in range(len(page.look.pictures))),
        ]
        pages = {f"side/{n}": finisher.page(each, page.size) for n, each in enumerate(drawn, 1)}
        entries = (
            Entry(f"lesson-{n}", "rules", page.size, Place(n, 0, 0, 0, reference), None)
            for n, reference in enumerate(pages, 1)
        )
        claims = Claims(UNCUT, tuple(entries), worksheets=Worksheets("lesson"))
        advice = Advice(Effort(len(pages)), Note("One-sided."))
        to_draw = map(already_drawn, pages.values())
        return Drawing(to_draw, lambda: claims, lambda: advice, sides=pages)


def _wall_picture(page: Layout, number: int, scene: Scene) -> Group:
    """Draw a page of one picture, large enough to point at from across a classroom."""
    look, area, picture = page.look, page.area, page.look.theme.pictures[number]
    sky, foot = area.above(scenery.GROUND * area.width, 0)
    plate, caption = sky.inset(2 * page.gap).above(0.16 * sky.height, page.gap)
    nodes: list[Node] = [
        page.panel(area),
        scenery.ground(page, scene, foot.inset(0.4 * page.gap)),
        look.disc(picture, *plate.middle, min(plate[2:]) / 2),
    ]
    if picture.kind != "word":
        pen = look.pen(0.65 * caption.height, "reader", "centre")
        nodes.append(
            pen.line(picture.label, caption.middle[0], caption.y + pen.size, caption.width)
        )
    return Group(nodes)


def _plan_pages(page: Layout) -> list[Group]:
    """Draw the lesson plan on one page, in the largest type that fits. Large print runs on."""
    look, (x, y, width, height) = page.look, page.area
    scale, monsters = width / PAGE[0], look.theme.monsters
    subtitle = "" if page.large else look.say("handouts.lesson")
    head = put(
        banner(look.theme.title, subtitle, monsters[0], monsters[3], look, "mint"), x, y, scale
    )
    top, sections = y + BANNER * scale + 1, _sections(page)
    if page.large:
        return _flowed(page, head, top, [write for section in sections for write in section])
    size, half = 1.1 * page.em, width / 2 - page.gap
    while True:
        columns = [Column(look, size, left, top, half) for left in (x, x + width - half)]
        for index, section in enumerate(sections):
            for write in section:
                write(columns[2 * index // len(sections)])
        if max(column.y for column in columns) <= y + height:
            return [Group([head, *columns[0].nodes, *columns[1].nodes])]
        size *= 0.97
        page.need(size >= SMALLEST)


def _flowed(
    page: Layout, head: Node, top: float, points: list[Callable[[Column], None]]
) -> list[Group]:
    """Write the points in one column, on as many pages as they need."""
    x, y, width, height = page.area
    flowed = [[head]]
    for write in points:
        write(column := Column(page.look, page.em, x, 0, width))
        if top + column.y > y + height:
            flowed.append([])
            top = y
        flowed[-1].append(put(column.nodes, 0, top))
        top += column.y
    return [Group(nodes) for nodes in flowed]
