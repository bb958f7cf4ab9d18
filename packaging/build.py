"""Build the zipped app for this computer's platform, into dist/.

python packaging/build.py
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PYINSTALLER = "pyinstaller>=6.22,<7"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def run(*command: str | Path) -> None:
    """Without PYTHONPATH, so that only what is installed can get into the app."""
    own = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if subprocess.run(command, env=own, check=False).returncode:
        sys.exit("The app was not built.")


def own_python(folder: Path) -> Path:
    python = folder / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")
    if not python.exists():
        venv.create(folder, with_pip=True, symlinks=SYSTEM != "windows")
    run(python, "-m", "pip", "install", "--quiet", "--no-compile", ROOT, PYINSTALLER)
    return python


def zip_up(frozen: Path, archive: Path) -> None:
    folder = frozen / "cardgen"
    if SYSTEM == "macos":
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(frozen / "cardgen.app", folder)
    shutil.move(frozen / "licences", folder)
    shutil.copy(HERE / "Read me.txt", folder)
    archive.parent.mkdir(exist_ok=True)
    if SYSTEM == "macos":  # its bundles need their links
        run("ditto", "-c", "-k", "--keepParent", folder, archive)
    else:
        shutil.make_archive(str(archive.with_suffix("")), "zip", frozen, folder.name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--installed",
        action="store_true",
        help="take the cardgen and PyInstaller that this Python has, and install nothing",
    )
    work = ROOT / "build" / SYSTEM
    python = sys.executable if parser.parse_args().installed else own_python(work / "venv")
    machine = platform.machine().lower().replace("amd64", "x86_64")
    archive = ROOT / "dist" / f"cardgen-{SYSTEM}-{machine}.zip"
    archive.unlink(missing_ok=True)  # lest an old one pass for the new
    shutil.rmtree(work / "frozen", ignore_errors=True)
    places = "--workpath", work, "--distpath", work / "frozen"
    flags = "--clean", "--noconfirm", "--log-level=WARN"
    run(python, "-P", "-m", "PyInstaller", *flags, *places, HERE / "cardgen.spec")
    zip_up(work / "frozen", archive)
    print(f"Built {archive}, {archive.stat().st_size / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
