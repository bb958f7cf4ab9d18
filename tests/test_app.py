"""The app's entry, unbundled, and its licence audit. packaging/check.py tries the bundle."""

import json
import os
import runpy
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import numpy
import pytest
from support import ROOT

from cardgen.cli import app

licences = runpy.run_path(str(ROOT / "packaging/licences.py"))


@pytest.fixture
def clicked(tmp_path, monkeypatch):
    """Double-clicks, and gives the exit status with what the browser or a dialog showed."""
    for name in ("HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "TMPDIR", "TEMP"):
        monkeypatch.setenv(name, str(tmp_path))
    shown = []
    monkeypatch.setenv("CARDGEN_PATIENCE", "60")
    monkeypatch.setattr(sys, "argv", ["cardgen"])
    monkeypatch.setattr(app.webbrowser, "open", lambda address: not shown.append(address))
    monkeypatch.setattr(app, "_alert", shown.append)

    def click():
        with pytest.raises(SystemExit) as ended:
            app.main()
        return ended.value.code, shown.pop()

    return click


@pytest.mark.filterwarnings("ignore::ResourceWarning")  # the studio outlives the click
def test_a_second_click_opens_the_same_studio_and_quit_ends_it(clicked, tmp_path):
    status, address = clicked()
    browser = build_opener(ProxyHandler({}))
    try:
        assert json.load(browser.open(f"{address}here")) == {"studio": True}
        assert clicked() == (status, address) == (0, address)
        assert len(list(tmp_path.glob("cardgen-studio-*"))) == 1
    finally:
        browser.open(f"{address}quit", b"").close()
    for _ in range(600):
        if not app._is_running():
            break
        time.sleep(0.1)
    assert list(tmp_path.glob("cardgen-studio-*")) == []


def test_a_studio_that_cannot_start_says_why(clicked, monkeypatch):
    monkeypatch.setenv("CARDGEN_PATIENCE", "soon")
    status, message = clicked()
    assert status == 3
    assert "could not start" in message and "'soon'" in message and "studio.log" in message


def test_with_arguments_it_is_the_command_line():
    command = [sys.executable, "-m", "cardgen.cli.app", "level", "nonsense"]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (ran.returncode, ran.stderr[:6]) == (2, "Error:")


@pytest.mark.parametrize(
    ("licence", "refused"),
    [
        ("GPL-2.0-only", True),
        ("AGPL-3.0-or-later", True),
        ("GNU General Public License v3 (GPLv3)", True),
        ("(MIT OR Apache-2.0) AND GPL-3.0-only", True),
        ("MIT OR GPL-2.0-only", False),
        ("GPL-3.0-or-later WITH GCC-exception-3.1", False),
        ("GNU Lesser General Public License v3 (LGPLv3)", False),
    ],
)
def test_the_build_knows_the_gpl(licence, refused):
    part = licences["Part"]("part", licence, (Path("COPYING"),))
    assert bool(list(licences["faults"]([part]))) == refused


def test_the_build_carries_licences_and_stops_at_what_it_cannot_trace(tmp_path):
    licences["gather"]([Path(numpy.__file__), Path(os.__file__)], tmp_path / "good")
    index = (tmp_path / "good/index.txt").read_text("utf-8").splitlines()[1:]
    assert [row.split()[0] for row in index] == ["numpy", "python"]
    assert all(any((tmp_path / "good" / row.split("\t")[2]).iterdir()) for row in index)
    for stray in ("libreadline.so.8", "font.ttf"):
        with pytest.raises(SystemExit, match=f"{stray} has no known licence"):
            licences["gather"]([tmp_path / stray], tmp_path / "bad")
    assert not (tmp_path / "bad").exists()
