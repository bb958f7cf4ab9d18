"""Plan a class set, and print it in memory: the sheets, the key and their record."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from cardgen.draw.look import Look
from cardgen.draw.scene import Group
from cardgen.draw.thicken import Thickener
from cardgen.draw.words import phrases
from cardgen.errors import Fix, Note, about, warning
from cardgen.handouts import tangles
from cardgen.handouts.key import Key
from cardgen.handouts.layout import Layout
from cardgen.handouts.seats import seats_for
from cardgen.handouts.sheet import Cards, Deal, Kind, Leaf
from cardgen.inputs.theme import build_theme
from cardgen.licorice.cards import Order
from cardgen.licorice.fitting import POKER, for_desserts
from cardgen.make.printout import reference_images
from cardgen.make.setup import setup_for
from cardgen.model import handout as model
from cardgen.model.card import Disc
from cardgen.model.record import Entry, Place, Record, of_sheets
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Size
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.tables import KINDS, kind_module

MARGIN = 10.0  # photocopiers lose more of the edge than printers do
MONSTERS = 5


class Stationery:
    """What every handout has, the teacher's own too: a look, a page, and a record."""

    def __init__(self, kind: str, options: Options, seed: int) -> None:
        self.name, self.seed, self.notes = kind, seed, list[Note]()
        usual = {"ink": "black", "margin": MARGIN}
        chosen = {name: value for name, value in usual.items() if name not in options.given}
        self.setup = setup_for(replace(options, sides="fronts", **chosen))  # type: ignore[arg-type]
        self._module = kind_module(kind, "sheet")
        count, designs = getattr(self._module, "Sheet", Kind).pictures(options, seed)
        if (title := f"handouts.{kind}_title") not in phrases("en"):
            options = replace(options, title=options.title or KINDS[kind].title)
        options = replace(options, ink=self.setup.ink)
        theme = build_theme(options, title, count, self.notes, monsters=MONSTERS, usual=designs)
        self.look = Look(theme, self.setup.ink)
        self.page = Layout(self.look, self.setup, options.large_print, KINDS[kind].sideways)
        self._thicken = Thickener()

    def inked(self, scene: Group) -> Group:
        return self._thicken(scene) if self.look.ink == "black" else scene

    def finished(self, page: Group, size: Size) -> Group:
        return self.inked(self.look.credited(page, size, self.setup.margin))

    def references(self, drawn: Iterable[tuple[str, Size, Group]]) -> dict[str, bytes]:
        return reference_images({k: PdfPage(size, self.inked(scene)) for k, size, scene in drawn})

    def record(self, pages: int, **parts: object) -> Record:
        sizes, theme = (self.page.size,) * pages, self.look.theme
        return of_sheets("handout", self.seed, self.setup, theme, POKER, pages=sizes, **parts)

    def scenes(self) -> Sequence[Group]:
        """The pages of a handout that is not for pupils."""
        return [
            self.look.credited(page, self.page.size, self.setup.margin)
            for page in self._module.pages(self.page)
        ]

    def for_teacher(self) -> tuple[bytes, Record]:
        size, theme, scenes = self.page.size, self.look.theme, self.scenes()
        pdf = write_pdf((PdfPage(size, self.inked(s)) for s in scenes), theme.title, theme.lang)
        images = self.references((f"side/{n}", size, scene) for n, scene in enumerate(scenes, 1))
        entries = (
            Entry(f"{self.name}-{n}", "rules", size, Place(n, 0, 0, 0, key), None)
            for n, key in enumerate(images, 1)
        )
        handout = model.Handout(self.name)
        return pdf, self.record(len(scenes), pieces=(*entries,), references=images, handout=handout)


class Worksheets(Stationery):
    def __init__(self, kind: str, options: Options, seed: int) -> None:
        super().__init__(kind, options, seed)
        self.seats = seats_for(options, seed, self.notes)
        # Name a letter that no font has now, and not after the lines are grown.
        with about("roster"):
            for seat in self.seats:
                self.page.pen().width(seat.name)
        self.kind: Kind = self._module.Sheet(self.page, self.seats, options)
        self._key_page = Layout(self.look, self.setup, False)
        discs = next((frame.discs for frame in self.kind.frames.values()), 6)
        self.levels = [for_desserts(level, discs) for level in self.kind.levels]
        self.notes += [*self.kind.notes, *self._warnings(options)]

    def _warnings(self, options: Options) -> Iterator[Note]:
        for other, kind in KINDS.items():
            for name in options.given.intersection(kind.options) - set(KINDS[self.name].options):
                yield warning(
                    f"Only the '{other}' kind uses that.", name, Fix(f"Leave out {{{name}}}.")
                )
        if not tangles.one_style(self.kind.frames):
            cause = "On this paper the hardest level needs thinner lines, so pupils may notice."
            yield warning(cause, "paper", "Larger paper or closer levels would hide it.")
        words = self.look.theme.pictures[0].kind == "word"
        if words and tangles.picture_radius(self.page) > self.kind.word_room() + 0.01:
            cause = "Some of the words may be too long for their places, and so in smaller type."
            yield warning(cause, "names", "Use shorter words or larger paper.")

    def deals(self) -> Iterator[Deal]:
        deal = None
        for seat in self.seats:
            yield (deal := self.kind.deal(seat, Random(f"{self.seed}/{seat.number}"), deal))

    def orders(self, deals: Iterable[Deal]) -> list[Order]:
        levels = {level.name: level for level in self.levels}
        return [
            Order(id, levels[seat.level.name], self.kind.frames[seat.level.name], self.seed)
            for seat, deal in zip(self.seats, deals, strict=False)
            for id in deal.pairs
        ]

    def scene(self, leaf: Leaf) -> Group:
        return self.finished(Group(leaf.nodes), self.page.size)

    def first_answers(self, deal: Deal, cards: Cards) -> tuple[Size, Group]:
        """The key's page with the first pupil alone on it, cut off below their answers."""
        key = Key(self._key_page, self.kind)
        *_, scene = key.pages(self.seats[:1], [deal], cards)
        bottom = max(answer.box[1] + answer.box[3] for answer in key.blocks[0].answers)
        return (self._key_page.size[0], bottom + 3 * MARGIN), self.inked(scene)

    def printed(self, deals: list[Deal], cards: Cards) -> tuple[bytes, bytes, Record]:
        """The sheets, the key and the record. Pages are drawn one at a time, to spare memory."""
        entries: list[Entry] = []
        starts: list[tuple[int, tuple[Disc, ...]]] = []
        theme, key, total = self.look.theme, Key(self._key_page, self.kind), 0

        def pages() -> Iterator[PdfPage]:
            nonlocal total
            for seat, deal in zip(self.seats, deals, strict=True):
                leaves = self.kind.draw(seat, deal, cards, total + 1)
                starts.append((total + 1, tuple(leaves[0].prompts)))
                total += len(leaves)
                for leaf in leaves:
                    entries.extend(leaf.entries)
                    yield PdfPage(self.page.size, self.scene(leaf), (seat.pupil,))

        pdf, size = write_pdf(pages(), theme.title, theme.lang), self._key_page.size
        key_pdf = write_pdf(
            (PdfPage(size, self.finished(s, size)) for s in key.pages(self.seats, deals, cards)),
            f"{theme.title} · {self.look.say('handouts.answers')}",
            theme.lang,
        )
        sheets = (
            model.Worksheet(
                seat.pupil, seat.name, seat.code, seat.level.name, *start,
                block.page, block.heading, block.answers, block.figures,
            )
            for seat, start, block in zip(self.seats, starts, key.blocks, strict=True)
        )  # fmt: skip
        handout = model.Handout(self.name, tuple(sheets), (size,) * key.blocks[-1].page)
        images = self.references(self.kind.references())
        parts = {"pieces": (*entries,), "references": images, "levels": (*self.levels,)}
        return pdf, key_pdf, self.record(total, handout=handout, **parts)
