from cardgen.model.record import Entry, Place
from cardgen.worksheets import examples
from cardgen.worksheets.area import around
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.kind import SheetKind
from cardgen.worksheets.sheet import Deal, KeyAnswer, SheetPage, differ_everywhere

ROWS, COLUMNS = 4, 5


def rows_of(deal):
    return [deal.pictures[n * COLUMNS : (n + 1) * COLUMNS] for n in range(ROWS)]


def odd_ones(deal):
    return [min(row, key=row.count) for row in rows_of(deal)]


class OddSheet(SheetKind):
    name = "odd"
    has_tangles = False

    def arrange(self):
        star, heart, *_ = examples.stand_ins(self.look)
        places = zip((star, heart, star), (12, 32, 52), strict=True)
        example = [examples.thing(self.look, shape, x, 13) for shape, x in places]
        example.append(examples.ring(self.look, 32, 13, 7))
        self.set_head("Circle the odd one out in each row.", example)

    def deal(self, pupil, rng, before):
        while True:
            pictures = []
            for _ in range(ROWS):
                usual, odd = rng.sample(self.names, 2)
                pictures += rng.sample([odd, usual], COLUMNS, counts=[1, COLUMNS - 1])
            deal = Deal(rows=(), pictures=tuple(pictures))
            if not before or differ_everywhere(odd_ones(deal), odd_ones(before)):
                return deal

    def draw(self, pupil, deal, cards, first):
        boxes = self.head.body.grid(1, ROWS, self.page.gap)
        page = SheetPage(first, [self.head.draw(pupil)], questions=boxes)
        for box, row in zip(boxes, rows_of(deal), strict=True):
            page.nodes.append(self.page.panel(box))
            for cell, name in zip(box.grid(COLUMNS, 1, 0), row, strict=True):
                side = round(0.8 * min(cell.width, cell.height), 1)
                page.nodes.append(self.look.disc(name, *cell.middle, side / 2))
                x, y, *size = around(*cell.middle, side, side).box
                id, place = pupil.piece_id(len(page.entries)), Place(first, x, y, 0)
                # The proof will look for the picture called `design` in this box.
                page.entries.append(
                    Entry(id, "picture", size, place, None, design=name, pupil=pupil.unique_name)
                )
        return [page]

    def key_answers(self, deal, cards):
        numbered = ((str(number), odd) for number, odd in enumerate(odd_ones(deal), 1))
        column = [
            KeyAnswer(
                cards=(),  # no tangle leads to it
                routes=((row, odd),),
                words=(row, self.look.name(odd) or odd),
                lead="",  # no dashes or caption stand before the words
                asked=row,
                right=odd,
            )
            for row, odd in numbered
        ]
        return [column]


plan = class_set_of(OddSheet)
