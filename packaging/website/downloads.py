"""Fetch what the site is built from, and keep it in build/web/ for the next time."""

import shutil
import subprocess
import sys
import tarfile
import tomllib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from zipfile import ZipFile

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
WORK = ROOT / "build/web"
PINS = tomllib.loads((HERE / "pins.toml").read_text("utf-8"))


def run(*command: object, cwd: Path | None = None) -> None:
    """Run a tool. If it fails, show what it printed and stop the build."""
    words = list(map(str, command))
    ran = subprocess.run(words, cwd=cwd, capture_output=True, text=True, check=False)
    if ran.returncode:
        said = (ran.stdout + ran.stderr)[-3000:]
        sys.exit(f"{said}\nThe site was not built, because {Path(words[0]).name} failed.")


def kept(name: str, recipe: object, fill: Callable[[Path], None]) -> Path:
    """Return a folder of the build. `fill` makes it, unless it was finished from this recipe."""
    folder, stamp = WORK / name, WORK / f"{name}.recipe"
    if not (folder.is_dir() and stamp.is_file() and stamp.read_text("utf-8") == repr(recipe)):
        print(f"Preparing {name}...", flush=True)
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        WORK.mkdir(parents=True, exist_ok=True)
        fill(folder)
        stamp.write_text(repr(recipe), "utf-8")
    return folder


def _unpack(archive: Path, folder: Path) -> None:
    """Unpack a tar file whose contents lie in one folder, and put that folder in place."""
    with tarfile.open(archive) as tar:
        tar.extractall(archive.parent, filter="data")
        top = tar.getnames()[0].split("/")[0]
    (archive.parent / top).rename(folder)
    shutil.rmtree(archive.parent)


def _scratch(folder: Path) -> Path:
    """Return an empty folder to download into."""
    shutil.rmtree(scratch := folder.with_name(f"{folder.name}-download"), ignore_errors=True)
    scratch.mkdir()
    return scratch


def from_npm(name: str) -> Path:
    """Return the folder of one of the pinned npm packages."""

    def fetch(folder: Path) -> None:
        run("npm", "pack", "--silent", PINS[name], cwd=(scratch := _scratch(folder)))
        _unpack(next(scratch.glob("*.tgz")), folder)

    return kept(name, PINS[name], fetch)


def _pip_download(folder: Path, *wanted: str) -> None:
    run(sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", folder, *wanted)


def _fetch_wheels(pins: Sequence[str], folder: Path) -> None:
    scratch = _scratch(folder)
    _pip_download(scratch, "--only-binary=:all:", "--platform", PINS["platform"], *pins)
    for wheel in scratch.iterdir():
        with ZipFile(wheel) as archive:
            archive.extractall(folder)
    shutil.rmtree(scratch)


def wheels(bundle: str) -> Path:
    """Return a folder with one bundle's wheels unpacked in it."""
    pins = PINS["wheels"][bundle]
    return kept(f"wheels-{bundle}", (pins, PINS["platform"]), partial(_fetch_wheels, pins))


def pillow_source() -> Path:
    """Return the folder of Pillow's source."""

    def fetch(folder: Path) -> None:
        _pip_download(scratch := _scratch(folder), "--no-binary=pillow", PINS["pillow"])
        _unpack(next(scratch.glob("*.tar.gz")), folder)

    return kept("pillow-source", PINS["pillow"], fetch)


def debian_source(package: str) -> Path:
    """Return the folder of a source package, from the mirror that this computer already uses."""

    def fetch(folder: Path) -> None:
        scratch = _scratch(folder)
        apt = _apt_for_sources(scratch)
        run(*apt, "update")
        run(*apt, "source", "--download-only", package, cwd=scratch)
        archive = next(scratch.glob(f"{package}_*.orig.tar.?z"))
        version = archive.name.partition("_")[2].partition(".orig")[0]
        if version not in PINS["sources"][package]:
            sys.exit(f"This system has {package} {version}. To try it, add it to pins.toml.")
        _unpack(archive, folder)

    return kept(package, PINS["sources"][package], fetch)


def _apt_for_sources(folder: Path) -> list[str]:
    """Return an apt-get that reads source packages, needs no root and changes only `folder`."""
    for name in ("parts", "lists/partial", "cache"):
        (folder / name).mkdir(parents=True)
    for file in (Path("/etc/apt/sources.list"), *Path("/etc/apt/sources.list.d").glob("*")):
        text = file.read_text("utf-8") if file.is_file() else ""
        if file.stem in ("sources", "debian", "ubuntu"):
            text = f"\n{text}".replace("\ndeb ", "\ndeb-src ")
            text = text.replace("Types: deb\n", "Types: deb-src\n")
            (folder / "parts" / file.name).write_text(text, "utf-8")
    places = {
        "Dir::Etc::SourceList": "/dev/null",
        "Dir::Etc::SourceParts": folder / "parts",
        "Dir::State::Lists": folder / "lists",
        "Dir::Cache": folder / "cache",
    }
    return ["apt-get", *(f"--option={name}={place}" for name, place in places.items())]
