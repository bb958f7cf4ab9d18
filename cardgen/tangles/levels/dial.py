"""The built-in levels, and the dial from 1 to 10 that runs through them."""

from functools import cache
from itertools import pairwise

from msgspec import convert
from msgspec.structs import replace

from cardgen.model.level import Level
from cardgen.resources import template

STEPS = range(1, 11)
_COLOURS = {2: "pink", 4: "biscuit", 5: "orange", 7: "leaf", 8: "blueberry", 10: "cocoa"}
_EASED = ("width", "angle", "spacing", "gap", "bend", "hole")


@cache
def built_in() -> dict[int, Level]:
    """Return the named levels that lie on the dial, by their step, easiest first."""
    return {
        step: convert({"name": name, **template(f"levels/{name}.toml")}, Level)
        for name, step in sorted(template("dial.toml").items(), key=lambda named: named[1])
    }


def at(step: int) -> Level:
    """Return a step of the dial: a named level, or a blend of the two on either side."""
    named = built_in()
    if step in named:
        return named[step]
    spans = list(pairwise(named))
    low, high = next((span for span in spans if step < span[1]), spans[-1])
    a, b, share = named[low], named[high], (step - low) / (high - low)

    def blend(first: float, second: float) -> float:
        return round(first + (second - first) * share, 2)

    order = [other for other in STEPS if other not in named].index(step)
    return replace(
        a if share < 1 else b,
        name=f"level{step}",
        about=f"Step {step} of 10 on the dial",
        crossings=tuple(round(blend(*ends)) for ends in zip(a.crossings, b.crossings, strict=True)),
        swerve=min(blend(a.swerve, b.swerve), b.swerve),
        met=int(blend(a.met, b.met)),
        length=round(blend(a.length, b.length)),
        colour=_COLOURS.get(step, a.colour),
        mark="diamond" if order < 3 else "moon",
        marks=order % 3 + 1,
        **{limit: blend(getattr(a, limit), getattr(b, limit)) for limit in _EASED},
    )


def nearest(crossings: tuple[int, int]) -> Level:
    """Return the step of the dial whose crossings are nearest to these."""
    return min(map(at, STEPS), key=lambda level: abs(sum(level.crossings) - sum(crossings)))


def grade(level: Level) -> float:
    """Return how hard a level's questions should be, from 0 for a topic's easiest to 1."""
    step = min(STEPS, key=lambda step: abs(sum(at(step).crossings) - sum(level.crossings)))
    return min(0.9, 0.08 + 0.125 * (step - 1))


def middle(crossings: tuple[int, int]) -> int:
    """Return the middle of a range of crossings."""
    return (sum(crossings) + 1) // 2


def length_for(crossings: tuple[int, int], width: float) -> float:
    """Return the line length that suits so many crossings, read off the built-in levels."""
    spans = list(pairwise(built_in().values()))
    wanted = middle(crossings)
    a, b = next((span for span in spans if wanted <= middle(span[1].crossings)), spans[-1])
    share = (wanted - middle(a.crossings)) / (middle(b.crossings) - middle(a.crossings))
    usual_width = max(a.width + (b.width - a.width) * share, 1.2)
    # Bolder lines than usual leave less room for length.
    room = min(1.0, usual_width / width) ** 0.3
    return float(max(60, round((a.length + (b.length - a.length) * share) * room)))
