"""Both games' rule sheets: what they say fits the deck, the paper and the way of printing."""

import pytest
from support import make

from cardgen.products.cookies import play

CUPCAKE = "cupcake", "--only", "rules", "--seed", 1
COOKIES = "cookies", "--only", "rules", "--seed", 1, "--level", "starter", "--cards", 4


def words(made):
    return " ".join(made.text().split())


@pytest.mark.parametrize(
    ("sides", "said", "sheets"),
    [
        ("long-edge", "flipped on the long edge", "1 sheet"),
        ("short-edge", "flipped on the short edge", "1 sheet"),
        ("fronts", "on one side only", "2 sheets"),
        ("fold", "Fold each card shut", "2 sheets"),
    ],
)
def test_it_says_how_this_file_is_printed(sides, said, sheets):
    made = make(*CUPCAKE, "--sides", sides)
    assert said in words(made)
    assert "On your turn" in made.text(2)
    assert sheets in made.ran.out


@pytest.mark.parametrize(("paper", "height"), [("a4", 276), ("letter", 260)])
def test_it_is_as_tall_as_its_paper_allows(paper, height):
    assert make(*COOKIES, "--paper", paper).pieces("rules")[0]["size"] == [190, height]


@pytest.mark.parametrize(
    ("command", "story"),
    [
        (COOKIES, "tangled up the licorice"),
        ((*COOKIES, "--names", "a,b,c,d"), "What a tangle!"),
        ((*COOKIES, "--theme", "space"), "The explorers have looped"),
        ((*CUPCAKE, "--theme", "space", "--names", "a,b,c,d"), "Every picture has a twin"),
    ],
)
def test_the_story_fits_the_pictures(command, story):
    assert story in words(make(*command))


def test_double_scoop_is_refilled_as_its_rule_says():
    same, swapped = {"a": "a", "b": "b"}, {"a": "b", "b": "a"}
    one, two, three, four, new = (
        card | {n: n} for n, card in enumerate([same] * 3 + [swapped] * 2)
    )
    game = play.roll(play.Game((new,), (one, two, three, four), ((),), scoops=2), "a")
    assert play.grab(game, 0, "a").row == (new, one, two, four)


def test_the_nutshell_tells_of_the_gift_and_the_team_game_has_no_extra_turn():
    said = words(make(*CUPCAKE))
    assert "Give it to a friend." in said
    assert "no extra turns" in said
