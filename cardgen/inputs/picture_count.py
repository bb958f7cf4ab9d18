"""Count the user's pictures, without loading them."""

from pathlib import Path

from cardgen.errors import about
from cardgen.settings import LookSettings


def number_listed(settings: LookSettings) -> int:
    """Return how many names, or pictures in a list of them, the user gave. A folder counts as 0."""
    if settings.names or not settings.pictures:
        return len(settings.names)
    from cardgen.inputs.own_pictures import choices, is_list  # slow to import

    with about("pictures"):
        return len(choices(settings.pictures)) if is_list(settings.pictures) else 0


def number_available(source: Path, most: int) -> int:
    """Return how many pictures a folder or a list of them holds, up to `most`."""
    from cardgen.inputs.own_pictures import choices  # slow to import

    with about("pictures"):
        return min(most, len(choices(source)))


def dessert_count(settings: LookSettings, desserts: int | None) -> int:
    """Return the pictures on each tangle: as asked, or as many as are listed, or else six."""
    listed = number_listed(settings)
    return desserts or (listed if listed in (4, 8) else 6)
