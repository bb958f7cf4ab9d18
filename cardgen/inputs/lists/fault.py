"""What the checker says of a list."""

from typing import NamedTuple

from cardgen.inputs.lists.grid import Row

Entries = list[tuple[Row, str, str]]  # each with its name and level, or its question and answer


class Fault(NamedTuple):
    cause: str
    row: int = 0  # if it lies in one
    option: str = "rows"  # that settles it, once the user has given it. With "", none does.


def fault_in(row: Row, cause: str, option: str = "rows") -> Fault:
    """Return a fault that lies in one row, which it quotes."""
    return Fault(f"{row}, {cause}.", row.number, option)
