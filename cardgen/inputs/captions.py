"""A file's name is a caption only if a person chose it to say what the picture shows."""

import re

from cardgen import values
from cardgen.resources import template

LONGEST = 40
_SERIAL = re.compile(
    r"\d{5}"  # a counter, a time stamp or an ID
    r"|(?<!\d)(?!19|20)\d{4}|[^\W\d]\d{3}"  # a counter, unless it is a year
    r"|\d+[-. ]\d\d?[-. ]\d\d"  # a date or a time
    r"|\b(?=[a-f]*\d[a-f]*\d)(?=\d*[a-f])[\da-f]{4,}\b"  # a hash or a code point
    r"|\b(?=\w{6})\w*\d[^\W\d]+\d",  # random letters and digits
    re.IGNORECASE,
)


def caption(stem: str) -> str:
    """Return the caption for a file of this name, or "" if a camera or program chose the name."""
    known = template("captions.toml")
    before, after = ("|".join(known[end]).replace(" ", "[ -]") for end in ("before", "after"))
    name = values.text(stem.replace("_", " "), 255)
    name = re.sub(rf"(?i)^(?:(?:{before}) )+|^0\d[ .-]+(?=\D)", "", name)
    while added := re.search(
        rf"(?i)(?: ?\(\d+\)|[ -]+(?:{after})(?: \d+)?|\.(?:jpe?g|png))$", name
    ):
        name = name[: added.start()]
    words = set(re.findall(r"[^\W\d]+", name.lower()))
    says_nothing = words <= set(known["empty"].split()) and not re.search(r"[^\w\s().-]", name)
    from_a_program = _SERIAL.search(name) or words & set(known["makers"].split())
    return "" if says_nothing or from_a_program or len(name) > LONGEST else name
