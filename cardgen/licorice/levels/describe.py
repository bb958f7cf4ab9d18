"""Say what a level is: in plain words, or as a level file."""

import json

from msgspec.structs import asdict

from cardgen.errors import counted
from cardgen.model.level import Level


def explain(level: Level) -> list[tuple[str, str, str]]:
    """For each key of a level file: its value, and what that means on a card."""
    fewest, most = level.crossings
    marks = counted(level.marks, level.mark) if level.marks else "no mark"
    meanings = {
        "crossings": f"Lines cross {fewest} to {most} times on a card.",
        "length": f"On a poker card, each line is about {level.length / 10:g} cm long.",
        "width": f"Lines are at least {level.width:g} mm wide.",
        "loops": f"A line {'may loop' if level.loops else 'never loops'} over itself.",
        "met": f"Each line crosses the others at least {level.met} times.",
        "angle": f"No crossing is shallower than {level.angle:g} degrees; 90 is square.",
        "spacing": f"Crossings are at least {level.spacing:g} line widths apart.",
        "gap": f"Lines that do not cross keep {level.gap:g} mm of paper between them.",
        "bend": f"No bend has a radius under {level.bend:g} line widths.",
        "hole": f"No bare patch is wider than {level.hole:.0%} of the card.",
        "colour": f"The lines are {level.colour}.",
        "ground": f"They lie on a pale {level.ground} ground.",
        "black": f"In black ink they are {level.black}.",
        "mark": f"The back shows {marks}.",
    }
    shown = asdict(level) | {"crossings": f"{fewest}-{most}", "loops": str(level.loops).lower()}
    return [
        (key, f"{shown[key]:g}" if isinstance(shown[key], float) else str(shown[key]), meaning)
        for key, meaning in meanings.items()
    ]


def as_toml(level: Level) -> str:
    """A file that says everything, and so reads back as the same level."""
    meanings = {key: f"  # {meaning}" for key, _, meaning in explain(level)}
    lines = (
        f"{key} = {json.dumps(value, ensure_ascii=False)}{meanings.get(key, '')}\n"
        for key, value in asdict(level).items()
    )
    return "# A cardgen level. Print it with: cardgen cookies --level FILE\n" + "".join(lines)
