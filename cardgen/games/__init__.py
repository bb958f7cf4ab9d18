"""The games. In: options and a seed. Out: a deck, its pieces, and the proof of them.

A new game is a name here and a folder with `ABOUT` in its `__init__.py`, a `game.py` that is a
`game.Game`, and a `proof.py` that is a `proof.deck.GameProof`. With `rules` it has `simulate.py`.
"""

GAMES = ("cookies", "cupcake")
