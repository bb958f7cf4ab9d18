"""Ink that is hard to follow, drawn alone on a page."""

import msgspec
import numpy as np
import pytest
from support import ROOT

from cardgen.draw.scene import put
from cardgen.licorice.levels.files import named
from cardgen.licorice.ropes import ropes
from cardgen.licorice.styles import black_rope
from cardgen.model.card import Card, Disc, Line, Strand
from cardgen.model.record import Place
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.proof.lines.tangles import prove_tangle
from cardgen.proof.raster import FINE, Raster, open_pdf


def ink_faults(card, printed, style, shift=0):
    """`printed` is the card that is drawn."""
    drawn, size = put(ropes(printed, black_rope(style)), shift, shift), np.add(card.size, 1)
    with open_pdf(write_pdf([PdfPage(tuple(size), drawn)])) as pdf:
        raster = Raster.of(pdf[0], FINE)
    problems = prove_tangle(raster, Place(1, shift, shift, 0), card, named("expert"))
    return [problem.cause for problem in problems if problem.proof == "ink"]


@pytest.mark.parametrize("style", ["hollow", "solid", "dotted", "dashed"])
@pytest.mark.parametrize("case", ["hard-bends", "two-underpasses"])
def test_a_card_that_once_misled_the_follower(case, style):
    file = ROOT / "tests" / "cases" / "lines" / f"{case}.json"
    card = msgspec.json.decode(file.read_bytes(), type=Card)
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
