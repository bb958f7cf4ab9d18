"""The page itself, with the games' own art, colours and type."""

from flask import Blueprint, Response, abort, render_template, send_from_directory

from cardgen.draw.fonts import fonts_for
from cardgen.resources import TEMPLATES, template
from cardgen.studio.desks import DESKS, fields_of
from cardgen.studio.uploads import MAX_FILE_BYTES, MAX_FILES
from cardgen.studio.wording import GROUPS
from cardgen.tables import GAMES

page = Blueprint("page", __name__)


@page.get("/")
def home() -> str:
    limits = {"max_bytes": MAX_FILE_BYTES, "max_files": MAX_FILES}
    parts = {"desks": DESKS, "games": GAMES, "fields_of": fields_of, "groups": GROUPS}
    return render_template("studio.html", **parts, **limits)


@page.get("/palette.css")
def palette() -> Response:
    rules = (
        f':root {{ --{name}: {colour} }} .swatches [value="{name}"] + * {{ --swatch: {colour} }}\n'
        for name, colour in {"white": "#ffffff", **template("palette.toml")}.items()
    )
    return Response("".join(rules), mimetype="text/css")


@page.get("/fonts/<any(display, body):role>")
def font(role: str) -> Response:
    return Response(next(fonts_for(role)).data, mimetype="font/ttf")


@page.get("/art/<path:name>")
def art(name: str) -> Response:
    if not name.endswith(".svg"):
        abort(404)
    return send_from_directory(TEMPLATES / "themes/sweets", name, mimetype="image/svg+xml")
