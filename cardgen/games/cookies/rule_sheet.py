"""The licorice game's rule sheet. Its front is enough to play; its back has the variations."""

from collections.abc import Sequence
from functools import partial

from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, put
from cardgen.games.cookies import diagrams, play
from cardgen.games.cookies.sketches import Sketches
from cardgen.games.cookies.worked_round import example
from cardgen.licorice import legend
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.record import Plan, Window
from cardgen.pieces.page import GUTTER, HALF, PAGE, Column, banner, largest_fitting, panel
from cardgen.pieces.piece import Face, Piece

_TEXT = 82.0  # the width of the words beside a picture
_ROUND = 63.0
_ALSO = {"dispute": "all_wrong"}  # second paragraphs


def title_banner(plan: Plan, levels: Sequence[Level], look: Look, height: float) -> Group:
    """The age is that of the deck's plainest level: each twist is one more rule to hold."""
    twisted = min(len(level.twists) for level in levels)
    age, monsters = 5 + twisted if twisted else 4, look.theme.monsters
    subtitle = look.say("cookies.subtitle", players=plan.players, age=age)
    return banner(look.theme.title, subtitle, monsters[0], monsters[3], look, "backs", height)


def twists(levels: Sequence[Level], text: Column, across: float) -> None:
    """Explain those that the deck has, in two columns, each beside a picture so wide."""
    look, found = text.look, legend.twists_of(levels)
    for pair in (found[n : n + 2] for n in range(0, len(found), 2)):
        ends, width = [text.y + across * legend.ASPECT + 2], HALF if found[1:] else PAGE[0]
        for x, twist in zip((0, HALF + GUTTER), pair, strict=False):
            words = Column(look, text.size, x + across + 3, text.y - 0.5, width - across - 3)
            words.subheading(look.say(f"twists.{twist}_name"))
            words.paragraph(look.say(f"twists.{twist}"))
            text.nodes += [put(legend.picture(twist, look, across), x, text.y), *words.nodes]
            ends.append(words.y)
        text.y = max(ends)


def _decks(levels: Sequence[Level], plan: Plan, look: Look) -> str:
    names = (level.title or look.say.level(level.name) for level in levels)
    listed = ", ".join(f"{plan.cards} × {name}" for name in names)
    return (
        listed
        if len(listed) < 60
        else look.say("cookies.decks", cards=plan.cards, levels=len(levels))
    )


def _front(
    cards: Sequence[Card], levels: Sequence[Level], plan: Plan, draw: Sketches, seed: int
) -> tuple[Group, tuple[Window, ...]]:
    look, decks = draw.look, _decks(levels, plan, draw.look)
    players, tokens = len(look.theme.monsters), len(look.pictures)
    win, mixed = play.cards_to_win(plan, len(levels)), play.pile(plan, len(levels)) > plan.cards
    say = partial(look.say, win=win)
    captions = (
        decks,
        f"{players} × {say('cookies.monsters')}",
        f"{tokens} × {say('cookies.tokens')}",
        say("cookies.die_and_arrow"),
    )
    fixed: list[Node] = [title_banner(plan, levels, look, 27)]
    pictures = diagrams.contents(draw, levels, players)
    for x, picture, caption in zip((26, 78, 127, 169), pictures, captions, strict=True):
        fixed.append(put(picture, x, 39.5, 0.88))
        fixed.append(look.pen(3.5, "display", "centre").fitted(caption, x, 53.6, 46, 7))
    table, moving = diagrams.table(draw), diagrams.moving_row(draw)
    worked = example(cards, draw, seed, _ROUND)
    tops: list[float] = []  # of the worked round, at each size of type that is tried

    def beside(column: Column, top: float, picture: Group, height: float) -> list[Node]:
        """A picture on the right of the column, which then goes on below both."""
        height = max(height, column.y - top - 1)
        column.y, left = top + height + 1, _TEXT + 4
        art = put(picture, (left + PAGE[0]) / 2, top + height / 2, 0.94)
        return [panel(left, top, PAGE[0] - left, height, "cream", look), art]

    def page(size: float) -> tuple[list[Node], float]:
        text = Column(look, size, 0, 58.5, _TEXT)
        text.heading(say("cookies.ready"), "icons/hand")
        for number, key in enumerate(
            ("take_monster", "lay_all" if mixed else "lay_row", "lay_tokens"), 1
        ):
            text.step(number, say(f"cookies.{key}"))
        nodes = [*fixed, *beside(text, 58.5, table, 52)]
        text.y -= 0.5
        text.heading(say("cookies.play"), "icons/eye")
        spans = ((0, 46, "play_roll"), (51, 76, "play_follow"), (131, 59, "play_grab"))
        bottom = text.y
        for number, (x, width, key) in enumerate(spans, 1):
            step = Column(look, size, x, text.y, width)
            step.step(number, say(f"cookies.{key}"))
            nodes += step.nodes
            bottom = max(bottom, step.y)
        hints = ("crossings", "see_back") if levels[0].twists else ("crossings",)
        hint = " ".join(say(f"twists.{key}") for key in hints)
        pen = look.pen(0.9 * size, align="centre")
        nodes.append(pen.line(hint, PAGE[0] / 2, bottom + _ROUND + 1.3 * size, PAGE[0]))
        nodes.append(put(worked.art, 0, bottom))
        tops.append(bottom)
        top = text.y = bottom + _ROUND + 2.3 * size
        text.step(4, say("cookies.play_score"))
        text.step(5, say("cookies.play_slide"))
        nodes += beside(text, top, moving, 33)
        y = text.y + 1
        nodes += [
            panel(0, y, PAGE[0], 12, "backs", look),
            look.art("icons/trophy", 9, y + 6, 9),
            look.pen(6.5, "display").line(say("cookies.winning"), 17, y + 8.3, _TEXT - 14),
            look.pen(size).fitted(say("cookies.win"), _TEXT + 8, y + 5.8, 96, 10.5),
        ]
        return [*nodes, *text.nodes], y + 12

    return largest_fitting(page, 4), worked.windows(0, tops[-1])


def _back(levels: Sequence[Level], plan: Plan, draw: Sketches) -> Group:
    look, win = draw.look, play.cards_to_win(plan, len(levels))
    misses = min(win, play.MISSES)
    counts = {"players": len(look.theme.monsters), "tokens": len(look.pictures)}
    say = partial(look.say, cards=_decks(levels, plan, look), win=win, misses=misses, **counts)
    little = diagrams.little_ones(draw)
    ways = [
        ("alone", "cream", diagrams.against_the_pile(draw, 1, win, misses)),
        ("together", "sky", diagrams.against_the_pile(draw, 3, win, win)),
        ("dispute", "mint", diagrams.dispute(draw)),
    ]
    if plan.players >= 3 and play.pile(plan, len(levels)) > play.ROW:
        ways.insert(2, ("scoop", "blush", diagrams.double_scoop(draw)))

    def page(size: float) -> tuple[list[Node], float]:
        nodes: list[Node] = []
        text = Column(look, size, 0, 0, PAGE[0])
        if legend.twists_of(levels):
            text.heading(say("cookies.twists"), "icons/eye")
            text.paragraph(say("twists.alike"))
            twists(levels, text, 8.5 * size)
        text.heading(say("cookies.more"), "icons/trophy")
        text.paragraph(say("cookies.as_before"))
        scale = min(1.05, (size / 3.8) ** 1.5)
        words = Column(look, size, 112, text.y + 3, PAGE[0] - 116)
        words.subheading(say("cookies.little"))
        words.paragraph(say("cookies.little_rule"))
        words.paragraph(say("cookies.little_more"))
        height = max(52 * scale, words.y - text.y + 1)
        nodes += [panel(0, text.y + 1, PAGE[0], height, "lemon", look), *words.nodes]
        nodes.append(put(little, 56, text.y + 1 + height / 2, scale))
        text.y += height + 5
        for row in (ways[n : n + 2] for n in range(0, len(ways), 2)):
            tiles = []
            for x, (key, _, picture) in zip((0, HALF + 6), row, strict=False):
                tile = Column(look, size, x + 4, text.y + 2, HALF - 6)
                tile.subheading(say(f"cookies.{key}"))
                tile.nodes.append(put(picture, x + HALF / 2 + 1, tile.y + 15 * scale, scale))
                tile.y += 31.5 * scale
                tile.paragraph(say(f"cookies.{key}_rule"))
                if key in _ALSO:
                    tile.paragraph(say(f"cookies.{_ALSO[key]}"))
                tiles.append(tile)
            height = max(tile.y for tile in tiles) + 1 - text.y
            for tile, (_, ground, _) in zip(tiles, row, strict=True):
                nodes += [panel(tile.x - 4, text.y, HALF + 2, height, ground, look), *tile.nodes]
            text.y += height + 4
        text.subheading(say("cookies.mixing"))
        text.paragraph(say("cookies.mixing_rule"))
        text.subheading(say("cookies.questions"))
        for key in ("contents", "ran_out", f"die_{len(look.pictures)}", "small_print"):
            text.bullet(say(f"cookies.{key}"))
        return [*nodes, *text.nodes], text.y

    return largest_fitting(page, 4)


def rule_sheet(
    cards: Sequence[Card], levels: Sequence[Level], plan: Plan, look: Look, seed: int
) -> Piece:
    draw = Sketches(look, levels[0])
    front, windows = _front(cards, levels, plan, draw, seed)
    sides, section = (Face(front), Face(_back(levels, plan, draw))), look.say("print.rules")
    return Piece("rules", "rules", section, PAGE, *sides, "page", back_needed=True, windows=windows)
