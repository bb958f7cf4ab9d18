"""`pairs`: trace from question to answer, and find the lines that tell fibs."""

from random import Random
from string import ascii_uppercase

from msgspec.structs import replace

from cardgen.document import Cards
from cardgen.draw import outlines
from cardgen.draw.scene import Node, decor
from cardgen.errors import Fix, InputError
from cardgen.model.card import Card
from cardgen.model.worksheet import CodeBox
from cardgen.products.pairs import PairsSettings
from cardgen.questions.question import Question
from cardgen.questions.source import plain
from cardgen.worksheets import examples, sheet_tangles, word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.head import BARE
from cardgen.worksheets.kind import RUDE
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.question_column import QuestionColumn, is_bare_sum
from cardgen.worksheets.question_sheet import QuestionSheetKind
from cardgen.worksheets.scenes import FINDS, has_finds
from cardgen.worksheets.sheet import Blank, Deal, KeyAnswer, Row, SheetPage

TRIES, USUAL_FIBS = 200, 2
FIND = 18.0  # the width of a thing beside a question, on A4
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
        usual = settings.most_lines or (4 if self.is_short else 5 if bank.least_size else 6)
        if settings.fibs is None and bank.has_our_answers:  # or the lines would do all the work
            self.fibs = 1 if min(asked or usual, bank.most) < 4 else USUAL_FIBS
        # A lone fib needs an answer that is on no other line.
        spare = self.fibs == 1 and bank.most > 2 and not all(q.wrong for q in bank.questions)
        most = max(self.fibs, min(asked or usual, bank.most - (spare and not settings.lines)))
        is_fixed = asked or settings.up == 2
        least = most if is_fixed else max(self.fibs, min(most, 3 if usual == 4 else 4))
        self._asked = {question.prompt for question in bank.questions}
        self._rights = {question.answer for question in bank.questions}
        wrong = {text for q in bank.questions for text in q.wrong} if self.fibs else set()
        radius = word_or_picture.radius_for(self._rights | wrong, page)
        self.lettered = False
        for self.lines in range(most, least - 1, -1):
            if radius <= (widest := self._lay_out_in_rows()):
                break
        else:
            radius = word_or_picture.radius_for(self._rights | wrong, page, SMALL_PICTURE)
            page.need(radius <= widest or not bank.least_size)
            if radius > widest:
                self.lettered, radius = True, 0
                widest = self._lay_out_with_list()
        radius = max(radius, min(widest, (7.5 if self.lettered else 10) * page.scale))
        self.frames = sheet_tangles.frames_for(
            page, self.area, 2 * self.lines, radius, self.levels, self.bolder, track=True
        )
        self.key_figure = max(33, 6.6 * self.lines)

    def _lay_out_in_rows(self) -> float:
        """Put each question beside its line. Return the widest disc that there is room for."""
        task = self.instruction(f"pairs{'_fibs' * bool(self.fibs)}", self.fibs)
        body = self.set_head(task, self.example(), BARE if self.lines > 6 else None)
        self._find_room = self._room_for_finds()
        body = body.beside(body.width - 1.15 * self.tag_room - self._find_room, 0)[1]  # and a star
        self._column = QuestionColumn(self, self._rights, body, self.lines)
        between = body.beside(body.width - self._column.width + 2, 0)[1]
        self.area = sheet_tangles.tangle_area(between.beside(0.8 * self.tag_room, 0)[0], longest=4)
        fits = not self._column.shrunk
        return fits * sheet_tangles.widest_disc(self.area, 2 * self.lines, track=True)

    def _room_for_finds(self) -> float:
        """Return the width in which a book shows its scene's things, beside short sums."""
        is_scenic = self.chapter and has_finds(self.settings) and not self.page.plain
        has_room = not self.page.large and all(is_bare_sum(asked) for asked in self._asked)
        return FIND * self.page.scale if is_scenic and has_room else 0

    def _lay_out_with_list(self) -> float:
        """Put a list of the questions and answers at the foot. Return the widest disc that fits."""
        page = self.page
        room = page.area.width / 2 - page.gap - 5.6 * page.em
        row = self.height_of(self._asked | self._rights, room) + 0.4 * page.em
        foot = self.lines * (max(row, 2.3 * page.em) + 1.9 * page.em * bool(self.fibs)) + page.gap
        page.need(foot < 0.6 * page.area.height)
        task = self.instruction(f"pairs_letters{'_fibs' * bool(self.fibs)}", self.fibs)
        body = self.set_head(task, self.example(), foot).inset(self.tag_room, 0)
        self.area = sheet_tangles.tangle_area(body, longest=2.4)
        return sheet_tangles.widest_disc(self.area, 2 * self.lines, track=True)

    def example(self) -> list[Node]:
        """Draw the worked example: a question answered and checked, or a fib crossed out."""
        look, example = self.look, self.bank.example
        if self.lettered and not self.fibs:  # with a number and a letter that are not on the sheet
            marks = "0", "", "", "Z"
            return [examples.cross(look, marks, 9, 33), *examples.written(look, "0", "Z", 52)]
        end = example.wrong[0] if self.fibs else example.answer
        nodes = examples.answered(look, example.prompt, example.answer, end)
        return [*nodes, *([examples.struck_out(look, examples.END, 6.4)] if self.fibs else [])]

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
        """Return what each disc says. With a list, questions have numbers and answers letters."""
        names, lines = [disc.name for disc in card.discs], self.lines
        marks = (*(str(n + 1) for n in range(lines)), *ascii_uppercase[:lines])
        return dict(
            zip(names, marks if self.lettered else [""] * lines + names[lines:], strict=True)
        )

    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        assert deal.questions
        (card,), drawn = cards.values(), SheetPage(first, [self.head.draw(pupil)])
        labels, area = self._labels(card), self.area
        drawn.nodes.append(sheet_tangles.track(self.page, card, pupil, area, [*labels.values()]))
        drawn.record_tangle(card, area, pupil, labels=tuple(labels.values()))
        rings = {disc.name: sheet_tangles.ring_of(disc, area) for disc in card.discs}
        right_edge = area.x + area.width + 0.3 * self.tag_room
        tags = {d.name: complex(right_edge, area.y + d.y) for d in card.discs[self.lines :]}
        in_list = self._list(drawn, labels) if self.lettered else {}
        for row, (asked, right) in enumerate(deal.questions.pairs):
            ring, end = rings[asked], rings[card.partners[asked]]
            if self.lettered:
                blank, star = in_list[asked], complex(area.x - 0.4 * self.tag_room, ring.middle[1])
            else:
                nodes, box, blank = self._column.draw(asked, ring)
                drawn.nodes += nodes
                drawn.questions.append(box)
                x, y = box.x - self._find_room, ring.middle[1]
                star = complex(x - 0.62 * self.tag_room, y)
                if side := self._find_room:
                    find = pupil.scene.finds(self.look.say)[row % FINDS]
                    drawn.nodes.append(decor(self.look.art(find, x + side / 2, y, side)))
            drawn.blanks.append(Blank(blank, star, tags))
            if card.partners[asked] != right:
                cross = examples.crossed_out(self.look, complex(*end.middle), 0.5 * end.width, 2)
                drawn.corrections.append(cross)
        return [drawn]

    def _list(self, drawn: SheetPage, labels: dict[str, str]) -> dict[str, Area]:
        """Add a list of numbered questions and lettered answers, for text too long for a disc.

        Return where each question's answer is written.
        """
        page, look, em = self.page, self.look, self.page.em
        area = self.head.foot.inset(page.gap, 0).above(page.gap, 0)[0]
        top, cells = complex(area.middle[0], area.y), area.grid(2, self.lines, 0)
        divider = look.outlined(outlines.polyline(top, top + area.height * 1j), None)
        drawn.nodes += [page.panel(area), divider]
        blanks = {}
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
                blanks[name] = blank
            elif asks:
                blanks[name] = around(cell.x + cell.width - 1.6 * em, y, 2 * em, 1.7 * em)
                drawn.nodes.append(look.outlined(outlines.box(*blanks[name], 1)))
        return blanks

    def key_answers(self, deal: Deal, cards: Cards) -> list[list[KeyAnswer]]:
        assert deal.questions
        ((id, card),), answers = cards.items(), []
        labels = self._labels(card)
        for dash, (asked, right) in enumerate(deal.questions.pairs):
            route, fib = (asked, card.partners[asked]), card.partners[asked] != right
            words = [f"{labels[name]}) {name}" if self.lettered else name for name in route]
            brief = labels[asked] or (asked if self.brief_enough(asked) else f"#{dash + 1}")
            words[0] = brief if self.is_our_drawing(asked) else words[0]
            if fib:
                words[1:] = f"({words[1].strip()})", right
            written = labels[route[1]] if self.lettered and not self.fibs else right
            answers.append(KeyAnswer((id,), (route,), tuple(words), dash, brief, written, fib=fib))
        return [answers]

    def disc_labels_in_key(self, card: Card, deal: Deal) -> dict[str, str]:
        numbers = {asked: str(n) for n, asked in enumerate(deal.rows[0].starts, 1)}
        return {
            name: label or (name if self.brief_enough(name) else numbers[name])
            for name, label in self._labels(card).items()
        }

    def key_preface(self, area: Area) -> tuple[list[Node], float]:
        if not self.fibs:
            return [], 0
        pen, text = self.look.pen(3.3), self.look.say("handouts.fibs_key")
        return [pen.paragraph(text, area.x, area.y, area.width)], pen.height(text, area.width) + 2.5


plan = class_set_of(PairsSheet)
