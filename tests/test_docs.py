"""The docs are true: their commands run, their links lead somewhere, and no option is missing."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from support import ROOT, run

import cardgen
from cardgen.options.definitions import OPTIONS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def quick(words, page):
    """The same command with less to do, where that changes nothing that the page goes on to use."""
    if words[0] == "simulate":
        return [*words, "--games", "100"]
    if words[0] == "studio":  # it would serve for ever; test_studio_browser.py runs it
        return [*words, "--help"]
    if words[0] == "cupcake":
        return [*words, "--copies", "2"]
    if words[0] == "book":
        return [*words, "--pages", "2", "--level", "1", "--level", "2"]
    if words[0] == "handout":
        return ["2" if word.isdigit() else word for word in words]
    cards = "3" if page.name == "printing.md" else "1"
    return [*words, "--cards", cards] if words[0] == "cookies" and "--cards" not in words else words


@every_page
def test_every_command_runs(page):
    for folder in ("examples", "templates"):
        shutil.copytree(ROOT / folder, folder)
    roster = Path("examples/class.csv")
    roster.write_bytes(b"\n".join(roster.read_bytes().splitlines()[:3]))
    Path("holiday").mkdir()
    for n in range(12):
        photo = Image.new("RGB", (320, 240), f"hsl({30 * n}, 70%, 60%)")
        ImageDraw.Draw(photo).regular_polygon((160, 120, 90), 3 + n % 4, 25 * n, "white")
        photo.save(f"holiday/IMG_{2041 + n}.jpg")
    for line in "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines():
        program, *words = shlex.split(line, comments=True)
        ran = run(*quick(words, page))
        assert (program, ran.status) == ("cardgen", 0), f"{line}\n{ran.err}"
    for code in blocks(page, "python"):
        exec(code, {})
    assert not re.search(r"^```\ncardgen", page.read_text("utf-8"), re.M), "mark the block as sh"


@every_page
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_reference_is_complete():
    text = (ROOT / "docs/reference.md").read_text("utf-8")
    for option in OPTIONS.values():
        (row,) = re.findall(rf"^\| `(?:-o, )?{option.flag}[ `].*", text, re.M)
        assert option.help in row
        assert set(row.split(" | ")[1].split(", ")) in ({"all"}, set(option.commands))
    assert [name for name in cardgen.__all__ if f"`{name}" not in text] == []
    assert all(f"docs/{page.name}" in PAGES[0].read_text("utf-8") for page in PAGES[1:])
