"""Preview a level for its designer."""

from dataclasses import replace
from pathlib import Path

from cardgen.draw.look import Look
from cardgen.games.cookies.level_page import SHOWN, preview_page
from cardgen.licorice.growing import Grower
from cardgen.make import game as games
from cardgen.make import plans
from cardgen.make.printout import Printout
from cardgen.make.result import Result, choose_seed, pdf_path
from cardgen.make.setup import setup_for
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.options.definitions import Options
from cardgen.pieces.games import Deck, fit_page
from cardgen.press.sheets import room
from cardgen.proof.lines.geometry import measure
from cardgen.proof.report import Report
from cardgen.workers import Workers


def _facts(card: Card, level: Level) -> list[str]:
    found = measure(card, level)
    return [
        "difficulty",
        "",
        f"{found.crossings} crossings",
        f"{found.loops} loop{'s' * (found.loops != 1)}",
        f"{sum(found.lengths) / 10:.0f} cm of line",
        f"angle {found.angle:.0f}°",
        f"spacing {found.spacing:.1f}",
        f"bend {found.bend:.1f}",
        f"hole {found.hole:.2f}",
    ]


def preview(name: str | Path, options: Options, workers: Workers) -> Result:
    """A page of measures and a plot, then the sample cards at their real size, proved."""
    options = replace(options, level=(name,), cards=options.cards or SHOWN, sides="fronts")
    seed, notes = choose_seed(options), list[str]()
    (level,) = levels = plans.levels_for(options, ())
    path, setup = pdf_path(options, f"level-{level.name}", seed), setup_for(options)
    orders = plans.licorice_orders(options, levels, seed)
    grower, theme = Grower(orders, workers), plans.licorice_theme(options, notes)

    def attempt(cards: tuple[Card, ...]) -> tuple[Printout, Report]:
        facts = [_facts(card, level) for card in cards[:SHOWN]]
        page = fit_page(
            preview_page(cards, facts, level, Look(theme, setup.ink), seed), room(setup)
        )
        deck = Deck("cookies", seed, plans.licorice_plan(options), theme, levels, cards)
        return games.proved(deck, setup, ["licorice"], workers, [page])

    printout, report = grower.proved(plans.licorice_pairs(orders, theme), attempt)
    scores = sorted(card.difficulty for card in printout.record.cards.values())
    notes.append(f"The {len(scores)} samples have a difficulty of {scores[0]:g} to {scores[-1]:g}.")
    return games.deliver_game(path, printout, report, options, notes)
