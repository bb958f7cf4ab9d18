"""The edition that is all cards: its tokens, the cards that stand in for the die, and its rules."""

from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, decor, put
from cardgen.model.level import Level
from cardgen.model.record import Plan
from cardgen.pieces.backs import Backs
from cardgen.pieces.leaflet import Illustration, Leaflet
from cardgen.pieces.logo import logo
from cardgen.pieces.parts import DESSERT_COLOURS, arrow
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.pieces.rule_cards import WIDTH, rule_cards
from cardgen.products.cookies import diagrams
from cardgen.products.cookies.rule_sheet import ACCENT, steps
from cardgen.products.cookies.sketches import Sketches
from cardgen.products.cookies.wording import Wording
from cardgen.tangles import legend


def _face(size: Size, look: Look, colour: str, caption: str, art: Node, ground: str) -> Face:
    """Draw a card with a caption over some art, which is centred on the origin and 46 mm across."""
    scale = min(size[0] / WIDTH, size[1] / 80)
    width, height = (side / scale for side in size)
    nodes: list[Node] = [
        look.outlined(outlines.box(3.4, 3.4, width - 6.8, height - 6.8, 4), colour, 0.5),
        look.outlined(outlines.box(8, 8, width - 16, 11, 5.5)),
        look.pen(6.5, "display", "centre").line(caption, width / 2, 15.7, width - 22),
        put(art, width / 2, height / 2 + 7),
    ]
    return Face(put(nodes, 0, 0, scale), look.ground(ground))


def pieces(levels: Sequence[Level], plan: Plan, look: Look) -> list[Piece]:
    """Draw a token and a start card for each picture, the arrow, and the rules."""
    size, say, tokens, starts = plan.card_size, look.say, [], []
    back = Backs(look, size, "lemon").labelled(say("cookies.starts"))
    for n, (picture, colour) in enumerate(zip(look.theme.pictures, DESSERT_COLOURS, strict=False)):
        doily = look.outlined(outlines.scallop(0, 0, 24.5, 18))
        grabbed = Group([doily, look.disc(picture, 0, 0, 21)])
        face, names = (
            _face(size, look, colour, say("cookies.token"), grabbed, "cream"),
            (picture.name, picture.label),
        )
        section = say("cookies.tokens")
        tokens.append(Piece(f"token-{n + 1}", "token", section, size, face, face, names=names))
        pointed = [look.disc(picture, 0, 5, 18), arrow(-24.5j, -14.5j, 4.5, look, "leaf")]
        face = _face(size, look, "white", say("cookies.roll"), Group(pointed), "cream")
        starts.append(Piece(f"start-{n + 1}", "start", say("cookies.starts"), size, face, back))
    way = _face(size, look, "sky", say("cookies.start"), arrow(-23, 23, 15, look, "lemon"), "cream")
    pointer = Piece("arrow", "arrow", say("cookies.tokens"), size, way, way)
    return [*tokens, pointer, *starts, *_rules(levels, plan, look)]


def _rules(levels: Sequence[Level], plan: Plan, look: Look) -> list[Piece]:
    """Write the rules on six sides."""
    say, draw = Wording(plan, levels, look), Sketches(look, levels[0], "cards")

    def aim(page: Leaflet) -> None:
        page.show(Illustration(logo(look.theme.title, 62, 19, look), 62, 19))
        page.show(Illustration(decor(look.art(look.theme.monsters[0], 0, 0, 31)), 31, 31))
        page.paragraph(say.story())
        page.paragraph(say("aim"))
        page.paragraph(say("subtitle"))

    def ready(page: Leaflet) -> None:
        page.section(say("ready"))
        lay = "lay_all" if say.pile == plan.cards * len(levels) else "lay_row"
        for number, key in enumerate(("take_monster", lay, "lay_tokens"), 1):
            page.numbered(number, say(key))
        page.show(diagrams.table(draw))

    def play(page: Leaflet) -> None:
        page.section(say("play"))
        page.paragraph(say("at_once"))
        steps(say, ("roll", "follow", "grab", "score"), 1, page)
        page.show(diagrams.one_round(draw))

    def onward(page: Leaflet) -> None:
        page.section(say("next_round"))
        page.led(say("lead_slide"), say("play_slide"))
        page.show(diagrams.moving_row(draw))
        page.led(say("dispute"), f"{say('dispute_rule')} {say('all_wrong')}")
        page.title(say("winning"))
        page.paragraph(say("win"))

    def lines(page: Leaflet) -> None:
        page.section(say("questions"))
        page.paragraph(look.say("twists.crossings"))
        for twist in (twists := legend.twists_of(levels)):
            page.led(look.say(f"twists.{twist}_name") + ".", look.say(f"twists.{twist}"))
        page.led(
            f"{say('mixing')}.",
            say.counted("mixing_rule", len(levels) if say.pile == plan.cards else 1),
        )
        if len(twists) < 2:
            page.show(Illustration(draw.figure(0, 0, 0, 32), 32, 32))

    def more(page: Leaflet) -> None:
        page.section(say("more"))
        page.led(f"{say('little')}.", " ".join(say.rules_for_little_ones()))
        page.led(f"{say('pocket_team')}.", say("pocket_team_rule"))

    sides = aim, ready, play, onward, lines, more
    return rule_cards(sides, plan.card_size, look, ACCENT, "backs")
