"""The frozen values that pass between the stages, and the record that stores them.

Lengths are millimetres and y runs down. The bounds on the fields are checked when a record is
read, so that a damaged one is refused before anything is drawn or measured.
"""
