"""The routes that the page calls. They are internal, and may change in any release."""

import mimetypes
import os
import re
from pathlib import Path
from typing import Any

import msgspec
from flask import Flask, Response, abort, request, send_from_directory
from werkzeug.exceptions import HTTPException

from cardgen.errors import CardgenError
from cardgen.studio import guard, views
from cardgen.studio.jobs import Job, Jobs
from cardgen.studio.page import page
from cardgen.studio.tasks import Form, read_task
from cardgen.studio.uploads import MAX_FILE_BYTES, Uploads
from cardgen.studio.wording import complaint

MAX_FORM_BYTES = 200_000
Json = dict[str, Any]


def _form() -> Form:
    request.max_content_length = MAX_FORM_BYTES
    try:
        return msgspec.convert(request.get_json(), Form)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        abort(400, f"The form cannot be read: {error}")


def create_app(folder: Path, jobs: Jobs) -> Flask:
    """Uploads are kept in `folder`."""
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain
    app, uploads = Flask(__name__), Uploads(folder)
    app.config["MAX_CONTENT_LENGTH"] = MAX_FILE_BYTES
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.add_headers)
    app.register_blueprint(page)
    our_folders = re.compile(re.escape(f"{folder}{os.sep}") + r"\w+[/\\]")

    def without_paths(reply: Json) -> Json:
        def word(text: str) -> str:
            return our_folders.sub("", text)

        texts = {key: word(reply[key]) for key in ("error", "how") if key in reply}
        return reply | texts | {"notes": list(map(word, reply.get("notes", ())))}

    def job(token: str) -> Job:
        return jobs.get(token) or abort(404, "The studio no longer has this work. Make it again.")

    @app.errorhandler(CardgenError)
    def mistake(error: CardgenError) -> Json:
        """A slip in a form is an ordinary answer; a browser would log a 400 as a fault."""
        return without_paths(complaint(error))

    @app.errorhandler(HTTPException)
    def refusal(error: HTTPException) -> tuple[Json, int]:
        return {"error": error.description}, error.code or 500

    @app.post("/uploads")
    def upload() -> Json:
        return {"token": uploads.add(request.args.get("name", ""), request.get_data())}

    @app.get("/lists/<any(roster, pairs):field>/<token>")
    def listing(field: str, token: str) -> Json:
        return views.listing(field, uploads.path(token))

    @app.post("/preview")
    def preview() -> Json:
        form = _form()
        return without_paths(views.view(read_task(form, uploads), form.view, form.number))

    @app.post("/jobs")
    def start() -> Json:
        return {"token": jobs.start(read_task(_form(), uploads))}

    @app.get("/jobs/<token>")
    def state(token: str) -> Json:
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

    return app
