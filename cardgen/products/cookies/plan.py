"""Plan the licorice game: its levels, counts and theme, and the cards to grow.

Nothing that draws is imported here, so that the cards can grow while all of that is loading.
"""

from typing import TYPE_CHECKING

from cardgen.decks.deck import Deck, kinds_named
from cardgen.errors import Note
from cardgen.inputs.picture_count import dessert_count
from cardgen.inputs.setup import setup_for
from cardgen.model.theme import Theme
from cardgen.products.cookies import (
    POCKET_PLAYERS,
    POCKET_SHEETS,
    PRODUCT,
    CookiesSettings,
    counts,
)
from cardgen.settings import GameSettings, Practice
from cardgen.tangles.choices import desserts_asked, levels_for
from cardgen.tangles.fitting import POKER
from cardgen.tangles.grower import Grower
from cardgen.workers import Workers

if TYPE_CHECKING:
    from cardgen.decks.document import DeckDocument


def plan(settings: CookiesSettings, seed: int, workers: Workers) -> "DeckDocument":
    """Start the cards growing, and meanwhile load the theme and deal their pairs."""
    setup, wanted = setup_for(settings), kinds_named("cookies", settings.only)
    is_pocket, desserts = (
        settings.edition == "pocket",
        dessert_count(settings, desserts_asked(settings)),
    )
    usual = PRODUCT.tangle_levels[:1] if is_pocket else PRODUCT.tangle_levels
    levels = levels_for(settings.level or usual, desserts, settings.card_size)
    notes, asked = list[Note](), None

    def theme_of(own: GameSettings, pictures: int) -> Theme:
        from cardgen.inputs.theme import build_theme

        monsters = POCKET_PLAYERS if is_pocket else max(5, settings.players or 0)
        return build_theme(
            own, "cookies.title", pictures, notes,
            monsters=monsters, own_monsters=settings.monsters, own_back=settings.back,
        )  # fmt: skip

    if Practice.taken_from(settings).option:  # the size of the discs must wait for the questions
        from cardgen.decks import practice
        from cardgen.products.cookies import questions

        bare = theme_of(practice.without_pictures(settings), 0)
        asked = questions.asking(settings, bare, levels, desserts, seed, notes)
    frame = counts.frame_for(settings, levels, asked.radius if asked else 0)
    numbers = counts.plan_for(settings, levels, frame.size)
    grower = Grower(
        orders := counts.orders_for(settings, levels, frame, numbers.cards, seed), workers
    )
    from cardgen.decks.document import DeckDocument

    notes[:0] = counts.notes_for(settings, numbers, levels, wanted, frame)
    theme = asked.theme if asked else theme_of(settings, desserts)
    grower.pairs = counts.pairs_for(orders, theme)
    grower.shown = questions.shown_on(orders, asked) if asked else {}
    deck = Deck("cookies", seed, numbers, theme, levels, grower.blanks())
    is_sized = (
        settings.edition != "full" or settings.players or settings.cards or settings.card_size
    )
    has_large_cards = theme.own_pictures or numbers.card_size[0] > POKER[0]
    return DeckDocument.of(
        deck, setup, wanted, notes,
        grower=grower, examples=[order.id for order in orders[: min(3, numbers.cards)]],
        pocket_sheets=0 if is_sized else POCKET_SHEETS + has_large_cards,
    )  # fmt: skip
