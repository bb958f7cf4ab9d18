"""`pairs`: trace from question to answer, and find the lines that tell fibs."""

from math import ceil
from random import Random
from string import ascii_uppercase

from msgspec.structs import replace

from cardgen.document import Cards
from cardgen.draw import outlines
from cardgen.draw.scene import Node
from cardgen.errors import Fix, InputError
from cardgen.model.card import Card
from cardgen.model.worksheet import CodeBox
from cardgen.products.pairs import PairsSettings
from cardgen.questions.question import Question
from cardgen.questions.source import plain
from cardgen.worksheets import answer_places, examples, scenery, sheet_tangles, word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.head import Head
from cardgen.worksheets.kind import RUDE
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.question_sheet import QuestionSheetKind
from cardgen.worksheets.sheet import Deal, KeyAnswer, Row, SheetPage

TRIES, USUAL_FIBS = 200, 2
SMALL_PICTURE = 5.5  # a disc's radius: even this is better than a list of pictures under letters


class PairsSheet(QuestionSheetKind):
    name = "pairs"
    settings: PairsSettings

    def arrange(self) -> None:
        page, settings, bank = self.page, self.settings, self.bank
        self.fibs = settings.fibs or 0
        asked = sheet_tangles.lines_asked(settings.lines, settings.desserts, self.notes)
        self.need_questions(settings.lines or 0, "lines")
        self.need_questions(self.fibs, "fibs")
        if asked and self.fibs > asked:
            cause = f"{self.fibs} fibs do not fit on {asked} lines."
            raise InputError(cause, "fibs", Fix("Ask for fewer {fibs} or more {lines}."))
        usual = 4 if self.is_short else 6
        if settings.fibs is None and bank.has_our_answers:  # or the lines would do all the work
            self.fibs = 1 if min(asked or usual, bank.most) < 4 else USUAL_FIBS
        # A lone fib needs an answer that is on no other line.
        spare = self.fibs == 1 and bank.most > 2 and not all(q.wrong for q in bank.questions)
        most = max(self.fibs, min(asked or usual, bank.most - (spare and not settings.lines)))
        least = (
            most if asked or settings.up == 2 else max(self.fibs, min(most, 3 if usual == 4 else 4))
        )
        self._asked = {question.prompt for question in bank.questions}
        self._rights = {question.answer for question in bank.questions}
        wrong = {text for q in bank.questions for text in q.wrong} if self.fibs else set()
        # Drawings that must be large are only on the signs, and their lines start at letters.
        on_discs = self._rights | wrong | (set() if bank.least_size else self._asked)
        radius = word_or_picture.radius_for(on_discs, page)
        for self.lines in range(most, least - 1, -1):
            self.lettered = False
            if radius <= (widest := self._lay_out()):
                break
        else:
            radius = word_or_picture.radius_for(on_discs, page, SMALL_PICTURE)
            page.need(radius <= widest or not bank.least_size)
            if radius > widest:
                self.lettered, radius = True, 0
                widest = self._lay_out()
        radius = max(radius, min(widest, (7.5 if self.lettered else 11) * page.scale))
        discs = 2 * self.lines
        self.frames = sheet_tangles.frames_for(
            page, self.area, discs, radius, self.levels, track=True
        )
        self.key_figure = max(33, 6.6 * self.lines)

    def _lay_out(self) -> float:
        """Lay out the head and the foot, and return the widest disc that there is room for."""
        page, gap, lines = self.page, self.page.gap, self.lines
        width, self._peek = page.area.width - 2 * gap, 0.0
        if self.lettered:
            room = width / 2 - 5.6 * page.em
            row = self.height_of(self._asked | self._rights, room) + 0.4 * page.em
            row = max(row, 2.3 * page.em) + 1.9 * page.em * bool(self.fibs)
            foot = lines * row + gap
        else:
            drawn = self.bank.least_size
            least = max(max(self.width_of(self._asked), drawn) + 2 + gap / 2, 5.6 * page.em)
            rows = ceil(lines / max(1, int(width / least)))
            self._columns = ceil(lines / rows)
            tall = self.height_of(self._asked, width / self._columns - 2 - gap / 2)
            tall = max(tall, drawn + 0.1)
            self._peek = 16 * page.scale * (rows == 1 and not drawn and self.settings.up == 1)
            foot = rows * (max(tall, 1.7 * page.em) + 2.4 * page.em + 4) + self._peek + 1.6 * gap
        task = f"pairs{'_letters' * self.lettered}{'_fibs' * bool(self.fibs)}"
        words = self.task(task, count=self.fibs)
        page.need(not self.lettered or foot < 0.6 * page.area.height)
        self.head = Head(
            page, self.pupils, words, self.example(), min(foot, 0.6 * page.area.height)
        )
        self.area = sheet_tangles.tangle_area(self.head.body, longest=2.4)
        return sheet_tangles.widest_disc(self.area, 2 * lines, track=True)

    def example(self) -> list[Node]:
        """Draw the worked example: a question traced to its answer, or a fib corrected."""
        look, example = self.look, self.bank.example
        asked, right, wrong = example.prompt, example.answer, example.wrong[0]
        if self.lettered and not self.fibs:  # with a number and a letter that are not on the sheet
            marks = "0", "", "", "Z"
            return [examples.cross(look, marks, 9, 33), *examples.written(look, "0", "Z", 52)]
        nodes = [examples.cross(look, (asked, "", "", wrong if self.fibs else right), 9, 33)]
        if self.fibs:
            strokes = (outlines.polyline(33 + 19.5j - d, 33 + 19.5j + d) for d in (5 + 5j, 5 - 5j))
            return [*nodes, *(look.outlined(s, None, 0.5) for s in strokes),
                    *examples.written(look, asked, right, 52)]  # fmt: skip
        return [*nodes, *examples.written(look, asked, right, 52)]

    def deal(self, pupil: Pupil, rng: Random, before: Deal | None) -> Deal:
        neighbours = (
            [right for _, right in before.questions.pairs] if before and before.questions else []
        )
        chosen, id = self.questions_for(pupil, self.lines, rng, neighbours), pupil.piece_id(0)
        asked = tuple(question.prompt for question in chosen)
        pairs = tuple(zip(asked, self._with_fibs(chosen, rng), strict=True))
        bank = replace(self.bank.recorded(chosen), fibs=self.fibs)
        return Deal((Row((id,), asked),), {id: pairs}, questions=bank)

    def _with_fibs(self, chosen: list[Question[str]], rng: Random) -> list[str]:
        """Return what each line leads to, with some wrong answers. No text is on two discs."""
        for attempt in range(TRIES):
            fibs, shown = rng.sample(chosen, self.fibs), {q: q.answer for q in chosen}
            # Only a short list makes a fib of the answer that another fib has replaced.
            true = [q for q in chosen if q not in fibs or attempt < 3]
            taken = {
                plain(text) for text in (*(q.prompt for q in chosen), *(q.answer for q in true))
            }
            for question in fibs:
                free = (
                    text
                    for text in self.bank.wrong(question, chosen, rng)
                    if plain(text) not in taken
                )
                shown[question] = next(free, "")
                taken.add(plain(shown[question]))
            if all(shown.values()) and not self.rude.spelled_by([*shown.values()]):
                return list(shown.values())
        cause = "The list has too few different answers to make fibs from."
        raise InputError(cause, "fibs", Fix("Add some pairs, or ask for fewer {lines}."))

    def placed(self, deal: Deal, card: Card) -> Card:
        return sheet_tangles.in_order(card, deal.pairs[card.id], 0)

    def reason_to_regrow(self, deal: Deal, card: Card) -> str:
        labels = self._labels(card)
        written = [labels[card.partners[asked]] for asked in deal.rows[0].starts]
        return RUDE if self.rude.spelled_by(written) else super().reason_to_regrow(deal, card)

    def _labels(self, card: Card) -> dict[str, str]:
        """Return what each disc says: its text, or a number if it asks and a
        letter if it answers.
        """
        names = [disc.name for disc in card.discs]
        marks = (*(str(n + 1) for n in range(self.lines)), *ascii_uppercase[: self.lines])
        if self.bank.least_size:
            return dict(zip(names, (*marks[self.lines :], *names[self.lines :]), strict=True))
        return dict(zip(names, marks if self.lettered else names, strict=True))

    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        (card,), drawn = cards.values(), SheetPage(first, [self.head.draw(pupil)])
        labels = self._labels(card)
        drawn.nodes.append(
            sheet_tangles.track(self.page, card, pupil, self.area, [*labels.values()])
        )
        drawn.record_tangle(card, self.area, pupil, labels=tuple(labels.values()))
        if self.lettered:
            self._list(drawn, labels)
        else:
            self._signs(drawn, deal.rows[0].starts, pupil.number)
        return [drawn]

    def _signs(self, drawn: SheetPage, asked: tuple[str, ...], number: int) -> None:
        """Add each question again, on a sign that a character holds up."""
        page, look, gap = self.page, self.look, self.page.gap
        room = self.head.foot.inset(gap, 0).above(1.6 * gap, 0)[0]
        room = room.above(room.height - self._peek, 0)[1]
        cells = room.grid(self._columns, ceil(self.lines / self._columns), gap / 2)
        for index, (question, sign) in enumerate(zip(asked, cells, strict=False)):
            if peek := self._peek:
                behind = around(sign.middle[0], sign.y - 0.22 * peek, sign.width, 1.55 * peek)
                drawn.nodes.append(
                    scenery.standing(look, scenery.figure(look, number + index), behind)
                )
                post = outlines.box(sign.middle[0] - 1.3, sign.y + sign.height, 2.6, 1.1 * gap)
                drawn.nodes.append(look.outlined(post, "caramel"))
            drawn.nodes += [
                page.panel(sign),
                answer_places.writing(page, sign.inset(1, 2), question),
            ]
            drawn.questions.append(sign)
            if self.bank.least_size:
                letter, radius = ascii_uppercase[index], 0.8 * page.em
                drawn.nodes.append(
                    word_or_picture.on_disc(
                        look, letter, sign.x + radius, sign.y - 0.3, radius, "cream"
                    )
                )
                with_letter = Area(sign.x, sign.y - 2, sign.width, sign.height)
                drawn.listings.append(CodeBox(drawn.number, letter, question, with_letter.box))

    def _list(self, drawn: SheetPage, labels: dict[str, str]) -> None:
        """Add a list of numbered questions and lettered answers, for text too long for a disc."""
        page, look, em = self.page, self.look, self.page.em
        area = self.head.foot.inset(page.gap, 0).above(page.gap, 0)[0]
        top, cells = complex(area.middle[0], area.y), area.grid(2, self.lines, 0)
        divider = look.outlined(outlines.polyline(top, top + area.height * 1j), None)
        drawn.nodes += [page.panel(area), divider]
        rows = zip([*cells[::2], *cells[1::2]], labels.items(), strict=True)
        for index, (cell, (name, label)) in enumerate(rows):
            words, blank = cell.above(1.9 * em * bool(self.fibs), 0)
            x, y, asks = words.x + 1.2 * em, words.middle[1], index < self.lines
            drawn.nodes.append(look.pen(em, "display", "centre").line(label, x, y + 0.35 * em))
            text = Area(x + em, words.y + 0.2 * em, words.width - 5.2 * em, words.height - 0.4 * em)
            drawn.nodes.append(word_or_picture.in_box(look, name, text, em, "left"))
            drawn.listings.append(CodeBox(drawn.number, label, name, cell.box))
            if asks and self.fibs:
                drawn.nodes.append(page.rule(text.x, blank.y + 1.5 * em, cell.width - 3.2 * em))
            elif asks:
                box = around(cell.x + cell.width - 1.6 * em, y, 2 * em, 1.7 * em)
                drawn.nodes.append(look.outlined(outlines.box(*box, 1)))

    def key_answers(self, deal: Deal, cards: Cards) -> list[list[KeyAnswer]]:
        assert deal.questions
        ((id, card),), answers = cards.items(), []
        labels = self._labels(card)
        for dash, (asked, right) in enumerate(deal.questions.pairs):
            route, fib = (asked, card.partners[asked]), card.partners[asked] != right
            words = [f"{labels[name]}) {name}" if labels[name] != name else name for name in route]
            words[0] = labels[asked] if self.is_our_drawing(asked) else words[0]
            if fib:
                words[1:] = f"({words[1].strip()})", right
            brief = labels[asked] if self.brief_enough(labels[asked]) else f"#{dash + 1}"
            written = labels[route[1]] if self.lettered and not self.fibs else right
            answers.append(KeyAnswer((id,), (route,), tuple(words), dash, brief, written, fib=fib))
        return [answers]

    def key_marks(self, card: Card, deal: Deal) -> dict[str, str]:
        return self._labels(card)

    def key_preface(self, area: Area, has_grid: bool) -> tuple[list[Node], float]:
        if not self.fibs:
            return [], 0
        pen, text = (
            self.look.pen(3.3),
            self.look.say("handouts.fibs_key" if has_grid else "book.fibs_key"),
        )
        return [pen.paragraph(text, area.x, area.y, area.width)], pen.height(text, area.width) + 2.5


plan = class_set_of(PairsSheet)
