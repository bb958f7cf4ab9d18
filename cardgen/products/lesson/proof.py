"""A lesson has no answers, so it needs only the checks that every page gets."""

from cardgen.proof.checks import Checks


class Proof(Checks):
    pass
