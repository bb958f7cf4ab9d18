"""Call the studio's server as its page does, without a browser."""

import json
import secrets
from base64 import b64decode

from cardgen.studio import app


class Caller:
    def __init__(self, folder, jobs):
        self.folder, self.jobs = folder, jobs
        self.web = app.create_app(folder / "uploads", jobs).test_client()

    def upload(self, name, data):
        token = secrets.token_hex(16)
        assert self.web.put(f"/uploads/{token}", query_string={"name": name}, data=data).json == {}
        return token

    def tiles(self, named):
        """Takes pairs of a file's name and its bytes."""
        tokens = [(name, self.upload(name, data)) for name, data in named]
        return [{"token": t, "name": name.rpartition(".")[0]} for name, t in tokens]

    def lines(self, call, message):
        said = self.web.post(f"/calls/{call}", json=message).text.splitlines()
        return [json.loads(line) for line in said if line]

    def ask(self, call, **message):
        return self.lines(call, message)[-1]

    def send(self, call, desk, files=None, **form):
        return self.ask(call, **filled(desk, files, **form))

    def preview(self, desk="cookies", **form):
        return self.send("preview", desk, **{"seed": 3} | form)


def filled(desk, files=None, trays=None, view="cards", number=1, hidden=(), **typed):
    values = {
        name.replace("__", "."): value if isinstance(value, list) else [str(value)]
        for name, value in typed.items()
    }
    if desk in ("cookies", "cupcake", "level") and typed.get("edition") != "pocket":
        hidden = [*hidden, "pocket_backs"]
    form = {"desk": desk, "values": values, "files": files or {}, "trays": trays or {}}
    return form | {"view": view, "number": number, "hidden": list(hidden)}


def data_of(made, role):
    return b64decode(made["files"][role]["data"])
