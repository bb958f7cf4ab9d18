"""A game as a document: its chosen pieces, laid on sheets with their backs behind them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Self

from msgspec import structs

from cardgen.catalogue import GAMES
from cardgen.decks import advice
from cardgen.decks.choosing import choose
from cardgen.decks.deck import Deck, game_called
from cardgen.decks.entries import entries_of
from cardgen.document import Advice, Cards, Document, Drawing
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, decor
from cardgen.errors import Fix, InputError, Note
from cardgen.model.setup import Setup
from cardgen.model.theme import Picture
from cardgen.pieces import sets
from cardgen.pieces.piece import Piece, for_photocopier
from cardgen.press.compose import compose
from cardgen.press.effort import effort
from cardgen.press.pdf import PdfPage
from cardgen.press.sheets import fit_page, lay_out, room
from cardgen.press.sides import SheetSide, paginate
from cardgen.record.build import Claims

MAX_PIECES = 12_000
FEW = 40  # so few cards are grown about as soon as one is tried out


@dataclass(frozen=True)
class Chosen:
    """The pieces to print, of every set."""

    pieces: Sequence[Piece]
    partial: bool  # they are only part of the game


@dataclass(kw_only=True)
class DeckDocument(Document):
    """A game to print: its deck, and which of its pieces are wanted."""

    deck: Deck
    wanted: Sequence[str]  # kinds of piece or IDs; none stands for the whole game
    examples: Sequence[str] = ()  # the cards that other pieces show, such as the rule sheet
    preface: Callable[[Deck], Sequence[Piece]] | None = None  # pieces to print ahead of the game
    pocket_sheets: int = 0  # that a pocket edition would take, if one is worth suggesting

    @classmethod
    def of(
        cls, deck: Deck, setup: Setup, wanted: Sequence[str], notes: Sequence[Note], **more: Any
    ) -> Self:
        """Return the document, or refuse at once a large deck that cannot be printed."""
        more.setdefault("file_stem", f"{deck.game}-{deck.seed}")
        document = cls(
            product=deck.game, seed=deck.seed, title=deck.theme.title, theme=deck.theme,
            is_cut_up=True, deck=deck, setup=setup, wanted=wanted, notes=notes,
            **more,
        )  # fmt: skip
        if len(deck.cards) > FEW and document.grower:
            document._try_with_one_card()
        return document

    @cached_property
    def look(self) -> Look:
        return Look(self.theme, self.setup.ink)

    def pictures_to_prove(self) -> Iterable[Picture]:
        forms = (form.picture for form in self.theme.forms)
        return *self.theme.pictures, *forms, *self.theme.monsters, self.theme.back

    def draw(self, cards: Cards) -> Drawing:
        deck = self._deck_with(cards)
        chosen = self.chosen(cards)
        pieces = [*(self.preface(deck) if self.preface else ()), *chosen.pieces]
        sides = self.laid_out(pieces)
        entries, alone = entries_of(sides, pieces)
        printed = {entry.id for entry in entries}
        unprinted = tuple(card for card in deck.cards if card.id not in printed)
        return Drawing(
            pages=[partial(self._page, side, sides) for side in sides],
            claims=lambda: Claims(deck.plan, entries, deck.levels, chosen.partial, unprinted),
            advice=lambda: self.advice(sides, chosen.partial),
            sides=alone,
            has_backs=any(side.is_back for side in sides),
        )

    def chosen(self, cards: Cards) -> Chosen:
        """Draw the game's pieces with these tangles, and return those that are wanted."""
        deck, setup, game = self._deck_with(cards), self.setup, game_called(self.deck.game)
        alone = {*self.wanted} == {GAMES[deck.game].kinds[0]} and getattr(game, "cards_alone", None)
        drawn = alone(deck, self.look, setup) if alone else self._all_pieces(deck)
        every = [fit_page(piece, setup) for piece in drawn]
        by_set = choose(every, self.wanted, setup.sets)
        _check_count(sum(map(len, by_set)))
        if setup.sets > 1:
            by_set = [sets.marked(own, number, self.look) for number, own in enumerate(by_set, 1)]
        pieces = [piece for own in by_set for piece in own]
        whole = setup.sets * sum(piece.kind != "box" for piece in every)
        return Chosen(pieces, bool(alone) or sum(p.kind != "box" for p in pieces) < whole)

    def _all_pieces(self, deck: Deck) -> list[Piece]:
        """Draw the whole game, and its box too if that may be asked for."""
        game = game_called(deck.game)
        drawn = game.pieces(deck, self.look, self.setup, room(self.setup))
        if credit := self.look.credit(*(piece.front.art for piece in drawn)):
            drawn = [_credited(p, credit, self.look) if p.kind == "rules" else p for p in drawn]
        box = self.wanted and getattr(game, "box", None)
        return [*drawn, box(deck, self.look, self.setup, drawn)] if box else drawn

    def laid_out(self, pieces: Sequence[Piece]) -> list[SheetSide]:
        """Return the sides of the sheets that hold these pieces, in the order of the PDF."""
        inked = for_photocopier([*pieces]) if self.setup.ink == "black" else pieces
        return paginate(lay_out(inked, self.setup), self.setup)

    def advice(self, sides: Sequence[SheetSide], partial: bool) -> Advice:
        """Say how to print these sheets, and what would take less paper."""
        notes = advice.notes_on(self.deck, self.setup, sides)
        notes += () if partial else advice.cheaper_layouts(self.setup, sides, self.pocket_sheets)
        return Advice(effort(sides), advice.how_to_print(self.setup, sides), notes)

    @cached_property
    def layout(self) -> tuple[Chosen, list[SheetSide]]:
        """The pieces and their sheets. Tangles that have yet to grow are blank."""
        chosen = self.chosen(self.cards_to_show(()))
        return chosen, self.laid_out(chosen.pieces)

    def cards_for_preview(self, number: int) -> Cards:
        sides = self.layout[1]
        slots = sides[min(max(number, 1), len(sides)) - 1].sheet.slots
        return self.cards_to_show([slot.piece for slot in slots if slot.side == "front"])

    def cards_to_show(self, shown: Collection[Piece]) -> Cards:
        """Grow what these pieces show. The other cards are blank, but for stand-in examples."""
        if not (grower := self.grower):
            return {}
        real = {piece.id for piece in shown if piece.card}
        real.update(self.examples if any(piece.windows for piece in shown) else ())
        stand_ins = {
            id: structs.replace(grower.card(self.examples[0]), id=id) for id in self.examples
        }
        blanks = {card.id: card for card in self.deck.cards}
        return blanks | stand_ins | {id: grower.card(id) for id in real}

    def _deck_with(self, cards: Cards) -> Deck:
        """Return the deck with these tangles as its cards."""
        return replace(self.deck, cards=cards.values()) if self.grower else self.deck

    def _page(self, side: SheetSide, sides: Sequence[SheetSide]) -> PdfPage:
        """Draw one side of a sheet as a page, with its bookmarks."""
        in_set = side.sheet.set if self.setup.sets > 1 else None
        prefix = self.look.say("print.set", number=in_set) + ": " if in_set else ""
        scene = compose(side, sides, self.setup, self.look, f"{self.theme.title} {self.seed}")
        bookmarks = (prefix + slot.piece.section for slot in side.sheet.slots)
        return PdfPage(side.sheet.size, scene, tuple(bookmarks))

    def _try_with_one_card(self) -> None:
        """Lay out a one-card version, to refuse an unprintable deck before all is grown."""
        assert self.grower
        deck, card = self.deck, self.grower.card(next(iter(self.grower.orders)))
        one_set = structs.replace(self.setup, sets=1)
        small = replace(self, deck=replace(deck, levels=deck.levels[:1]), setup=one_set)
        pieces = small.chosen({card.id: card}).pieces
        _check_count(self.setup.sets * sum(len(deck.cards) if each.card else 1 for each in pieces))
        small.laid_out(pieces)


def _credited(rules: Piece, credit: str, look: Look) -> Piece:
    """Return rules with the emoji's credit at their foot, for a sheet's margin is cut off."""
    if rules.stock == "page":  # it keeps its margin
        return rules
    (width, height), pen = rules.size, look.pen(1.7, align="centre")
    line = decor(pen.line(credit, width / 2, height - 1.6, width - 8))
    return replace(rules, front=replace(rules.front, art=Group([rules.front.art, line])))


def _check_count(pieces: int) -> None:
    """Refuse more pieces than one PDF may hold."""
    if pieces > MAX_PIECES:
        cause = f"That is over {MAX_PIECES} pieces in one PDF."
        raise InputError(cause, "sets", Fix("Print fewer {sets} at a time."))
