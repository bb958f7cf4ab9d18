"""The pocket edition: a sheet of small cards, and a sheet with the rules beside four plates.

Every size is chosen to fit both A4 and Letter inside the usual margin: 197 by 262 mm.
"""

from cardgen.draw.look import Look
from cardgen.draw.scene import Node, put
from cardgen.errors import Fix, InputError, Note
from cardgen.games.cupcake import POCKET_PLAYERS, cards, rule_sheet
from cardgen.games.cupcake.sketches import Sketches
from cardgen.games.cupcake.wording import Wording
from cardgen.model.record import Plan
from cardgen.model.theme import Theme
from cardgen.options.definitions import Options
from cardgen.pieces.page import PAGE, Column, largest_fitting
from cardgen.pieces.piece import Face, Piece

# A card's size, and how many of it the edition has room for: on one sheet, or on two for photos.
SMALL, FOR_PHOTOS = ((43.0, 49.0), 24), ((49.0, 65.0), 32)
PLATE, RULES, _INSET = 65.0, (126.0, 260.0), 2.0
_LEAST_COPIES = 3  # with two, nobody is ever offered a card


def planned(full: Plan, theme: Theme, options: Options, notes: list[Note]) -> Plan:
    if full.players > POCKET_PLAYERS:
        cause = f"The pocket edition has plates for {POCKET_PLAYERS} players."
        raise InputError(cause, "players", Fix("Ask for fewer {players}, or leave out {edition}."))
    if options.back and options.sides == "fronts":
        cause = "The pocket edition is one-sided, so the picture for the backs is not printed."
        notes.append(Note(cause, "back", Fix("For backs, add {sides}.", sides="long-edge")))
    size, room = FOR_PHOTOS if options.pictures else SMALL
    designs, copies = len(theme.pictures), full.cards
    if "copies" not in options.given:
        copies = max(_LEAST_COPIES, min(copies, room // designs))
    if designs * copies > room and not options.card_size:
        cause = (
            f"The pocket edition has room for {room} cards, so {designs * copies} take more sheets."
        )
        notes.append(Note(cause, "designs", Fix("Ask for fewer {designs} or {copies}.")))
    return Plan(
        full.card_size if options.card_size else size, full.players, copies, "pocket", full.level
    )


def pieces(plan: Plan, look: Look) -> list[Piece]:
    """All but the cards."""
    side = max(PLATE, max(plan.card_size))
    return [_rules(plan, look), *(cards.plate(n, side, look) for n in range(1, plan.players + 1))]


def _rules(plan: Plan, look: Look) -> Piece:
    say, width = Wording(plan, look), RULES[0] - 2 * _INSET
    draw = Sketches(say)
    head = put(rule_sheet.title(say, draw, 32), 0, 0, width / PAGE[0])

    def page(size: float) -> tuple[list[Node], float]:
        column = Column(look, size, 0, 22, width - 24)
        column.heading(say("ready"), "icons/scissors")
        column.paragraph(say("pocket_set_up"))
        middle = (22 + column.y) / 2
        column.nodes += [
            draw.pile(width - 15, middle, 0.8),
            draw.card(0, width - 7, middle, 0.8, 10),
        ]
        column.width = width
        rule_sheet.turn(say, column)
        for number, scale in enumerate((0.95, 0.8, 0.82, 0.8), 1):
            rule_sheet.step_row(say, draw, {number: (width, scale)}, size, column)
        rule_sheet.ending(say, "pocket_win", column)
        rule_sheet.notes(say, [("team", "pocket_team")] if say.has_team_game else [], column)
        return [head, *column.nodes], column.y

    art = put(largest_fitting(page, 3.6, RULES[1] - 2 * _INSET - 3), _INSET, _INSET)
    return Piece("rules", "rules", look.say("print.rules"), RULES, Face(art))
