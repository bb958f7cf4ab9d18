"""The pocket edition: a sheet of square cards, and a sheet of rules, tokens and monsters.

Every size is chosen to fit both A4 and Letter inside the usual margin: 197 by 262 mm.
"""

from collections.abc import Sequence
from functools import partial

from cardgen.draw.look import Look
from cardgen.draw.scene import Node, put
from cardgen.games.cookies import POCKET_PLAYERS, diagrams, monsters, play, tokens
from cardgen.games.cookies.rule_sheet import title_banner, twists
from cardgen.games.cookies.sketches import Sketches
from cardgen.games.cookies.worked_round import example
from cardgen.licorice import fitting, legend
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.record import Plan
from cardgen.pieces.backs import Backs, game_ground
from cardgen.pieces.page import PAGE, Column, largest_fitting, panel
from cardgen.pieces.piece import Face, Piece, Size

CARD = (65.0, 65.0)  # twelve on a sheet
LARGE_CARD = (87.0, 98.0)  # six on a sheet, and as roomy as a tarot card
JUMBO = fitting.named_card("jumbo")
FEWER_CARDS = {fitting.POKER: 9, JUMBO: 8}  # one sheet, and two
WIDTH = 196.0
MONSTER = (WIDTH / POCKET_PLAYERS, 46.0)
RULES = (WIDTH, 174.0)
_INSET, _ROUND = (WIDTH - PAGE[0]) / 2, 53.0


def card_for(levels: Sequence[Level], large_discs: bool) -> Size:
    own = fitting.card_for(levels)
    if own == JUMBO:
        return JUMBO
    if large_discs or own != fitting.POKER:
        return LARGE_CARD
    return own if any(level.twists for level in levels) else CARD


def pieces(
    cards: Sequence[Card], levels: Sequence[Level], plan: Plan, look: Look, seed: int, backs: bool
) -> list[Piece]:
    """All but the licorice cards."""
    back = Backs(look, MONSTER, game_ground(look)).titled() if backs else None
    return [
        _rules(cards, levels, plan, look, seed),
        *tokens.flat_tokens(look, WIDTH),
        *monsters.pieces(POCKET_PLAYERS, MONSTER, look, back),
    ]


def _rules(
    cards: Sequence[Card], levels: Sequence[Level], plan: Plan, look: Look, seed: int
) -> Piece:
    draw = Sketches(look, levels[0], pocket=True)
    win = play.cards_to_win(plan, len(levels))
    say = partial(look.say, win=win, cards=len(cards))
    head, table = title_banner(plan, levels, look, 18), diagrams.table(draw)
    high = _ROUND - 7 * ((len(legend.twists_of(levels)) + 1) // 2)
    worked = example(cards, draw, seed, high)
    tops: list[float] = []  # of the worked round, at each size of type that is tried
    steps = (f"pocket_roll_{len(look.pictures)}", "play_follow", "play_grab")
    notes = [
        (say("cookies.little"), " ".join(say(f"cookies.little_{n}") for n in (1, 2, 3))),
        (say("cookies.dispute"), f"{say('cookies.dispute_rule')} {say('cookies.all_wrong')}"),
        (say("cookies.pocket_team"), say("cookies.pocket_team_rule")),
    ]

    def page(size: float) -> tuple[list[Node], float]:
        left, right = Column(look, size, 0, 19.5, 84), Column(look, size, 89, 19.5, 101)
        left.heading(say("cookies.ready"), "icons/hand")
        left.bullet(say("cookies.take_monster"))
        left.bullet(say("cookies.pocket_row"))
        right.heading(say("cookies.play"), "icons/eye")
        for number, key in enumerate((*steps, "play_score", "play_slide"), 1):
            right.step(number, say(f"cookies.{key}"))
        right.heading(say("cookies.winning"), "icons/trophy")
        top = max(right.y, left.y + 9.5 * size) + 1
        height = top - 2 - left.y
        nodes = [
            head,
            *left.nodes,
            *right.nodes,
            panel(0, left.y, 84, height, "cream", look),
            put(
                table, 42, left.y + height / 2 - 4 * min(0.78, height / 50), min(0.78, height / 50)
            ),
            put(worked.art, 0, top),
        ]
        tops.append(top)
        top, bottom = top + high + 1.5, 0.0
        for (x, width), (name, rule) in zip(((0, 80), (85, 42), (132, 58)), notes, strict=True):
            note = Column(look, 0.92 * size, x, top, width)
            note.subheading(name)
            note.paragraph(rule)
            nodes += note.nodes
            bottom = max(bottom, note.y)
        foot = Column(look, 0.92 * size, 0, bottom, PAGE[0])
        foot.paragraph(say("twists.crossings"))
        twists(levels, foot, 7 * size)
        return [*nodes, *foot.nodes], foot.y

    art = put(largest_fitting(page, 3.6, RULES[1] - _INSET - 1), _INSET, _INSET)
    return Piece(
        "rules",
        "rules",
        say("print.rules"),
        RULES,
        Face(art),
        windows=worked.windows(_INSET, _INSET + tops[-1]),
    )
