"""Prove the tangles on one page."""

from collections.abc import Iterator, Sequence

from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.record import Entry, Place
from cardgen.proof.lines import colours, follower, geometry, ink
from cardgen.proof.lines.comparison import Comparison
from cardgen.proof.lines.curves import Samples, UnmeasurableError, sample
from cardgen.proof.lines.scan import Scan
from cardgen.proof.raster import Raster
from cardgen.proof.report import Problem


def prove_tangles(
    raster: Raster, entries: Sequence[Entry], levels: Sequence[Level]
) -> list[Problem]:
    """Prove the geometry and the ink of those entries on one page that are tangles."""
    problems: list[Problem] = []
    for entry in entries:
        if card := entry.card:
            level = next(level for level in levels if level.name == card.level)
            problems += prove_tangle(raster, entry.front, card, level)
    return problems


def prove_tangle(raster: Raster, place: Place, card: Card, level: Level) -> Iterator[Problem]:
    """Yield what is wrong with one tangle's curves, and with its ink."""
    try:
        samples = sample(card)
        for cause in geometry.breaches(card, level, samples):
            yield Problem(card.id, "geometry", cause)
        for cause in _ink_faults(raster, place, card, level, samples):
            yield Problem(card.id, "ink", cause)
    except UnmeasurableError as error:
        yield Problem(card.id, "geometry", str(error))


def _ink_faults(
    raster: Raster, place: Place, card: Card, level: Level, samples: Samples
) -> list[str]:
    """Follow a tangle in the ink, and return what differs. Clean ink gets a second reading."""

    def read(scan: Scan) -> tuple[Scan, list[str]]:
        compared = Comparison(follower.read(scan, follower.Briefing.of(card)), card, samples)
        faults = [*compared.faults(), *colours.faults(scan, card, level, compared.trails)]
        return compared.aligned(scan), faults

    aligned, doubts = read(Scan.of(raster, place, card.size, card.discs))
    checks = ink.breaks, ink.strays, ink.blots
    damage = [cause for check in checks for cause in check(aligned, card, samples)]
    # The follower may trip on how the pixels happen to fall. Damage gets no second reading.
    if doubts and not damage and raster.page is not None:
        _, doubts = read(Scan.closer(raster, place, card.size, card.discs))
    return damage + doubts
