"""Sheets that ask questions: topics, fibs, secret words, pictures, and covering a list."""

import re
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
import pypdfium2
import pytest
from support import ROOT, refused
from test_handout import handout, key_of, partners, routes, sheets, write

from cardgen.catalogue import TOPICS, answer_checkers
from cardgen.draw.phrases import Phrases
from cardgen.model import emoji
from cardgen.products.secret import code
from cardgen.questions.typed import parse_topic
from cardgen.resources import phrases

LANGS = ("en", "es", "fr", "de")
DESSERTS = ROOT / "templates/themes/sweets/desserts"


def worked_out(sum):
    return eval(sum.translate(str.maketrans({"×": "*", "−": "-", "÷": "/", "=": "=="})))


def printed(made, page, box):
    """The PDF's own text in a box, from the top down."""
    with pypdfium2.PdfDocument(made.pdf) as pdf:
        x, y, width, height = (n * 72 / 25.4 for n in box)
        top, text = pdf[page - 1].get_height() - y, pdf[page - 1].get_textpage()
        return text.get_text_bounded(x, top - height, x + width, top).strip()


def questions_of(typed, lang):
    topic, number, style = parse_topic(typed)
    styles = [style or topic.styles[0]] if topic.styles else []
    written = topic.questions(number, phrases(lang), Random(1), *styles)
    return [(getattr(q.prompt, "name", q.prompt), q.answer, q.wrong) for q in written]


@pytest.mark.parametrize(
    ("topic", "most"),
    [("add:20", 20), ("add:1000", 1000), ("subtract:20", 20), ("bonds:10", 10), ("times:7", 84),
     ("divide:7", 12)],
)  # fmt: skip
def test_sums_are_right_and_their_mistakes_are_wrong_but_near(topic, most):
    questions = questions_of(topic, "en")
    assert len(questions) >= 11

    def holds(asked, answer):
        return worked_out(asked.replace("?", answer) if "?" in asked else f"{asked} = {answer}")

    for asked, right, wrong in questions:
        assert holds(asked, right) and 0 <= int(right) <= most and len(wrong) >= 3
        assert not any(holds(asked, other) for other in wrong)
        assert all(abs(int(other) - int(right)) <= 14 for other in wrong[:1])


@pytest.mark.parametrize("lang", LANGS)
def test_each_language_has_its_own_sounds_and_secret_words(lang):
    say = Phrases(lang, {})
    sounds = questions_of("sounds", lang)
    assert all(emoji.split(picture) == [(picture, True)] for picture, *_ in sounds)
    assert len({first for _, first, _ in sounds}) >= 15
    assert all(len(code.listed(say, length, 1)) >= 2 for length in range(3, 11))
    moon = dict(question[:2] for question in sounds)["🌙"]
    assert moon == {"en": "m", "es": "l", "fr": "l", "de": "m"}[lang]


def test_just_so_many_lines_tell_fibs_and_the_key_corrects_them():
    made = handout("--topic", "times:7", "--fibs", 2, "--versions", 2)
    key = key_of(made).text()
    for puzzle in made.pieces("puzzle"):
        fibs = [line["ends"] for line in puzzle["lines"] if not worked_out("=".join(line["ends"]))]
        assert len(fibs) == 2
        assert all(f"{asked} ({fib}) {worked_out(asked)}" in key for asked, fib in fibs)


def test_a_fib_in_a_list_of_words_is_no_answer_that_the_list_allows():
    text = "fruit;apple\nfruit;pear\nfish;cod\nbird;owl\n"
    made = handout("--pairs", write("l.csv", text), "--fibs", 1, "--versions", 4, "--paper", "a5")
    for sheet in sheets(made):
        assert sum(";".join(route) not in text.split() for route in routes(sheet)) == 1


def test_the_secret_word_comes_from_the_printed_sums_the_code_and_the_lines():
    made, words = handout("secret", "--topic", "times:6", "--versions", 3), []
    for page, (sheet, puzzle) in enumerate(
        zip(sheets(made), made.pieces("puzzle"), strict=True), 1
    ):
        cells = (printed(made, page, cell["box"]) for cell in sheet["listings"])
        strip = {re.search(r"\d+", cell)[0]: re.search("[A-Z]", cell)[0] for cell in cells}
        asked = [printed(made, page, answer["question"]) for answer in sheet["answers"]]
        letters = [strip[str(worked_out(question))] for question in asked]
        height = {disc["name"]: disc["y"] for disc in puzzle["desserts"]}
        rings = sorted(zip((height[partners(puzzle)[q]] for q in asked), letters, strict=True))
        words.append("".join(letter for _, letter in rings))
        assert words[-1] in Phrases("en", {})("handouts.secret_words").split()
        assert f"{sheet['code']} · {words[-1]}" in key_of(made).text()
        assert "".join(letters) != words[-1] and words[-1] not in made.text()
        assert len(strip) == 2 * len(letters)
    assert all(one != other for one, other in pairwise(words))


def test_a_chosen_word_with_repeated_letters_is_still_hidden_by_the_lines():
    made = handout("--secret", "mum", "--versions", 4, "--paper", "a5")
    for sheet in sheets(made):
        letter = {cell["name"]: cell["label"] for cell in sheet["listings"]}
        in_order = "".join(letter[answer["right"]] for answer in sheet["answers"])
        assert sheet["quiz"]["word"] == "MUM" and in_order in ("MMU", "UMM")


def test_a_class_set_covers_the_list_or_says_what_it_leaves_out():
    listed = write("l.csv", "".join(f"{n} + {n};{2 * n}\n" for n in range(1, 13)))
    made = handout("--pairs", listed, "--versions", 2, "--level", "starter")
    assert len({route[0] for sheet in sheets(made) for route in routes(sheet)}) == 12
    made = handout("--pairs", listed, "--versions", 1, "--level", "starter", to="one.pdf")
    said = re.search("leave out 6 of the 12 pairs: (.*?)\\.", " ".join(made.ran.err.split()))
    assert len({*said[1].split("; "), *(route[0] for route in routes(sheets(made)[0]))}) == 12


def test_pictures_and_emoji_are_questions_and_answers():
    text = "cookie;galleta\nhelado;icecream.svg\n🐱;gato\n"
    made = handout("--pairs", write("l.csv", text), "--pictures", DESSERTS, "--versions", 1)
    assert sorted(routes(sheets(made)[0])) == [
        ["cookie.svg", "galleta"], ["helado", "icecream.svg"], ["🐱", "gato"]
    ]  # fmt: skip
    assert ".svg" not in made.text() and "OpenMoji" in made.text()
    assert "cake.svg" in made.ran.err  # it is not used


def test_pictures_with_no_list_ask_for_their_names():
    made = handout("secret", "--pictures", DESSERTS, "--versions", 1)
    assert all(asked == f"{right.lower()}.svg" for asked, right in sheets(made)[0]["quiz"]["pairs"])


def test_a_list_reaches_no_picture_outside_its_folder():
    Path("in").mkdir()
    Path("out.svg").write_bytes((DESSERTS / "pie.svg").read_bytes())
    assert "not there" in refused("handout", "--pairs", write("in/l.csv", "../out.svg;a\nb;c\n"))


def test_single_letters_fill_their_discs_and_differ():
    made = handout("--pairs", write("l.csv", "i;I\nL;l\none;1\n"), "--versions", 1)
    (puzzle,), ink, shapes = (
        made.pieces("puzzle"),
        np.asarray(made.page(1, 8).convert("L")) < 128,
        [],
    )
    for disc in (disc for disc in puzzle["desserts"] if disc["name"] in ("I", "l", "1")):
        x, y = (round(8 * (puzzle["front"][axis] + disc[axis])) for axis in "xy")
        half = round(8 * 0.65 * disc["r"])
        shapes.append(ink[y - half : y + half, x - half : x + half])
        assert shapes[-1].any(1).sum() > 8 * 0.8 * disc["r"]
    for one, other in zip(shapes, shapes[1:] + shapes[:1], strict=True):
        assert (one ^ other).sum() > 0.25 * (one | other).sum()


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("topic", [topic.example for topic in TOPICS.values()])
def test_the_checkers_accept_each_right_answer_and_no_wrong_one(topic, lang):
    def accepted(prompt, answer):
        return any(
            each.is_right(prompt, answer, phrases(lang)) for each in answer_checkers().values()
        )

    for prompt, answer, wrong in questions_of(topic, lang):
        assert accepted(prompt, answer) and not any(accepted(prompt, other) for other in wrong)
