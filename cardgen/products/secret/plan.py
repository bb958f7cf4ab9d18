"""`secret`: answer, look the answer up in a code, and follow a line to where its letter goes."""

from collections.abc import Iterator
from math import ceil
from random import Random

from msgspec.structs import replace

from cardgen.document import Cards
from cardgen.draw import outlines
from cardgen.draw.scene import Node
from cardgen.errors import Fix, InputError, Note, about, warning
from cardgen.model.card import Card
from cardgen.model.worksheet import CodeBox
from cardgen.pieces.parts import arrow
from cardgen.products.secret import SecretSettings, code
from cardgen.questions.question import Question
from cardgen.questions.source import plain
from cardgen.tangles.cards import Pairs
from cardgen.worksheets import examples, scenery, sheet_tangles, word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.kind import RUDE
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.question_column import QuestionColumn
from cardgen.worksheets.question_sheet import QuestionSheetKind
from cardgen.worksheets.sheet import Deal, KeyAnswer, Row, SheetPage

RING = "ring-"
TRIES = 400


class SecretSheet(QuestionSheetKind):
    name = "secret"
    settings: SecretSettings

    def _words(self) -> list[str]:
        """Return the words that the sheets take in turn: the teacher's one, or the language's."""
        settings, page = self.settings, self.page
        if settings.secret is not None:
            with about("secret"):
                page.pen().width(word := code.checked(settings.secret))
            if settings.lines not in (None, len(word)):
                cause = f"'{settings.secret}' has {len(word)} letters, and each has one line."
                raise InputError(cause, "lines", Fix("Leave out {lines}."))
            code.refuse_if_risky(word, self.rude)
            self.need_questions(len(word), "secret")
            return [word]
        usual = 4 if self.is_short or self.bank.least_size else 5
        length = settings.lines or max(min(usual, self.bank.most, self._answers - 1), code.SHORTEST)
        self.need_questions(length, "lines" if settings.lines else "pairs")
        words = code.listed(self.look.say, length, self.seed)
        if risky := [word for word in words if self.rude.word_is_risky(word)]:
            cause = f"One slip would make these secret words rude: {', '.join(sorted(risky))}."
            self.notes.append(warning(cause, fix="They are not used."))
        if len(words := [word for word in words if word not in risky]) < 2:
            cause = f"The secret words do not include two of {length} letters."
            raise InputError(cause, "lines", Fix("Ask for fewer {lines}, or give a {secret}."))
        return words

    def arrange(self) -> None:
        page, em, questions = self.page, self.page.em, self.bank.questions
        if straight := [level.name for level in self.levels if not level.crossings[1]]:
            cause = f"The lines of {straight[0]} never cross, so they would not hide the word."
            raise InputError(cause, "level", Fix("Use a harder {level}."))
        answers = {text for question in questions for text in (question.answer, *question.wrong)}
        self._answers = len(set(map(plain, answers)))
        self.words = self._words()
        self.lines = len(self.words[0])
        width = page.area.width - 2 * page.gap
        pen = self.look.pen(page.least)
        self._titles = [self.look.say(f"handouts.code_{row}") for row in ("answer", "letter")]
        self._side = max(map(pen.width, self._titles)) + page.gap
        # Wide answers get fewer wrong ones beside them before the strip gets more rows.
        across = max(1, int((width - self._side) / max(self.width_of(answers) + 2, 2.5 * em)))
        self._most = min(2 * self.lines, self._answers, across * ceil((self.lines + 2) / across))
        self._columns = ceil(self._most / (rows := ceil(self._most / across)))
        tall = self.height_of(answers, (width - self._side) / self._columns - 2) + 1.5
        self._cell = max(tall, 2 * em), 2 * em
        self._word_row = (
            2.4 if page.large or page.scale < 0.8 else 3.8
        ) * em  # where the finished word is written
        foot = rows * (sum(self._cell) + 1.5) + self._word_row + 1.4 * page.gap
        body = self.set_head(self.instruction("secret"), self.example(), foot)
        self._column = QuestionColumn(self, answers, body, self.lines)
        between = body.beside(body.width - self._column.width + 2, 0)[1].beside(1.1 * em, 0)[0]
        self.area = sheet_tangles.tangle_area(between, longest=4)
        radius = max((9.5 if self._column.is_in_rings else 7) * page.scale, page.least)
        self.frames = sheet_tangles.frames_for(
            page, self.area, 2 * self.lines, radius, self.levels, track=True
        )
        self.key_figure = min(max(42, 9 * self.lines), 64)

    def warnings(self) -> Iterator[Note]:
        yield from super().warnings()
        if self._column.shrunk:
            cause = f"Long questions, such as '{self._column.shrunk[0]}', are in smaller type."
            yield warning(cause, "pairs", "Shorten them, or use a shorter word or larger paper.")
        if self._most == self.lines:
            cause = "The list has no answer to spare, so the code has no wrong ones."
            yield warning(cause, "pairs", "Add a few pairs, or use a shorter word.")

    def example(self) -> list[Node]:
        """Draw the worked example: an answer, its letter in the code, and the line to its ring."""
        look, (asked, right) = self.look, (self.bank.example.prompt, self.bank.example.answer)
        nodes = examples.answered(look, asked, right, "X", 17.5)
        for x, text, fill in ((34, right, "white"), (44, "X", "cream")):
            nodes.append(look.outlined(outlines.box(x, -0.5, 10, 8), fill))
            nodes.append(word_or_picture.in_box(look, text, Area(x + 0.5, 0, 9, 7), examples.TYPE))
        return [
            *nodes,
            arrow(28.5 + 10j, 33 + 4.5j, 1.2, look),
            arrow(55 + 4j, 57 + 10j, 1.2, look),
        ]

    def deal(self, pupil: Pupil, rng: Random, before: Deal | None) -> Deal:
        turn = pupil.seat + pupil.week - 1 if pupil.week else pupil.number - 1
        word, id = self.words[turn % len(self.words)], pupil.piece_id(0)
        chosen = self.questions_for(pupil, self.lines, rng)
        strip = self._code(word, chosen, rng)
        ring = RING
        while any(question.prompt.startswith(ring) for question in chosen):
            ring += "-"
        pairs = tuple((question.prompt, f"{ring}{n}") for n, question in enumerate(chosen, 1))
        bank = replace(self.bank.recorded(chosen), word=word, chosen=len(self.words) == 1)
        return Deal((Row((id,), tuple(dict(pairs))),), {id: pairs}, questions=bank, code=strip)

    def _code(self, word: str, chosen: list[Question[str]], rng: Random) -> Pairs:
        """Deal the code strip, shuffling `chosen` in place until its letters spell nothing."""
        for attempt in range(TRIES):
            rng.shuffle(chosen)
            strip = code.strip(word, chosen, self.bank, self._most, rng)
            if attempt >= TRIES // 2:  # answers that are letters may spell a word in their order
                strip = tuple(rng.sample(strip, len(strip)))
            if code.is_fit_to_print(strip, word, self._columns, self.rude):
                return strip
        cause = f"Every code for '{word}' would spell a rude word."
        raise InputError(cause, "secret", "Choose another word.")

    def placed(self, deal: Deal, card: Card) -> Card:
        return sheet_tangles.in_order(card, deal.pairs[card.id], 1)

    def _letters(self, deal: Deal, card: Card) -> dict[str, str]:
        """Return each question's letter, from the top of the page down."""
        assert deal.questions
        letters = dict(zip(deal.rows[0].starts, deal.questions.word, strict=True))
        return {disc.name: letters[disc.name] for disc in card.discs[: self.lines]}

    def reason_to_regrow(self, deal: Deal, card: Card) -> str:
        assert deal.questions
        letters, rights = self._letters(deal, card), dict(deal.questions.pairs)
        if "".join(letters.values()) == deal.questions.word:
            return "its answers spell the word without the lines"
        columns = [*letters], [rights[asked] for asked in letters], [*letters.values()]
        return RUDE if self.rude.spelled_by(*columns) else ""

    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        (card,), page, area = cards.values(), self.page, self.area
        drawn = SheetPage(first, [self.head.draw(pupil)])
        labels = ("",) * len(card.discs)
        drawn.nodes.append(sheet_tangles.track(page, card, pupil, area, labels))
        drawn.record_tangle(card, area, pupil, labels=labels)
        for disc in card.discs[: self.lines]:
            nodes, box, _ = self._column.draw(disc.name, sheet_tangles.ring_of(disc, area))
            drawn.nodes += nodes
            drawn.questions.append(box)
        x, rings = area.x + area.width + 0.3 * page.em, card.discs[self.lines :]
        top, foot = (complex(x, area.y + ring.y) for ring in (rings[0], rings[-1]))
        drawn.nodes.append(arrow(top, foot, 0.55 * page.em, self.look, "lemon"))
        room = self.head.foot.inset(page.gap, 0).above(0.7 * page.gap, 0)[0]
        strip, word = room.above(self._word_row - 0.2 * page.gap, 0.7 * page.gap)
        self._strip(drawn, deal, strip)
        drawn.nodes += self._word_boxes(word)
        return [drawn]

    def _word_boxes(self, row: Area) -> list[Node]:
        """Draw a box for each letter of the finished word, after its caption."""
        look, pen, said = self.look, self.page.pen("right"), self.look.say("handouts.secret_is")
        caption = min(pen.width(said), 0.55 * row.width)
        side = min(row.height, (row.width - caption - self.page.gap) / self.lines)
        left = row.middle[0] - (side * self.lines - caption - self.page.gap) / 2
        boxes = around(left + side * self.lines / 2, row.middle[1], side * self.lines, side)
        spare = (row.width - boxes.width - caption) / 2 - self.page.gap
        ends = row.inset(spare / 4, -0.6).grid(2, 1, row.width - 1.5 * spare)
        cast = enumerate(ends if spare > 1.5 * side and not self.page.plain else ())
        return [
            pen.line(said, left - self.page.gap, row.middle[1] + 0.35 * pen.size, caption),
            *(look.outlined(outlines.box(*box, 1.5)) for box in boxes.grid(self.lines, 1, 1)),
            *(scenery.standing(look, scenery.figure(look, n), place) for n, place in cast),
        ]

    def _strip(self, drawn: SheetPage, deal: Deal, room: Area) -> None:
        """Add the code at the foot of the page: a row of answers over their letters."""
        page, look, (high, low) = self.page, self.look, self._cell
        rows = ceil(len(deal.code) / self._columns)
        for row, strip in enumerate(room.grid(1, ceil(self._most / self._columns), 1.5)[:rows]):
            entries = deal.code[row * self._columns : (row + 1) * self._columns]
            side, cells = strip.beside(strip.width - self._side, 0)
            drawn.nodes.append(look.outlined(outlines.box(*side), "lemon"))
            for title, half in zip(self._titles, side.above(low, 0), strict=True):
                pen, (x, y) = look.pen(page.least, align="centre"), half.middle
                drawn.nodes.append(pen.line(title, x, y + 0.35 * pen.size))
            for (answer, letter), cell in zip(entries, cells.grid(len(entries), 1, 0), strict=True):
                above, below = cell.above(low, 0)
                size = max(page.least, min(1.3 * page.em, high - 2))
                drawn.nodes += [
                    look.outlined(outlines.box(*above), "white"),
                    look.outlined(outlines.box(*below), "cream"),
                    word_or_picture.in_box(look, letter, below, 1.4 * page.em),
                    word_or_picture.in_box(look, answer, above.inset(0.9, 0.7), size),
                ]
                drawn.listings.append(CodeBox(drawn.number, letter, answer, cell.box))

    def key_answers(self, deal: Deal, cards: Cards) -> list[list[KeyAnswer]]:
        assert deal.questions
        ((id, card),), rights, answers = cards.items(), dict(deal.questions.pairs), []
        for dash, (asked, letter) in enumerate(self._letters(deal, card).items()):
            route, right = (asked, card.partners[asked]), rights[asked]
            brief = asked if self.brief_enough(asked) else f"#{dash + 1}"
            words = (brief if self.is_our_drawing(asked) else asked), right, letter
            answers.append(KeyAnswer((id,), (route,), words, dash, brief, right))
        return [answers]

    def disc_labels_in_key(self, card: Card, deal: Deal) -> dict[str, str]:
        letters = self._letters(deal, card)
        numbers = {asked: str(number) for number, asked in enumerate(letters, 1)}
        return numbers | {card.partners[asked]: letter for asked, letter in letters.items()}


plan = class_set_of(SecretSheet)
