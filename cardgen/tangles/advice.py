"""Explain why a level was refused, with the least change that then grew a whole deck."""

import dataclasses
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from cardgen.errors import Fix, InputError
from cardgen.model.level import Level
from cardgen.resources import template
from cardgen.tangles.cards import Order, obstacle
from cardgen.tangles.fitting import Frame, card_for, for_frame, named_card, spec_for
from cardgen.tangles.growth.ring import discs_fit
from cardgen.tangles.levels import files
from cardgen.tangles.levels.describe import Edit, shown
from cardgen.values import size_name

DECK = 17
BRISK = 0.16  # of a card's usual tries: advice that needs more would make a slow deck
PACKED = 0.7  # lines that curve cannot fill more of a card
STEPS = 16  # on the way from a designer's values back to the usual ones
_DIGITS = {"width": 1, "spacing": 1, "gap": 1, "bend": 1, "hole": 2}

Values = Mapping[str, Any]


def refusal(order: Order, limit: str, deck: Sequence[Level] = ()) -> InputError:
    """Return the error for a level that cannot be met, with a change that would work.

    `limit` failed most, and `deck` is all the levels that must share a card size.
    """
    level, frame = order.level, order.frame
    cause = f"The level '{level.name}' cannot be met on a {size_name('cards', frame.size)} card"
    if frame.track:
        return InputError(f"{cause}.", "level", "Ask for fewer lines, or an easier level.")
    spec = spec_for(level, frame)
    if overlap := not discs_fit(spec):
        cause += f", where {spec.discs} pictures of {2 * spec.radius:.0f} mm would overlap"
    elif (
        covered := spec.ink * (spec.width + spec.gap) / spec.free_area
    ) > PACKED and spec.free_area > 1:
        cause += f", where its lines and their gaps would need {covered:.0%} of the free paper"
    cramped = frame.scale < 0.99 * Frame(card_for([level])).scale or bool(frame.least_radius)
    fix = _larger_card(deck or [level], frame) if cramped else None
    if not fix and (change := _least_change(level, frame)):
        typed = {key: getattr(level, key) for key in change}
        return InputError(f"{cause}.", "level", Edit(typed, change, level))
    fix = fix or (None if cramped else _larger_card(deck or [level], frame))
    if not overlap:
        cause += f": the limit that failed most is {limit} ({shown(getattr(level, limit))})"
    fallback = "Choose an easier level, or fewer or smaller pictures."
    return InputError(f"{cause}.", "level", fix or fallback)


def _grows(level: Level, frame: Frame, cards: int = 3, tries: float = BRISK) -> bool:
    """Whether so many cards of that level grow on that frame without many tries."""
    return not obstacle(for_frame(level, frame), frame, cards, tries)


def _larger_card(levels: Sequence[Level], frame: Frame) -> Fix | None:
    """Return advice to use the smallest larger card on which every level grows, or None."""
    sizes = {name: named_card(name) for name in template("sizes.toml")["cards"]}
    for name in sorted(sizes, key=lambda name: sizes[name][0] * sizes[name][1]):
        larger = dataclasses.replace(frame, size=sizes[name])
        if larger.scale > frame.scale and all(_grows(level, larger, DECK) for level in levels):
            return Fix("It would work with {card_size}.", card_size=name)
    return None


def _least_change(level: Level, frame: Frame) -> Values | None:
    """Find as few of the designer's own keys as will do, each moved as little as will do."""
    usual, typed = files.changes(level)

    def works(change: Values, cards: int = 3, tries: float = BRISK) -> bool:
        with suppress(InputError):
            edited = files.edited(level, change)
            # A card that was not asked for follows the level.
            own = frame.size == card_for([level], frame.discs)
            size = card_for([edited], frame.discs) if own else frame.size
            return _grows(edited, dataclasses.replace(frame, size=size), cards, tries)
        return False

    def last_resort(change: Values) -> Values | None:
        """A slow deck is better than no advice."""
        return change if works(change, DECK, 1) else None

    back = {key: getattr(usual, key) for key in typed}
    if "picture" in back:
        back["picture"] = back["picture"] or round(2 * spec_for(usual, frame).radius)
    if "swerve" in back:
        back["swerve"] = min(back["swerve"], 40.0)
    if not back:
        return None
    if not works(back):
        return last_resort(back)
    for key in reversed(typed):
        rest = {other: value for other, value in back.items() if other != key}
        back = rest if rest and works(rest) else back
    steps = list(_steps(typed, back))
    first = bisect_left(steps, True, hi=len(steps) - 1, key=works)
    return next((step for step in steps[first:] if works(step, DECK)), None) or last_resort(back)


def _steps(typed: Values, back: Values) -> Iterator[Values]:
    """Yield ever larger changes to the typed values, of which the last is `back`."""

    def moved(key: str, start: Any, end: Any, share: float) -> Any:
        if isinstance(start, tuple):
            return tuple(moved(key, *ends, share) for ends in zip(start, end, strict=True))
        if isinstance(start, bool):
            return end
        return type(start)(round(start + share * (end - start), _DIGITS.get(key, 0)))

    last: Values = {}
    for step in range(1, STEPS):
        values = {key: moved(key, typed[key], end, step / STEPS) for key, end in back.items()}
        values = {key: value for key, value in values.items() if value != typed[key]}
        if values not in (last, back):
            yield (last := values)
    yield back
