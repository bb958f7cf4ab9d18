"""The page itself, with the games' own art, colours and type."""

from flask import Blueprint, Response, abort, render_template, send_from_directory

from cardgen.catalogue import GAMES
from cardgen.decks import player
from cardgen.draw.fonts import fonts_for
from cardgen.model import emoji
from cardgen.resources import TEMPLATES, level_names, phrases, template
from cardgen.studio.desks import DESKS, fields_of
from cardgen.studio.uploads import MAX_FILE_BYTES, MAX_FILES
from cardgen.studio.wording import WORDS

page = Blueprint("page", __name__)


@page.get("/")
def home() -> str:
    """Serve the studio's page."""
    limits = {"max_bytes": MAX_FILE_BYTES, "max_files": MAX_FILES}
    parts: dict[str, object] = {
        "desks": DESKS,
        "games": GAMES,
        "fields_of": fields_of,
        "words": WORDS,
    }
    parts |= {"dial": template("dial.toml"), "levels": level_names()}
    parts |= {"credit": phrases("en")["emoji.credit"]}
    return render_template("studio.html", **parts, **limits)


@page.get("/palette.css")
def palette() -> Response:
    """Serve the palette's colours as CSS."""
    rules = (
        f':root {{ --{name}: {colour} }} .swatches [value="{name}"] + * {{ --swatch: {colour} }}\n'
        for name, colour in {"white": "#ffffff", **template("palette.toml")}.items()
    )
    return Response("".join(rules), mimetype="text/css")


@page.get("/fonts/<any(display, body):role>")
def font(role: str) -> Response:
    """Serve the font that the games use for that role."""
    return Response(next(fonts_for(role)).data, mimetype="font/ttf")


@page.get("/player.<any(js, css):kind>")
def player_file(kind: str) -> Response:
    """Serve the screen player's script or styles."""
    mimetype = "text/javascript" if kind == "js" else "text/css"
    return Response((player.FILES / f"player.{kind}").read_bytes(), mimetype=mimetype)


@page.get("/emoji/<text>")
def emoji_file(text: str) -> Response:
    """Serve one emoji's drawing."""
    file = emoji.file_of(text) or abort(404)
    return Response(file.read_bytes(), mimetype="image/svg+xml")


@page.get("/art/<path:name>")
def art(name: str) -> Response:
    """Serve one of the built-in theme's drawings."""
    if not name.endswith(".svg"):
        abort(404)
    return send_from_directory(TEMPLATES / "themes/sweets", name, mimetype="image/svg+xml")
