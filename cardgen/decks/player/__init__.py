"""Play on a screen. In: a deck of tangles. Out: data for `player.js`, or one page with both."""

import html
import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from math import dist
from string import Template
from typing import Any

from cardgen.decks.deck import Deck
from cardgen.draw.fonts import fonts_for
from cardgen.draw.look import Look
from cardgen.model.base import Point
from cardgen.model.card import Card
from cardgen.press.svg import write_svg
from cardgen.tangles import fronts, legend

Json = dict[str, Any]
ROW = 3
FILES = files(__name__)
_BITMAP = re.compile(r"data:image/\w+;base64,[\w+/=]+")


def table(deck: Deck, look: Look, cards: Iterable[Card]) -> Json:
    """Return all that `player.js` needs to deal these cards."""
    names, bitmaps = list(look.pictures), dict[str, int]()
    levels = {level.name: level for level in deck.levels}

    def once(svg: str) -> str:
        """Every card shows every photo, so each is stored once and named by its number."""
        return _BITMAP.sub(lambda link: f"bitmap:{bitmaps.setdefault(link[0], len(bitmaps))}", svg)

    def shown(card: Card) -> Json:
        face = fronts.front(card, levels[card.level], look, deck.seed).whole(card.size)
        routes = {start: (end, curve) for start, end, curve in _both_ways(card)}
        return {
            "id": card.id,
            "level": card.level,
            "svg": once(write_svg(face, card.size)),
            "size": card.size,
            "width": card.line_width,
            "discs": [next((d.x, d.y, d.r) for d in card.discs if d.name == n) for n in names],
            "leads": [names.index(routes[name][0]) for name in names],
            "routes": [list(_stretches(routes[name][1], card)) for name in names],
        }

    discs = [look.disc(name, 10, 10, 10) for name in names]
    words = {k.removeprefix("play."): v for k, v in look.say.phrases.items() if k[:5] == "play."}
    return {
        "tokens": [
            {"label": look.name(name) or look.say("play.picture", number=n), "svg": once(svg)}
            for n, name in enumerate(names, 1)
            for svg in [write_svg(discs[n - 1], (20, 20))]
        ],
        "levels": {n: level.title or look.say.level(n) for n, level in levels.items()},
        "cards": list(map(shown, cards)),
        "twists": [
            {
                "label": look.say(f"twists.{twist}"),
                "svg": write_svg(legend.picture(twist, look, 50), (50, 50 * legend.ASPECT)),
                "levels": [name for name in levels if twist in levels[name].twists],
            }
            for twist in legend.twists_of(deck.levels)
        ],
        "bitmaps": list(bitmaps),
        "row": ROW,
        "words": words,
        "credit": look.credit(*discs),
    }


def _both_ways(card: Card) -> Iterator[tuple[str, str, Sequence[Point]]]:
    """Yield each line of a card twice, once from each end: its start, its end and its curve."""
    for line in card.lines:
        yield *line.ends, line.curve
        yield line.ends[1], line.ends[0], line.curve[::-1]


def _stretches(curve: Sequence[Point], card: Card) -> Iterator[str]:
    """Yield the SVG paths of a route.

    The leap from a portal to its twin has no ink, and parts them.
    """
    portals = [node for node in card.nodes if node.r]

    def hole(point: Point) -> str | None:
        return next((p.name for p in portals if dist(point, (p.x, p.y)) < (p.r or 0) + 0.5), None)

    path = "M{:g} {:g}".format(*curve[0])
    for start in range(0, len(curve) - 1, 3):
        first, *steps = curve[start : start + 4]
        if hole(first) and hole(steps[2]) not in (None, hole(first)):
            yield path
            path = "M{:g} {:g}".format(*steps[2])
        else:
            path += "C" + " ".join(f"{x:g} {y:g}" for x, y in steps)
    yield path


def page(deck: Deck, look: Look) -> str:
    """Return the screen player as one HTML file that needs no network."""
    parts = {name: (FILES / f"player.{name}").read_text("utf-8") for name in ("js", "css")}
    data = json.dumps(table(deck, look, deck.cards), ensure_ascii=False, separators=(",", ":"))
    return Template((FILES / "page.html").read_text("utf-8")).substitute(
        parts,
        lang=deck.theme.lang,
        title=html.escape(deck.theme.title),
        unplayed=html.escape(look.say("play.no_scripts")),
        font=b64encode(next(fonts_for("display")).data).decode(),
        data=data.replace("<", "\\u003c"),
    )
