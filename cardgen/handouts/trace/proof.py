"""A `trace` sheet is held to no more than every sheet of lines."""

from cardgen.proof.handout import KindProof

Proof = KindProof
