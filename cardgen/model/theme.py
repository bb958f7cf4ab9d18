"""Everything that gives a deck its look, with the pictures themselves, so no file is needed."""

from typing import Annotated, Literal

from msgspec import Meta, field

from cardgen.model.base import Name, Value


class Picture(Value, frozen=True):
    """A drawing, a photo or a word, which a disc or a card can show."""

    name: Name  # in commands and records
    label: Name  # as printed; empty for a photo that has only a camera's name
    kind: Literal["svg", "photo", "cutout", "word"]
    data: bytes = b""  # SVG, JPEG or PNG
    # The radius of the circle that holds all of it, as a share of its longer side.
    reach: Annotated[float, Meta(ge=0.1, le=1)] = 0.5
    emoji: Name = ""  # the emoji that it shows, if it is OpenMoji's drawing of one
    topic: Name = ""  # if it is a drawn question: the folder whose checker reads it from the ink
    is_round: bool = False  # it has a round outline of its own, as a clock has


class Form(Value, frozen=True):
    """Another way to show one of a game's pictures, as "3 + 4" shows "7"."""

    value: Name
    picture: Picture
    checked: bool = False  # the proof works out that it is right


class Theme(Value, frozen=True):
    """A product's title, language, pictures, colours and font."""

    title: Name
    lang: Annotated[str, Meta(pattern="^[a-z-]{2,12}$")]
    pictures: Annotated[tuple[Picture, ...], Meta(max_length=1000)]
    back: Picture
    monsters: Annotated[tuple[Picture, ...], Meta(max_length=8)] = ()
    colours: dict[str, Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]] = {}  # noqa: RUF012
    text: dict[str, Annotated[str, Meta(max_length=500)]] = {}  # noqa: RUF012
    font: bytes = b""
    own_pictures: bool = False  # the user's, which may look alike and need large discs
    # False if pictures were lent or given in place of designs that are composed of our parts.
    composed: bool = field(default=True, name="cupcakes")
    pattern: Annotated[tuple[Picture, ...], Meta(max_length=12)] = ()  # strewn over the backs
    art: Annotated[tuple[Picture, ...], Meta(max_length=60)] = ()  # replaces ours of the same name
    forms: Annotated[tuple[Form, ...], Meta(max_length=1000)] = ()  # in a game with questions
    heroes: Annotated[int, Meta(ge=0, le=8)] = 0  # how many of the first monsters are the user's
    is_sweet: bool = True  # so icing, sprinkles and the sweet shop suit it
    # The phrases of a language that the user brought. `text` comes before them.
    translation: dict[str, Annotated[str, Meta(max_length=2000)]] = {}  # noqa: RUF012

    @property
    def foreign(self) -> bool:
        """Whether it has photos, or drawings that the user chose."""
        forms = (form.picture for form in self.forms)
        kinds = {picture.kind for picture in (*self.pictures, self.back, *self.monsters, *forms)}
        return bool(kinds & {"photo", "cutout"}) or (self.own_pictures and "word" not in kinds)
