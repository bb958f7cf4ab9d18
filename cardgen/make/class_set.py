"""Plan a class set, and print it in memory: the sheets, the key and their record."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from random import Random

from cardgen.draw.look import Look
from cardgen.draw.scene import Group
from cardgen.draw.thicken import Thickener
from cardgen.errors import InputError, about
from cardgen.games.cupcake import designs as cupcakes
from cardgen.handouts import tangles
from cardgen.handouts.key import Key
from cardgen.handouts.layout import Layout
from cardgen.handouts.lesson.sheet import lesson
from cardgen.handouts.match.sheet import Match
from cardgen.handouts.maths.sheet import Maths
from cardgen.handouts.pairs.sheet import SUMS, PairList
from cardgen.handouts.seats import seats_for
from cardgen.handouts.sheet import Cards, Deal, Kind, Leaf
from cardgen.handouts.trace.sheet import Chain, Trace
from cardgen.inputs.lists import read_pairs
from cardgen.inputs.theme import build_theme
from cardgen.licorice.cards import Order
from cardgen.licorice.fitting import POKER, for_desserts
from cardgen.make import plans
from cardgen.make.printout import reference_images
from cardgen.make.setup import setup_for
from cardgen.model import handout as model
from cardgen.model.card import Disc
from cardgen.model.level import Level
from cardgen.model.record import FORMAT, Entry, Place, Plan, Record
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Size
from cardgen.press.pdf import PdfPage, write_pdf

MARGIN = 10.0  # photocopiers lose more of the edge than printers do
MONSTERS, DESIGNS = 5, 10
_KINDS: dict[str, Callable[..., Kind]] = {
    "trace": Trace, "chain": Chain, "match": Match, "maths": Maths,
}  # fmt: skip


class Print:
    """What every handout has, the lesson plan too: a look, a page, and a record."""

    def __init__(self, kind: model.Kind, options: Options, seed: int) -> None:
        self.name, self.seed, self.notes = kind, seed, list[str]()
        usual = {"ink": "black", "margin": MARGIN}
        chosen = {name: value for name, value in usual.items() if name not in options.given}
        self.setup = setup_for(replace(options, sides="fronts", **chosen))  # type: ignore[arg-type]
        count, designs = plans.dessert_count(options), []
        if kind == "match":
            count = len(options.names) or (count if options.pictures else DESIGNS)
            if count < 3:
                raise InputError("--names needs at least 3 words for match.", "names", "Add some.")
            designs = cupcakes.designs(DESIGNS, seed)
        elif kind == "maths" and count != 6:
            raise InputError(
                f"maths is about the 15 ways to pair 6 pictures, not {count}.",
                "desserts" if options.desserts else "names",
                "Use 6.",
            )
        title = f"handouts.{kind}_title"
        theme = build_theme(options, title, count, self.notes, monsters=MONSTERS, usual=designs)
        self.look = Look(theme, self.setup.ink)
        self.page = Layout(self.look, self.setup, options.large_print, kind == "chain")
        self._thicken = Thickener()

    def inked(self, scene: Group) -> Group:
        return self._thicken(scene) if self.look.ink == "black" else scene

    def references(self, drawn: Iterable[tuple[str, Size, Group]]) -> dict[str, bytes]:
        pages = {key: PdfPage(size, self.inked(scene)) for key, size, scene in drawn}
        return reference_images(pages) if pages else {}

    def record(
        self,
        pages: int,
        entries: Iterable[Entry],
        images: dict[str, bytes],
        handout: model.Handout,
        levels: Iterable[Level] = (),
    ) -> Record:
        return Record(
            format=FORMAT,
            game="handout",
            seed=self.seed,
            partial=False,
            plan=Plan(POKER, 1, 1),
            setup=self.setup,
            levels=tuple(levels),
            pages=(self.page.size,) * pages,
            pieces=tuple(entries),
            theme=self.look.theme,
            references=images,
            handout=handout,
        )

    def lesson(self) -> tuple[bytes, Record]:
        size, theme, scenes = self.page.size, self.look.theme, lesson(self.page)
        pdf = write_pdf((PdfPage(size, self.inked(s)) for s in scenes), theme.title, theme.lang)
        images = self.references((f"side/{n}", size, scene) for n, scene in enumerate(scenes, 1))
        entries = (
            Entry(f"lesson-{n}", "rules", size, Place(n, 0, 0, 0, key), None)
            for n, key in enumerate(images, 1)
        )
        return pdf, self.record(len(scenes), entries, images, model.Handout("lesson"))


class ClassSet(Print):
    def __init__(self, kind: model.Kind, options: Options, seed: int) -> None:
        super().__init__(kind, options, seed)
        self.seats = seats_for(options, seed, self.notes)
        # Name a letter that no font has now, and not after the lines are grown.
        with about("roster"):
            for seat in self.seats:
                self.page.pen().width(seat.name)
        self.levels = list(dict.fromkeys(seat.level for seat in self.seats))
        self.kind = self._kind(options)
        self._key_page = Layout(self.look, self.setup, False)
        discs = next((frame.discs for frame in self.kind.frames.values()), 6)
        self.levels = [for_desserts(level, discs) for level in self.levels]
        self._warn()

    def _kind(self, options: Options) -> Kind:
        parts = self.page, self.seats, self.levels
        if self.name != "pairs":
            self.notes += ["Warning: --pairs is used only by `handout pairs`."] * bool(
                options.pairs
            )
            return _KINDS[self.name](*parts)
        with about("pairs"):
            pairs = read_pairs(options.pairs) if options.pairs else SUMS
            for pair in pairs:
                self.page.pen().width(" ".join(pair))
        self.notes.append(
            f"Read {len(pairs)} pairs."
            if options.pairs
            else "Used sums. Give your own with --pairs."
        )
        return PairList(*parts, pairs, options.desserts or 0)

    def _warn(self) -> None:
        frames = self.kind.frames
        if not tangles.one_style(frames):
            self.notes.append(
                "Warning: on this paper the hardest level needs thinner lines than the easiest, so "
                "pupils may notice. Larger paper or closer levels would hide it."
            )
        if self.look.theme.pictures[0].kind == "word" and self.name != "pairs":
            room = next((frame.least_radius for frame in frames.values()), 1000)
            boxed = self.page.large and self.name in ("match", "maths")  # in small boxes too
            if boxed or tangles.picture_radius(self.page) > room + 0.01:
                self.notes.append(
                    "Warning: some of the --names may be too long for their places, and so in "
                    "smaller type. Use shorter words or larger paper."
                )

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
        return self.inked(Group(leaf.nodes))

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
            (PdfPage(size, self.inked(scene)) for scene in key.pages(self.seats, deals, cards)),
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
        images = self.references([*self.kind.references(), *key.references()])
        return pdf, key_pdf, self.record(total, entries, images, handout, self.levels)
