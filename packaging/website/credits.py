"""Gather the licence of everything that the site ships, and a page that lists them."""

import html
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

from website.downloads import PINS, ROOT, debian_source, pillow_source, wheels

Part = tuple[str, list[Path]]  # its name, and the texts of its terms
_TERMS = re.compile(r"(?i)^(licen[cs]e|copying|notice|ofl|readme\.ijg)(?!.*\.(py|gz|zst)$)")
_MPL = Path("/usr/share/common-licenses/MPL-2.0")


def _texts_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.is_file() and _TERMS.match(path.name))


def _parts() -> Iterator[Part]:
    yield "cardgen", [ROOT / "LICENSE", ROOT / "fonts/NOTICE.md"]
    # Neither package holds the text of the licence that it names.
    yield from ((f"{PINS[name]}, whose source is on npm", [_MPL]) for name in ("pyodide", "resvg"))
    yield "Python", _texts_in(Path(sysconfig.get_path("stdlib")))
    emscripten = next(Path(sys.prefix, "lib").glob("emscripten-*"))
    yield (
        "Emscripten and musl",
        [*_texts_in(emscripten), emscripten / "system/lib/libc/musl/COPYRIGHT"],
    )
    yield PINS["pillow"], _texts_in(pillow_source())
    yield from ((name, _texts_in(debian_source(name))) for name in PINS["sources"])
    for bundle in PINS["wheels"]:
        for package in sorted(distributions(path=[str(wheels(bundle))]), key=lambda p: p.name):
            files = [Path(str(package.locate_file(file))) for file in package.files or ()]
            texts = [
                f for f in files if ".dist-info/licenses/" in f.as_posix() or _TERMS.match(f.name)
            ]
            yield f"{package.name} {package.version}", texts


def licences() -> dict[str, bytes]:
    """Return the files of the folder licences/, or stop the build if a part has none."""
    files, items = {}, []
    for name, texts in _parts():
        if not texts:
            sys.exit(f"The site was not built, because {name} comes without its licence.")
        file = re.sub(r"\W+", "-", name.partition(",")[0]).strip("-").lower() + ".txt"
        parts = (b"==== %s\n\n%s" % (text.name.encode(), text.read_bytes()) for text in texts)
        files[f"licences/{file}"] = b"\n\n".join(parts)
        items.append(f'<li><a href="{file}">{html.escape(name)}</a></li>')
    head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Licences</title>'
    head += '<link rel="icon" href="../icon-192.png">'
    body = f"<h1>What this site is made of</h1><ul>{''.join(items)}</ul>"
    return files | {"licences/index.html": (head + body).encode()}
