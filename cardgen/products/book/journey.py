"""The two pages that frame a book's story: the map of its journey, and the party at its end."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil, sqrt

from cardgen.draw import outlines
from cardgen.draw.scene import Group, Node, decor
from cardgen.model.theme import Picture
from cardgen.products.book.pages import characters, headline, rope, strip
from cardgen.worksheets import scenery, word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.head import task_panel
from cardgen.worksheets.kind import DealtSheet
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.scenes import Chapter, Scene
from cardgen.worksheets.story_head import balloon

BOXES_ACROSS = 10  # at most, on the party's page


def _chapters(book: Sequence[DealtSheet]) -> list[Chapter]:
    """Return each page's part in the story."""
    return [sheet.pupil.chapter for sheet in book if sheet.pupil.chapter]


def _stops(road: Area, count: int) -> tuple[list[complex], float]:
    """Return places that wind to and fro down an area, and the room that each has."""
    columns = max(2, round(sqrt(count * road.width / road.height)))
    cells = road.grid(columns, ceil(count / columns), 0)
    rows = (cells[n : n + columns] for n in range(0, len(cells), columns))
    order = [cell for n, row in enumerate(rows) for cell in row[:: -1 if n % 2 else 1]]
    return [complex(*cell.middle) for cell in order[:count]], min(*cells[0][2:], 0.3 * road.width)


def _finds_of(book: Sequence[DealtSheet]) -> list[Picture]:
    """Return a thing of each puzzle's scene. If it can be, it is on that page and is new."""
    chosen: list[Picture] = []
    for sheet in book:
        finds, shown = (
            sheet.pupil.scene.finds(sheet.kind.look.say),
            sheet.deal.pictures or sheet.kind.names,
        )
        chosen.append(min(finds, key=lambda find: (chosen.count(find), find.name not in shown)))
    return chosen


def journey_map(page: Layout, book: Sequence[DealtSheet]) -> Group:
    """Draw the map: a path with a stop to colour for each puzzle, from home to the party."""
    look, area, is_ours = page.look, page.area, bool(book[0].pupil.scene.name)
    has_letters = any(chapter.letter for chapter in _chapters(book))
    steps = (
        look.say("book.invited" if is_ours else "book.invited_plain"),
        look.say("book.letters_how" if has_letters else "book.balloons_how"),
        look.say("book.chart_how"),
    )
    top = area.below(0.115 * area.height)
    panel, tall = task_panel(page, [" ".join(steps)], (), top, in_book=True)
    road = top.below(tall).inset(0.05 * area.width, 0)
    places, side = _stops(road, len(book) + 2)
    places = [at + 0.24j * side for at in places]
    points = [places[0]]
    for start, end in pairwise(places):
        out, along = (
            0.85 * side * (1 if start.real > road.middle[0] else -1),
            (end - start).real / 2,
        )
        pulls = (start + along + 0.25j * side, end - along + 0.25j * side)
        points += [*(pulls if abs(along) > 0.01 else (start + out, end + out)), end]
    nodes = [headline(page, look.say("book.chart"), strip(area, 0, 0.105)), *panel]
    nodes.append(rope(outlines.curve(*points), 0.14 * side + 1, look, "biscuit"))
    digits = look.pen(0.2 * side, "display", "centre")
    finds = _finds_of(book) if is_ours and not page.plain else []
    for number, at in enumerate(places[1:-1], 1):
        for find in finds[number - 1 : number]:
            nodes.append(decor(look.art(find, at.real, at.imag - 0.42 * side, 0.52 * side)))
        nodes.append(look.outlined(outlines.circle(at.real, at.imag, 0.17 * side), "white", 0.6))
        nodes.append(digits.line(str(number), at.real, at.imag + 0.07 * side))
    home = look.picture("story/home") if is_ours else scenery.figure(look, 0)
    goal = look.picture("story/castle" if is_ours else "icons/trophy")
    for art, at in ((home, places[0]), (goal, places[-1])):
        nodes.append(decor(look.art(art, at.real, at.imag - 0.24 * side, 0.92 * side)))
    return Group(nodes)


def _rows(chapters: Sequence[Chapter]) -> list[list[int]]:
    """Return the puzzles' numbers in rows: balloons first, and then words, with 0 for a space."""
    rows: list[list[int]] = []
    for word, own in groupby(enumerate(chapters, 1), lambda each: each[1].word):
        numbers = [number for number, _ in own]
        across = len(word) or ceil(len(numbers) / ceil(len(numbers) / (BOXES_ACROSS - 2)))
        for part in (numbers[n : n + across] for n in range(0, len(numbers), across)):
            follows_word = word and rows and chapters[rows[-1][0] - 1].word
            if follows_word and len(rows[-1]) + len(part) < BOXES_ACROSS:
                rows[-1] += [0, *part]
            else:
                rows.append(part)
    return rows


def party(page: Layout, book: Sequence[DealtSheet]) -> Group:
    """Draw the party, with a numbered box for each letter and a balloon for each other puzzle."""
    look, area, chapters = page.look, page.area, _chapters(book)
    scene = Scene("party" * bool(book[0].pupil.scene.name))
    task = "book.party_letters" if any(c.letter for c in chapters) else "book.party_balloons"
    panel, tall = task_panel(page, [look.say(task)], (), area.below(0.135 * area.height), True)
    nodes: list[Node] = [
        scenery.corners(page, scene, area, scenery.TOP * area.width),
        headline(page, look.say("book.party"), strip(area, 0, 0.125, scenery.CORNER)),
        *panel,
    ]
    room, rows = strip(area, 0.135, 0.49, 0).below(tall), _rows(chapters)
    for numbers, row in zip(rows, room.grid(1, len(rows), 0), strict=True):
        side = min(row.width / max(map(len, rows)), 0.7 * row.height, 0.12 * area.width)
        cells = around(*row.middle, side * len(numbers), side).grid(len(numbers), 1, 0)
        for number, cell in (each for each in zip(numbers, cells, strict=True) if each[0]):
            x, y = cell.middle[0], cell.middle[1] - 0.16 * side
            if chapters[number - 1].letter:
                box = around(x, y, 0.92 * side, 0.92 * side)
                nodes.append(look.outlined(outlines.box(*box, 0.1 * side), "white", 0.6))
                under = around(x, y + 0.66 * side, side, 0.34 * side)
                nodes.append(word_or_picture.in_box(look, str(number), under, 0.3 * side))
            else:
                nodes.append(balloon(look, complex(x, y - 0.1 * side), 0.38 * side))
    left, middle, right = strip(area, 0.5, 0.825, 0).grid(3, 1, 0)
    prize = "story/party/cake" if scene.name else "icons/trophy"
    nodes.append(scenery.standing(look, prize, middle.inset(-0.04 * area.width, 0)))
    for first, side_of_cake in ((0, left), (2, right)):
        for n, place in enumerate(side_of_cake.inset(0.04 * area.width, 0).grid(1, 2, 1)):
            nodes += characters(page, place, 1, first + 1 - n)
    foot = area.above(scenery.GROUND * area.width, 0)[1]
    return Group([*nodes, scenery.ground(page, scene, foot)])
