"""Field types that several values share."""

from typing import Annotated

from msgspec import Meta, Struct

Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Length = Annotated[float, Meta(ge=0.1, le=600)]
Point = tuple[Coordinate, Coordinate]
Size = tuple[Length, Length]
Name = Annotated[str, Meta(max_length=200)]
Count = Annotated[int, Meta(ge=0, le=100_000)]


class Value(Struct, frozen=True, omit_defaults=True):
    """Defaults are left out of records, so a released field's default never changes."""
