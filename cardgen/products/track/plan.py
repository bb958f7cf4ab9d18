"""`track`: one tangle across the page, from a character to a thing."""

import re
from random import Random

from msgspec.structs import replace

from cardgen.document import Cards
from cardgen.draw.look import built_in_art
from cardgen.draw.phrases import Phrases
from cardgen.draw.scene import Group, Node, decor
from cardgen.errors import about
from cardgen.inputs.picture_count import number_available, number_listed
from cardgen.inputs.theme_file import read_theme
from cardgen.model.card import Card
from cardgen.model.theme import Theme
from cardgen.products.track import TrackSettings
from cardgen.worksheets import examples, scenery, sheet_tangles, word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.head import BARE
from cardgen.worksheets.kind import SheetKind, sheet_theme
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.scenes import FINDS, has_finds
from cardgen.worksheets.sheet import Blank, Deal, KeyAnswer, Row, SheetPage, differ_everywhere
from cardgen.worksheets.sheet_tangles import lines_asked

FEWEST, MOST = 3, 10
LEADS = 4  # of the characters, in a book
SPARE = ("apple", "toffee")  # treats for the lines that a theme has no picture for
START = "start-"
_HELD = re.compile(rb'<g class="treat">.*?</g>', re.DOTALL)


class TrackSheet(SheetKind):
    name = "track"
    settings: TrackSettings

    def _line_count(self) -> int:
        """Return the lines asked for, or one for each of the user's pictures, or the usual."""
        settings, listed = self.settings, number_listed(self.settings)
        usual = 4 if (min(settings.paper) < 180 and settings.up == 1) or settings.large_print else 5
        if settings.names or 2 <= listed <= 25:
            usual = listed
        elif settings.pictures:
            usual = number_available(settings.pictures, usual)
        asked = lines_asked(settings.lines, settings.desserts, self.notes)
        return asked or min(max(usual, FEWEST), MOST)

    def theme(self) -> Theme:
        settings, lines = self.settings, self._line_count()
        if has_finds(self.settings) and lines <= FINDS:
            return self.theme_of_finds(lines)
        if settings.names or settings.pictures:
            return sheet_theme(self.name, settings, lines, self.notes, crowd=True)
        with about("theme"):
            short = min(max(lines - len(read_theme(settings.theme).pictures), 0), len(SPARE))
        theme = sheet_theme(self.name, settings, lines - short, self.notes)
        # A character with a treat would suggest a match.
        bare = (replace(one, data=_HELD.sub(b"", one.data)) for one in theme.monsters)
        theme, say = replace(theme, monsters=tuple(bare)), Phrases.of(theme)
        spare = (
            replace(built_in_art(f"scene/{name}"), name=name, label=say(f"handouts.{name}"))
            for name in SPARE[:short]
        )
        return replace(theme, pictures=(*theme.pictures, *spare))

    def arrange(self) -> None:
        page, lines = self.page, len(self.names)
        self._is_numbered = not (self.chapter and self.chapter.is_for_toddler)
        # Only line art is left to colour in. A user's own wording is kept in any ink.
        usual = self.look.ink == "black" or "handouts.track" in self.look.theme.text
        task = "track" if usual or self.chapter else "track_in_colour"
        task = self.instruction(task if self._is_numbered else "track_toddler")
        body = self.set_head(task, self.example(), BARE if lines > 6 else None)
        self._body = body = body.beside(body.width - 0.9 * self.tag_room, 0)[1]  # for a book's star
        self._pitch = (body.height - 9.5) / lines
        self._left = min(1.02 * self._pitch, (0.135 if self.chapter else 0.165) * body.width)
        self._right = min(0.85 * self._pitch, 0.135 * body.width)
        if not all(word_or_picture.is_drawn(name, self.look) for name in self.names):
            self._right = 0.19 * body.width
        between = body.beside(body.width - self._left + 2, 0)[1]
        between = between.beside(self._right - 2 + 0.87 * self.tag_room, 0)[0]
        self.area = sheet_tangles.tangle_area(between, longest=4)
        radius = max(7 * page.scale, page.least)
        self.frames = sheet_tangles.frames_for(
            page, self.area, 2 * lines, radius, self.levels, self.bolder, track=True
        )
        self.key_figure = min(max(42, 9 * lines), 64)

    def word_room(self) -> float:
        return self._right / 1.7

    def example(self) -> list[Node]:
        """Draw the worked example: a character's number written at the end of its line."""
        look, nodes = self.look, list[Node]()
        for number, y in enumerate((examples.HIGH, examples.LOW)):
            nodes.append(look.art(scenery.figure(look, number), 6, y, 12))
            nodes.append(examples.thing(look, examples.SHAPES[number], 58, y, 10))
        return [*nodes, examples.cross(look, ("1", "2", "", "1"), 17.5, 46.5, 4.6)]

    def deal(self, pupil: Pupil, rng: Random, before: Deal | None) -> Deal:
        neighbours = [end for pairs in before.pairs.values() for _, end in pairs] if before else []
        treats = rng.sample(self.names, len(self.names))
        while not differ_everywhere(treats, neighbours):
            rng.shuffle(treats)
        pairs = tuple((f"{START}{n}", treat) for n, treat in enumerate(treats, 1))
        id = pupil.piece_id(0)
        return Deal((Row((id,), tuple(start for start, _ in pairs)),), {id: pairs})

    def placed(self, deal: Deal, card: Card) -> Card:
        return sheet_tangles.in_order(card, deal.pairs[card.id], 0)

    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        (card,), area, look = cards.values(), self.area, self.look
        drawn, lines = SheetPage(first, [self.head.draw(pupil)]), len(card.lines)
        labels = (*(str(n + 1) * self._is_numbered for n in range(lines)), *[""] * lines)
        drawn.nodes.append(sheet_tangles.track(self.page, card, pupil, area, labels))
        drawn.record_tangle(card, area, pupil, labels=labels)
        stars = {}
        for row, disc in enumerate(card.discs[:lines]):
            place = around(self._body.x + self._left / 2, area.y + disc.y, self._left, 0)
            drawn.nodes.append(self._runner(place, self._character(pupil, row), row))
            stars[disc.name] = complex(place.x - 0.42 * self.tag_room, place.y)
        # A level of high contrast has a framed panel, whose edge must not cross a treat.
        wide, right = (
            self._right - 3 * bool(pupil.level.contrast),
            area.x + area.width + self._right - 2,
        )
        drop = min(0.3 * wide, 0.2 * self._pitch)  # a tag must stay nearest to its own line
        tags = {
            disc.name: complex(right + 0.45 * self.tag_room, area.y + disc.y + drop)
            for disc in card.discs[lines:]
        }
        for disc in card.discs[lines:]:
            box = around(right - wide / 2, area.y + disc.y, wide, min(wide, 0.9 * self._pitch))
            drawn.nodes.append(word_or_picture.in_box(look, disc.name, box, 1.5 * self.page.em))
            drawn.questions.append(box)
            ring = sheet_tangles.ring_of(disc, area)
            drawn.blanks.append(Blank(ring, stars[card.partners[disc.name]], tags))
        return [drawn]

    def _character(self, pupil: Pupil, row: int) -> int:
        """Return who starts a line. In a book the same few change places, for the rest look on."""
        turned = pupil.number + row
        return turned % max(len(self.names), LEADS) if pupil.chapter else turned

    def _runner(self, place: Area, character: int, row: int) -> Group:
        """Draw a character beside the start of its line."""
        look, (x, y), wide = self.look, place.middle, place.width - 1
        runner = look.art(scenery.figure(look, character), x, y, wide, 0.95 * self._pitch)
        if row >= len(look.theme.monsters):  # its twin faces the other way
            runner = Group([runner], (-1, 0, 0, 1, 2 * x, 0))
        return decor(runner)

    def key_answers(self, deal: Deal, cards: Cards) -> list[list[KeyAnswer]]:
        ((id, card),), answers = cards.items(), []
        for disc in card.discs[len(card.lines) :]:
            start, treat = card.partners[disc.name], disc.name
            number = start.removeprefix(START)
            words = number, word_or_picture.words_of(treat, self.look) or treat
            written = number * self._is_numbered
            answers.append(
                KeyAnswer((id,), ((start, treat),), words, int(number) - 1, treat, written)
            )
        return [answers]

    def disc_labels_in_key(self, card: Card, deal: Deal) -> dict[str, str]:
        marks = {start: start.removeprefix(START) for start in deal.rows[0].starts}
        words = (name for name in self.names if not word_or_picture.is_picture(name, self.look))
        return marks | {name: marks[card.partners[name]] for name in words}


plan = class_set_of(TrackSheet)
