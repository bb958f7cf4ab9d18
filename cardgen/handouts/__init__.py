"""Worksheets and keys. In: a layout, a pupil and grown cards. Out: scenes, and what lies where.

A new kind is a name here and a folder with `ABOUT` in its `__init__.py`, a `sheet.py` whose `Sheet`
extends `sheet.Kind`, and a `proof.py` whose `Proof` extends `proof.handout.KindProof`. The first
kind is the default.
"""

KINDS = ("trace", "track", "chain", "match", "pairs", "secret", "maths", "lesson")
