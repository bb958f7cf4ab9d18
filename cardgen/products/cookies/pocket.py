"""The pocket edition: a sheet of square cards, and a sheet of rules, tokens and monsters.

Every size is chosen to fit both A4 and Letter inside the usual margin: 197 by 262 mm.
"""

from collections.abc import Sequence

from cardgen.draw.look import Look
from cardgen.draw.scene import put
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.record import Plan
from cardgen.pieces.backs import Backs
from cardgen.pieces.leaflet import Leaflet, filled
from cardgen.pieces.page import PAGE, banner
from cardgen.pieces.piece import Face, Piece
from cardgen.products.cookies import POCKET_PLAYERS, diagrams, monsters, tokens
from cardgen.products.cookies.rule_sheet import ACCENT, steps, twists
from cardgen.products.cookies.sketches import Sketches
from cardgen.products.cookies.wording import Wording
from cardgen.products.cookies.worked_round import example
from cardgen.tangles import legend

WIDTH = 196.0
MONSTER = (WIDTH / POCKET_PLAYERS, 46.0)
RULES = (WIDTH, 174.0)
_INSET, _ROUND = (WIDTH - PAGE[0]) / 2, 47.0


def pieces(
    cards: Sequence[Card], levels: Sequence[Level], plan: Plan, look: Look, seed: int, backs: bool
) -> list[Piece]:
    """Draw the pocket edition's rules, tokens and monsters."""
    back = Backs(look, MONSTER, "backs").titled() if backs else None
    return [
        _rules(cards, levels, plan, look, seed),
        *tokens.flat_tokens(look, WIDTH),
        *monsters.pieces(POCKET_PLAYERS, MONSTER, look, back),
    ]


def _rules(
    cards: Sequence[Card], levels: Sequence[Level], plan: Plan, look: Look, seed: int
) -> Piece:
    """Draw the pocket edition's one page of rules."""
    say, draw = Wording(plan, levels, look), Sketches(look, levels[0], "pocket")
    cast, table = look.theme.monsters, diagrams.table(draw)
    head = banner(look.theme.title, say("subtitle"), cast[0], cast[3], look, "backs", 18)
    high = _ROUND - 4 * ((len(legend.twists_of(levels)) + 1) // 2)
    worked = example(cards, draw, seed, high)

    def written(size: float) -> Leaflet:
        page = Leaflet(look, size, ACCENT, y=20)
        left, right = page.part(0, page.y, 70), page.part(75, page.y, PAGE[0] - 75)
        left.section(say("ready"))
        left.paragraph(f"{say('take_monster')} {say('pocket_row')}")
        left.show(table)
        right.section(say("play"), say("winning"))
        right.numbered(1, say(f"pocket_roll_{len(look.pictures)}"), say("lead_roll"))
        steps(say, ("follow", "grab", "score", "slide"), 2, right)
        page.y = max(left.y, right.y)
        page.pin()
        page.nodes += [head, *left.nodes, *right.nodes, put(worked.art, 0, page.y)]
        page.y += high + 1
        with page.columns(1, 0.92 * size) as (foot,):
            foot.led(say("example"), f"{say('lit')} {look.say('twists.crossings')}")
            foot.led(say("dispute"), f"{say('dispute_rule')} {say('all_wrong')}")
            foot.led(f"{say('little')}.", " ".join(say.rules_for_little_ones()))
            foot.led(f"{say('pocket_team')}.", say("pocket_team_rule"))
            twists(levels, foot, 27)
        return page

    page = filled(written, 3.4, RULES[1] - _INSET - 2)
    art, windows = put(page.nodes, _INSET, _INSET), worked.windows(_INSET, _INSET + page.pinned)
    return Piece("rules", "rules", look.say("print.rules"), RULES, Face(art), windows=windows)
