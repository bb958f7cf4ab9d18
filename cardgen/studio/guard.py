"""Keep other web sites out. Any page that the user visits can send requests to 127.0.0.1."""

from flask import Response, abort, request

from cardgen.studio.page import POLICY

_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cache-Control": "no-store",  # or names and photos would outlast the studio, in the browser
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> None:
    """Answer 403 to a request that comes from another site, or names another host."""
    port = request.environ["SERVER_PORT"]
    names = ("127.0.0.1", "localhost")
    ours = {f"{name}:{port}" for name in names} | set(names if port == "80" else ())
    host = request.headers.get("Host", "").lower()
    foreign = request.headers.get("Origin", f"http://{host}") != f"http://{host}"
    # Pictures and links send no Origin. A link to the front page is harmless.
    embedded = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if host not in ours or foreign or (embedded and request.path != "/"):
        abort(403, f"The studio answers only its own page, at http://127.0.0.1:{port}/")


def add_headers(response: Response) -> Response:
    """Add the headers that keep the page from loading, or being framed by, anything foreign."""
    response.headers.update(_HEADERS)
    return response
