"""Build the record of a PDF. This is the one place where a new one is put together."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from cardgen.model.base import Size
from cardgen.model.binding import Binding
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.printed import Listing, Printed
from cardgen.model.record import FORMAT, REVISION, Entry, Plan, Record
from cardgen.model.setup import Setup
from cardgen.model.theme import Theme
from cardgen.model.worksheet import Worksheets


@dataclass(frozen=True)
class Claims:
    """What a document says is on its pages. The proof holds the PDF to all of it."""

    plan: Plan
    pieces: tuple[Entry, ...]
    levels: tuple[Level, ...] = ()
    partial: bool = False  # only part of it is printed, so it is not held to its counts
    unprinted: tuple[Card, ...] = ()
    worksheets: Worksheets | None = None
    binding: Binding | None = None
    key_inside: Sequence[int] = ()  # the pages that are its key, if that is no PDF of its own


def build_record(
    product: str, seed: int, setup: Setup, theme: Theme, claims: Claims,
    *, pages: Sequence[Size], key_pages: Sequence[Size], printed: Printed, images: dict[str, bytes],
) -> Record:  # fmt: skip
    """Join a document's claims to what was seen of its pages as they were written."""
    if inside := claims.key_inside:
        numbered = list(enumerate(printed.pages, 1))
        printed = replace(
            printed,
            pages=tuple(Listing() if n in inside else page for n, page in numbered),
            key_pages=tuple(page if n in inside else Listing() for n, page in numbered),
        )
        key_pages = pages
    return Record(
        format=FORMAT,
        product=product,
        seed=seed,
        partial=claims.partial,
        plan=claims.plan,
        setup=setup,
        levels=claims.levels,
        pages=tuple(pages),
        pieces=claims.pieces,
        theme=theme,
        references=images,
        unprinted=claims.unprinted,
        worksheets=claims.worksheets and replace(claims.worksheets, key_pages=tuple(key_pages)),
        printed=printed,
        binding=claims.binding,
        revision=REVISION,
    )
