"""Explain why a level was refused, with a change that has been tried and works."""

import dataclasses
from collections.abc import Iterator

from msgspec.structs import replace

from cardgen.errors import Fix, InputError
from cardgen.licorice.cards import Order, UnmetError, grow_card
from cardgen.licorice.levels import dial
from cardgen.resources import template
from cardgen.values import size_name

EFFORT = 3000  # for each change: a change that needs more would not be a safe one to advise
CHANGES_TRIED = 6
_LIMITS = ("angle", "spacing", "gap", "bend", "hole", "met", "width", "length", "loops")


def refusal(order: Order, limit: str) -> InputError:
    level, card = order.level, size_name("cards", order.frame.size)
    value = getattr(level, limit)
    shown = "{}-{}".format(*value) if limit == "crossings" else f"{value:g}"
    fix: str | Fix = "A built-in level on a poker card would work (a tarot card, with photos)."
    for _, (change, changed) in zip(range(CHANGES_TRIED), _changes(order, limit), strict=False):
        try:
            grow_card(changed, EFFORT)
        except UnmetError:
            continue
        fix = change
        break
    return InputError(
        f"The level '{level.name}' cannot be met on a {card} card: the limit that failed most is "
        f"{limit} ({shown}).",
        "level",
        fix,
    )


def _changes(order: Order, limit: str) -> Iterator[tuple[str | Fix, Order]]:
    """The smallest changes first."""
    level, frame = order.level, order.frame
    usual = dial.nearest(level.crossings)

    def on_card(name: str) -> tuple[str | Fix, Order]:
        size = tuple(template("sizes.toml")["cards"][name])
        return Fix("It would work with {card_size}.", card_size=name), dataclasses.replace(
            order, frame=dataclasses.replace(frame, size=size)
        )

    def with_values(**values: object) -> tuple[str | Fix, Order]:
        said = (
            f'{key} = "{value[0]}-{value[1]}"'
            if isinstance(value, tuple)
            else f"{key} = {str(value).lower()}"
            for key, value in values.items()
        )
        changed = replace(level, **values)
        if "length" not in values and values.keys() & {"crossings", "width"}:
            changed = replace(changed, length=dial.length_for(changed.crossings, changed.width))
        return f"It would work with {' and '.join(said)}.", dataclasses.replace(
            order, level=changed
        )

    if frame.scale < 0.99 and not frame.least_radius:
        yield on_card("poker")
    elif frame.least_radius and frame.scale < 1.09:
        yield on_card("tarot")
    odd = {
        key: getattr(usual, key) for key in _LIMITS if getattr(usual, key) != getattr(level, key)
    }
    if limit in odd:
        yield with_values(**{limit: odd[limit]})
    # As many crossings as the built-in level with lines this bold.
    bold = min(map(dial.at, dial.STEPS[::-1]), key=lambda step: abs(step.width - level.width))
    if bold.crossings[1] < level.crossings[1]:
        yield with_values(crossings=bold.crossings)
    if frame.scale < 1.3:
        yield on_card("jumbo")
    if odd:
        yield with_values(**odd)
    yield with_values(crossings=usual.crossings, **odd)
