"""The level of each page: a steady rise from one level to another, one new twist at a time."""

from msgspec.structs import replace

from cardgen.model.level import Level
from cardgen.resources import template
from cardgen.tangles.levels import dial, files

_TWISTS = ("forks", "covers", "portals", "decoys")  # in the order in which they are met
_BLENDED = ("width", "angle", "swerve", "spacing", "gap", "bend", "hole")
_PAGES_A_TWIST = 4  # so that each is met gently
_LOOPS_FROM = 5  # crossings


def summit(first: Level, pages: int) -> Level:
    """Return the level at which a book ends, if the user names none."""
    if first.contrast:  # it is for low vision, so its lines stay as they are
        return first
    ends = template("book.toml")["summits"]
    keys = dict(next(end for end in ends if first.crossings[0] <= end["from_crossings"]))
    del keys["from_crossings"]
    keys |= {"crossings": tuple(keys["crossings"])} if "crossings" in keys else {}
    last = replace(files.named(keys.pop("like")), **keys)
    new = [twist for twist in _TWISTS if twist in last.twists and twist not in first.twists]
    if unmet := new[pages // _PAGES_A_TWIST :]:
        last = replace(last, name=f"{last.name}-{pages}", **dict.fromkeys(unmet, 0))
    if last.crossings < first.crossings:
        kept = {key: getattr(first, key) for key in ("crossings", "length", "width")}
        return replace(last, name=f"{first.name}-{last.name}", **kept)
    return last


def ladder(first: Level, last: Level, pages: int) -> list[Level]:
    """Return the level of each page, rising from `first` to `last`."""
    if pages == 1 or first == last:
        return [first] * pages
    new = [twist for twist in _TWISTS if twist in last.twists and twist not in first.twists]
    # The first third is plain. Where pages are few, each twist still gets one of its own.
    starts: dict[str, int] = {}
    for n, twist in enumerate(new):
        evenly = round((pages - 1) * (n + 1.8) / (len(new) + 1.6))
        starts[twist] = min(max(evenly, max(starts.values(), default=0) + 1), pages - len(new) + n)
    between = (
        _rung(first, last, page / (pages - 1), {t for t in new if starts[t] > page}, page + 1)
        for page in range(1, pages - 1)
    )
    return [first, *between, last]


def _rung(first: Level, last: Level, share: float, unmet: set[str], page: int) -> Level:
    """Return the level that lies `share` of the way up,
    without the twists that are still `unmet`.
    """

    def blend(a: float, b: float) -> float:
        return round(a + (b - a) * share, 2)

    fewest, most = (
        round(blend(*ends)) for ends in zip(first.crossings, last.crossings, strict=True)
    )
    limits = {key: blend(getattr(first, key), getattr(last, key)) for key in _BLENDED}
    twists = {
        twist: 0 if twist in unmet else max(round(blend(first.twists.get(twist, 1), count)), 1)
        for twist, count in last.twists.items()
    }
    twists |= {"portals": 2} if twists.get("portals") == 1 else {}
    fewest = max(fewest, 2 * twists.get("covers", 0))
    crossings = fewest, max(most, fewest + 2 * bool(most))
    looks = first if first.contrast or not most else last
    return replace(
        looks,
        name=f"{first.name}-{last.name}-{page}",
        title="",
        about=f"On the way from {first.name} to {last.name}",
        crossings=crossings,
        loops=first.loops or (last.loops and fewest >= _LOOPS_FROM),
        met=min(int(blend(first.met, last.met)), fewest // 3),
        length=round(
            min(dial.length_for(crossings, limits["width"]), blend(first.length, last.length))
        ),
        **limits | dict.fromkeys(_TWISTS, 0) | twists,
    )
