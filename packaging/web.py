"""Build the studio as a static site, into dist/web/. It needs Debian or Ubuntu, and micromamba.

python packaging/web.py
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from website.downloads import PINS, ROOT, WORK, kept, run

TOOLS = {
    "micromamba": "Get it from the mamba project, or with `conda install micromamba`.",
    "apt-get": "Build on Debian or Ubuntu, whose source packages hold the JPEG library.",
}


def install_tools(folder: Path) -> None:
    """Install the compiler, and a Python of Pyodide's version that can run cardgen."""
    channel = "--override-channels", "--channel", "conda-forge"
    run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *channel, *PINS["tools"])
    run(folder / "bin/python", "-m", "pip", "install", "--quiet", "--no-compile", ROOT)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for tool, fix in TOOLS.items():
        if not shutil.which(tool):
            sys.exit(f"The site was not built, because {tool} is missing. {fix}")
    needs = PINS["tools"], (ROOT / "pyproject.toml").read_text("utf-8").partition("[tool.")[0]
    tools = kept("tools", needs, install_tools)
    os.environ["PATH"] = f"{tools / 'bin'}{os.pathsep}{os.environ['PATH']}"
    # The checkout comes first, and the page must not start from this user's own config file.
    os.environ |= {"PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'packaging'}", "LC_ALL": "C.UTF-8"}
    os.environ["XDG_CONFIG_HOME"] = str(WORK / "no-config")
    if subprocess.call([tools / "bin/python", "-P", "-m", "website.assemble"]):
        sys.exit(1)
    print(f"Built {ROOT / 'dist/web'}. Try it with: python -m http.server --directory dist/web")


if __name__ == "__main__":
    main()
