"""The edition that is all cards: its plates and its rules."""

from cardgen.draw.look import Look
from cardgen.draw.scene import Group, decor
from cardgen.model.record import Plan
from cardgen.pieces.leaflet import Illustration, Leaflet
from cardgen.pieces.logo import logo
from cardgen.pieces.piece import Face, Piece
from cardgen.pieces.rule_cards import Writer, rule_cards
from cardgen.products.cupcake.rule_sheet import ACCENT
from cardgen.products.cupcake.sketches import Sketches
from cardgen.products.cupcake.wording import Wording


def pieces(plan: Plan, look: Look) -> list[Piece]:
    """Draw a card with a plate on it for each player, and the rules."""
    (width, height), plates = plan.card_size, []
    for number in range(1, plan.players + 1):
        art = look.art(f"plates/{number}", width / 2, height / 2, width - 8)
        face = Face(Group([art]), look.ground("blush"))
        section = look.say("cupcake.plates")
        plates.append(Piece(f"plate-{number}", "plate", section, plan.card_size, face, face))
    return [*plates, *_rules(plan, look)]


def _rules(plan: Plan, look: Look) -> list[Piece]:
    """Write the rules on six sides."""
    say = Wording(plan, look)
    draw = Sketches(say)
    figures = draw.steps()

    def aim(page: Leaflet) -> None:
        page.show(Illustration(logo(look.theme.title, 62, 19, look), 62, 19))
        twins = decor([draw.card(0, x, 0, 1.4, x) for x in (-10, 10)])
        page.show(Illustration(twins, 44, 31))
        page.paragraph(say.story())
        page.paragraph(say("aim"))
        page.paragraph(say("subtitle"))

    def ready(page: Leaflet) -> None:
        page.section(say("ready"))
        set_up = "set_up_answers" if look.theme.forms else "set_up"
        for number, key in enumerate(("take_plate", set_up, "who_starts"), 1):
            page.numbered(number, say(key))
        page.show(draw.table())

    def asking(*numbers: int) -> Writer:
        def write(page: Leaflet) -> None:
            if 1 in numbers:
                page.section(say("turn"))
                page.paragraph(say("turn_order"))
            for number in numbers:
                page.number(number, 0.85)
                page.title(say(f"step_{number}"), 2.2 * page.size)
                page.paragraph(say(f"turn_{number}"))
                if number != 2:  # it shares its side with the longest
                    page.show(figures[number - 1])

        return write

    def last(page: Leaflet) -> None:
        asking(4)(page)
        page.section(say("winning"))
        page.paragraph(say("win"))

    def more(page: Leaflet) -> None:
        page.section(say("more"))
        if say.has_team_game:
            page.led(f"{say('team')}.", say("team_rule"))
        page.led(f"{say('fair')}.", say("fair_rule"))

    sides = aim, ready, asking(1), asking(2, 3), last, more
    return rule_cards(sides, plan.card_size, look, ACCENT, "blush")
