"""The licorice game's leaflet, read from top to bottom: making, playing, winning, variations."""

from collections.abc import Sequence

from cardgen.draw.look import Look
from cardgen.draw.scene import Group, put
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.record import Plan, Window
from cardgen.pieces.hero import FIGURE, hero
from cardgen.pieces.leaflet import FOOT, INSET, Illustration, Leaflet, filled, page_size, printing
from cardgen.pieces.ornaments import paper
from cardgen.pieces.page import PAGE
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.products.cookies import diagrams, play
from cardgen.products.cookies.sketches import Sketches
from cardgen.products.cookies.wording import Wording
from cardgen.products.cookies.worked_round import example
from cardgen.tangles import legend

ACCENT = "cherry_shade"
_HERO, _ROUND, _TYPE = 52.0, 57.0, 3.5
_NARROWED = 1 - 2 * INSET / PAGE[0]  # the worked round, which is drawn as wide as a page
_ROUND_STEPS = {"roll": 1, "follow": 1.45, "grab": 1.05, "score": 1.15}  # with shares of the width


def twists(levels: Sequence[Level], page: Leaflet, across: float) -> None:
    """Explain those that the deck has, in two columns, each beside a picture so wide."""
    look, found, down = page.look, legend.twists_of(levels), across * legend.ASPECT
    for pair in (found[n : n + 2] for n in range(0, len(found), 2)):
        with page.columns(min(2, len(found))) as columns:
            for column, twist in zip(columns, pair, strict=False):
                art = put(legend.picture(twist, look, across), -across / 2, -down / 2)
                with column.beside(Illustration(art, across, down), left=True) as words:
                    words.led(look.say(f"twists.{twist}_name") + ".", look.say(f"twists.{twist}"))


def steps(say: Wording, keys: Sequence[str], first: int, page: Leaflet) -> None:
    """Add these steps of play to the page, numbered from `first`."""
    for number, key in enumerate(keys, first):
        page.numbered(number, say(f"play_{key}"), say(f"lead_{key}"))


def _front(
    cards: Sequence[Card], say: Wording, draw: Sketches, seed: int, sides: str, height: float
) -> tuple[Group, tuple[Window, ...]]:
    """Draw the rule sheet's front. Also return where its worked round's cards lie."""
    look, cast = say.look, say.look.theme.monsters
    figures = look.art(cast[0], 0, 0, FIGURE - 2), look.art(cast[3], 0, 0, FIGURE - 2)
    head = hero(say.story(), say("aim"), say("subtitle"), figures, look, "backs", _HERO)
    counts = say.blanks["cards"], len(cast), len(look.pictures), 1
    names = (
        say.counted("playing_cards", say.plan.cards * len(say.levels)),
        say("monsters"),
        say("tokens"),
        say("die"),
    )
    jobs = (say(f"make_{key}") for key in ("cards", "monsters", "tokens", "die"))
    labels = (f"{count} {name}" for count, name in zip(counts, names, strict=True))
    contents = list(zip(diagrams.contents(draw, say.levels), labels, jobs, strict=True))
    table, worked = diagrams.table(draw), example(cards, draw, seed, _ROUND)
    lay = "lay_all" if say.pile == say.plan.cards * len(say.levels) else "lay_row"
    hints = ("crossings", "see_back") if say.levels[0].twists else ("crossings",)
    hint = " ".join([say("lit"), *(look.say(f"twists.{key}") for key in hints)])

    def written(size: float) -> Leaflet:
        page = Leaflet.on_paper(look, size, ACCENT, _HERO + 1)
        page.nodes.append(head)
        page.space(2)
        page.section(look.say("print.before"), printing(sides, look))
        page.gallery(contents)
        page.y += 1
        page.space(2.5)
        page.section(say("ready"))
        with page.beside(table, scale=1.17) as words:
            for number, key in enumerate(("take_monster", lay, "lay_tokens"), 1):
                words.numbered(number, say(key))
        page.space(2)
        page.section(say("play"), say("at_once"))
        with page.columns(4, 0.95 * size, [*_ROUND_STEPS.values()]) as columns:
            for number, (column, key) in enumerate(zip(columns, _ROUND_STEPS, strict=True), 1):
                column.number(number, 0.85)
                column.title(say(f"lead_{key}"), 2 * column.size)
                column.paragraph(say(f"play_{key}"))
        page.space(0.3)
        page.pin()
        page.nodes.append(put(worked.art, INSET, page.y, _NARROWED))
        page.y += _NARROWED * _ROUND + 1
        with page.columns(1, 0.9 * size) as (caption,):
            caption.led(say("example"), hint)
        return page

    page = filled(written, _TYPE, height - FOOT)
    ground = paper((PAGE[0], height), "backs", look, iced=False)
    return Group([ground, *page.nodes]), worked.windows(INSET, page.pinned, _NARROWED)


def _back(say: Wording, draw: Sketches, height: float) -> Group:
    """Draw the rule sheet's back: winning, and other ways to play."""
    look, levels = say.look, say.levels
    moving, little = diagrams.moving_row(draw), diagrams.little_ones(draw)
    races = {
        "alone": diagrams.against_the_pile(draw, 1, say.win, say.misses),
        "together": diagrams.against_the_pile(draw, 2, say.win, say.win),
    }
    scoop = diagrams.double_scoop(draw) if say.plan.players >= 3 and say.pile > play.ROW else None
    cheering = Illustration(draw.figure(2, 0, 0, 22), 22, 22)
    # A config's own `contents` may count the pieces.
    stickers = say("contents", cards=say.blanks["decks"], players=len(look.theme.monsters))
    mixing = say.counted("mixing_rule", len(levels))
    if len(levels) > 1 and any(level.marks for level in levels):
        mixing += f" {say('marks')}"

    def written(size: float) -> Leaflet:
        page = Leaflet.on_paper(look, size, ACCENT)
        if legend.twists_of(levels):
            page.section(say("twists"), look.say("twists.alike"))
            twists(levels, page, 32)
            page.space(1.5)
        page.section(say("next_round"))
        with page.beside(moving, scale=1.17) as words:
            words.led(say("lead_slide"), say("play_slide"))
            words.led(say("dispute"), f"{say('dispute_rule')} {say('all_wrong')}")
        page.space(1.5)
        page.finale(say("winning"), f"{say('win')} {say('ran_out')}", cheering)
        page.space(2)
        page.section(say("more"), say("as_before"))
        with page.panels("sky") as (panel,), panel.beside(little) as words:
            words.title(say("little"))
            for rule in say.rules_for_little_ones():
                words.bullet(rule)
        if scoop:
            with page.panels("blush") as (panel,), panel.beside(scoop, left=True) as words:
                words.title(say("scoop"))
                for key in ("rule", "score", "refill"):
                    words.bullet(say(f"scoop_{key}"))
        page.variants([(say(key), say(f"{key}_rule"), race) for key, race in races.items()])
        page.space(1)
        with page.columns(2, 0.9 * size) as (left, right):
            left.led(f"{say('mixing')}.", mixing)
            right.led(f"{say('questions')}.", f"{say(f'die_{len(look.pictures)}')} {stickers}")
        return page

    ground = paper((PAGE[0], height), "backs", look)
    return Group([ground, *filled(written, _TYPE, height - FOOT).nodes])


def rule_sheet(
    cards: Sequence[Card],
    levels: Sequence[Level],
    plan: Plan,
    look: Look,
    seed: int,
    sides: str,
    room: Size,
) -> Piece:
    """Draw the licorice game's two-sided rule sheet."""
    say, draw, size = Wording(plan, levels, look), Sketches(look, levels[0]), page_size(room)
    front, windows = _front(cards, say, draw, seed, sides, size[1])
    faces, section = (Face(front), Face(_back(say, draw, size[1]))), look.say("print.rules")
    return Piece("rules", "rules", section, size, *faces, "page", back_needed=True, windows=windows)
