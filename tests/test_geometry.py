"""The geometry proof, on shapes whose measures are known, and each limit broken in turn."""

import numpy as np
import pytest
from msgspec.structs import replace

from cardgen.model.card import Card, Disc, Line
from cardgen.proof.lines.curves import UnmeasurableError
from cardgen.proof.lines.geometry import breaches, measure
from cardgen.tangles.cards import Order, grow_card
from cardgen.tangles.fitting import Frame
from cardgen.tangles.levels.files import named

EASY = named("easy")
CENTRE = 50 + 50j


def chain(points):
    return Line(("a", "b"), tuple((point.real, point.imag) for point in points))


def straight(start, end):
    return chain(np.linspace(start, end, 4))


def through(point, degrees, length=60):
    half = length / 2 * np.exp(1j * np.radians(degrees))
    return straight(point - half, point + half)


def measured(*lines, disc=5 + 5j):
    card = Card("x", "easy", (100, 100), 2, (Disc("a", disc.real, disc.imag, 1),), lines, (), 0)
    return measure(card, EASY)


@pytest.mark.parametrize("degrees", [12, 45, 70, 90])
def test_the_angle_of_a_crossing(degrees):
    found = measured(through(CENTRE, 20), through(CENTRE + 0.1, 20 + degrees))
    assert (found.crossings, found.loops, found.met) == (1, 0, 1)
    assert found.angle == pytest.approx(degrees, abs=0.01)


def test_spacing_and_gap_between_two_rails():
    found = measured(through(CENTRE, 0), through(CENTRE + 3.5j, 0), through(CENTRE + 0.1, 90))
    assert (found.spacing, found.gap) == pytest.approx((3.5 / 2, 1.5), abs=0.01)


def test_a_square_crossing_is_no_gap_but_a_shallow_one_is():
    assert measured(through(CENTRE, 0), through(CENTRE + 0.1, 90)).gap > EASY.gap
    shallow = measured(through(CENTRE, 0), through(CENTRE + 0.1, 30))
    assert shallow.gap == pytest.approx(5 * np.sin(np.radians(30)) - 2, abs=0.15)


def test_the_radius_of_a_bend():
    quarter = CENTRE + 9 * np.array([1, 1 + 0.5523j, 0.5523 + 1j, 1j])
    assert measured(chain(quarter)).bend == pytest.approx(9 / 2, rel=0.02)


def test_swerve_is_the_turn_from_a_width_before_a_crossing_to_a_width_after():
    quarter = CENTRE + 9 * np.array([1, 1 + 0.5523j, 0.5523 + 1j, 1j])
    found = measured(chain(quarter), through(CENTRE, 44))
    assert found.swerve == pytest.approx(np.degrees(2 * 2 / 9), abs=0.5)
    assert measured(through(CENTRE, 0), through(CENTRE + 0.1, 80)).swerve == pytest.approx(
        0, abs=0.01
    )


def test_the_widest_hole_and_the_clearances():
    found = measured(straight(4 + 30j, 96 + 30j), disc=50 + 20j)
    assert found.hole == pytest.approx((96 - 31) / 100, abs=0.003)
    assert (found.line_to_edge, found.line_to_disc) == pytest.approx((3, 8), abs=0.01)


def test_a_loop():
    found = measured(chain(np.array([20 + 70j, 110 + 5j, -10 + 5j, 80 + 70j])))
    assert (found.crossings, found.loops, found.met) == (1, 1, 0)


def test_a_speck_or_a_heap_is_no_tangle():
    with pytest.raises(UnmeasurableError, match="1 mm long"):
        measured(straight(CENTRE, CENTRE + 1))
    with pytest.raises(UnmeasurableError, match="heap"):
        measured(chain(CENTRE + 2 * np.exp(0.7j * np.arange(601))))


@pytest.fixture(scope="module")
def card():
    return grow_card(Order("expert-01", named("expert"), Frame(), 1))


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ({"crossings": (40, 50)}, "crossings, not 40 to 50"),
        ({"crossings": (1, 5)}, "crossings, not 1 to 5"),
        ({"loops": False}, "loops over itself"),
        ({"width": 1.8}, "the line width is 1.7 mm"),
        ({"angle": 88}, "shallowest crossing angle"),
        ({"swerve": 5}, "swerve at a crossing"),
        ({"picture": 14}, "the smallest picture is 13 mm"),
        ({"spacing": 5}, "spacing of two crossings"),
        ({"gap": 4}, "gap between two lines"),
        ({"bend": 4}, "tightest bend"),
        ({"met": 25}, "has met the others"),
        ({"hole": 0.1}, "widest hole"),
    ],
)
def test_each_limit_of_a_level_rejects_a_card(card, limit, expected):
    assert list(breaches(card, named("expert"))) == []
    (breach,) = breaches(card, replace(named("expert"), **limit))
    assert expected in breach


def test_each_limit_of_every_level_rejects_a_card(card):
    def found(**changes):
        return " ".join(breaches(replace(card, **changes), named("expert")))

    swollen = tuple(replace(disc, r=disc.r + 5) for disc in card.discs)
    assert "from a crossing to a dessert" in found(discs=swollen)
    assert "from a line to a dessert" in found(discs=swollen)
    assert "from a line to the edge" in found(size=(52, 88.9))
    stump = replace(card.lines[0], curve=card.lines[0].curve[:61])
    assert "times the shortest" in found(lines=(stump, *card.lines[1:]))
    assert "list of crossings" in found(crossings=card.crossings[1:])
    assert "list of crossings" in found(crossings=(card.crossings[1], *card.crossings[1:]))
