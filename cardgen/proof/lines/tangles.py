"""Prove the tangles on one page."""

from collections.abc import Sequence

from cardgen.model.level import Level
from cardgen.model.record import Entry
from cardgen.proof import pictures
from cardgen.proof.lines import geometry, ink
from cardgen.proof.lines.curves import UnmeasurableError
from cardgen.proof.raster import Raster
from cardgen.proof.report import Problem


def prove_tangles(
    raster: Raster, entries: Sequence[Entry], levels: Sequence[Level], images: pictures.References
) -> list[Problem]:
    """The geometry and ink proofs of those entries on one page that are tangles."""
    problems, measurable = [], []
    for entry in entries:
        if card := entry.card:
            level = next(level for level in levels if level.name == card.level)
            try:
                problems += [
                    Problem(card.id, "geometry", cause) for cause in geometry.breaches(card, level)
                ]
            except UnmeasurableError as error:
                problems.append(Problem(card.id, "geometry", str(error)))
                continue
            measurable.append(entry)
            # Discs with labels are read with the rest of their worksheet.
            causes = () if entry.labels else pictures.disc_faults(raster, entry, images)
            problems += (Problem(card.id, "ink", cause) for cause in causes)
    if measurable:
        problems += (
            Problem(entry.id, "ink", cause) for entry, cause in ink.faults(raster, measurable)
        )
    return problems
