"""Past each limit comes one clear refusal, before a deck is grown and without much memory."""

import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from support import ROOT, refused

from cardgen.errors import InputError
from cardgen.record import files
from cardgen.resources import read_toml
from cardgen.tangles import grower

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
COPIES = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 9 + "</g>" for n in range(9))


def png_header(side):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(b"IDAT")


# The command, what is in the file that it ends with (a number is a size), and the message.
LIMITS = [
    ("cookies --cards 1001", None, "1 to 1000"),
    ("cookies --sets 41", None, "1 to 40"),
    ("cookies --level 1,2,3,4,5,6,7,8,9,10,1", None, "1 to 10 levels"),
    ("cookies --cards 150 --sets 40", None, "over 12000 pieces"),
    ("cookies --cards 1000 --card-size jumbo --paper 100x100", None, "--paper"),
    ("cupcake --designs 16 --copies 20 --sets 40", None, "over 12000 pieces"),
    ("cupcake --designs 26", None, "2 to 25"),
    ("handout --pupils 2001", None, "1 to 2000"),
    ("handout --pupils 2000 --paper 90x90", None, "does not fit"),
    ("simulate --games 1000001", None, "1,000,000"),
    ("cookies --paper 210x601", None, "90 to 600 mm"),
    ("cookies --card-size 63x201", None, "40 to 200 mm"),
    (f"cookies --title {'x' * 61}", None, "60 characters"),
    (f"cookies --names a,b,c,{'x' * 41}", None, "40 characters"),
    ("cookies --config a.toml", f"text.en.cookies.title = '{'x' * 501}'", "500 characters"),
    ("cookies --back a.png", png_header(7800), "megapixels"),
    ("cookies --back a.png", png_header(100_000), "megapixels"),
    ("cookies --back a.png", 60_000_001, "60 MB"),
    ("cookies --back a.svg", 2_000_001, "2 MB"),
    ("cookies --back a.svg", SVG.format("<g/>" * 20_001), "20000 parts"),
    ("cookies --back a.svg", SVG.format("<g>" * 61 + "</g>" * 61), "60 levels"),
    ("cookies --back a.svg", SVG.format('<g id="a0"/>' + COPIES), "20000 parts"),
    ("cookies --font a.ttf", 30_000_001, "30 MB"),
    ("handout --roster a.csv", 5_000_001, "5 MB"),
    ("cookies --config a.toml", 100_001, "0.1 MB"),
    ("cookies --level a.toml", "a." * 49_000 + "a = 1", "too deeply"),
    ("cookies --labels a.toml", "a = {" + "a." * 49_000 + "a = 1}", "too deeply"),
    ("cookies --theme a.toml", '"#".' * 24_000 + "a = 1", "too deeply"),
    ("cookies --config a.toml", "a = " + "[" * 40_000 + "]" * 40_000, "too deeply"),
    ("cookies --config a.toml", "seed = 0x" + "f" * 9000, "too long"),
    ("cookies --config a.toml", "a" * 99_000 + " = 1", "unknown key"),
    ("reprint a.json", 200_000_001, "200 MB"),
    ("reprint a.json", '{"a":' + "[" * 100_000, "not a readable deck record"),
    ("verify a.pdf", 300_000_001, "300 MB"),
]


@pytest.mark.parametrize(
    ("command", "content", "message"), LIMITS, ids=[row[0][:40] for row in LIMITS]
)
def test_past_a_limit(command, content, message, monkeypatch):
    if content:
        with Path(command.split()[-1]).open("wb") as file:
            if isinstance(content, int):
                file.truncate(content)
            else:
                file.write(content if isinstance(content, bytes) else content.encode())
    grow, allowed = grower.grow_cards, iter(range(1))
    monkeypatch.setattr(grower, "grow_cards", lambda batch: (next(allowed), grow(batch))[1])
    said = refused(*command.split())
    assert message in said and len(said) < 2000


def test_many_dots_in_values_are_no_nesting():
    Path("a.toml").write_text("pictures = [\n" + '"a.b.svg", 1.5, ' * 40 + "\n]")
    assert len(read_toml(Path("a.toml"), "a theme")["pictures"]) == 80


def test_no_record_is_written_that_could_not_be_read(monkeypatch):
    sample = files.load(ROOT / "tests/samples/cupcake.json")
    monkeypatch.setattr(files, "MAX_RECORD_VALUES", 10)
    with pytest.raises(InputError, match="too large"):
        files.encode(sample)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")
def test_a_record_of_tiny_values_is_refused_under_a_memory_cap():
    Path("a.json").write_text('{"format":1,"pages":[' + "[1,1]," * 9_000_001 + "[1,1]]}")
    capped = 'ulimit -v 700000; exec "$0" -m cardgen solve a.json --roll a b'
    ran = subprocess.run(["sh", "-c", capped, sys.executable], capture_output=True, text=True)
    Path("a.json").unlink()
    assert ran.returncode == 2 and "18,000,000 values" in ran.stderr
