"""The cupcake game's deck and its pieces."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from msgspec.structs import replace

from cardgen.draw.look import Look, built_in_art
from cardgen.draw.words import Words
from cardgen.errors import Fix, InputError, Note, counted, suggest
from cardgen.games.cupcake import (
    LEVELS,
    POCKET_DESIGNS,
    USUAL_DESIGNS,
    cards,
    designs,
    parts,
    pocket,
)
from cardgen.games.cupcake.recipe import recipe_board
from cardgen.games.cupcake.rule_sheet import rule_sheet
from cardgen.games.cupcake.wording import is_composed
from cardgen.games.game import Deck, Draft
from cardgen.inputs.theme import build_theme
from cardgen.inputs.theme_file import own_phrases
from cardgen.licorice.fitting import POKER
from cardgen.model.record import Plan
from cardgen.model.setup import Setup
from cardgen.model.theme import Theme
from cardgen.options.definitions import Options
from cardgen.pieces.box import box_for
from cardgen.pieces.piece import Piece, Size
from cardgen.workers import Workers

PLATES = 6


def draft(options: Options, seed: int, workers: Workers) -> Draft:
    players, level, notes = options.players or 4, _level(options), list[Note]()
    if players > PLATES:
        fix = f"Ask for at most {PLATES}."
        raise InputError(f"There are plates for {PLATES} players.", "players", fix)
    usual = LEVELS.get(level, USUAL_DESIGNS)
    usual = min(usual, POCKET_DESIGNS) if options.edition == "pocket" else usual
    count = options.designs or len(options.names) or usual
    if not 2 <= count <= designs.MOST:
        fix = f"Give from 2 to {designs.MOST}."
        raise InputError(f"The list of names has {counted(count, 'word')}.", "names", fix)
    theme = _theme(options, count, level, seed, notes)
    if level and not is_composed(theme):
        cause = f"These pictures differ as they are, so {level} sets only how many there are."
        notes.append(Note(cause, "level"))
        level = ""
    size = options.card_size or POKER
    plan = Plan((min(size), max(size)), players, options.copies, level=level)
    if options.edition == "pocket":
        plan = pocket.planned(plan, theme, options, notes)
    return Draft(Deck("cupcake", seed, plan, theme), notes)


def _level(options: Options) -> str:
    if options.level[1:]:
        raise InputError("A cupcake game has one level.", "level", Fix("Give one {level}."))
    level = str(options.level[0]) if options.level else ""
    if level and level.lower() not in LEVELS:
        cause = f"The cupcake game has no level '{level}'."
        raise InputError(cause, "level", suggest(level, LEVELS))
    return level.lower()


def _theme(options: Options, count: int, level: str, seed: int, notes: list[Note]) -> Theme:
    own = options.pictures or options.names
    usual = designs.designs(count, seed, "" if own else level, options.theme)
    cover = built_in_art("kitchen/twins") if own else parts.cover()
    theme = build_theme(options, "cupcake.title", count, notes, usual=usual, back=cover)
    # A theme's title names the theme's pictures, so it does not suit the user's own.
    phrases = own_phrases(options.text, options.lang) if own else theme.text
    if is_composed(theme) or options.title or "cupcake.title" in phrases:
        return theme
    return replace(theme, title=Words(theme.lang, theme.text)("cupcake.title_cards"))


def is_whole(deck: Deck) -> bool:
    sound = len(deck.theme.pictures) >= 2 and deck.plan.players <= PLATES and not deck.cards
    return sound and deck.plan.level in ("", *LEVELS)


def pieces(deck: Deck, look: Look, setup: Setup, room: Size) -> list[Piece]:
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
        fronts, window = cards.fronts(picture, labels, plan.card_size, look)
        for copy, (name, front) in enumerate(zip(own, fronts, strict=True), 1):
            card = f"cupcake-{design:02}-{copy}", "cupcake", section, plan.card_size, front, back
            names = tuple(filter(None, (picture.label, name)))
            made.append(Piece(*card, design=window.name, windows=(window,), names=names))
    if plan.edition == "pocket":
        made += pocket.pieces(plan, look)
    else:
        side = cards.plate_side(plan.card_size, min(room))
        made += (cards.plate(number, side, look) for number in range(1, plan.players + 1))
        made += [recipe_board(look), rule_sheet(plan, look, setup.sides, room)]
    return made


def box(deck: Deck, look: Look, setup: Setup, pieces: Sequence[Piece]) -> Piece:
    cover = deck.theme.back if is_composed(deck.theme) else deck.theme.pictures[0]
    return box_for(pieces, deck.plan.card_size, setup, cover, look, "blush")
