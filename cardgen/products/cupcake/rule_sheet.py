"""The cupcake game's leaflet. Its front sets the game up, and its back lies open during play."""

from collections.abc import Sequence

from cardgen.draw.look import Look
from cardgen.draw.scene import Group
from cardgen.model.record import Plan
from cardgen.pieces.hero import hero
from cardgen.pieces.leaflet import FOOT, Illustration, Leaflet, filled, page_size, printing
from cardgen.pieces.ornaments import paper
from cardgen.pieces.page import PAGE
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.products.cupcake.sketches import Sketches
from cardgen.products.cupcake.wording import Wording

ACCENT = "grape_shade"
_HERO, _TYPE = 58.0, 3.8


def ground(look: Look) -> str:
    """Return the name of the leaflet's colour."""
    return "backs" if "backs" in look.theme.colours else "pink"


def turn(say: Wording, figures: Sequence[Illustration], page: Leaflet, scale: float = 1) -> None:
    """Add the rules of a turn: four questions, with a "no" that leads from each to the next."""
    page.section(say("turn"))
    is_tricky = say.plan.level in ("difficult", "expert") and not say.look.theme.forms
    alike = f" {say('look_closely')}" if is_tricky else ""
    page.paragraph(say("turn_order") + alike)
    for number, figure in enumerate(figures, 1):
        if number > 1:
            page.divider(say("no"))
        again = number == 3 and say.plan.edition == "pocket"
        with page.beside(figure, scale=scale) as words:
            words.number(number, 0.85)
            words.title(say(f"step_{number}"), 2.2 * page.size)
            text = say(f"turn_{number}") + f" {say('pocket_again')}" * again
            words.paragraph(text, 2.2 * page.size)


def _front(say: Wording, draw: Sketches, sides: str, height: float) -> Group:
    """Draw the rule sheet's front, which sets the game up."""
    look, table, blanks = say.look, draw.table(), say.blanks
    head = hero(
        say.story(), say("aim"), say("subtitle"), draw.children(), look, ground(look), _HERO
    )
    names = f"{blanks['cards']} {say('playing_cards')}", f"{blanks['players']} {say('plates')}"
    jobs = map(say, ("contents", "cutting", "extras"))
    contents = list(zip(draw.contents(), (*names, say("recipe")), jobs, strict=True))
    moves = zip(draw.in_short(), ("draw", "match", "give", "win"), strict=True)
    short = [(figure, say(f"quick_{key}"), say(f"quick_{key}_more")) for figure, key in moves]

    def written(size: float) -> Leaflet:
        page = Leaflet.on_paper(look, size, ACCENT, _HERO + 2)
        page.nodes.append(head)
        page.space(3)
        page.section(look.say("print.before"), printing(sides, look))
        page.gallery(contents)
        page.y += 1.5
        page.space(3)
        page.section(say("ready"))
        with page.beside(table) as words:
            for number, key in enumerate(("take_plate", "set_up", "who_starts"), 1):
                words.numbered(number, say(key))
                words.y += 1.5
        page.space(3)
        page.section(say("quick"))
        page.gallery(short)
        return page

    under = paper((PAGE[0], height), ground(look), look, iced=False)
    return Group([under, *filled(written, _TYPE, height - FOOT - 1).nodes])


def _back(say: Wording, draw: Sketches, height: float) -> Group:
    """Draw the rule sheet's back: a turn, winning, and other ways to play."""
    figures = draw.steps()
    variants = {"team": draw.filling()} if say.has_team_game else {}
    if say.has_house_rule:
        variants["fair"] = draw.again()

    def written(size: float) -> Leaflet:
        page = Leaflet.on_paper(say.look, size, ACCENT)
        turn(say, figures, page, 0.96)
        page.space(1.5)
        page.finale(say("winning"), say("win"))
        if variants:
            page.space(2.5)
            page.section(say("more"))
            page.variants([(say(key), say(f"{key}_rule"), art) for key, art in variants.items()])
        return page

    under = paper((PAGE[0], height), ground(say.look), say.look)
    return Group([under, *filled(written, _TYPE - 0.2, height - FOOT + 1).nodes])


def rule_sheet(plan: Plan, look: Look, sides: str, room: Size) -> Piece:
    """Draw the cupcake game's two-sided rule sheet."""
    say = Wording(plan, look)
    draw, size = Sketches(say), page_size(room)
    faces = Face(_front(say, draw, sides, size[1])), Face(_back(say, draw, size[1]))
    return Piece("rules", "rules", look.say("print.rules"), size, *faces, "page", back_needed=True)
