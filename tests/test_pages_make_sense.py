"""Keys show what the sheets show, examples answer nothing, and words fit their numbers."""

import shlex
from collections import Counter
from pathlib import Path

import pytest
from bidi import get_display
from support import document, make, refused, run

from cardgen.draw.directions import as_displayed
from cardgen.draw.scene import Group, pictures_in
from cardgen.press.svg import write_svg
from cardgen.proof.shown import on_page
from cardgen.record.files import load
from cardgen.tangles.levels.files import from_table, named
from cardgen.tangles.score import typical


def sheets(made):
    return made.record["handout"]["sheets"]


def test_the_counts_of_a_matching_sheet_differ():
    levels = "--level", "starter", "--level", "easy", "--level", "expert"
    for sheet in sheets(make("handout", "match", "--pupils", 6, *levels, "--seed", 44)):
        counts = Counter(answer["right"] for answer in sheet["answers"])
        assert max(counts.values()) <= counts.total() // 2


def test_the_keys_copy_has_the_sheets_own_words():
    made = make("handout", "pairs", "--topic", "bonds:10", "--pupils", 1, "--seed", 1)
    (sheet,), (puzzle,) = sheets(made), made.pieces("puzzle")
    key = on_page(load(made.json), 1, key=True)
    names = [disc["name"] for disc in puzzle["desserts"]]
    assert [key.within(box).text for box in sheet["figures"][0]["labels"]] == names


@pytest.mark.parametrize("lines", [8, 10])
def test_many_lines_of_pictures_fit(lines):
    made = make("handout", "pairs", "--topic", "sounds", "--lines", lines, "--pupils", 1)
    assert len(made.pieces("puzzle")[0]["lines"]) == lines


def test_too_many_lines_are_blamed_on_the_lines():
    assert "fewer --lines" in refused("handout", "--topic", "time", "--lines", 10, "--paper", "a5")


def test_a_wide_line_may_meet_a_small_disc():
    Path("wide.toml").write_text('like = "toddler"\nrainbow = false\nwidth = 6')
    wide = "--lines", 3, "--large-print", "--paper", "a3", "--level", "wide.toml"
    assert make("handout", "track", *wide, "--pupils", 1, "--seed", 1).pieces("puzzle")


def test_one_pupils_last_puzzle_may_be_like_the_next_ones_first():
    Path("class.txt").write_text("\n".join(["Amy", "Ben", "Cy", "Dee", "Eve", "Flo"]))
    books = "--roster", "class.txt", "--pages", 2, "--level", "toddler", "--level", "toddler"
    made = make("book", *books, "--sides", "booklet", "--ink", "black", "--seed", 4)
    assert len(sheets(made)) == 12


@pytest.mark.parametrize(
    ("name", "cause"), [("W" * 120, "too long"), ("J" + "o" * 120, "longer than")]
)
def test_a_name_that_cannot_be_printed_is_refused(name, cause):
    Path("class.txt").write_text(f"Name\nAnn\n{name}\n")
    assert cause in refused("handout", "--roster", "class.txt")


def test_one_puzzle_is_not_puzzles():
    text = make("book", "--pages", 1).text()
    assert "1 tangled puzzle " in text and "finished the puzzle." in text


def test_rules_fit_a_tiny_deck_and_a_warning_says_that_it_is_no_game():
    made = make("cookies", "--level", "starter", "--cards", 4, "--only", "rules")
    assert "A pile of 4 cards is no game" in made.ran.err
    for words in ("leads everyone", "Choose a level", "levels together"):
        assert words not in made.text()


def test_a_single_sheet_turned_by_hand_is_one_page(small_game):
    text = make("reprint", small_game.pdf, "--ids", "easy-1", "--sides", "manual").text(1)
    assert "Print page 2 on" in text and "Print page 3 with" in text and "pages" not in text


def test_easier_cards_score_lower():
    def score(**keys):
        return typical(from_table(keys, "own"))

    assert score(like="expert", rainbow=True) < typical(named("easy"))
    assert score(like="expert", crossings=0, length=200) < typical(named("starter"))


@pytest.mark.parametrize(
    ("command", "file"),
    [
        (("theme", "new", "Zoë's pirates"), "theme.toml"),
        (("level", "new", "a b/spicy"), "spicy.toml"),
    ],
)
def test_a_suggested_command_can_be_pasted(command, file):
    path = Path(shlex.split(run(*command).out.partition(". ")[2])[-1])
    assert path.name == file and path.is_file()


@pytest.mark.parametrize(
    "text", ["קטן car (red)", "car (קטן) red", "(a [ב] c) ד", "שלום (עולם) 12", "אב (1) cd [e(]"]
)
def test_brackets_stand_as_a_browser_sets_them(text):
    """The compiled half of python-bidi has the rule, but does not turn brackets round."""
    either_way = str.maketrans(")]", "([")
    assert as_displayed(text).translate(either_way) == get_display(text).translate(either_way)
    assert as_displayed("קטן car (red)").startswith("car (red) ")


@pytest.mark.parametrize("topic", ["sounds", "letters", "add:5", "bonds:5"])
def test_the_worked_example_is_no_question_of_any_sheet(topic):
    class_set = document("handout", "pairs", topic=topic, lines=3, pupils=30, seed=1)
    asked = {prompt for sheet in class_set.sheets for prompt, _ in sheet.deal.questions.pairs}
    example = class_set.sheets[0].kind.bank.example.prompt
    assert example not in {prompt.replace(" ", "") for prompt in asked}


@pytest.mark.parametrize("kind", ["trace", "track", "chain", "match"])
def test_no_example_shows_the_sheets_own_pictures(kind):
    dealer = document("handout", kind, pupils=1, seed=1).sheets[0].kind
    shown = pictures_in(Group(dealer.example()))
    assert set(shown).isdisjoint(dealer.look.theme.pictures)


@pytest.mark.parametrize(("ink", "asked"), [("black", True), ("colour", False)])
def test_only_line_art_is_to_be_coloured_in(ink, asked):
    plan = document("handout", "track", ink=ink, pupils=1, seed=1)
    (page,) = (draw() for draw in plan.draw(plan.grower.on_demand()).pages)
    assert ("Colour" in write_svg(page.scene, page.size)) == asked


def test_the_key_of_class_booklets_is_on_the_paper_that_was_asked_for():
    plan = document("book", roster=["Ann"], pages=1, sides="booklet", paper="a4", seed=1)
    assert {page.size for page in plan.draw(plan.grower.on_demand()).key} == {(210, 297)}


def test_a_secret_word_too_long_for_the_paper_is_blamed():
    assert "--secret" in refused("handout", "secret", "--secret", "strawberry", "--paper", "a5",
                                 "--large-print")  # fmt: skip


def test_a_long_word_keeps_clear_of_the_frame_of_a_track():
    words = "cat,Tom & Mia,ice cream"
    said = run("handout", "track", "--level=bold", "--names", words, "--pupils=1", "--seed=1")
    assert said.status == 0, said.err


def test_a_secret_word_has_no_small_letter():
    plan = document("handout", "secret", secret="Grüße", lang="de", pupils=1, seed=1)
    assert plan.sheets[0].deal.questions.word == "GRÜSSE"


def test_questions_that_fall_below_large_print_are_warned_of():
    asked = "Which country has this as its capital city, number {}?"
    pairs = [(asked.format(n), str(n)) for n in range(9)]
    plan = document("handout", "secret", pairs=pairs, secret="frogs", large_print=True, pupils=1)
    assert any("smaller type" in str(note) for note in plan.notes)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("level", ["maze", "hidden", "portals", "bold"])
def test_a_sideways_sheet_has_room_for_a_twist_and_its_legend(level, paper):
    plan = document("handout", kind="chain", level=level, paper=paper, pupils=1, seed=1)
    assert all(card.height > 55 for card in plan.sheets[0].kind.parts[0].cards)
