"""The places that sheets are set in, and the things that are found in each."""

from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from cardgen.draw.look import built_in_art
from cardgen.draw.phrases import Phrases
from cardgen.model.theme import Picture
from cardgen.resources import phrases, template
from cardgen.settings import LookSettings

FINDS = 5  # in each scene
_REACH = 0.58  # a find is drawn into the corners of its square


@dataclass(frozen=True)
class Scene:
    """One of our places, or with no name the plain hills of any other theme."""

    name: str = ""
    colour: str = "white"  # of its lines in a book
    pattern: str = "shiny"

    def finds(self, say: Phrases) -> list[Picture]:
        """Return the things that its lines lead to."""
        key = f"story.{self.name}_finds"
        names, labels = phrases("en")[key].split(", "), say(key).split(", ")
        return [
            replace(built_in_art(f"story/{self.name}/{n}"), name=name, label=label, reach=_REACH)
            for n, (name, label) in enumerate(zip(names, [*labels, *names], strict=False), 1)
        ]


def scenes_for(theme: str | Path) -> list[Scene]:
    """Return the scenes of a theme, in the story's order."""
    story = template("story.toml")
    changes = {} if isinstance(theme, str) and theme.lower() in story["themes"] else {"name": ""}
    return [Scene(**scene | changes) for scene in story["scenes"]]


def has_finds(settings: LookSettings) -> bool:
    """Whether sheets are set in our scenes, and the user gave no pictures for them."""
    return bool(scenes_for(settings.theme)[0].name) and not (settings.names or settings.pictures)


@dataclass(frozen=True)
class Chapter:
    """What makes a sheet a page of a story."""

    title: str
    story: str  # a sentence, or none
    letter: str = ""  # that it earns. With none, it earns a balloon.
    word: str = ""  # of the last page's message, that the letter belongs to
    is_first_of_its_kind: bool = False  # and so has a worked example
    explains_star: bool = False  # it says how letters are earned
    new_twists: tuple[str, ...] = ()
    is_for_toddler: bool = False
