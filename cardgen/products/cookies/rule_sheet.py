"""The licorice game's leaflet, read from top to bottom: playing, winning, variations, making."""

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
_HERO, _ROUND, _TYPE = 52.0, 67.0, 3.9
_NARROWED = 1 - 2 * INSET / PAGE[0]  # the worked round, which is drawn as wide as a page
_ROUND_STEPS = ("roll", "follow", "grab", "score")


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
    cards: Sequence[Card], say: Wording, draw: Sketches, seed: int, height: float
) -> tuple[Group, tuple[Window, ...]]:
    """Draw the rule sheet's front. Also return where its worked round's cards lie."""
    look, cast = say.look, say.look.theme.monsters
    figures = look.art(cast[0], 0, 0, FIGURE - 2), look.art(cast[3], 0, 0, FIGURE - 2)
    head = hero(say.story(), say("aim"), say("subtitle"), figures, look, "backs", _HERO)
    table, worked = diagrams.table(draw), example(cards, draw, seed, _ROUND)
    steps_shown = [
        (picture, f"{n}. {say(f'lead_{key}')}", say(f"play_{key}"))
        for n, (picture, key) in enumerate(
            zip(diagrams.steps_of_a_round(draw), _ROUND_STEPS, strict=True), 1
        )
    ]
    lay = "lay_all" if say.pile == say.plan.cards * len(say.levels) else "lay_row"
    hints = ("crossings", "see_back") if say.levels[0].twists else ("crossings",)
    hint = " ".join([say("lit"), *(look.say(f"twists.{key}") for key in hints)])

    def written(size: float) -> Leaflet:
        page = Leaflet.on_paper(look, size, ACCENT, _HERO + 1)
        page.nodes.append(head)
        page.space(2)
        page.section(say("ready"), say("first_game"))
        with page.beside(table, scale=1.17) as words:
            for number, key in enumerate(("take_monster", lay, "lay_tokens"), 1):
                words.numbered(number, say(key))
        page.space(2)
        page.section(say("play"), say("at_once"))
        page.gallery(steps_shown)
        page.y += 1
        page.space(0.3)
        page.pin()
        page.nodes.append(put(worked.art, INSET, page.y, _NARROWED))
        page.y += _NARROWED * _ROUND + 1
        with page.columns(2, 0.9 * size) as (caption, onward):
            caption.led(say("example"), hint)
            onward.led(f"5. {say('lead_slide')}", say("play_slide"))
        return page

    page = filled(written, _TYPE, height - FOOT)
    ground = paper((PAGE[0], height), "backs", look, iced=False)
    return Group([ground, *page.nodes]), worked.windows(INSET, page.pinned, _NARROWED)


def _contents(say: Wording, draw: Sketches) -> list[tuple[Illustration, str, str]]:
    """Return each kind of piece: its picture, its count and name, and how it is made."""
    look, cast = say.look, say.look.theme.monsters
    counts = say.blanks["cards"], len(cast), len(look.pictures), 1
    names = (
        say.counted("playing_cards", say.plan.cards * len(say.levels)),
        say("monsters"),
        say("tokens"),
        say("die"),
    )
    jobs = (say(f"make_{key}") for key in ("cards", "monsters", "tokens", "die"))
    labels = (f"{count} {name}" for count, name in zip(counts, names, strict=True))
    return list(zip(diagrams.contents(draw, say.levels), labels, jobs, strict=True))


def _back(say: Wording, draw: Sketches, sides: str, height: float) -> Group:
    """Draw the rule sheet's back: winning, other ways to play, and how to make the pieces."""
    look, levels = say.look, say.levels
    moving, little = diagrams.moving_row(draw), diagrams.little_ones(draw)
    races = {
        "alone": diagrams.against_the_pile(draw, 1, say.win, say.misses),
        "together": diagrams.against_the_pile(draw, 2, say.win, say.win),
    }
    scoop = diagrams.double_scoop(draw) if say.plan.players >= 3 and say.pile > play.ROW else None
    contents = _contents(say, draw)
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
        with page.beside(moving, scale=1.05) as words:
            words.led(say("lead_slide"), say("play_slide"))
            words.led(say("dispute"), f"{say('dispute_rule')} {say('all_wrong')}")
        page.space(1.5)
        page.finale(say("winning"), f"{say('win')} {say('ran_out')}", cheering)
        page.space(2)
        page.section(say("more"), say("as_before"))
        with page.panels("sky") as (panel,), panel.beside(little, scale=0.82) as words:
            words.title(say("little"))
            for rule in say.rules_for_little_ones():
                words.bullet(rule)
        if scoop:
            with page.panels("blush") as (panel,), panel.beside(scoop, True, 0.86) as words:
                words.title(say("scoop"))
                for key in ("rule", "score", "refill"):
                    words.bullet(say(f"scoop_{key}"))
        page.variants([(say(key), say(f"{key}_rule"), race) for key, race in races.items()])
        page.space(1)
        with page.columns(2, 0.9 * size) as (left, right):
            left.led(f"{say('mixing')}.", mixing)
            right.led(f"{say('questions')}.", f"{say(f'die_{len(look.pictures)}')} {stickers}")
        page.space(2)
        page.section(say("making"), printing(sides, look))
        page.gallery(contents)
        page.y += 1.5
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
    front, windows = _front(cards, say, draw, seed, size[1])
    faces, section = (Face(front), Face(_back(say, draw, sides, size[1]))), look.say("print.rules")
    return Piece("rules", "rules", section, size, *faces, "page", back_needed=True, windows=windows)
