"""Say what a level is: in plain words, or as a level file."""

import json
from collections.abc import Mapping
from itertools import starmap
from typing import Any

from msgspec.structs import asdict

from cardgen.errors import Fix, Naming, as_flag, counted
from cardgen.model.level import ANY_SWERVE, Level


def explain(level: Level) -> list[tuple[str, str, str]]:
    """Return each key of a level file with its value, and what that means on a card."""
    fewest, most = level.crossings
    marks = counted(level.marks, level.mark) if level.marks else "no mark"
    meanings = {
        "crossings": f"Lines cross {fewest} to {most} times on a card."
        if most
        else "No line crosses.",
        "length": f"On a poker card, each line is about {level.length / 10:g} cm long.",
        "width": f"Lines are at least {level.width:g} mm wide.",
        "loops": f"A line {'may loop' if level.loops else 'never loops'} over itself.",
        "met": f"Each line crosses the others at least {level.met} times.",
        "angle": f"No crossing is shallower than {level.angle:g} degrees; 90 is square.",
        "swerve": f"A line turns by at most {level.swerve:g} degrees as it crosses another."
        if level.swerve < ANY_SWERVE
        else "A line may turn as it crosses another.",
        "spacing": f"Crossings are at least {level.spacing:g} line widths apart.",
        "gap": f"Lines that do not cross keep {level.gap:g} mm of paper between them.",
        "bend": f"No bend has a radius under {level.bend:g} line widths.",
        "hole": f"No bare patch is wider than {level.hole:.0%} of the card.",
        "forks": f"A card has {_some(level.forks, 'fork')} with a dead end.",
        "portals": f"A card has {_some(level.portals, 'pair')} of holes that lines leap between.",
        "covers": f"A card has {_some(level.covers, 'biscuit')} lying over a crossing.",
        "decoys": f"A card has {_some(level.decoys, 'loose strand')} to mislead the eye.",
        "picture": f"Pictures are {level.picture:g} mm across."
        if level.picture
        else "The size of the pictures follows the card's.",
        "card": f"It prints on {level.card or 'poker'} cards, unless you choose others.",
        "desserts": f"A card has {level.desserts or 6} pictures, unless you choose otherwise.",
        "rainbow": "Each line has its own colour and pattern."
        if level.rainbow
        else "All lines look alike.",
        "contrast": "Lines are flat, and the ground is at full strength."
        if level.contrast
        else "Lines are outlined, and the ground is made pale.",
        "colour": f"The lines are {level.colour}.",
        "ground": f"They lie on a {'' if level.contrast else 'pale '}{level.ground} ground.",
        "black": f"In black ink they are {'solid' if level.contrast else level.black}.",
        "back": f"The back is {level.back or 'coloured like the front'}.",
        "mark": f"The back shows {marks}.",
    }
    return [(key, shown(getattr(level, key)), meaning) for key, meaning in meanings.items()]


def _some(count: int, noun: str) -> str:
    """Return "2 forks", or "no fork"."""
    return counted(count, noun) if count else f"no {noun}"


def shown(value: object) -> str:
    """Return a value as a designer would type it."""
    if isinstance(value, tuple):
        return "-".join(map(str, dict.fromkeys(value)))
    return f"{value:g}" if isinstance(value, float) else "" if value is None else str(value).lower()


def as_toml(level: Level) -> str:
    """Write a level file that says everything, and so reads back as the same level."""
    meanings = {key: f"  # {meaning}" for key, _, meaning in explain(level)}
    lines = (
        f"{key} = {json.dumps(value, ensure_ascii=False)}{meanings.get(key, '')}\n"
        for key, value in asdict(level).items()
        if value or key not in ("title", "like", "picture", "card", "desserts", "back")
    )
    return "# A cardgen level. Print it with: cardgen cookies --level FILE\n" + "".join(lines)


class Edit(Fix):
    """Advice about a level's own keys. Its values are named like "level.width"."""

    def __init__(
        self, typed: Mapping[str, Any], change: Mapping[str, Any], level: Level | None = None
    ) -> None:
        self.level = level
        self._typed = {f"level.{key}": value for key, value in typed.items()}
        super().__init__("", **{f"level.{key}": value for key, value in change.items()})

    def worded(self, name: Naming) -> str:
        """Say which keys of the level ask too much, and the values that would work."""

        def written(key: str, value: object) -> str:
            if name is not as_flag:
                return name(key, shown(value))
            quote = '"' if isinstance(value, tuple | str) else ""
            return f"{key.removeprefix('level.')} = {quote}{shown(value)}{quote}"

        typed, change = (
            " and ".join(starmap(written, v.items())) for v in (self._typed, self.values)
        )
        return f"It asks too much with {typed}. It would work with {change}."
