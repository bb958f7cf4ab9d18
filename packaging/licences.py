"""Trace every file of the app to its owner, copy the owners' licences, and refuse the GPL."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from PIL import features

KNOWN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_PYTHON = Path(sys.base_prefix).resolve()
_TERMS = re.compile(r"(?i)^(licen[cs]e|copying|notice|ofl)(?!.*\.(py|pyc|gz|zst)$)")
_LIBRARY = re.compile(r"(?i)^lib.*\.so(\.|$)|\.dll$|\.dylib$")
# These exceptions let a program under any licence carry the code.
_FREED = re.compile(r"GPL-\S+ WITH (GCC|Bootloader)-exception")
_GPL = re.compile(r"(?<!L)GPL|(?<!Lesser )(?<!Library )General Public")


@dataclass(frozen=True)
class Part:
    name: str
    licence: str
    texts: tuple[Path, ...]


def is_gpl(licence: str) -> bool:
    """Not if there is a plain choice of another."""
    choices = [licence] if " AND " in licence else licence.split(" OR ")
    return all(_GPL.search(_FREED.sub("", choice)) for choice in choices)


def _files(package: Distribution) -> list[Path]:
    folder = Path(str(package.locate_file(""))).resolve()
    return [folder / file for file in package.files or ()]


@cache
def _owners() -> dict[Path, str]:
    return {
        file: name
        for package in distributions()
        for name in [package.name]
        for file in _files(package)
    }


@cache
def _package(name: str) -> Part:
    package = distribution(name)
    about, name = package.metadata, re.sub(r"[_.]", "-", name.lower())
    classes = [c for c in about.get_all("Classifier", []) if c.startswith("License ::")]
    licence = (
        KNOWN["packages"].get(name)
        or about.get("License-Expression")
        or " AND ".join(c.split(" :: ")[-1] for c in classes)
        or about.get("License", "").partition("\n")[0]
    )
    files = _files(package)
    listed = [file for file in files if ".dist-info/licenses/" in file.as_posix()]
    texts = listed or [file for file in files if _TERMS.match(file.name)]
    bills = [file for file in files if file.parent.name == "sboms"]
    return Part(f"{name} {package.version}", licence, (*texts, *bills) if texts else ())


def _compiled_in(package: Part) -> Iterator[Part]:
    """What its bill of materials lists, such as Rust crates."""
    # Pillow's also lists what it can be built with, or borrows from the system.
    absent = {"FriBiDi"} | (set() if features.check("libimagequant") else {"libimagequant"})
    for bill in (text for text in package.texts if text.parent.name == "sboms"):
        for part in json.loads(bill.read_bytes()).get("components", []):
            for terms in () if part["name"] in absent else part.get("licenses", []):
                named = terms.get("license", {})
                licence = terms.get("expression") or named.get("id") or named.get("name", "")
                yield Part(f"{part['name']}, in {package.name}", licence, package.texts)


@cache
def _python() -> Part:
    places = _PYTHON, Path(sysconfig.get_path("stdlib"))
    texts = tuple(text for place in places for text in place.glob("LICENSE*.txt"))
    return Part(f"python {platform.python_version()}", "PSF-2.0", texts)


def _texts_of_library(file: Path) -> tuple[Path, ...]:
    """From whoever installed it: conda, Python's own installer, or Debian's."""
    for note in _PYTHON.glob("conda-meta/*.json"):
        about = json.loads(note.read_bytes())
        if any(_PYTHON / name == file for name in about["files"]):
            texts = Path(about["extracted_package_dir"], "info/licenses").rglob("*")
            return tuple(filter(Path.is_file, texts))
    # Python's licence on Windows has Microsoft's terms, whichever copy of its runtime was found.
    if file.is_relative_to(_PYTHON) or file.name.lower().startswith(("vcruntime", "msvcp")):
        return _python().texts
    if not shutil.which("dpkg"):
        return ()
    found = subprocess.run(["dpkg", "-S", f"*/{file.name}"], capture_output=True, text=True)
    text = Path("/usr/share/doc", found.stdout.partition(":")[0], "copyright")
    return (text,) if text.is_file() else ()


def _parts(file: Path) -> Iterator[Part]:
    owner = _package(_owners()[file]) if file in _owners() else None
    if owner:
        yield owner
    if _LIBRARY.search(file.name):
        name, known = file.name.lower().removeprefix("lib"), KNOWN["libraries"]
        licence = next((known[start] for start in known if name.startswith(start)), "")
        if owner:
            yield Part(f"{file.name}, in {owner.name}", licence, owner.texts)
        else:
            yield Part(file.name, licence, _texts_of_library(file))
    elif not owner:
        of_python = file.is_relative_to(_PYTHON) and "site-packages" not in file.parts
        yield _python() if of_python else Part(str(file), "", ())


def faults(parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        if not part.licence:
            yield f"{part.name} has no known licence. Leave it out, or add it to licences.toml."
        elif is_gpl(part.licence):
            yield f"{part.name} is under {part.licence}. Leave it out in cardgen.spec."
        elif not part.texts:
            yield f"{part.name} comes without the text of its licence."


def gather(files: Iterable[Path], folder: Path) -> None:
    """Write the licences of these files into `folder`, with an index, or else stop the build."""
    found = {part for file in files for part in _parts(file.resolve())}
    found |= {inner for part in found if ", in " not in part.name for inner in _compiled_in(part)}
    parts = sorted(found, key=lambda part: (part.name.lower().split(", in ")[::-1], part.licence))
    if problems := list(faults(parts)):
        sys.exit("\n".join(problems))
    rows = ["Part\tLicence\tFolder with its terms"]
    for part in parts:
        inner, _, owner = part.name.rpartition(", in ")
        own = folder / owner.replace(" ", "-")
        own.mkdir(parents=True, exist_ok=True)
        for number, text in enumerate(() if inner else part.texts, 1):  # names may repeat
            shutil.copyfile(text, own / f"{number}-{text.name}")
        rows.append(f"{part.name}\t{part.licence}\t{own.name}")
    (folder / "index.txt").write_text("\n".join(rows) + "\n", "utf-8")
