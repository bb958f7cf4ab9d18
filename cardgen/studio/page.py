"""The page's own files, with the games' art, colours and type. All are named relative to it."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen.catalogue import GAMES
from cardgen.decks import player
from cardgen.draw.fonts import fonts_for
from cardgen.errors import InputError
from cardgen.model import emoji
from cardgen.resources import TEMPLATES, level_names, phrases, template
from cardgen.studio import topics, views
from cardgen.studio.advice import Screen
from cardgen.studio.desks import DESKS, fields_of
from cardgen.studio.form import Form
from cardgen.studio.tasks import read_task
from cardgen.studio.uploads import MAX_FILE_BYTES, MAX_FILES, Uploads
from cardgen.studio.wording import WORDS

Read = Callable[[], bytes]
INDEX = "index.html"
# The page may load its own files, and talk to nobody else.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob: data:; connect-src 'self'; form-action 'none'; base-uri 'none'"
)
MEDIA_TYPES = {
    ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}  # fmt: skip
_HERE, _ART = Path(__file__).parent, TEMPLATES / "themes/sweets"


def file_at(path: str) -> Read | None:
    """Return a way to read one of the page's files, or None if it has no such file."""
    return files().get(path)


@cache
def files() -> dict[str, Read]:
    """Return a way to read each of the page's files, by its path."""
    found: dict[str, Read] = {INDEX: lambda: index().encode(), "palette.css": _palette}
    found |= {f"static/{file.name}": file.read_bytes for file in (_HERE / "static").iterdir()}
    found |= {f"static/{n}": (player.FILES / n).read_bytes for n in ("player.js", "player.css")}
    found |= {f"fonts/{role}.ttf": partial(_font, role) for role in ("display", "body")}
    for folder in ("monsters", "desserts"):
        found |= {f"art/{folder}/{f.name}": f.read_bytes for f in (_ART / folder).glob("*.svg")}
    found |= {_emoji_path(text): partial(_emoji, text) for text in WORDS["emoji"].split()}
    found |= {topics.picture_path(t): partial(topics.picture, t) for t in WORDS["offered"]["topic"]}
    return found | {f"samples/{desk}.svg": partial(_sample, desk) for desk in WORDS["samples"]}


def index(**site: object) -> str:
    """Return the page itself. `site` holds what its template needs when there is no server."""
    from jinja2 import Environment, FileSystemLoader

    pages = Environment(loader=FileSystemLoader(_HERE / "templates"), autoescape=True)
    return pages.get_template("studio.html").render(
        desks=DESKS, games=GAMES, fields_of=fields_of, words=WORDS, dial=template("dial.toml"),
        levels=level_names(), credit=phrases("en")["emoji.credit"], emoji_path=_emoji_path,
        topic_path=topics.picture_path,
        max_bytes=MAX_FILE_BYTES, max_files=MAX_FILES, site=site,
    )  # fmt: skip


def _palette() -> bytes:
    """Return the palette's colours as CSS."""
    rules = (
        f':root {{ --{name}: {colour} }} .swatches [value="{name}"] + * {{ --swatch: {colour} }}\n'
        for name, colour in {"white": "#ffffff", **template("palette.toml")}.items()
    )
    return "".join(rules).encode()


def _font(role: str) -> bytes:
    """Return the font that the games use for that role."""
    return next(fonts_for(role)).data


def _emoji_path(text: str) -> str:
    """Return the path of an emoji's drawing."""
    return "emoji/" + "-".join(f"{ord(letter):X}" for letter in text) + ".svg"


def _emoji(text: str) -> bytes:
    """Return an emoji's drawing."""
    file = emoji.file_of(text)
    assert file
    return file.read_bytes()


@cache
def _sample(desk: str) -> bytes:
    """Draw the real card or sheet that stands in a door's window."""
    form = Form(desk, {name: [value] for name, value in WORDS["samples"][desk].items()})
    try:
        with TemporaryDirectory() as folder:
            view = views.view(read_task(form, Uploads(Path(folder)), Screen.of(form)), form)
    except InputError:  # a fault in the user's config file: a desk will name it
        return b'<svg xmlns="http://www.w3.org/2000/svg"/>'
    return str((view.get("sheet") or view["cards"][0])["svg"]).encode()
