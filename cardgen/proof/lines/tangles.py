"""Prove the tangles on one page."""

from collections.abc import Iterator, Sequence

from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.record import Entry, Place
from cardgen.proof import pictures
from cardgen.proof.lines import colours, follower, geometry, ink
from cardgen.proof.lines.comparison import Comparison
from cardgen.proof.lines.curves import Samples, UnmeasurableError, sample
from cardgen.proof.lines.scan import Scan
from cardgen.proof.raster import Raster
from cardgen.proof.report import Problem


def prove_tangles(
    raster: Raster, entries: Sequence[Entry], levels: Sequence[Level], images: pictures.References
) -> list[Problem]:
    """The geometry and ink proofs of those entries on one page that are tangles."""
    problems: list[Problem] = []
    for entry in entries:
        if card := entry.card:
            level = next(level for level in levels if level.name == card.level)
            problems += prove_tangle(raster, entry.front, card, level)
            # Discs with labels are read with the rest of their worksheet.
            causes = () if entry.labels else pictures.disc_faults(raster, entry, images)
            problems += (Problem(card.id, "ink", cause) for cause in causes)
    return problems


def prove_tangle(raster: Raster, place: Place, card: Card, level: Level) -> Iterator[Problem]:
    try:
        samples = sample(card)
        for cause in geometry.breaches(card, level, samples):
            yield Problem(card.id, "geometry", cause)
        where = raster, place, card.size, card.desserts
        damage, doubts = _ink_faults(Scan.of(*where), card, level, samples)
        # The follower may trip on how the pixels happen to fall. Damage gets no second reading.
        if doubts and not damage and raster.page is not None:
            damage, doubts = _ink_faults(Scan.closer(*where), card, level, samples)
        yield from (Problem(card.id, "ink", cause) for cause in (*damage, *doubts))
    except UnmeasurableError as error:
        yield Problem(card.id, "geometry", str(error))


def _ink_faults(
    scan: Scan, card: Card, level: Level, samples: Samples
) -> tuple[list[str], list[str]]:
    """Ink that is missing or stray, and where the follower's reading differs from the record."""
    compared = Comparison(follower.read(scan, follower.Briefing.of(card)), card, samples)
    aligned = compared.aligned(scan)
    damage = [*ink.breaks(aligned, card, samples), *ink.strays(aligned, card, samples)]
    return damage, [*compared.faults(), *colours.faults(scan, card, level, compared.trails)]
