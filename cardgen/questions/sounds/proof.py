"""Check a first letter against the name that the language gives the picture."""

import re
from collections.abc import Mapping


def is_right(prompt: str, answer: str, phrases: Mapping[str, str]) -> bool:
    """Whether this is a listed emoji with the letter that starts its name."""
    named = rf"(?:^|,)\s*{re.escape(prompt)}\s(?:[^,]*\s)?{re.escape(answer)}[^,\s]*\s*(?:,|$)"
    return len(answer) == 1 and bool(re.search(named, phrases["handouts.sounds"], re.IGNORECASE))
