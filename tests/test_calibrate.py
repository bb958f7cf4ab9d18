"""Print the test sheet on a simulated printer, and read it as a person would."""

import re
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import ImageOps
from support import POINTS, Made, make, refused, run

from cardgen.resources import user_config

FINE = 8  # pixels in a millimetre


def against_a_window(made, flip, drift=(0, 0)):
    """The ink of the front as it shows through, and of the back, seen from the back."""
    front, back = (made.page(number, FINE).convert("L") for number in (1, 2))
    hinge_upright = (front.height > front.width) == (flip == "long-edge")
    front = ImageOps.mirror(front) if hinge_upright else ImageOps.flip(front)
    back = back.rotate(0, translate=[FINE * n for n in drift], fillcolor=255)
    return np.asarray(front) < 128, np.asarray(back) < 128


def printed(made, pattern, drift=(0, 0)):
    """Each match on the back, with the left, top, right and bottom of its box in pixels."""
    with pypdfium2.PdfDocument(made.pdf) as pdf:
        text, height = pdf[1].get_textpage(), pdf[1].get_height()
        for found in re.finditer(pattern, text.get_text_range()):
            boxes = np.array([text.get_charbox(n) for n in range(*found.span())])
            (left, bottom), (right, top) = boxes[:, :2].min(0), boxes[:, 2:].max(0)
            box = np.array([left, height - top, right, height - bottom]) / POINTS + 2 * drift
            yield found[0], np.round(FINE * box).astype(int)


def reading(made, flip, drift):
    """The numbers beside the two bars that best cover the lines."""
    front, back = against_a_window(made, flip, drift)
    covered, best = front & back, {"x": (0, ""), "y": (0, "")}
    for number, (left, top, right, bottom) in printed(made, r"-?\d+(\.\d+)?", drift):
        middle = (left + right) // 2
        beside = np.s_[top:bottom, left - 3 * FINE : left - FINE // 2]
        above = np.s_[top - 3 * FINE : top - FINE // 2, middle - FINE : middle + FINE]
        axis, bar = ("y", above) if abs(top - len(back) / 2) < 16 * FINE else ("x", beside)
        best[axis] = max(best[axis], (covered[bar].sum(), number))
    return float(best["x"][1]), float(best["y"][1])


@pytest.mark.parametrize(
    ("paper", "flip", "drift"),
    [
        ("a4", "long-edge", (1.5, -3)),
        ("letter", "short-edge", (-4, 0)),
        ("a5", "short-edge", (3, 4)),
        ("297x210", "long-edge", (-2.5, -1)),
    ],
)
def test_the_numbers_read_are_the_offset_that_cancels_the_drift(paper, flip, drift):
    sheet = "calibrate", "--paper", paper, "--sides", flip
    x, y = reading(make(*sheet), flip, drift)
    assert (x, y) == (-drift[0], -drift[1])
    again = make(*sheet, "--back-offset", f"{x},{y}", to="again.pdf")
    assert reading(again, flip, drift) == (x, y)
    # The whole back has moved, as a deck's would: it now lies where a true printer puts it.
    true = against_a_window(Made(Path("made.pdf")), flip)[1]
    assert (against_a_window(again, flip, drift)[1] != true).sum() < 0.25 * true.sum()


@pytest.mark.parametrize("paper", ["a4", "297x210"])
def test_the_star_shows_beside_the_edge_that_really_flipped(paper):
    made = make("calibrate", "--paper", paper)
    for flip in ("long-edge", "short-edge"):
        front, _ = against_a_window(made, flip)
        boxes = printed(made, r"(Long|Short) edge")
        starred = [edge for edge, box in boxes if front[box[3], front.shape[1] // 2]]
        assert starred == [flip.replace("-", " ").capitalize()]


@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_a_bank_card_just_fits_the_outline(paper):
    page = np.asarray(make("calibrate", "--paper", paper).page(1, 10).convert("L")) < 128
    y, x = np.array(page.shape) // 2 + 250
    for line, start, side in ((page[y], x, 53.98), (page[:, x], y, 85.6)):
        inked = np.nonzero(line)[0]
        inside = inked[inked > start + 10 * (side - 25)].min() - inked[inked < start].max()
        assert inside / 10 == pytest.approx(side, abs=0.25)


def test_it_works_bare_is_proved_and_says_where_to_keep_the_offset():
    ran = run("calibrate")
    assert f'back_offset = "X,Y" in {user_config()}' in ran.out
    assert run("verify", "output/calibrate.pdf").status == 0
    assert "config" not in Made(Path("output/calibrate.pdf")).text()
    assert "not a game" in refused("reprint", "output/calibrate.json")


def test_other_sides_languages_and_papers():
    assert "Druckertest" in make("calibrate", "--lang", "de", to="de.pdf").text(1)
    assert "print page 2" in make("calibrate", "--sides", "manual", to="manual.pdf").text(1)
    assert len(make("calibrate", "--sides", "fold").record["pages"]) == 1
    assert "--paper 148x210" in refused("calibrate", "--paper", "100x150")
