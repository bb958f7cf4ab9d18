"""Thread beads into pieces: the stretches of rope that show, from one underpass to the next."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgen.proof.lines.beads import FoundBeads
from cardgen.proof.lines.curves import Points, near_pairs

REACH, CROWDED = 0.85, 0.22  # widths between beads


class RopePiece(NamedTuple):
    """A stretch of rope that shows, from one underpass to the next."""

    points: Points
    ways: tuple[complex, complex]  # that its two ends point


def thread(beads: FoundBeads, width: float) -> list[RopePiece]:
    """Link each bead to its neighbours along the rope, and return the pieces that this makes."""
    at, axis, votes = beads
    i, j = near_pairs(at / width, REACH)
    step = (at[j] - at[i]) / width
    kept = np.ones(len(at), bool)
    crowded = abs(step) < CROWDED
    kept[np.where(votes[i] < votes[j], i, j)[crowded]] = False
    seen_from_i, seen_from_j = step / axis[i], -step / axis[j]
    bend = abs(np.angle((axis[j] / axis[i]) ** 2)) / 2
    aside = (
        abs(
            np.sign(seen_from_i.real) * seen_from_i.imag
            + np.sign(seen_from_j.real) * seen_from_j.imag
        )
        / 2
    )
    in_line = kept[i] & kept[j] & (aside < 0.1 + 0.1 * abs(step)) & (bend < 0.2 + 0.55 * abs(step))
    in_line &= np.minimum(abs(seen_from_i.real), abs(seen_from_j.real)) > 0.7 * abs(step)
    # Bead n has the two ends 2n and 2n + 1.
    mates = _nearest_mates(
        (2 * i + (seen_from_i.real > 0))[in_line],
        (2 * j + (seen_from_j.real > 0))[in_line],
        abs(step[in_line]),
        2 * len(at),
    )
    pieces, mate, outward = [], mates.tolist(), np.outer(axis, (-1, 1)).ravel().tolist()
    # Loose ends come first. What is left after them is rings, which are cut anywhere.
    for start in np.argsort(mates >= 0, kind="stable").tolist():
        if kept[start // 2]:
            entered = [start]
            while (following := mate[entered[-1] ^ 1]) not in (-1, start):
                entered.append(following)
            threaded = np.array(entered) // 2
            kept[threaded] = False
            pieces.append(RopePiece(at[threaded], (outward[start], outward[entered[-1] ^ 1])))
    return pieces


def _nearest_mates(
    one: NDArray[np.intp], other: NDArray[np.intp], distance: NDArray[np.float64], count: int
) -> NDArray[np.intp]:
    """Return, for each end, the end that it is nearest to and that is nearest to it, or -1."""
    order = np.argsort(-distance)
    nearest = np.full(count, -1)
    nearest[np.column_stack((one, other))[order].ravel()] = np.column_stack((other, one))[
        order
    ].ravel()
    return np.where(nearest[nearest] == np.arange(count), nearest, -1)
