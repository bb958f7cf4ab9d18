"""Bring a stored record up to date, where a later cardgen would otherwise print it differently."""

from msgspec.structs import replace

from cardgen.model.record import Record


def up_to_date(record: Record) -> Record:
    """Return the record as this cardgen would have written it."""
    colours = record.theme.colours
    if record.revision < 1 and record.product == "cookies" and "mint" in colours:
        # A new value for mint used to colour the backs too, and a lost card must match its deck.
        theme = replace(record.theme, colours={"backs": colours["mint"]} | colours)
        return replace(record, theme=theme)
    return record
