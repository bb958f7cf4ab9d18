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
from cardgen.pieces.backs import game_ground
from cardgen.pieces.page import GUTTER, HALF, PAGE, Column, banner, largest_fitting, panel, tint
from cardgen.pieces.piece import Face, Piece

_ROUND = 61.0


def title_banner(plan: Plan, levels: Sequence[Level], look: Look, height: float) -> Group:
    """The age is that of the deck's plainest level: each twist is one more rule to hold."""
    twisted = min(len(level.twists) for level in levels)
    age, monsters = 5 + twisted if twisted else 4, look.theme.monsters
    subtitle = look.say("cookies.subtitle", players=plan.players, age=age)
    return banner(
        look.theme.title, subtitle, monsters[0], monsters[3], look, game_ground(look), height
    )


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
    look, mixed = draw.look, play.pile(plan, len(levels)) > plan.cards
    win, tokens = play.cards_to_win(plan, len(levels)), len(look.pictures)
    players = f"{len(look.theme.monsters)} × {look.say('cookies.monsters')}"
    decks = f"{_decks(levels, plan, look)}, {players}"

    def say(key: str) -> str:
        return look.say(f"cookies.{key}", win=win, tokens=tokens, decks=decks)

    fixed: list[Node] = [title_banner(plan, levels, look, 27)]
    jobs = (("cards", 11, 52), ("tokens", 90, 32), ("die", 144, 35))
    for (key, x, room), picture in zip(jobs, diagrams.making(draw, levels), strict=True):
        words = look.pen(3.5).fitted(say(f"make_{key}"), x + 11.5, 37.5, room - 1, 14)
        fixed += [put(picture, x, 37.5), words]
    table, moving = diagrams.laid_out(draw), diagrams.moving_row(draw)
    worked = example(cards, draw, seed, _ROUND)
    tops: list[float] = []  # of the worked round, at each size of type that is tried

    def page(size: float) -> tuple[list[Node], float]:
        text = Column(look, size, 0, 47, PAGE[0])
        text.heading(say("ready"), "icons/hand")
        text.y += 2
        lay = say("lay_all" if mixed else "lay_row")
        text.steps_across([(say("take_monster"), 52), (lay, 84), (say("lay_tokens"), 46)])
        text.y += 1
        nodes = [*fixed, tint(0, text.y, PAGE[0], 34, "cream", look), put(table, 95, text.y + 17)]
        text.y += 37.5
        text.heading(say("play"), "icons/eye")
        text.y += 2
        shares = (("roll", 43), ("follow", 79), ("grab", 60))
        text.steps_across([(say(f"play_{key}"), share) for key, share in shares])
        text.y += 1
        hints = ("crossings", "see_back") if levels[0].twists else ("crossings",)
        hint = " ".join(look.say(f"twists.{key}") for key in hints)
        pen = look.pen(0.9 * size, align="centre")
        nodes.append(pen.line(hint, PAGE[0] / 2, text.y + _ROUND + 1.2 * size, PAGE[0]))
        nodes.append(put(worked.art, 0, text.y))
        tops.append(text.y)
        top = text.y + _ROUND + 2.6 * size
        last = Column(look, size, 0, top + 2, 84)
        for number, key in enumerate(("play_score", "play_slide"), 4):
            last.step(number, say(key))
            last.y += 2
        height = max(29, last.y - top - 2)
        y = top + height + 4
        again = Column(look, size, 5, y + 1.5, 78)
        again.subheading(say("dispute"))
        again.bullet(say("dispute_rule"))
        again.bullet(say("all_wrong"))
        foot = again.y - y + 0.5
        nodes += [
            tint(90, top, 100, height, "cream", look),
            put(moving, 138, top + height / 2 + 0.6, 0.85),
            tint(0, y, 86, foot, "blush", look),
            panel(90, y, 100, foot, game_ground(look), look),
            look.art("icons/trophy", 101, y + foot / 2, 14),
            look.pen(6.5, "display").line(say("winning"), 111, y + foot / 2 - 0.5, 75),
            look.pen(size).fitted(say("win"), 111, y + foot / 2 + 4.6, 75, 7),
        ]
        return [*nodes, *text.nodes, *last.nodes, *again.nodes], y + foot

    return largest_fitting(page, 3.8), worked.windows(0, tops[-1])


def _back(levels: Sequence[Level], plan: Plan, draw: Sketches) -> Group:
    look, win = draw.look, play.cards_to_win(plan, len(levels))
    misses = min(win, play.MISSES)
    stock = {"players": len(look.theme.monsters), "tokens": len(look.pictures)}
    # A config's own `contents` may count the pieces.
    say = partial(look.say, win=win, misses=misses, cards=_decks(levels, plan, look), **stock)
    little = diagrams.little_ones(draw)
    races = [
        ("alone", "mint", diagrams.against_the_pile(draw, 1, win, misses)),
        ("together", "sky", diagrams.against_the_pile(draw, 3, win, win)),
    ]
    scoops = plan.players >= 3 and play.pile(plan, len(levels)) > play.ROW
    scoop = diagrams.double_scoop(draw) if scoops else None

    def page(size: float) -> tuple[list[Node], float]:
        text, scale = Column(look, size, 0, 0, PAGE[0]), min(1, (size / 3.7) ** 1.5)

        def tile(name: str, x: float, width: float) -> Column:
            words = Column(look, size, x, text.y + 3 * scale, width)
            words.subheading(say(f"cookies.{name}"))
            words.y += 2 * scale
            return words

        def close(*tiles: tuple[Column, str], least: float = 0) -> None:
            """Side by side, on grounds of one height."""
            height = max(least, *(words.y + 2.5 * scale - text.y for words, _ in tiles))
            width = (PAGE[0] + 3) / len(tiles) - 3
            for n, (words, ground) in enumerate(tiles):
                behind = tint(n * (width + 3), text.y, width, height, ground, look)
                text.nodes += [behind, *words.nodes]
            text.y += height + 5 * scale

        if legend.twists_of(levels):
            text.heading(say("cookies.twists"), "icons/eye")
            text.paragraph(say("twists.alike"))
            twists(levels, text, 8.5 * size)
        text.heading(say("cookies.more"), "icons/trophy")
        text.paragraph(say("cookies.as_before"))
        text.y += 2 * scale
        words = tile("little", 4, PAGE[0] - 8)
        words.nodes.append(put(little, PAGE[0] / 2, words.y + 16 * scale, scale))
        words.y += 37 * scale
        words.steps_across(
            [(say(f"cookies.little_{n}"), w) for n, w in enumerate((5, 6.6, 7.2), 1)]
        )
        close((words, "lemon"))
        tiles = []
        for x, (key, ground, picture) in zip((4, HALF + 9.5), races, strict=True):
            words = tile(key, x, HALF - 5)
            words.nodes.append(put(picture, x + 45, words.y + 11 * scale, 0.92 * scale))
            words.y += 26 * scale
            words.paragraph(say(f"cookies.{key}_rule"))
            tiles.append((words, ground))
        close(*tiles)
        if scoop:
            words = tile("scoop", 96 * scale, PAGE[0] - 96 * scale - 4)
            words.paragraph(say("cookies.scoop_rule"))
            height = max(50 * scale, words.y + 2.5 * scale - text.y)
            words.nodes.append(put(scoop, 48 * scale, text.y + height / 2, scale))
            close((words, "blush"), least=height)
        text.subheading(say("cookies.questions"))
        text.bullet(f"{say('cookies.mixing')}: {say('cookies.mixing_rule')}")
        for key in ("ran_out", "contents", f"die_{len(look.pictures)}"):
            text.bullet(say(f"cookies.{key}"))
        return text.nodes, text.y

    return largest_fitting(page, 4.1)


def rule_sheet(
    cards: Sequence[Card], levels: Sequence[Level], plan: Plan, look: Look, seed: int
) -> Piece:
    draw = Sketches(look, levels[0])
    front, windows = _front(cards, levels, plan, draw, seed)
    sides, section = (Face(front), Face(_back(levels, plan, draw))), look.say("print.rules")
    return Piece("rules", "rules", section, PAGE, *sides, "page", back_needed=True, windows=windows)
