"""Print sheets of any kinds and levels in memory: their pages, their key and their record."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from cardgen.draw.scene import Group
from cardgen.draw.thicken import Thickener
from cardgen.errors import Fix, InputError, Note
from cardgen.handouts.key import Key
from cardgen.handouts.layout import Layout
from cardgen.handouts.sheet import Assignment, Brief, Cards, Kind, Leaf
from cardgen.inputs.own_pictures import sized
from cardgen.licorice.cards import UnmetError
from cardgen.licorice.fitting import POKER
from cardgen.licorice.growing import Grower
from cardgen.make.records import carrying
from cardgen.make.setup import setup_for
from cardgen.model import handout as model
from cardgen.model.card import Card
from cardgen.model.record import Record, of_sheets
from cardgen.model.theme import Theme
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Size
from cardgen.press.listing import Lister
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.tables import kind_module
from cardgen.workers import Workers

MARGIN = 10.0  # photocopiers lose more of the edge than printers do
PATIENCE = 25  # times that a card is grown, if its kind objects to it


def brief_for(name: str, options: Options, seed: int, notes: list[Note]) -> Brief:
    usual = {"ink": "black", "margin": MARGIN}
    chosen = {option: value for option, value in usual.items() if option not in options.given}
    setup = setup_for(replace(options, sides="fronts", **chosen))  # type: ignore[arg-type]
    return Brief(name, sized(options), seed, setup, notes)


def kind_for(name: str, options: Options, seed: int, notes: list[Note]) -> Kind:
    kind: Kind = kind_module(name, "sheet").Sheet(brief_for(name, options, seed, notes))
    return kind


class _Tangles(Grower):
    """Grows the sheets' tangles, and gives none that its kind objects to."""

    def __init__(self, sheets: Sequence[Assignment], workers: Workers) -> None:
        orders = [order for sheet in sheets for order in sheet.orders()]
        super().__init__(orders, workers, varied=False)  # two pupils' tangles may well look alike
        self.pairs = {id: own for sheet in sheets for id, own in sheet.deal.pairs.items()}
        self._sheets = {id: sheet for sheet in sheets for id in sheet.deal.pairs}

    def grown(self, id: str) -> Card:
        kind, deal = self._sheets[id].kind, self._sheets[id].deal
        for _ in range(PATIENCE):
            card = super().grown(id)
            if not (cause := kind.objection(deal, kind.placed(deal, card))):
                return card
            self._send_back(id)
        cause = f"No tangle of that level suits this sheet: {cause}."
        raise InputError(cause, "level", Fix("Use a harder {level}, or more {lines}."))

    def _refused(self, error: UnmetError) -> InputError:
        """The usual advice is about card sizes, which a handout does not have."""
        fix = Fix("Use a larger {paper}, an easier {level}, or fewer lines or smaller pictures.")
        return InputError("The lines of that level cannot be fitted on this sheet.", "level", fix)


class Binder:
    """Gathers what the record must say of each sheet, as its pages are drawn."""

    def __init__(self, sheets: Sequence[Assignment]) -> None:
        self.sheets, first = sheets, sheets[0].kind
        self.brief, self.look = first.brief, first.look
        self.title = f"{self.look.theme.title} · {self.look.say('handouts.answers')}"
        self.key_page = Layout(self.look, self.brief.setup, False)
        self._thicken = Thickener()
        self._leaves: dict[str, list[Leaf]] = {}  # by code, without their drawings

    @property
    def theme(self) -> Theme:
        """The first sheet's, with the pictures of them all."""
        looks = {id(sheet.kind.look): sheet.kind.look for sheet in self.sheets}.values()
        pictures = {name: picture for look in looks for name, picture in look.pictures.items()}
        return structs.replace(self.look.theme, pictures=tuple(pictures.values()))

    def grower(self, workers: Workers) -> Grower:
        return _Tangles(self.sheets, workers)

    def finished(self, scene: Group, size: Size, bookmarks: tuple[str, ...] = ()) -> PdfPage:
        """With any credit that it owes, and no hairlines for a photocopier to lose."""
        scene = self.look.credited(scene, size, self.brief.setup.margin)
        return PdfPage(size, self._thicken(scene) if self.look.ink == "black" else scene, bookmarks)

    def pages(self, sheet: Assignment, cards: Cards, first: int) -> list[PdfPage]:
        """One sheet's pages, of which the first has that number in its PDF."""
        leaves = sheet.leaves(cards, first)
        self._leaves[sheet.seat.code] = [replace(leaf, nodes=[]) for leaf in leaves]
        size, bookmarks = sheet.kind.page.size, (sheet.seat.pupil,)
        return [self.finished(Group(leaf.nodes), size, bookmarks) for leaf in leaves]

    def key_pages(self, key: Key, cards: Cards) -> Iterator[PdfPage]:
        return (self.finished(scene, key.page.size) for scene in key.pages(self.sheets, cards))

    def record(self, key: Key, sizes: Iterable[Size], lister: Lister) -> Record:
        """Once every sheet's pages and the key's have been drawn."""
        leaves = [self._leaves[sheet.seat.code] for sheet in self.sheets]
        sheets = tuple(_worksheet(n, self.sheets[n], own, key) for n, own in enumerate(leaves))
        handout = model.Handout(self.brief.name, sheets, (key.page.size,) * key.number)
        return of_sheets(
            "handout", self.brief.seed, self.brief.setup, self.theme, POKER,
            pages=tuple(sizes), handout=handout, references={}, printed=lister.printed(),
            pieces=tuple(entry for own in leaves for leaf in own for entry in leaf.entries),
            levels=tuple({sheet.level.name: sheet.level for sheet in self.sheets}.values()),
        )  # fmt: skip

    def printed(self, cards: Cards) -> tuple[bytes, bytes, Record]:
        """The sheets, the key and the record. Pages are drawn one at a time, to spare memory."""
        theme, key, lister = (
            self.look.theme,
            Key(self.key_page, self.title),
            Lister(self.theme, True),
        )
        sizes: list[Size] = []
        records: list[Record] = []

        def pages() -> Iterator[PdfPage]:
            for sheet in self.sheets:
                for page in self.pages(sheet, cards, len(sizes) + 1):
                    sizes.append(page.size)
                    yield page

        def attached() -> dict[str, bytes]:
            records.append(self.record(key, sizes, lister))
            return carrying(records[0], pdf)

        pdf = write_pdf(lister.watch(pages()), theme.title, theme.lang)
        answers = lister.watch(self.key_pages(key, cards), key=True)
        return pdf, write_pdf(answers, self.title, theme.lang, attached=attached), records[0]


def _worksheet(index: int, sheet: Assignment, leaves: list[Leaf], key: Key) -> model.Worksheet:
    seat, block, row = sheet.seat, key.blocks[index], key.rows[index] if key.rows else None
    questions = leaves[0].questions
    answers = (
        model.Answer(
            reply.cards, reply.routes, area.box, reply.asked, reply.right,
            questions[n].box if questions else None, row.cells[n].box if row else None,
        )
        for n, (reply, area) in enumerate(block.answers)
    )  # fmt: skip
    return model.Worksheet(
        seat.pupil, seat.name, seat.code, seat.level.name, leaves[0].number, (*leaves[0].prompts,),
        block.page, block.heading.box, (*answers,), block.figures,
        kind=sheet.kind.brief.name, pages=len(leaves), limits=sheet.level, quiz=sheet.deal.quiz,
        pieces=tuple(entry.id for leaf in leaves for entry in leaf.entries),
        listings=tuple(listed for leaf in leaves for listed in leaf.listings),
        grid_page=row.page if row else None, grid_heading=row.heading.box if row else None,
    )  # fmt: skip
