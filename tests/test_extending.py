"""A game, a kind of sheet or a topic is one folder and one line. A level or a language is files."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import ROOT, Made

from cardgen.catalogue import GAMES, SHEET_KINDS

# One process runs every command, and then asks the studio for previews.
DRIVER = """
import json, sys
from pathlib import Path
from cardgen import cli
from cardgen.studio.app import create_app
from cardgen.studio.jobs import Jobs

commands, forms = json.loads(sys.argv[1])
for words in commands:
    assert cli.run(words.split()) == 0, words
web = create_app(Path("uploads"), Jobs(Path("jobs"), 1)).test_client()
replies = [json.loads(web.post("/calls/preview", json=f).text.splitlines()[-1]) for f in forms]
Path("studio.json").write_text(json.dumps([web.get("/").text, *replies]))
"""


@pytest.fixture
def copy():
    for folder in ("cardgen", "templates", "fonts"):
        shutil.copytree(ROOT / folder, Path("copy", folder))
    return Path("copy").absolute()


def drive(copy, commands, forms=()):
    ran = subprocess.run(
        [sys.executable, "-c", DRIVER, json.dumps([commands, forms])],
        env=os.environ | {"PYTHONPATH": str(copy)},
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr
    return ran.stdout, *json.loads(Path("studio.json").read_text())


def added(copy, package, name, before):
    shutil.copytree(ROOT / "tests/extension" / name, copy / "cardgen" / package / name)
    table = copy / "cardgen" / package / "__init__.py"
    table.write_text(table.read_text().replace(f'"{before}"', f'"{name}", "{before}"', 1))


def test_a_new_game_a_new_kind_of_sheet_and_a_new_topic(copy):
    added(copy, "products", "snap", before="trace")
    added(copy, "products", "odd", before="lesson")
    added(copy, "questions", "dots", before="sounds")
    commands = [
        "snap -o snap.pdf --jobs 1",
        "verify snap.pdf --jobs 1",
        "reprint snap.json --ids cookie-2 -o again.pdf --jobs 1",
        "export snap.json --to pdf -o files --jobs 1",
        "handout odd --pupils 2 -o odd.pdf --jobs 1",
        "verify odd.pdf --jobs 1",
        "handout pairs --topic dots:9 --fibs 1 --pupils 1 -o dots.pdf --jobs 1",
        "handout secret --topic dots:9 --pupils 1 -o code.pdf --jobs 1",
    ]
    forms = [{"desk": "snap"}, {"desk": "handout", "values": {"kind": ["odd"]}}]
    said, page, game, handout = drive(copy, commands, forms)
    assert "snap.pdf is proved: two of each" in said
    assert [piece["id"] for piece in Made(Path("again.pdf")).pieces("snap")] == ["cookie-2"]
    assert Path("files/cards.pdf").read_bytes().startswith(b"%PDF")
    assert len(Made(Path("odd.pdf")).pieces("picture")) == 40
    assert Made(Path("dots.pdf")).pieces("puzzle")[0]["desserts"][0]["name"].endswith(" dots")
    assert 'href="#snap"' in page and 'value="odd"' in page
    assert game["cards"][0]["label"] == "cookie-1"
    assert handout["sheet"]["svg"].startswith("<svg")


def test_a_new_level_and_language_among_stray_files(copy):
    templates = copy / "templates"
    shutil.copy(templates / "level.toml", templates / "levels/spicy.toml")
    shutil.copy(templates / "levels/easy.toml", templates / "levels/easy copy.toml")
    (templates / "text/pt-br").mkdir()
    (templates / "text/pt-br/cookies.toml").write_text('title = "Monstros de Alcaçuz"', "utf-8")
    for folder in [templates, *filter(Path.is_dir, templates.rglob("*"))]:
        for stray in (".DS_Store", "Thumbs.db", "._easy.toml", "notes.txt"):
            (folder / stray).write_bytes(b"\0\1\xff")
    game = "cookies --level spicy --lang pt_BR --cards 1 --only cards -o spicy.pdf --jobs 1"
    said, page = drive(copy, ["level list", game])
    assert re.search(r"^3 +easy +5-8", said, re.M) and re.search(r"^ +spicy +18-22", said, re.M)
    assert "Monstros de Alcaçuz" in Made(Path("spicy.pdf")).text()
    assert 'value="pt-br"' in page and "Thumbs" not in page


def sources(*parts):
    files = (ROOT / "cardgen").rglob("*")
    chosen = (f for f in files if f.relative_to(ROOT / "cardgen").parts[0] in parts)
    return [file for file in chosen if file.suffix in (".py", ".js", ".html")]


def test_the_stages_name_no_product():
    """Two files read what earlier releases stored, and so speak of what those held."""
    products = "|".join([*GAMES, *SHEET_KINDS.keys() - {"pairs"}, "book", "calibration"])
    named = re.compile(rf"""["']({products})["']|\.(desserts|cupcakes|handout)\b""")
    stages = (
        "pipeline.py",
        "document.py",
        "jobs",
        "decks",
        "draw",
        "press",
        "proof",
        "record",
        "model",
    )
    found = {file.name for file in sources(*stages) if named.search(file.read_text("utf-8"))}
    assert found == {"format_1.py", "upgrades.py"}


def test_few_modules_know_of_options():
    every = (file.name for file in (ROOT / "cardgen").iterdir())
    knowing = [f for f in sources(*every) if "cardgen.options" in f.read_text("utf-8")]
    assert len(knowing) <= 12
