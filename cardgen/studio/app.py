"""The routes that the page calls. They are internal, and may change in any release."""

import mimetypes
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from flask import Flask, Response, abort, request, send_from_directory
from werkzeug.exceptions import HTTPException

from cardgen.errors import CardgenError
from cardgen.inputs.lists.grid import Kind
from cardgen.studio import guard, lists, tray, views
from cardgen.studio.jobs import Job, Jobs, zipped
from cardgen.studio.page import page
from cardgen.studio.tasks import Form, read_task
from cardgen.studio.uploads import MAX_FILE_BYTES, LostError, Uploads
from cardgen.studio.wording import complaint

MAX_FORM_BYTES = 400_000
Json = dict[str, Any]
T = TypeVar("T")


def _sent(kind: type[T]) -> T:
    """Parse the request's JSON as that type, or answer 400."""
    request.max_content_length = MAX_FORM_BYTES
    try:
        return msgspec.convert(request.get_json(), kind)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        abort(400, f"The form cannot be read: {error}")


def create_app(folder: Path, jobs: Jobs) -> Flask:
    """Build the studio's web application, which keeps uploads in `folder`."""
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain
    app, uploads = Flask(__name__), Uploads(folder)
    app.config["MAX_CONTENT_LENGTH"] = MAX_FILE_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.add_headers)
    app.register_blueprint(page)
    our_folders = re.compile(re.escape(f"{folder}{os.sep}") + r"\w+[/\\]")

    def without_paths(reply: Any) -> Any:
        if isinstance(reply, dict):
            return {k: v if k in ("svg", "table") else without_paths(v) for k, v in reply.items()}
        if isinstance(reply, list):
            return list(map(without_paths, reply))
        return our_folders.sub("", reply) if isinstance(reply, str) else reply

    @app.errorhandler(CardgenError)
    def mistake(error: CardgenError) -> Any:
        """A slip in a form is an ordinary answer; a browser would log a 400 as a fault."""
        return without_paths(complaint(error) | {"lost": isinstance(error, LostError)})

    @app.errorhandler(HTTPException)
    def refusal(error: HTTPException) -> tuple[Json, int]:
        return {"error": error.description}, error.code or 500

    _add_file_routes(app, uploads)
    _add_job_routes(app, uploads, jobs, without_paths)
    return app


def _add_file_routes(app: Flask, uploads: Uploads) -> None:
    """Add the routes that take uploads, and show lists, pictures and levels from them."""

    @app.post("/uploads")
    def upload() -> Json:
        return {"token": uploads.add(request.args.get("name", ""), request.get_data())}

    @app.post("/lists/<any(roster, pairs):kind>/<token>")
    def reading(kind: Kind, token: str) -> Json:
        return lists.shown(kind, uploads.path(token), _sent(lists.Corrections))

    @app.post("/lists/<any(roster, pairs):kind>/<token>/<int:row>")
    def toggle(kind: Kind, token: str, row: int) -> Json:
        return {"rows": lists.toggled(kind, uploads.path(token), _sent(lists.Corrections), row)}

    @app.post("/pictures")
    def picture() -> Json:
        return tray.as_printed(_sent(tray.Tile), uploads)

    @app.get("/pictures/<token>")
    def whole_picture(token: str) -> Json:
        return tray.uncropped(uploads.path(token))

    @app.get("/levels/<token>")
    def level(token: str) -> Json:
        return {"values": views.level_values(uploads.path(token))}


def _add_job_routes(
    app: Flask, uploads: Uploads, jobs: Jobs, without_paths: Callable[[Any], Any]
) -> None:
    """Add the routes that preview, start, watch and cancel work, and hand over its files."""

    def job(token: str) -> Job:
        return jobs.get(token) or abort(404, "The studio no longer has this work. Make it again.")

    @app.post("/forget")
    def forget() -> Json:
        jobs.close()
        uploads.forget()
        return {}

    @app.post("/preview")
    def preview() -> Any:
        form = _sent(Form)
        return without_paths(views.view(read_task(form, uploads), form))

    @app.post("/inputs")
    def inputs() -> Response:
        return Response(zipped(read_task(_sent(Form), uploads).inputs), mimetype="application/zip")

    @app.post("/jobs")
    def start() -> Json:
        return {"token": jobs.start(read_task(_sent(Form), uploads))}

    @app.get("/jobs/<token>")
    def state(token: str) -> Any:
        return without_paths(job(token).state)

    @app.delete("/jobs/<token>")
    def cancel(token: str) -> Json:
        jobs.discard(token)
        return {}

    @app.get("/jobs/<token>/<role>")
    def download(token: str, role: str) -> Response:
        made = job(token)
        name = made.state.get("files", {}).get(role) or abort(404)
        return send_from_directory(made.folder, name, as_attachment=True)
