"""The server's routes: the page's files, its uploads, and its calls. All are internal."""

import threading
import traceback
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue

import msgspec
from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException

from cardgen.errors import InputError
from cardgen.studio import guard, page
from cardgen.studio.calls import Calls
from cardgen.studio.jobs import Jobs
from cardgen.studio.uploads import MAX_FILE_BYTES, Uploads

MAX_FORM_BYTES = 400_000
BEAT_SECONDS = 0.1  # only a write shows that the page has stopped listening


def create_app(folder: Path, jobs: Jobs) -> Flask:
    """Build the studio's web application, which keeps uploads in `folder`."""
    app, uploads = Flask(__name__, static_folder=None), Uploads(folder)
    app.config["MAX_CONTENT_LENGTH"] = MAX_FILE_BYTES
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.add_headers)

    @app.errorhandler(HTTPException)
    def refusal(error: HTTPException) -> tuple[dict[str, str | None], int]:
        return {"error": error.description}, error.code or 500

    @app.get("/", defaults={"path": page.INDEX})
    @app.get("/<path:path>")
    def page_file(path: str) -> Response:
        read = page.file_at(path) or abort(404)
        return Response(read(), mimetype=page.MEDIA_TYPES[Path(path).suffix])

    @app.put("/uploads/<token>")
    def upload(token: str) -> dict[str, str]:
        try:
            uploads.add(token, request.args.get("name", ""), request.get_data())
        except InputError as error:
            return {"error": str(error)}
        return {}

    @app.post("/calls/<name>")
    def call(name: str) -> Response:
        request.max_content_length = MAX_FORM_BYTES
        lines = _answering(name, request.get_data(), uploads, jobs)
        return Response(lines, mimetype="application/x-ndjson")

    return app


def _answering(name: str, message: bytes, uploads: Uploads, jobs: Jobs) -> Iterator[bytes]:
    """Yield a call's progress and then its reply, a line for each. Hanging up stops its job."""
    said, hung_up = SimpleQueue[bytes | None](), threading.Event()

    def progress(stage: str, done: int, total: int) -> None:
        said.put(msgspec.json.encode({"stage": stage, "done": done, "total": total}))

    def answer() -> None:
        try:
            said.put(Calls(uploads, progress, partial(jobs.run, hung_up)).answer(name, message))
        except Exception:  # the page says that there was no reply
            traceback.print_exc()
        said.put(None)

    threading.Thread(target=answer, daemon=True).start()
    try:
        while True:
            try:
                if (line := said.get(timeout=BEAT_SECONDS)) is None:
                    return
            except Empty:
                line = b""
            yield line + b"\n"
    finally:
        hung_up.set()
