"""The cupcake game's levels, themes, wording and pocket edition."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace
from support import ROOT, make, refused, run

from cardgen.products.cupcake import LEVELS, designs, parts, play

THEMES = ("sweets", "animals", "space")
CARDS = ("--copies", 2, "--only", "cards", "--sides", "fronts", "--seed", 1)


def words(made):
    return " ".join(made.text().split())


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("level", ["", *LEVELS])
def test_designs_differ_as_their_level_says(level, theme):
    layers = parts.parts_of(theme).layers.values()
    family = [{part: each[0] for each in layer for part in each} for layer in layers]

    def difference(a, b):
        """In parts, and in parts that differ by more than a detail."""
        pairs = list(zip(family, a.name.split("-"), b.name.split("-"), strict=True))
        return sum(x != y for _, x, y in pairs), sum(
            of.get(x, x) != of.get(y, y) for of, x, y in pairs
        )

    for count in (2, 6 if level == "starter" else 25):
        chosen = designs.designs(count, 5, level, theme)
        assert len(chosen) == count
        for (n, a), (m, b) in combinations(enumerate(chosen), 2):
            if level in ("difficult", "expert") and n // 2 == m // 2:
                assert difference(a, b) == (1, int(level == "difficult"))
            else:
                assert difference(a, b)[1] >= (3 if level == "starter" else 2)


def test_the_whole_cast_is_unlike_enough_for_a_starter(monkeypatch):
    cast = designs.designs(len(parts.parts_of("sweets").cast), 1)
    monkeypatch.setattr(designs, "designs", lambda *_: cast)
    ran = run("cupcake", "--level", "starter", "--designs", len(cast), "--ink", "black", *CARDS)
    assert ran.status == 0, ran.err


@pytest.mark.parametrize(
    ("level", "other", "promise"),
    [
        ("starter", ("candle", "drips", "dots"), "three features"),
        ("", ("candle", "swirl", "dots"), "two features"),
        ("difficult", ("star", "swirl", "dots"), "one feature"),
        ("expert", ("star", "swirl", "dots"), "a detail"),
    ],
)
def test_colour_does_not_make_up_for_a_missing_difference(level, other, promise, monkeypatch):
    """The names claim enough differences, and the colours are as unlike as can be."""
    sweets = parts.parts_of("sweets")
    one = sweets.picture(("star", "swirl", "dots"), ("cream", "lemon"))
    two = sweets.picture(other, ("cocoa", "blueberry"))
    name = "x-swirl-dots" if level in ("difficult", "expert") else "x-y-z"
    monkeypatch.setattr(designs, "designs", lambda *_: [one, replace(two, name=name)])
    ran = run("cupcake", "--designs", 2, *CARDS, *(["--level", level] if level else []))
    assert ran.status == 1
    assert f"looks like cupcake-01-1, and they should differ in {promise}" in ran.err
    assert "fewer than" not in ran.err


def test_names_that_differ_too_little(monkeypatch):
    one, two = designs.designs(2, 1)
    named = [replace(one, name="a-b-c"), replace(two, name="a-b-d")]
    monkeypatch.setattr(designs, "designs", lambda *_: named)
    assert "differ in fewer than two features" in run("cupcake", "--designs", 2, *CARDS).err


@pytest.mark.parametrize(
    ("theme", "ink", "said"),
    [
        ("sweets", "low", "Everyone takes a plate"),
        ("animals", "black", "Everyone takes a rug"),
        ("space", "colour", "Would you like my rocket?"),
    ],
)
def test_a_pocket_expert_game_in_each_theme(theme, ink, said):
    paper = "a4" if theme == "sweets" else "letter"
    made = make(
        "cupcake", "--edition", "pocket", "--level", "expert", "--theme", theme, "--ink", ink,
        "--paper", paper, "--seed", 1,
    )  # fmt: skip
    assert len(made.record["pages"]) == 2
    assert made.record["plan"]["level"] == "expert"
    kinds = Counter(piece["kind"] for piece in made.record["pieces"])
    assert kinds == {"cupcake": 24, "plate": 4, "rules": 1}
    tops = {part for family in next(iter(parts.parts_of(theme).layers.values())) for part in family}
    assert {card["design"].split("-")[0] for card in made.pieces("cupcake")} <= tops
    for phrase in (said, "all 24 cards", "Look closely", f"holds {play.full_table(6, 4)} cards"):
        assert phrase in words(made)


def test_a_pocket_game_of_the_users_pictures():
    folder = ROOT / "templates/themes/animals/desserts"
    made = make("cupcake", "--edition", "pocket", "--pictures", folder, "--designs", 8, "--seed", 1)
    assert len(made.record["pages"]) == 3
    assert "Would you like my card?" in words(made)
    assert "Twins, Please!" in words(made)
    assert "Cupcakes" not in words(made)


def test_the_pocket_edition_fits_its_copies_to_the_sheet_or_says_so():
    pocket = ("cupcake", "--edition", "pocket", "--only", "rules", "--seed", 1)
    assert "all 24 cards" in words(make(*pocket, "--designs", 8))
    ran = run(*pocket, "--copies", 5, "-o", "more.pdf")
    assert "room for 24 cards, so 30 take more sheets" in ran.out + ran.err
    assert "plates for 4 players" in refused(*pocket, "--players", 5)


def test_the_back_names_the_title_and_the_level():
    made = make(
        "cupcake", "--level", "Starter", "--title", "Zoë is 3", "--copies", 2, "--only", "cards"
    )
    assert len({card["design"] for card in made.pieces("cupcake")}) == LEVELS["starter"]
    assert "Zoë is 3" in made.text(2)
    assert "Starter" in made.text(2)


def test_a_level_with_words_says_what_it_does():
    ran = run("cupcake", "--names", "a,b,c", "--level", "expert", *CARDS)
    assert ran.status == 0
    assert "their number is settled" in ran.err
    assert "differ in a detail" not in ran.out


def test_levels_that_cannot_be_made():
    assert "no level 'maze'" in refused("cupcake", "--level", "maze")
    assert "one level" in refused("cupcake", "--level", "easy", "--level", "expert")
    assert "at most 6" in refused("cupcake", "--level", "starter", "--designs", 7)


def test_a_config_files_level_of_tangles_is_not_the_cupcakes():
    Path("a.toml").write_text('level = ["easy", "7"]\ndesigns = 2')
    assert "level" not in make("cupcake", "--config", "a.toml", *CARDS).record["plan"]
