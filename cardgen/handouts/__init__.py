"""Worksheets and keys. In: a page, a pupil and grown cards. Out: scenes, and what lies where.

Each kind of worksheet is a `sheet.Kind`. It deals a pupil's questions before any line is grown,
so that neighbours' answers can be kept apart, and draws them afterwards.
"""
