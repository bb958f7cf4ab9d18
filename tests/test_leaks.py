"""A PDF carries no name that it does not print, and no ID gives an answer away."""

import re
import shutil
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from pypdf import PdfReader
from support import ROOT, make, run

NAMES = [f"Secret {word}" for word in ("Gran", "Ward", "Clinic", "Twin", "Party", "Bath")]


@pytest.fixture
def photos():
    Path("photos").mkdir()
    for n, name in enumerate(NAMES):
        photo = Image.new("RGB", (400, 400), f"hsl({60 * n}, 70%, 50%)")
        ImageDraw.Draw(photo).regular_polygon((200, 200, 130), 3 + n, 25 * n, "white")
        photo.save(f"photos/{name}.jpg")
    return "photos"


def carried(pdf):
    reader = PdfReader(pdf)
    parts = [pdf.read_bytes(), repr(reader.outline).encode(), *reader.attachments["record.json"]]
    return b" ".join(parts).lower()


@pytest.mark.parametrize(
    "command",
    [
        "cookies --cards 1 --level starter --sides fronts --monsters photos --only cards,rules",
        "book --pages 1 --level secret-needs.toml",
        "cupcake --designs 3 --copies 2 --only plate",
    ],
)
def test_names_that_are_not_printed_stay_out_of_the_pdf(command, photos):
    Path("secret-needs.toml").write_text('like = "starter"\nabout = "For Secret Sam"')
    made = make(*command.split(), "--pictures", photos, "--seed", 1)
    printed = made.text().lower()
    for name in (*NAMES, "secret-needs", "Secret Sam"):
        assert name.lower() in printed or name.lower().encode() not in carried(made.pdf)
    assert NAMES[1].lower() not in printed or "book" in command
    made.json.unlink()
    assert run("verify", made.pdf).status == 0


def test_the_json_beside_it_still_knows_them_and_a_reprint_needs_neither(photos):
    shutil.copy(ROOT / "templates/labels/30mm.toml", "secret-labels.toml")
    few = "--cards", 1, "--level", "starter", "--only", "cards", "--labels", "secret-labels.toml"
    made = make("cookies", *few, "--pictures", photos, "--seed", 1)
    assert b"secret" not in carried(made.pdf)
    assert run("solve", made.pdf, "--roll", NAMES[0], "starter-1").out.split("\n")[-2] in NAMES
    made.json.unlink()
    assert make("reprint", made.pdf, to="again.pdf").page(1) == made.page(1)


def test_twins_have_unrelated_ids_and_each_id_finds_its_card(cupcake_game):
    cards = cupcake_game.pieces("cupcake")
    ids = [re.search(r"card-(\d+) · 7", cupcake_game.words_on(card)) for card in cards]
    numbers = [int(found[1]) for found in ids]
    assert sorted(numbers) == [*range(1, 41)] and "cupcake-" not in cupcake_game.text()
    assert sum(abs(a - b) == 1 for a, b in pairwise(numbers)) < 8
    again = make("reprint", cupcake_game.pdf, "--ids", f"{ids[13][0]},cupcake-07")
    assert [card["id"] for card in again.pieces("cupcake")] == [cards[13]["id"], "cupcake-07-1"]
