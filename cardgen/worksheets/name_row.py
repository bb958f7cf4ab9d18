"""The top line of a worksheet."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.draw.scene import Group
from cardgen.draw.text import LEADING
from cardgen.worksheets.area import Area
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.pupils import Pupil


class NameRow:
    """The top line of a sheet: the name, the date and the code."""

    def __init__(self, page: Layout, pupils: Sequence[Pupil]) -> None:
        self.page = page
        (x, y, width, height), em, say = page.area, page.em, page.look.say
        pen = page.pen()
        self._code = max(pen.width(self._tag(pupil)) for pupil in pupils) + 1.4 * em
        self._date = pen.width(say("handouts.date")) + (4.5 if page.large else 6.5) * em
        self._indent = pen.width(say("handouts.name")) + 0.5 * em
        beside = width - self._code - self._date - 2 * em - self._indent
        names = {pupil.name for pupil in pupils}
        small = replace(pen, size=page.least)
        self._own_row = beside < 11 * em or any(small.width(name) > beside for name in names)
        self._room = width - self._indent if self._own_row else beside
        self._name = max(1.7 * em, *(small.height(name, self._room) for name in names))
        top = y + self._name + 2 * em * self._own_row + 0.7 * page.gap
        self.below = Area(x, top, width, y + height - top)

    def _tag(self, pupil: Pupil) -> str:
        """Return the sheet's code, after its week if there are several."""
        week = self.page.look.say("handouts.week", number=pupil.week)
        if pupil.week:
            return f"{week} · {pupil.code}"
        is_tight = self.page.large or self.page.scale < 0.8
        return pupil.code if is_tight else self.page.look.say("handouts.code", code=pupil.code)

    def draw(self, pupil: Pupil) -> Group:
        """Draw the pupil's name or a line for it, a line for the date, and the sheet's code."""
        page, em, say = self.page, self.page.em, self.page.look.say
        (x, y, width, _), pen = page.area, page.pen()
        line = y + self._name
        low = line + 2 * em * self._own_row
        wide = max(pen.width(pupil.name), 1)
        name = replace(pen, size=max(page.least, em * min(1.25, 0.99 * self._room / wide)))
        name = name if name.width(pupil.name) <= self._room else replace(pen, size=page.least)
        top = line - name.height(pupil.name, self._room) - 0.25 * em + (LEADING - 1.1) * name.size
        pill = Area(x + width - self._code, low - 1.6 * em, self._code, 1.6 * em)
        date = x if self._own_row else pill.x - em - self._date
        after = pen.width(say("handouts.date")) + 0.5 * em
        return Group(
            [
                pen.line(say("handouts.name"), x, line - 0.35 * em),
                name.paragraph(pupil.name, x + self._indent, top, self._room),
                page.rule(x + self._indent, line, self._room),
                pen.line(say("handouts.date"), date, low - 0.35 * em),
                page.rule(date + after, low, self._date - after),
                page.panel(pill),
                page.pen("centre").line(self._tag(pupil), pill.middle[0], low - 0.45 * em),
            ]
        )
