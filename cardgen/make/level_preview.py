"""Preview a level for its designer."""

from dataclasses import replace
from pathlib import Path

from cardgen.draw.look import Look
from cardgen.errors import Note, counted, warning
from cardgen.games.game import Deck
from cardgen.licorice.level_page import SHOWN, preview_page
from cardgen.make import game
from cardgen.make.result import Result
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Piece
from cardgen.press.sheets import fit_page
from cardgen.proof.lines.geometry import measure
from cardgen.tables import LEVEL_GAME
from cardgen.workers import Workers


def _facts(card: Card, level: Level) -> list[str]:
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


def preview(name: str | Path, options: Options, workers: Workers) -> Result:
    """A page of measures and a plot, then the sample cards at their real size, proved."""
    cards = options.cards or SHOWN
    options = replace(options, level=(name,), cards=cards, sides="fronts", only=("cards",))
    job, notes = game.new(LEVEL_GAME, options, workers), list[Note]()
    (level,), grower = job.draft.deck.levels, job.draft.grower

    def preface(deck: Deck) -> list[Piece]:
        grown = [*deck.cards]
        facts = [_facts(card, level) for card in grown[:SHOWN]]
        scores = sorted(card.difficulty for card in grown)
        said = f"The {len(scores)} samples have a difficulty of {scores[0]:g} to {scores[-1]:g}."
        said = said if len(scores) > 1 else f"The sample has a difficulty of {scores[0]:g}."
        notes[:] = [Note(said)]
        if grower and (doubt := grower.doubt(grown[0].id)):
            cause = "These samples were lucky, and a whole deck may be refused."
            notes.append(warning(cause, "level", doubt.fix))
        page = preview_page(grown, facts, level, Look(deck.theme, job.setup.ink), deck.seed)
        return [fit_page(page, job.setup)]

    draft = replace(job.draft, notes=notes)
    sampled = replace(job, name=f"level-{level.name}", draft=draft, preface=preface)
    return game.make(sampled, options, workers)
