"""Games and sheets that practise what a child is learning."""

import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from support import Made, document, make, refused, run

from cardgen.proof.questions import Judge
from cardgen.questions.rude_words import RudeWords
from cardgen.questions.spelling.gaps import spelling_questions
from cardgen.questions.typed import parse_topics
from cardgen.resources import phrases

WORDS = "because\nfriend\nsaid\nnight\nschool\nlaugh\nwater\nhouse\n"
ANIMALS = "dog,perro\ncat,gato\nsun,sol\nred,rojo\ntree,árbol\nmoon,luna\n"


def write(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def worth(text):
    numbers = [int(n) for n in re.findall(r"\d+", text)]
    return numbers[0] - sum(numbers[1:]) if "−" in text else sum(numbers)


def asked(plan):
    return [[prompt for prompt, _ in sheet.deal.questions.pairs] for sheet in plan.sheets]


def test_a_sum_is_the_twin_of_its_answer():
    made = make("cupcake", "--topic", "add:10", "--seed", 1, "--designs", 4, "--edition", "pocket")
    cards = made.pieces("cupcake")
    assert set(Counter(card["design"] for card in cards).values()) == {4}
    assert all(worth(card["shows"]) == int(card["design"]) for card in cards)
    assert sum("+" in card["shows"] for card in cards) == 12
    again = make("reprint", made.pdf, "--ink", "black", "--ids", "cupcake", to="again.pdf")
    assert [card["shows"] for card in again.pieces("cupcake")] == [card["shows"] for card in cards]


def test_every_disc_of_a_licorice_card_must_be_worked_out():
    made = make("cookies", "--topic", "subtract:20", "--seed", 1, "--level", 1, "--cards", 3)
    discs = [disc for card in made.pieces("licorice") for disc in card["desserts"]]
    assert all("−" in d["shows"] and worth(d["shows"]) == int(d["name"]) for d in discs)
    assert run("export", made.pdf, "--to", "html", "-o", "screen").status == 0
    assert discs[0]["shows"] in Path("screen/play.html").read_text("utf-8")


def test_a_game_takes_a_list_and_clocks():
    listed = make("cookies", "--pairs", write("l.csv", ANIMALS), "--level", 1, "--cards", 2)
    pairs = {(b, a) for a, b in (line.split(",") for line in ANIMALS.split())}
    shown = {
        (d["name"], d["shows"]) for card in listed.pieces("licorice") for d in card["desserts"]
    }
    assert pairs <= shown <= pairs | {(answer, answer) for answer, _ in pairs}
    options = "--level", 1, "--cards", 2, "--only", "cards", "--ink", "black", "--seed", 1
    clocks = make("cookies", "--topic", "time:half", *options, to="clocks.pdf")
    assert min(d["r"] for card in clocks.pieces("licorice") for d in card["desserts"]) >= 12.5


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("cookies --topic add:5", "--desserts 4"),
        ("cupcake --topic add:5 --designs 9", "--designs 4"),
        ("cupcake --topic add:10 --names a,b,c", "not both"),
        ("cupcake --topic time --card-size 40x40", "too small"),
        ("handout --topic time:sometimes", "quarter"),
    ],
)
def test_what_cannot_be_filled_is_refused_with_what_to_change(line, said):
    assert said in refused(*line.split())


@pytest.mark.parametrize("topic", ["count:20", "time:five", "money:50", "fractions:12"])
@pytest.mark.parametrize(("kind", "ink"), [("pairs", "black"), ("secret", "colour")])
def test_a_drawn_topic_is_read_back_from_the_ink(topic, kind, ink):
    made = make("handout", kind, "--topic", topic, "--pupils", 1, "--ink", ink, "--seed", 2)
    assert len(made.record["handout"]["sheets"][0]["answers"]) >= 4


def test_half_four_in_german_is_half_past_three():
    judge = Judge(document("handout", "pairs", lang="de", pupils=1).theme, ())
    assert judge.is_right("halb vier", "3:30", True)
    assert not judge.is_right("halb vier", "4:30", True)


@pytest.mark.parametrize(("currency", "lacked"), [("usd", "2"), ("gbp", "25"), ("eur", "25")])
def test_only_real_coins_are_drawn(currency, lacked):
    bank = document("handout", "pairs", topic="money:99", currency=currency).sheets[0].kind.bank
    coins = {coin for q in bank.questions for coin in re.findall(r"\d+", q.prompt)}
    assert {"1", "5", "10"} <= coins and lacked not in coins


@pytest.mark.parametrize(("style", "carries"), [("carry", True), ("no-carry", False)])
def test_sums_can_be_asked_with_or_without_carrying(style, carries):
    sums = document("handout", "pairs", topic=f"add:99:{style}").sheets[0].kind.bank.questions
    ones = (sum(int(n) % 10 for n in q.prompt.split(" + ")) for q in sums)
    assert {total > 9 for total in ones} == {carries}


def test_a_level_grades_the_sums_and_few_are_trivial():
    easy, hard = (
        asked(document("handout", "pairs", topic="add:20", pupils=10, level=level, seed=1))
        for level in ("starter", "expert")
    )
    assert np.mean([*map(worth, np.ravel(easy))]) + 4 < np.mean([*map(worth, np.ravel(hard))])
    assert all(sum("1" in each.split() for each in sheet) <= 1 for sheet in easy)


def test_sums_with_no_answers_are_worked_out_and_a_wrong_one_is_named():
    typed = write("sums.txt", "12 + 7 =\n15 - 6 = ?\n3 x 4 =\n__ + 3 = 10\n")
    assert re.findall(r"→ (\d+)", run("read", "pairs", typed).out) == ["19", "9", "12", "7"]
    wrong = write("sums.csv", "2 + 2,5\n3 + 3,6\n4 + 4,8\n5 + 5,10\n")
    assert "2 + 2 is 4, not 5" in make("handout", "--pairs", wrong, "--pupils", 1).ran.err


def test_a_spelling_has_a_gap_at_its_hard_part_and_is_nowhere_whole():
    questions = spelling_questions(["friend", "night", "sch[o]ol"], "en", phrases("en"))
    assert [(q.prompt, q.answer) for q in questions] == [
        ("fr__nd", "ie"), ("n__t", "igh"), ("sch__ol", "o")
    ]  # fmt: skip
    made = make("handout", "--words", write("words.txt", WORDS), "--pupils", 2, "--seed", 1)
    assert "__" in made.text() and not any(word in made.text() for word in WORDS.split())


def test_weeks_repeat_no_question_and_each_pupil_has_their_own_topic():
    roster = write("c.csv", "Name,Level,Topic\nAda,starter,count:20\nBen,easy,\nCy,easy,times:3\n")
    plan = document("handout", "pairs", roster=roster, topic="add:20", weeks=6, seed=1)
    ada, ben, cy = (np.ravel(asked(plan)[seat::3]).tolist() for seat in range(3))
    assert len(set(ada)) == len(ada) == 30 and len(set(ben)) == len(ben) == 36
    assert all("+" in each for each in ben) and all("×" in each for each in cy)
    assert set(cy[:12]) == set(cy) and len(set(cy)) == 11  # two sheets use up all but the example


def test_two_sheets_on_a_page_keep_every_question_and_the_key_has_one_record_sheet():
    options = "--roster", write("c.txt", "Ada\nBen\nCy\n"), "--weeks", 2, "--topic", "add:20"
    made = make("handout", *options, "--up", 2, "--seed", 1)
    assert "3 sheets of A4" in made.ran.out
    assert {len(sheet["answers"]) for sheet in made.record["handout"]["sheets"]} == {6}
    assert re.search("Week 1 Week 2 .*Ada .*Ben .*Cy", Made(Path("made-key.pdf")).text(1))
    again = make("reprint", "made-key.pdf", "--ids", "Ada week 1", to="again.pdf")
    assert "Ada" in again.text() and "Week 2" not in again.text()


def test_a_topic_may_be_typed_in_words():
    assert parse_topics("Add to 20, take away 10, bonds within 10, count up to 5") == (
        "add:20", "subtract:10", "bonds:10", "count:5",
    )  # fmt: skip
    assert "money:20" in refused("handout", "pairs", "--topic", "Money to 20p")


@pytest.mark.parametrize(
    ("word", "ending"), [("write", "ite"), ("witches", "itches"), ("knocks", "ocks")]
)
def test_no_gap_invites_a_rude_word_with_an_ending(word, ending):
    (question,) = spelling_questions([word], "en", phrases("en"))
    assert question.prompt != f"__{ending}"
    assert RudeWords("en").could_fill("", ending)


@pytest.mark.parametrize("margin", [0, 10])
def test_half_a_page_keeps_its_name_and_its_credit_clear(margin):
    options = "--up", 2, "--pupils", 2, "--level", 1, "--margin", margin, "--seed", 1
    assert "OpenMoji" in make("handout", "track", "--title", "Zoë 🎂", *options).text()


def test_an_answer_that_two_topics_share_is_graded_within_each():
    plan = document("cookies", topic="sounds,letters", cards=1, seed=30074, level="5")
    assert len(plan.theme.pictures) == 6
