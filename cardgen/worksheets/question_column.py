"""The questions down the left of a track, each beside the start of its line."""

import re
from collections.abc import Collection

from cardgen.draw import outlines
from cardgen.draw.scene import Node, Shape, decor
from cardgen.pieces.parts import arrow
from cardgen.worksheets import word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.question_sheet import QuestionSheetKind

SHORT_QUESTION, SHORT_ANSWER = 12, 6  # letters. A short answer is written in its line's ring.
TO_WRITE_ON = 0.36  # of a card's height, below its question
_SUM = re.compile(r"\d+( ?[-−+×÷·:x*] ?\d+)+")


def is_bare_sum(question: str) -> bool:
    """Whether it is a sum that still needs its equals sign. A time, such as 3:30, is none."""
    return bool(_SUM.fullmatch(question)) and not re.fullmatch(r"\d+:\d+", question)


class QuestionColumn:
    """`width` is the room that the questions take. Those in `shrunk` are set in smaller type."""

    def __init__(
        self, kind: QuestionSheetKind, answers: Collection[str], body: Area, lines: int
    ) -> None:
        self._page, self._x, page, look = kind.page, body.x, kind.page, kind.look
        asked, drawn = {q.prompt for q in kind.bank.questions}, kind.bank.least_size
        texts = sorted(text for text in asked if not word_or_picture.is_drawn(text, look))
        are_words = any(re.search(r"[^\W\d]{4}", answer) for answer in answers)
        self.is_in_rings = bool(drawn) or (max(map(len, answers)) <= SHORT_ANSWER and not are_words)
        self._is_long = any(len(text) > SHORT_QUESTION for text in texts)
        self._size = page.em * (1 if page.large or self._is_long else 1.6)
        pitch, scale = (body.height - 9.5) / lines, max(page.scale, page.large)
        page.need(pitch > drawn + 0.6)
        self._tall = max(min(pitch - 3, 30 * scale), drawn + 0.1)
        self._has_frames = pitch - self._tall > 2.9
        self._sign = 1.5 * page.em * self.is_in_rings  # the room for "=", or an arrow
        pen, least = look.pen(self._size, "reader"), kind.width_of(asked) + 4
        if self._is_long or not self.is_in_rings:
            self.width = max((0.38 if self._is_long else 0.3) * body.width, least + self._sign)
        else:
            widest = max(self._tall * (len(texts) < len(asked)), *map(pen.width, texts), 0)
            self.width = max(min(widest, 0.3 * body.width), least, drawn) + 3.2 + self._sign
        room = (1 if self.is_in_rings else 1 - TO_WRITE_ON) * (self._tall - 3)
        if self._is_long and kind.height_of(asked, self.width - self._sign - 3) > room:
            self.width = max(self.width, 0.46 * body.width)
        long = (text for text in texts if len(text) > SHORT_QUESTION)
        self.shrunk = [t for t in long if kind.height_of({t}, self.width - self._sign - 3) > room]

    def draw(self, question: str, ring: Area) -> tuple[list[Node], Area, Area]:
        """Draw a question beside a ring. Also return its box, and where its answer is written."""
        page, look, y = self._page, self._page.look, ring.middle[1]
        card = Area(self._x, y - self._tall / 2, self.width - self._sign, self._tall)
        if not self.is_in_rings:
            words, blank = card.inset(1.5).above(TO_WRITE_ON * (card.height - 3), 0)
            rule = page.rule(blank.x + 1, blank.y + blank.height - 0.5, blank.width - 2)
            dot = Shape(outlines.circle(*ring.middle, 0.2 * ring.width), look.dark)
            asked = word_or_picture.in_box(look, question, words, self._size)
            return [page.panel(card), asked, rule, dot], card, blank
        is_drawn = word_or_picture.is_drawn(question, look)
        words = card.inset(1.5, 0 if is_drawn else 1.5)
        if not (is_drawn or self._is_long):  # a short one stands close to its sign
            wide = min(words.width, look.pen(self._size, "reader").width(question) + 0.1)
            words = words.beside(wide, 0)[1]
        # Without a frame, loose things to count would run into the next question's.
        is_loose = question in look.pictures and not look.pictures[question].is_round
        is_framed = self._is_long or (is_loose and self._has_frames)
        nodes: list[Node] = [page.panel(card.inset(0, -1.1 * is_loose))] * is_framed
        nodes.append(word_or_picture.in_box(look, question, words, self._size))
        sign = around(card.x + card.width + self._sign / 2, y, 0.62 * self._sign, 0.3 * self._sign)
        if is_bare_sum(question):
            pen = look.pen(self._size, "reader", "centre")
            nodes.append(decor(pen.line("=", sign.middle[0], y + 0.35 * self._size)))
        elif not question.rstrip().endswith("="):
            tail = complex(sign.x, y)
            nodes.append(arrow(tail, tail + 0.8 * self._sign, 0.3 * self._sign, look, "lemon"))
        return nodes, card, ring
