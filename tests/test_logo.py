"""Any title becomes a logo that fits its box, and each of its dancing letters is proved."""

from dataclasses import replace

import numpy as np
import pytest

from cardgen.draw.look import Look, built_in_art
from cardgen.draw.scene import Group, Run, put
from cardgen.model.theme import Theme
from cardgen.pieces.logo import logo
from cardgen.press.listing import Lister
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.proof.lettering import Letters, set_as_typed
from cardgen.proof.raster import COARSE, Raster, open_pdf
from cardgen.workers import Workers

THEME = Theme("", "en", (), built_in_art("eaten"))
TITLES = [
    "Licorice Monsters",
    "¡Cupcakes, por favor!",
    "Joyeux Noël\xa0!",
    "Привет, Мир",
    "عيد ميلاد سعيد",
    "I",
    "...",
    "Maximilian’s very big seventh birthday party",
]


def page(title, ink="colour"):
    return put(logo(title, 58, 29, Look(THEME, ink)), 40, 25)


def read(listed, printed):
    """The lines of one scene, those of them that another's ink shows, and that ink."""
    lister = Lister(THEME, False, Workers())
    [*lister.watch([PdfPage((80, 50), listed)])]
    found = lister.printed()
    lines = found.pages[0].words
    with open_pdf(write_pdf([PdfPage((80, 50), printed)])) as pdf:
        raster = Raster.of(pdf[0], COARSE)
        letters = Letters(raster, found.fonts, lines, cursive=False)
        return lines, [*filter(letters.are_inked, lines)], np.asarray(raster.image.convert("L"))


@pytest.mark.parametrize("ink", ["colour", "low", "black"])
@pytest.mark.parametrize("title", TITLES)
def test_a_title_fits_and_is_proved(title, ink):
    lines, inked, grey = read(page(title, ink), page(title, ink))
    assert " ".join(line.text for line in lines) == title
    assert inked == [*lines]
    assert all(set_as_typed(line, []) for line in lines)
    y, x = (pixels / COARSE for pixels in np.nonzero(grey < 200))
    assert abs(x - 40).max() < 29.5
    assert abs(y - 25).max() < 15


def without(node, letter):
    if not isinstance(node, Group):
        return node
    kept = (n for n in node.children if not (isinstance(n, Run) and n.text == letter))
    return replace(node, children=[without(child, letter) for child in kept])


@pytest.mark.parametrize("ink", ["colour", "low", "black"])
@pytest.mark.parametrize("letter", "Mnst")
def test_a_lost_letter_is_caught(letter, ink):
    whole = page("Licorice Monsters", ink)
    _, inked, _ = read(whole, without(whole, letter))
    assert [line.text for line in inked] == ["Licorice"]
