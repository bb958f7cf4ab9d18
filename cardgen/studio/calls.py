"""All that the page can ask of Python. In: a call's name and its JSON. Out: the reply's JSON.

Nothing here knows how they travel: over HTTP in the studio, or to a web worker on the site.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from msgspec import Struct

from cardgen.errors import CardgenError, InputError
from cardgen.inputs.lists.grid import Kind
from cardgen.studio import levels, lists, making, records, tray, views
from cardgen.studio.advice import Screen
from cardgen.studio.form import Form, Tile
from cardgen.studio.tasks import Task, designed_level, read_task
from cardgen.studio.uploads import LostError, Uploads
from cardgen.workers import Progress

Reply = dict[str, Any]


class AboutFile(Struct, frozen=True):
    """A call about one upload."""

    token: str
    desk: str = ""


class AboutList(Struct, frozen=True):
    """A call about a list, as its user has corrected it."""

    kind: Kind
    token: str
    corrections: lists.Corrections = msgspec.field(default_factory=lists.Corrections)
    row: int = 0


class Nothing(Struct, frozen=True):
    """A call that needs no details."""


@dataclass(frozen=True)
class Calls:
    """Answers the page. Each call is a method, and `_MESSAGES` says what it is sent."""

    uploads: Uploads
    progress: Progress
    run: Callable[[Task, Progress], Reply] = making.run

    def answer(self, name: str, message: bytes | str) -> bytes:
        """Return the reply to one call. A slip in a form is an ordinary reply, with an `error`."""
        screen = Screen()
        try:
            sent = _parsed(name, message)
            screen = Screen.of(sent) if isinstance(sent, Form) else screen
            reply = getattr(self, name)(sent, screen)
        except CardgenError as error:
            reply = screen.complaint(error) | {"lost": isinstance(error, LostError)}
        return msgspec.json.encode(reply)

    def preview(self, form: Form, screen: Screen) -> Reply:
        """Draw what the form asks for, unproved."""
        return views.view(read_task(form, self.uploads, screen), form, self.progress)

    def make(self, form: Form, screen: Screen) -> Reply:
        """Make and prove the form's files."""
        return self.run(read_task(form, self.uploads, screen), self.progress)

    def inputs(self, form: Form, screen: Screen) -> Reply:
        """Return the files that the form's command line names, as a zip."""
        return {"zip": making.zipped(read_task(form, self.uploads, screen).inputs)}

    def design_level(self, form: Form, _: Screen) -> Reply:
        """Return the level that the designer's form makes, as a file."""
        return levels.as_file(designed_level(form))

    def open_level(self, file: AboutFile, _: Screen) -> Reply:
        """Return a level file's title, and the values that give it in the designer's form."""
        return levels.opened(self.uploads.path(file.token))

    def open_record(self, file: AboutFile, _: Screen) -> Reply:
        """Return how a PDF was printed, and the controls that mean nothing for it."""
        return records.opened(self.uploads.path(file.token), file.desk)

    def read_list(self, sent: AboutList, _: Screen) -> Reply:
        """Return how a list is read."""
        return lists.shown(sent.kind, self.uploads.path(sent.token), sent.corrections)

    def take_in_row(self, sent: AboutList, _: Screen) -> Reply:
        """Return the choice of rows that uses one that was left out."""
        path = self.uploads.path(sent.token)
        return {"rows": lists.toggled(sent.kind, path, sent.corrections, sent.row)}

    def print_picture(self, tile: Tile, screen: Screen) -> Reply:
        """Return a picture of the tray as it will print."""
        return tray.as_printed(tile, self.uploads, screen)

    def whole_picture(self, file: AboutFile, _: Screen) -> Reply:
        """Return a picture before it is cropped."""
        return tray.uncropped(self.uploads.path(file.token))

    def forget(self, _: Nothing, __: Screen) -> Reply:
        """Delete every upload."""
        self.uploads.forget()
        return {}


_MESSAGES: dict[str, type[Struct]] = {
    **dict.fromkeys(("preview", "make", "inputs", "design_level"), Form),
    **dict.fromkeys(("open_level", "open_record", "whole_picture"), AboutFile),
    **dict.fromkeys(("read_list", "take_in_row"), AboutList),
    "print_picture": Tile,
    "forget": Nothing,
}


def _parsed(name: str, message: bytes | str) -> Struct:
    """Parse the message of one call."""
    if name not in _MESSAGES:
        raise InputError("The page and the studio differ in age.", fix="Reload the page.")
    try:
        return msgspec.json.decode(message, type=_MESSAGES[name])
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise InputError(f"The form cannot be read: {error}.", fix="Reload the page.") from None
