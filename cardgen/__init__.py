"""cardgen: generate, prove and print children's card games.

The names in `__all__` are the whole public API; `cardgen.api` describes them.
"""

TYPE_CHECKING = False  # even `typing` takes long enough to load for a Ctrl-C to land in it
if TYPE_CHECKING:
    from cardgen.api import (
        Exported,
        Outcome,
        Report,
        Result,
        book,
        cookies,
        cupcake,
        export,
        handout,
        reprint,
        simulate,
        solve,
        verify,
    )
    from cardgen.errors import CardgenError, InputError, ProofError

__version__ = "1.0.0"
__all__ = [
    "CardgenError",
    "Exported",
    "InputError",
    "Outcome",
    "ProofError",
    "Report",
    "Result",
    "book",
    "cookies",
    "cupcake",
    "export",
    "handout",
    "reprint",
    "simulate",
    "solve",
    "verify",
]


def __dir__() -> list[str]:
    return [*globals(), *__all__]


def __getattr__(name: str) -> object:
    """Load the heavy libraries on first use, so that `cardgen --help` is quick."""
    if name not in __all__:
        raise AttributeError(f"module 'cardgen' has no attribute '{name}'")
    from cardgen import errors

    if hasattr(errors, name):
        return getattr(errors, name)
    from cardgen import api

    return getattr(api, name)
