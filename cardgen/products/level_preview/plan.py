"""Preview a level for its designer."""

from dataclasses import replace

from cardgen.decks.deck import Deck
from cardgen.decks.document import DeckDocument
from cardgen.errors import Note, counted, warning
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.piece import Piece
from cardgen.press.sheets import fit_page
from cardgen.products.cookies import CookiesSettings
from cardgen.products.cookies import plan as cookies
from cardgen.products.level_preview import SAMPLES, LevelPreviewSettings
from cardgen.products.level_preview.page import preview_page
from cardgen.proof.lines.geometry import measure
from cardgen.workers import Workers


def _facts(card: Card, level: Level) -> list[str]:
    """Return a card's measures as short lines of text."""
    found = measure(card, level)
    return [
        "difficulty",
        "",
        f"{found.crossings} crossings",
        counted(found.loops, "loop"),
        f"{sum(found.lengths) / 10:.0f} cm of line",
        f"angle {found.angle:.0f}°" if found.crossings else "",
        f"spacing {found.spacing:.1f}" if found.crossings > 1 else "",
        f"bend {found.bend:.1f}",
        f"hole {found.hole:.2f}",
    ]


def plan(settings: LevelPreviewSettings, seed: int, workers: Workers) -> DeckDocument:
    """Plan a page of measures, and then the samples as cards of the licorice game."""
    only_cards = {"level": (settings.sampled,), "sides": "fronts", "only": ("cards",)}
    game = cookies.plan(CookiesSettings.taken_from(settings, **only_cards), seed, workers)
    (level,), notes = game.deck.levels, list[Note]()

    def page_of_measures(deck: Deck) -> list[Piece]:
        grown = [*deck.cards]
        notes[:] = [_range_of_scores(grown)]
        if game.grower and (refusal := game.grower.possible_refusal(grown[0].id)):
            cause = "These samples were lucky, and a whole deck may be refused."
            notes.append(warning(cause, "level", refusal.fix))
        facts = [_facts(card, level) for card in grown[:SAMPLES]]
        return [fit_page(preview_page(grown, facts, level, game.look, seed), game.setup)]

    name = f"level-{level.name}-{seed}"
    return replace(game, file_stem=name, notes=notes, preface=page_of_measures)


def _range_of_scores(cards: list[Card]) -> Note:
    """Return a note of the samples' lowest and highest difficulty."""
    least, most = (pick(card.difficulty for card in cards) for pick in (min, max))
    if len(cards) == 1:
        return Note(f"The sample has a difficulty of {least:g}.")
    return Note(f"The {len(cards)} samples have a difficulty of {least:g} to {most:g}.")
