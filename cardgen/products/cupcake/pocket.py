"""The pocket edition: a sheet of small cards, and a sheet with the rules beside four plates.

Every size is chosen to fit both A4 and Letter inside the usual margin: 197 by 262 mm.
"""

from cardgen.draw.look import Look
from cardgen.draw.scene import put
from cardgen.errors import Fix, InputError, Note
from cardgen.model.record import Plan
from cardgen.model.theme import Theme
from cardgen.pieces.leaflet import Leaflet, filled
from cardgen.pieces.page import PAGE, banner
from cardgen.pieces.piece import Face, Piece
from cardgen.products.cupcake import POCKET_PLAYERS, CupcakeSettings, cards
from cardgen.products.cupcake.rule_sheet import ACCENT, ground, turn
from cardgen.products.cupcake.sketches import Sketches
from cardgen.products.cupcake.wording import Wording

# A card's size, and how many of it the edition has room for: on one sheet, or on two for photos.
SMALL, FOR_PHOTOS = ((43.0, 49.0), 24), ((49.0, 65.0), 32)
PLATE, RULES, _INSET = 65.0, (126.0, 260.0), 2.0
_LEAST_COPIES = 3  # with two, nobody is ever offered a card


def planned(full: Plan, theme: Theme, settings: CupcakeSettings, notes: list[Note]) -> Plan:
    """Return the pocket edition's plan: small cards, and as many copies as fit their sheet."""
    if full.players > POCKET_PLAYERS:
        cause = f"The pocket edition has plates for {POCKET_PLAYERS} players."
        raise InputError(cause, "players", Fix("Ask for fewer {players}, or leave out {edition}."))
    size, room = FOR_PHOTOS if settings.pictures else SMALL
    designs, copies = len(theme.pictures), full.cards
    if settings.copies is None:
        copies = max(_LEAST_COPIES, min(copies, room // designs))
    if designs * copies > room and not settings.card_size:
        cause = (
            f"The pocket edition has room for {room} cards, so {designs * copies} take more sheets."
        )
        notes.append(Note(cause, "designs", Fix("Ask for fewer {designs} or {copies}.")))
    return Plan(
        full.card_size if settings.card_size else size, full.players, copies, "pocket", full.level
    )


def pieces(plan: Plan, look: Look) -> list[Piece]:
    """Draw the pocket edition's rules and plates."""
    side = max(PLATE, max(plan.card_size))
    return [_rules(plan, look), *(cards.plate(n, side, look) for n in range(1, plan.players + 1))]


def _rules(plan: Plan, look: Look) -> Piece:
    """Draw the pocket edition's one page of rules."""
    say, width = Wording(plan, look), RULES[0] - 2 * _INSET
    draw = Sketches(say)
    left, right = draw.pictures[:2]
    top = banner(look.theme.title, say("subtitle"), left, right, look, ground(look), 32)
    head, figures = put(top, 0, 0, width / PAGE[0]), draw.steps()

    def written(size: float) -> Leaflet:
        page = Leaflet(look, size, ACCENT, 0, 23.5, width)
        page.nodes.append(head)
        page.section(say("ready"))
        page.paragraph(say("pocket_set_up"))
        page.space(2)
        turn(say, figures, page, 0.72)
        page.space(2)
        page.finale(say("winning"), say("pocket_win"))
        if say.has_team_game:
            page.led(f"{say('team')}.", say("pocket_team"))
        return page

    art = put(filled(written, 3.6, RULES[1] - 2 * _INSET - 3).nodes, _INSET, _INSET)
    return Piece("rules", "rules", look.say("print.rules"), RULES, Face(art))
