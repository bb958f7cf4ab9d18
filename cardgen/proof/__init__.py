"""The proof. In: a PDF and its record. Out: what is wrong with them, piece by piece.

It takes nothing on the grower's word, and shares no code with the grower or the press.
"""
