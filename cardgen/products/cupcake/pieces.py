"""Draw the pieces of the cupcake game."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from cardgen.decks.deck import Deck
from cardgen.draw.look import Look
from cardgen.model.setup import Setup
from cardgen.pieces.box import box_for
from cardgen.pieces.piece import Piece, Size
from cardgen.products.cupcake import (
    LEVELS,
    PLATES,
    all_cards,
    cards,
    pocket,
)
from cardgen.products.cupcake.recipe import recipe_board
from cardgen.products.cupcake.rule_sheet import rule_sheet
from cardgen.products.cupcake.wording import forms_of, is_composed


def is_whole(deck: Deck) -> bool:
    """Whether a deck from a record has the designs, players and level that its pieces need."""
    sound = len(deck.theme.pictures) >= 2 and deck.plan.players <= PLATES and not deck.cards
    return sound and deck.plan.level in ("", *LEVELS)


def pieces(deck: Deck, look: Look, setup: Setup, room: Size) -> list[Piece]:
    """Draw the cards, the plates and the rules, and in the full edition the recipe board."""
    plan, section = deck.plan, look.say("cupcake.cards")
    back, made = cards.back(plan, look), []
    # Twins must not be known by their numbers, so those are shuffled.
    count = plan.cards * len(deck.theme.pictures)
    numbers = iter(Random(f"{deck.seed}/numbers").sample(range(1, count + 1), count))
    for design, picture in enumerate(deck.theme.pictures, 1):
        own = [
            f"card-{number:0{max(2, len(str(count)))}}" for number in islice(numbers, plan.cards)
        ]
        labels = [f"{name} · {deck.seed}" for name in own]
        forms = forms_of(picture, deck.theme)
        drawn = [cards.fronts(form, labels, plan.card_size, look) for form in forms]
        for copy, name in enumerate(own):
            # Where forms come round again, the plain one is the last to.
            fronts, window = drawn[(copy + 1) % len(forms)]
            card = f"cupcake-{design:02}-{copy + 1}", "cupcake", section, plan.card_size
            names, shows = (
                tuple(filter(None, (picture.label, name))),
                window.name * (len(forms) > 1),
            )
            made.append(
                Piece(
                    *card,
                    fronts[copy],
                    back,
                    design=picture.name,
                    shows=shows,
                    windows=(window,),
                    names=names,
                )
            )
    if plan.edition == "pocket":
        made += pocket.pieces(plan, look)
    elif plan.edition == "cards":
        made += all_cards.pieces(plan, look)
    else:
        side = cards.plate_side(plan.card_size, min(room))
        made += (cards.plate(number, side, look) for number in range(1, plan.players + 1))
        made += [recipe_board(look), rule_sheet(plan, look, setup.sides, room)]
    return made


def box(deck: Deck, look: Look, setup: Setup, pieces: Sequence[Piece]) -> Piece:
    """Draw the game's tuck box."""
    theme = deck.theme
    cover = theme.back if is_composed(theme) or theme.forms else theme.pictures[0]
    return box_for(pieces, deck.plan.card_size, setup, cover, look, "blush")
