"""What a product adds to the proof. Each product's `proof.py` has a `Proof` that extends this."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import ClassVar

from cardgen.catalogue import product_module
from cardgen.model.record import Record
from cardgen.proof.pictures import Seen
from cardgen.proof.report import Problem


class Checks:
    """A product's own checks. Each of these passes unless the product replaces it."""

    has_key: ClassVar[bool] = False  # its answers are proved too
    cards: ClassVar[Collection[str]] = ()  # the kinds of piece that have a back, if any is printed
    boards: ClassVar[Collection[str]] = ()  # those whose reverse is always printed

    def counts(self, record: Record) -> Mapping[str, int]:
        """Return what a whole set holds, by kind, followed by its level or design if it has one."""
        return {}

    def pictures_on_every_tangle(self, record: Record) -> Sequence[str] | None:
        """Return the names that each tangle must show, or None if they may differ."""
        return None

    def faults(self, record: Record) -> Iterable[Problem]:
        """Yield what is wrong with the record's own claims."""
        return ()

    def ink_faults(self, record: Record, pdf: bytes) -> Iterable[Problem]:
        """Yield what is wrong on the pages, beyond what every page is checked for."""
        return ()

    def window_faults(self, record: Record, seen: Seen) -> Iterable[Problem]:
        """Yield what is wrong with the pictures that were seen in the pieces' windows."""
        return ()

    def checked(self, record: Record) -> list[str]:
        """Return what these checks have proved, in words."""
        return []


def checks_of(product: str) -> Checks:
    """Load the checks of the product that has this name."""
    checks: Checks = product_module(product, "proof").Proof()
    return checks
