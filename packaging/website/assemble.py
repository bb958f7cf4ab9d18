"""Put the site together: the studio's own page, another transport, and Python in zips."""

import gzip
import json
import re
import shutil
from hashlib import sha256
from pathlib import Path

from cardgen.draw import svg
from cardgen.draw.photos import encode, on_white
from cardgen.resources import template
from cardgen.studio import page
from website import pillow
from website.bundles import bundle, files_in, files_of
from website.credits import licences
from website.downloads import HERE, PINS, ROOT, from_npm, wheels

SITE = ROOT / "dist/web"
# Workers are started from blobs so that the policy binds them too, and are stopped through one.
POLICY = (
    page.POLICY.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'").replace(
        "connect-src 'self'", "connect-src 'self' blob:"
    )
    + "; worker-src 'self' blob:; manifest-src 'self'"
)
_FONT_READER = "fontTools.ttLib"
_FOR_OWN_FONTS = re.compile(r"fontTools/(?!(misc|pens|svgLib|config|cu2qu)/)\w+/")
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def _core(later: bool) -> dict[str, bytes]:
    """Return the core's files for the first game, or else those that only a user's font needs."""
    files = files_in(wheels("core")).items()
    return {name: data for name, data in files if bool(_FOR_OWN_FONTS.match(name)) == later}


def _python() -> dict[str, bytes]:
    """Return all that must be fetched before Python can make the first game."""
    pyodide, resvg = from_npm("pyodide"), from_npm("resvg")
    own = files_in(ROOT / "cardgen", "cardgen/") | files_in(HERE / "python")
    for folder in ("templates", "fonts"):  # as in a wheel
        own |= files_in(ROOT / folder, f"cardgen/{folder}/")
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    # Some hosts serve .mjs as no script.
    return {
        f"python/{n.replace('.mjs', '.js')}": (pyodide / n).read_bytes() for n in _OF_PYODIDE
    } | {
        "python/pyodide-lock.json": json.dumps(lock).encode(),
        "python/python_stdlib.zip": bundle(files_of(pyodide / "python_stdlib.zip")),
        "python/resvg.js": (resvg / "index.mjs").read_bytes(),
        "python/resvg.wasm": (resvg / "index_bg.wasm").read_bytes(),
        "python/core.zip": bundle(_core(later=False) | files_in(pillow.compiled())),
        "python/cardgen.zip": bundle(own),
    }


def _page(python: dict[str, bytes], extras: list[str]) -> dict[str, bytes]:
    """Return the studio's page, with the site's own scripts and icons."""
    files = {path: read() for path, read in page.files().items()}
    countries = " ".join(template("sizes.toml")["letter_countries"])
    files[page.INDEX] = page.index(policy=POLICY, letter_countries=countries).encode()
    files |= files_in(HERE / "page")
    parts = {"sizes": {path: len(data) for path, data in python.items()}, "extras": extras}
    files["static/parts.js"] = f"export default {json.dumps(parts)};\n".encode()
    for side in (192, 512):
        icon = on_white(svg.rasterised(files["art/desserts/icecream.svg"], side))
        files[f"icon-{side}.png"] = encode(icon.resize((side, side)), "PNG")
    return files


def main() -> None:
    python, names = _python(), [name for name in PINS["wheels"] if name != "core"]
    extras = {f"python/{name}.zip": bundle(files_in(wheels(name))) for name in names}
    extras[f"python/{_FONT_READER}.zip"] = bundle(_core(later=True))
    names.append(_FONT_READER)
    files = _page(python, names) | python | extras
    script = files.pop("offline.js")
    hashes = {path: sha256(data).hexdigest() for path, data in files.items()}
    later = [*extras, *(path for path in files if path.startswith("emoji/"))]
    facts = json.dumps({"hashes": hashes, "python": [*python], "later": later, "policy": POLICY})
    first = sum(len(gzip.compress(data, 6)) for path, data in files.items() if path not in later)
    files |= {"offline.js": f"const SITE = {facts};\n\n".encode() + script} | licences()
    shutil.rmtree(SITE, ignore_errors=True)
    for path, data in files.items():
        Path(SITE, path).parent.mkdir(parents=True, exist_ok=True)
        Path(SITE, path).write_bytes(data)
    print(f"{first / 1e6:.1f} MB, compressed, are fetched before the first game.")


if __name__ == "__main__":
    main()
