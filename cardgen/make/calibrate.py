"""Make the test sheet for scale, flip edge and the drift between sides."""

from msgspec.structs import replace

from cardgen.draw.look import Look, built_in_art
from cardgen.draw.scene import put
from cardgen.draw.thicken import Thickener
from cardgen.errors import Fix, InputError, Note
from cardgen.make.printout import DUPLEX, reference_images
from cardgen.make.records import carrying
from cardgen.make.result import Result, deliver, pdf_path
from cardgen.make.setup import setup_for
from cardgen.model.record import Entry, Place, Record, of_sheets
from cardgen.model.theme import Theme
from cardgen.options.definitions import Options
from cardgen.options.resolve import user_config
from cardgen.pieces import calibration
from cardgen.press.listing import Lister
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.proof.prove import prove
from cardgen.workers import Workers


def test_sheet(options: Options) -> tuple[bytes, Record]:
    setup = replace(setup_for(options), ink="black")
    if any(side < least for side, least in zip(setup.paper, calibration.SMALLEST, strict=True)):
        fix = Fix("Use {paper} (a5) or larger.", paper="{:g}x{:g}".format(*calibration.SMALLEST))
        raise InputError("The test sheet does not fit that paper.", "paper", fix)
    look = Look(Theme("cardgen", options.lang, (), built_in_art("eaten")), "black")
    two_sided, size = setup.sides not in ("fold", "fronts"), calibration.size(setup)
    sides = {"front": (calibration.front(setup, look, two_sided), (0.0, 0.0))}
    if two_sided:
        sides["back"] = calibration.back(setup, look), setup.back_offset
    title, pages, entries, alone = look.say("calibrate.title"), [], [], {}
    for number, (side, (art, offset)) in enumerate(sides.items(), 1):
        x, y = (round((setup.paper[n] - size[n]) / 2 + offset[n], 3) for n in (0, 1))
        alone[f"side/{side}"] = PdfPage(size, Thickener()(art))
        pages.append(PdfPage(setup.paper, put(alone[f"side/{side}"].scene, x, y), (title,)))
        # Each side is a piece of its own: this back is upright on its page, whichever edge flips.
        place = Place(number, x, y, 0, f"side/{side}")
        entries.append(Entry(f"calibration-{side}", "calibration", size, place, None))
    lister = Lister(look.theme)
    sizes = tuple(page.size for page in lister.watch(pages))
    parts = {"pages": sizes, "references": reference_images(alone), "printed": lister.printed()}
    record = of_sheets(
        "calibration", 0, setup, look.theme, size, partial=True, pieces=(*entries,), **parts
    )
    duplex = DUPLEX.get(setup.sides, "Simplex")
    return write_pdf(pages, title, options.lang, duplex, lambda: carrying(record)), record


def calibrate(options: Options, workers: Workers) -> Result:
    path, (pdf, record) = pdf_path(options, "calibrate", None), test_sheet(options)
    again = Fix("Run this again with {back_offset} {force} to confirm it.", back_offset="X,Y")
    notes = [
        Note("The sheet gives you an offset.", "back_offset", again),
        Note(f'To keep it, put the line back_offset = "X,Y" in {user_config()}'),
    ]
    if not record.pages[1:]:
        notes = [Note(f"Printing as '{record.setup.sides}' has no backs to line up.", "sides")]
    how = Note("On plain paper at actual size (100%), as page 1 explains.")
    return deliver({path: pdf}, record, prove(pdf, record, workers), options.force, 1, how, notes)
