"""Each option that a command accepts changes what is printed, or is named in a note.

The cases are generated from the option table. A new option needs only a value in VALUES.
"""

from itertools import chain, zip_longest
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, ImageDraw
from support import ROOT, planned_with

import cardgen
from cardgen.document import Document
from cardgen.draw.fonts import fonts_for
from cardgen.errors import InputError
from cardgen.inputs.lists import DoubtError
from cardgen.options.definitions import COMMANDS, OF_THE_RUN, OPTIONS, options_of
from cardgen.press.svg import write_svg

# fmt: off
VALUES = {
    "to": "svg", "seed": 2, "level": "easy", "edition": "pocket", "cards": 2, "players": 3,
    "desserts": 4, "card_size": "bridge", "only": "box", "reroll": "starter-01", "designs": 3,
    "copies": 3, "title": "Party", "names": "a,b,c,d,e,f", "pictures": "photos", "theme": "space",
    "monsters": "photos", "back": "photos/Ann.jpg", "colours": "chocolate=#102040", "lang": "de",
    "font": "font.ttf", "ink": "low", "paper": "legal", "sets": 2, "sides": "short-edge",
    "back_offset": "1,-1", "bleed": 1, "margin": 8, "labels": "30mm", "first_label": 3,
    "thickness": 0.5, "ids": "rules", "roster": "class.csv", "pupils": 2, "versions": 2,
    "pairs": "pairs.csv", "topic": "times:3", "fibs": 1, "secret": "frog", "lines": 3,
    "sheet": "Sheet2", "columns": "B", "rows": "3-", "encoding": "cp1250", "name": "Mia",
    "pages": 2, "large_print": True, "separator": "list", "trim": "remarks",
    "level_word": "low=expert", "as_read": True, "words": "words.txt", "currency": "eur",
    "weeks": 2, "up": 2, "plain": True,
}
# What else must be given for an option to be accepted at all.
NEEDS = {
    "first_label": {"labels": "30mm"},
    "columns": {"roster": "class.csv"}, "rows": {"roster": "class.csv"},
    "encoding": {"roster": "old.csv"}, "sheet": {"roster": "classes.xlsx"},
    "separator": {"roster": "typed.txt", "rows": "1-"},
    "trim": {"roster": "typed.txt", "rows": "1-"},
    "level_word": {"roster": "levels.csv"},
    "as_read": {"roster": "typed.txt"},
}
SMALL = {"seed": 1, "level": "starter", "cards": 1, "designs": 6, "copies": 2, "pages": 1}
SITUATIONS = {
    "cookies": [{}, {"edition": "pocket"}, {"only": "cards", "sides": "fronts", "ink": "black"}],
    "cupcake": [{}, {"edition": "pocket"}, {"only": "plate"}],
    "reprint": [{"source": "game"}, {"source": "sheets"}],
}
# fmt: on


def cases():
    for command, products in COMMANDS.items():
        for kind in products if command != "export" else ():
            for situation in SITUATIONS.get(command, [{}]):
                name = "-".join([kind, *map(str, situation.values())])
                yield pytest.param(command, kind if len(products) > 1 else "", situation, id=name)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("given")
    (folder / "photos").mkdir()
    for n, name in enumerate(("Ann", "Ben", "Cy", "Dee", "Eve", "Flo")):
        photo = Image.new("RGB", (240, 240), f"hsl({60 * n}, 70%, 50%)")
        ImageDraw.Draw(photo).regular_polygon((120, 120, 80), 3 + n, 25 * n, "white")
        photo.save(folder / f"photos/{name}.jpg")
    (folder / "font.ttf").write_bytes(next(fonts_for("reader")).data)
    (folder / "class.csv").write_text("Name,Nickname\nAnn,Annie\nBen,Benny\n")
    (folder / "words.txt").write_text("friend\nnight\nschool\nwater\nhouse\nrain\nboat\ncoin\n")
    (folder / "typed.txt").write_text("Ann + Ben\nCy\n")
    (folder / "levels.csv").write_text("Name,Level\nAnn,low\n")
    (folder / "old.csv").write_bytes("Name\nMichał\n".encode("cp1250"))
    (folder / "pairs.csv").write_bytes((ROOT / "examples/capitals.csv").read_bytes())
    book = openpyxl.Workbook()
    for sheet, name in ((book.active, "Ann"), (book.create_sheet("Sheet2"), "Zed")):
        sheet.append(["Name"])
        sheet.append([name])
    book.save(folder / "classes.xlsx")
    return folder


def output(command, kind, options):
    """All that is printed, drawn only as far as it is read, and the options named in notes."""
    request, plan = planned_with(command, kind, **options)
    if not isinstance(plan, Document):
        return [plan.pdf], {note.option for note in request.notes_for_user(plan.advice.notes)}
    drawing = plan.draw(plan.grower.on_demand() if plan.grower else {})
    to_draw = list(drawing.pages)
    pages = chain((draw() for draw in to_draw), drawing.key or ())
    notes = request.notes_for_user([*plan.notes, *drawing.advice().notes])
    duplex = plan.setup.sides if drawing.has_backs else ""
    printed = chain([duplex, len(to_draw)], (write_svg(page.scene, page.size) for page in pages))
    return printed, {note.option for note in notes}


@pytest.mark.parametrize(("command", "kind", "situation"), list(cases()))
def test_an_option_acts_or_is_named(command, kind, situation, files, shared, monkeypatch):
    sources = {
        "game": lambda: shared("small", "cookies", "--seed", 3, "--cards", 3).pdf,
        "sheets": lambda: shared("one-sheet", "handout", "--seed", 1, "--pupils", 1).pdf,
    }
    names = [option.name for option in options_of(command) if option.name not in OF_THE_RUN]
    usual = {name: value for name, value in SMALL.items() if name in names} | situation
    if "source" in usual:
        usual["source"] = sources[usual["source"]]()
    if command == "handout" and kind != "lesson":
        usual["versions"] = 1
    monkeypatch.chdir(files)
    before, ignored = {}, []
    for name in names:
        base = usual | NEEDS.get(name, {})
        if "roster" in base and "roster" not in names:  # a game reads lists as a handout does
            continue
        if name in ("pupils", "roster") or "roster" in base:
            base.pop("versions", None)
        if base.get(name) == VALUES[name]:
            continue
        if (key := repr(base)) not in before:
            try:
                before[key] = list(output(command, kind, base)[0])
            except DoubtError:  # which the option must then settle
                before[key] = []
        try:
            printed, noted = output(command, kind, base | {name: VALUES[name]})
        except InputError as error:  # a refusal is no silence, if it is about this option
            assert error.option == name, f"{name}: {error}"
            continue
        if name not in noted and all(a == b for a, b in zip_longest(before[key], printed)):
            ignored.append(name)
    assert ignored == []


@pytest.mark.parametrize("to", OPTIONS["to"].choices)
def test_an_option_of_export_acts_or_is_named(to, shared):
    card = shared("one-card", "cookies", "--seed", 1, "--cards", 1, "--level", 1, "--only", "cards")

    def exported(**options):
        made = cardgen.export(card.pdf, to=to, output=Path("files"), force=True, **options)
        return [file.read_bytes() for file in made.files], {note.option for note in made.notes}

    before, _ = exported()
    for name in {option.name for option in options_of("export")} - {"to", *OF_THE_RUN}:
        after, noted = exported(**{name: VALUES[name]})
        assert after != before or name in noted, name
