"""Ink that is hard to follow, drawn alone on a page."""

from dataclasses import replace

import msgspec
import numpy as np
import pytest
from PIL import ImageDraw
from support import ROOT

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import BLACK, Group, Shape, put
from cardgen.model.card import Card, Disc, Line, Strand
from cardgen.model.record import Place
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.proof.lines import follower
from cardgen.proof.lines.scan import Scan
from cardgen.proof.lines.tangles import prove_tangle
from cardgen.proof.raster import FINE, Raster, frame, open_pdf
from cardgen.record.files import load
from cardgen.tangles.fronts import front
from cardgen.tangles.levels.files import named
from cardgen.tangles.ropes import ropes
from cardgen.tangles.styles import black_rope


def case_called(name):
    file = ROOT / "tests" / "cases" / "lines" / f"{name}.json"
    return msgspec.json.decode(file.read_bytes(), type=Card)


def ink_faults(card, printed, style, shift=0):
    """`printed` is the card that is drawn."""
    drawn, size = put(ropes(printed, black_rope(style)), shift, shift), np.add(card.size, 1)
    with open_pdf(write_pdf([PdfPage(tuple(size), drawn)])) as pdf:
        raster = replace(Raster.of(pdf[0], FINE), page=None)  # so it is read only once
    problems = prove_tangle(raster, Place(1, shift, shift, 0), card, named("expert"))
    return [problem.cause for problem in problems if problem.proof == "ink"]


@pytest.mark.parametrize("style", ["hollow", "solid", "dotted", "dashed"])
@pytest.mark.parametrize("case", ["hard-bends", "two-underpasses"])
def test_a_card_that_once_misled_the_follower(case, style):
    card = case_called(case)
    for shift in 0, 0.05, 0.1:  # parts of a pixel
        assert ink_faults(card, card, style, shift) == []


def test_a_decoy_that_is_a_closed_loop():
    discs = Disc("a", 10, 60, 5), Disc("b", 60, 60, 5)
    line = Line(("a", "b"), ((15, 60), (25, 60), (45, 60), (55, 60)))
    quarter = np.array([1 + 0.5523j, 0.5523 + 1j, 1j])
    ring = 35 + 30j + 15 * np.concatenate([[1], *(quarter * 1j**n for n in range(4))])
    strands = Strand(line.ends, line.curve), Strand((), tuple((p.real, p.imag) for p in ring))
    plain = Card("x", "expert", (70, 80), 2, discs, (line,), (), 0)
    card = msgspec.structs.replace(plain, strands=strands)
    assert ink_faults(card, card, "hollow") == []
    assert "the printed loop strays from the recorded one" in ink_faults(card, plain, "hollow")
    assert "belongs to no line" in ink_faults(plain, card, "hollow")[0]


@pytest.fixture(scope="module")
def titled(small_game):
    """A dessert lies just over the title, and its own line ends in a stub."""
    card = case_called("title-by-a-dessert")
    look = Look(load(small_game.json).theme, "colour")
    return card, front(card, named("difficult"), look, 7).whole(card.size, 1)


def test_the_title_is_not_taken_for_a_line(titled):
    card, drawn = titled
    place = Place(1, 9.75, 192.95, 0)  # where the pixels once fell badly
    with open_pdf(write_pdf([PdfPage((210, 297), put(drawn, place.x, place.y))])) as pdf:
        once = replace(Raster.of(pdf[0], FINE), page=None)
    assert [*prove_tangle(once, place, card, named("difficult"))] == []


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_closer_scan_shows_the_same_card(titled, turn):
    (card, drawn), place = titled, Place(1, 3, 4, turn)
    corner, _ = frame(place, card.size)
    page = PdfPage((100, 100), put(drawn, corner.real, corner.imag, turn=turn))
    with open_pdf(write_pdf([page])) as pdf:
        scan = Scan.closer(Raster.of(pdf[0], FINE), place, card.size, card.discs)
    reached = follower.read(scan, follower.Briefing.of(card)).reachable()
    assert reached == {name: [partner] for name, partner in card.partners.items()}


@pytest.mark.parametrize(("misreadings", "passes"), [(1, True), (2, False)])
def test_a_card_is_read_twice_at_most(titled, monkeypatch, misreadings, passes):
    (card, drawn), real, lost = titled, follower.read, iter([1] * misreadings)

    def careless(*given):
        graph = real(*given)
        return graph._replace(ropes=graph.ropes[next(lost, 0) :])

    monkeypatch.setattr(follower, "read", careless)
    with open_pdf(write_pdf([PdfPage(card.size, drawn)])) as pdf:
        found = prove_tangle(Raster.of(pdf[0], FINE), Place(1, 0, 0, 0), card, named("difficult"))
        assert (not [*found]) == passes


def test_damage_gets_no_second_reading(titled):
    """Only the first pixels are damaged, so a second reading would pass."""
    card, drawn = titled
    with open_pdf(write_pdf([PdfPage(card.size, drawn)])) as pdf:
        raster = Raster.of(pdf[0], FINE)
        ImageDraw.Draw(raster.image).circle(np.multiply(card.lines[0].curve[9], FINE), 30, "white")
        found = prove_tangle(raster, Place(1, 0, 0, 0), card, named("difficult"))
        assert "is broken" in next(found).cause


@pytest.mark.parametrize("style", ["hollow", "dotted"])
def test_a_bar_along_a_line(style):
    discs = Disc("a", 10, 60, 5), Disc("b", 60, 60, 5)
    line = Line(("a", "b"), ((15, 60), (25, 60), (45, 60), (55, 60)))
    card = Card("x", "expert", (70, 80), 2, discs, (line,), (), 0)
    drawn = Group([ropes(card, black_rope(style)), Shape(outlines.box(30, 59, 6, 2), BLACK)])
    with open_pdf(write_pdf([PdfPage(card.size, drawn)])) as pdf:
        found = prove_tangle(Raster.of(pdf[0], FINE), Place(1, 0, 0, 0), card, named("expert"))
        assert "a line is inked over at (30, 60) mm" in [problem.cause for problem in found]
