"""Words on discs, names in any script, and the four languages."""

import re
import unicodedata
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from pictures import ONE_CARD
from pymupdf_fonts import myfont
from support import make, refused, run

from cardgen.draw import fonts
from cardgen.draw.look import Look
from cardgen.inputs.font import load as load_font
from cardgen.model.theme import Theme
from cardgen.resources import phrases, template, template_names

OTHER_LANGUAGES = ["de", "es", "fr"]


def glyphs(text):
    return [glyph for run in fonts.shape(text, "body", None) for glyph in run[2]]


def left_to_right(text):
    return "".join(glyph.letter for glyph in glyphs(text))


def test_names_print_as_typed():
    names = ["Łucja", "Nguyễn", "Дима", "Ελένη", "A&B", "♥"]
    typed = unicodedata.normalize("NFD", ",".join(names))
    deck = make(*ONE_CARD, "--only", "rules", "--names", typed, "--title", "<b>Al & Jo</b> ★")
    assert [name for name in [*names[:5], "<b>Al & Jo</b>"] if name not in deck.text()] == []


@pytest.mark.parametrize("name", ["Łucja Nguyễn", "محمد", "שָׁלוֹם", "प्रिया", "ด้วง", "Jo ❤️"])
def test_no_letter_is_a_box(name):
    assert all(glyph.id for glyph in glyphs(name))


def test_arabic_is_joined():
    assert len({glyph.id for glyph in glyphs("ههه")}) == 3  # first, middle and last forms


@pytest.mark.parametrize(
    ("typed", "seen"),
    [("שרה לוי", "יול הרש"), ("Dan דן 12", "Dan 12 ןד"), ("שרה (7)", "(7) הרש"), ("نور", "رون")],
)
def test_right_to_left_text_is_in_order(typed, seen):
    assert left_to_right(typed) == seen


def test_a_letter_that_no_font_has_is_named():
    assert "'𓃰' (U+130F0, egyptian" in refused(*ONE_CARD, "--title", "Zoë 𓃰")


def test_chinese_prints_with_the_extra_or_says_how():
    command = *ONE_CARD, "--only", "rules", "--title", "小明 さくら 민준"
    if find_spec("justmytype_intl_cjk"):
        assert "小明" in make(*command).text()
    else:
        assert re.search(r"'小'.*--font.*\[cjk\]", refused(*command))


@pytest.mark.parametrize(("name", "embedded"), [("spacemo", b"SpaceMono"), ("fimo", b"FiraMono")])
def test_a_font_of_ones_own_is_used_with_either_kind_of_outline(name, embedded):
    Path("own.otf").write_bytes(myfont(name))
    assert myfont(name).startswith(b"OTTO") == (name == "fimo")
    deck = make(*ONE_CARD, "--only", "cards", "--font", "own.otf", "--names", "a,bee,sea,Dee")
    assert embedded in deck.pdf.read_bytes()


@pytest.mark.parametrize("shrink", [0.5, 2])
def test_a_font_is_sized_by_the_height_of_its_letters(shrink):
    font = TTFont(BytesIO(myfont("spacemo")))
    font["head"].unitsPerEm = round(font["head"].unitsPerEm / shrink)
    font.save("own.ttf")
    own = fonts.own_font(load_font(Path("own.ttf")))
    steps = own.outlines(own.shape("x", False, 0)[0])
    assert max(p.imag for _, points in steps for p in points) == pytest.approx(0.51, abs=0.01)


def school_font(stroke, ruled):
    """Its x and o are a ring a quarter of an em high, with or without a writing line above."""

    def glyph(*boxes):
        pen = TTGlyphPen(None)
        for left, bottom, right, top in boxes:
            pen.moveTo((left, bottom))
            for corner in (left, top), (right, top), (right, bottom):
                pen.lineTo(corner)
            pen.closePath()
        return pen.glyph()

    rules, inner = [(0, 900, 300, 910)] * ruled, 250 - stroke
    ring = glyph((0, 0, 250, 250), (inner, stroke, stroke, inner), *rules)
    tall = glyph((0, 0, 250, 900))
    glyphs = {".notdef": glyph(), "space": glyph(*rules), "o": ring, "tall": tall}
    font = FontBuilder(1000)
    font.setupGlyphOrder([*glyphs])
    font.setupCharacterMap({32: "space", ord("o"): "o", ord("x"): "o", ord("!"): "tall"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (300, 0)))
    font.setupHorizontalHeader()
    font.setupNameTable({"familyName": "School", "styleName": "Regular", "psName": "School"})
    font.setupOS2(fsType=0)
    font.setupPost()
    font.save("school.ttf")
    return load_font(Path("school.ttf"))


@pytest.mark.parametrize(
    ("stroke", "ruled", "thickened"), [(8, False, True), (40, False, False), (8, True, False)]
)
def test_hairlines_are_thickened_but_writing_lines_are_left_alone(stroke, ruled, thickened):
    data = school_font(stroke, ruled)
    look = Look(Theme("", "en", (), None, font=data), "colour")
    ((_, ox),) = look.pen(5).line("ox", 0, 0).shows.runs
    assert (ox.font.em, ox.width > 0) == (490, thickened)
    assert (look.pen(5, fill="lemon").outline is None) == ruled


def test_a_title_with_tall_letters_stays_below_the_lines():
    school_font(40, ruled=False)
    deck = make(*ONE_CARD, "--only", "licorice", "--font", "school.ttf", "--title", "ox!!!")
    assert run("verify", deck.pdf).status == 0


def test_a_damaged_font_is_refused():
    Path("own.ttf").write_bytes(myfont("spacemo")[:900])
    assert "own.ttf is damaged" in refused(*ONE_CARD, "--font", "own.ttf")


def test_an_early_readers_capital_i_is_no_small_l():
    widths = [fonts.shape(letter, "reader", None)[0][3] for letter in "Il"]
    assert widths[0] > 1.5 * widths[1]


def test_a_title_or_name_that_prints_tiny_is_warned_of():
    names = "Bartholomew-Alexander,Donaudampfschiff,Mum,Bo"
    options = *ONE_CARD, "--only", "cards,monsters", "--card-size", "poker", "--names", names
    said = make(*options, "--title", "Hip hip " + "w" * 45).ran.err
    assert re.search(r"'Donaudampfschiff' will print as small as \d pt", said)
    assert "w' will print as small as" in said
    assert "Mum" not in said


def test_words_fill_their_discs_and_stay_inside():
    words = "6,9,gypsum,Donaudampfschifffahrt,jack-in-the-box,I am a very long phrase indeed"
    deck = make(*ONE_CARD, "--only", "cards", "--names", words)
    assert "'Donaudampfschifffahrt' will print as small as" in deck.ran.err
    (card,) = deck.pieces("licorice")
    y, x = np.nonzero(np.asarray(deck.side(card, pixels_per_mm=8).convert("L")) < 160)
    for disc in card["desserts"]:
        reach = np.hypot(x / 8 - disc["x"], y / 8 - disc["y"]) / disc["r"]
        assert disc["r"] > 10
        assert 0.55 < reach[reach < 0.93].max() < 0.9, disc["name"]


def test_near_twins_pass_on_the_usual_card_and_twins_are_refused():
    deck = make(*ONE_CARD, "--only", "cards", "--names", "Il,ll,II,lI", "--ink", "black")
    assert deck.pieces("licorice")[0]["size"] == [63.5, 88.9]
    assert "twice" in refused(*ONE_CARD, "--names", "a,b,c,a")
    assert "has 5 names" in refused(*ONE_CARD, "--names", "a,b,c,d,e")


@pytest.mark.parametrize("lang", OTHER_LANGUAGES)
def test_every_language_has_every_phrase_with_the_same_blanks(lang):
    def blanks(code):
        return {
            (file, key): set(re.findall(r"\{\w+\}", phrase.replace("{next}", "{hour}")))
            for file in template_names(f"text/{code}")
            for key, phrase in template(f"text/{code}/{file}.toml").items()
        }

    assert blanks(lang) == blanks("en")


@pytest.mark.parametrize(
    ("lang", "command", "said"),
    [
        ("es", (*ONE_CARD, "--theme", "animals"), "Colas enredadas"),
        ("de", ("cupcake", "--designs", 4, "--only", "recipe,rules"), "Butter"),
        ("fr", ("handout", "--versions", 1, "--level", "starter", "--seed", 1), "Date"),
    ],
)
def test_nothing_is_left_in_english(lang, command, said):
    def words(texts):
        return set(re.findall(r"[^\W\d]{3,}", re.sub(r"\{\w+\}|\w+-\d\d", "", " ".join(texts))))

    printed = make(*command, "--lang", lang).text()
    english = words(phrases("en").values()) - words(phrases(lang).values())
    assert said in printed
    assert words([printed]) & english == set()


@pytest.mark.parametrize("lang", OTHER_LANGUAGES)
def test_the_animals_have_names_in_every_language(lang):
    theme = template("themes/animals/theme.toml")
    assert theme["text"][lang]["names"].keys() == {Path(file).stem for file in theme["pictures"]}
    assert theme["text"][lang]["cookies"].keys() == theme["text"]["en"]["cookies"].keys()
