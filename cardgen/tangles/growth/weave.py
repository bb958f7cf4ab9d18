"""Choose the strand on top at each crossing, so that a rope goes over and under by turns."""

import numpy as np

from cardgen.tangles.growth.survey import Survey

Pass = tuple[int, float]  # a rope, and the millimetres from its start
ROPES_AT_ONCE = 10


def weave(card: Survey) -> list[tuple[Pass, Pass]]:
    """Return each crossing's upper strand and its lower one.

    Each rope is free to start over or under. If all ends lie round the edge, one choice of starts
    makes the two strands of every crossing disagree. With tips and portals, we take the best.
    """
    passes = card.contacts.crossings
    odd = passes.ravel().argsort().argsort().reshape(passes.shape) % 2
    tried = min(len(card.lengths), ROPES_AT_ONCE)
    tops = odd ^ ((np.arange(2**tried)[:, None, None] >> card.ropes) & 1)
    on_top = tops[(tops[..., 0] != tops[..., 1]).sum(1).argmax(), :, 0]
    along = card.beads.at(card.beads.walked, passes).round(2)
    both = zip(card.ropes.tolist(), along.tolist(), on_top, strict=True)
    return [
        ((a, at_a), (b, at_b)) if top else ((b, at_b), (a, at_a))
        for (a, b), (at_a, at_b), top in both
    ]
