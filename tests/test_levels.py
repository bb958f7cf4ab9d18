"""The built-in levels, the dial, and level files."""

import re
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageChops, ImageStat
from support import make, refused, run

from cardgen.errors import InputError
from cardgen.proof.lines.geometry import breaches, measure
from cardgen.tangles import score
from cardgen.tangles.cards import Order, grow_card, obstacle
from cardgen.tangles.fitting import Frame, for_desserts, spec_for
from cardgen.tangles.growth.ring import choose_pairing
from cardgen.tangles.levels import dial
from cardgen.tangles.levels.describe import as_toml
from cardgen.tangles.levels.files import built_in, named, read

# width, crossings, angle, spacing, gap, bend, met, hole
LIMITS = {
    "starter": (2.6, (3, 4), 70, 2.4, 2.4, 2.0, 2, 0.45),
    "easy": (2.6, (5, 8), 70, 2.4, 2.4, 2.0, 2, 0.35),
    "difficult": (2.1, (13, 19), 60, 2.1, 1.6, 1.8, 3, 0.28),
    "expert": (1.7, (23, 30), 55, 2.0, 1.3, 1.8, 5, 0.25),
}
SPICY = 'like = "difficult"\ncrossings = "20-24"\ncolour = "blue"\nstars = 2\n'


def grown(level, frame, count):
    return [grow_card(Order(f"card-{n}", level, frame, 1)) for n in range(count)]


def test_the_named_levels_keep_their_limits():
    keys = ("width", "crossings", "angle", "spacing", "gap", "bend", "met", "hole")
    found = {lv.name: tuple(getattr(lv, key) for key in keys) for lv in dial.built_in().values()}
    assert (found, list(dial.built_in()), named("starter").loops) == (LIMITS, [1, 3, 6, 9], False)


def test_the_dial_is_harder_at_every_step():
    means = []
    for level in map(dial.at, dial.STEPS):
        cards, usual = grown(level, Frame(), 3), score.typical(level)
        assert [breach for card in cards for breach in breaches(card, level)] == []
        assert all(card.difficulty == pytest.approx(usual, rel=0.2) for card in cards)
        found = [measure(card, level) for card in cards]
        means.append(np.mean([(each.crossings, sum(each.lengths)) for each in found], axis=0))
    assert (np.diff(means, axis=0) > 0).all()
    for easier, harder in pairwise(map(dial.at, dial.STEPS)):
        assert score.typical(easier) < score.typical(harder)


@pytest.mark.parametrize(
    ("name", "size", "discs"),
    [
        ("starter", (44.45, 63.5), 6),
        ("easy", (44.45, 63.5), 6),
        ("expert", (57.15, 88.9), 6),
        ("difficult", (69.85, 120.65), 4),
        ("starter", (88.9, 127), 8),
        ("expert", (63.5, 88.9), 8),
    ],
)
def test_other_cards_keep_the_limits(name, size, discs):
    level = for_desserts(named(name), discs)
    for card in grown(level, Frame(size, discs), 2):
        assert list(breaches(card, level)) == []
        assert (card.line_width > level.width) == (size[0] > 65)


@pytest.mark.parametrize("name", LIMITS)
def test_position_gives_nothing_away(name):
    spec, rng = spec_for(named(name), Frame()), np.random.default_rng(1)
    pairs = [pair for _ in range(600) for pair in choose_pairing(spec, rng)]
    steps = Counter(step % 6 for a, b in pairs for step in (a - b, b - a))
    assert max(steps.values()) / steps.total() < 0.26


def test_a_level_file_says_only_what_differs():
    Path("Spicy.toml").write_text(SPICY)
    made = make("cookies", "--level", "Spicy.toml", "--cards", 2, "--only", "cards", "--seed", 1)
    for card in made.pieces("licorice"):
        assert (card["level"], card["line_width"]) == ("spicy", 2.1)
        assert 20 <= len(card["crossings"]) <= 24
    colours = Counter(made.side(card, "front", 6).get_flattened_data())
    assert colours[0x5B, 0x9B, 0xDC] > 1500
    assert (made.record["levels"][0]["mark"], made.record["levels"][0]["marks"]) == ("star", 2)


@pytest.mark.parametrize(
    "saved",
    [
        SPICY.replace("\n", "\r\n").encode("utf-8-sig"),
        SPICY.encode("utf-16"),
        SPICY.replace("\n", "\r").encode(),
        'LIKE = “Difficult”\nCrossings = "20–24"\nLine-Color = "Blue"\nStars = "2"'.encode(
            "cp1252"
        ),
        b'like = 6\ncrossings = [20, 24]\nlines = "blueberry"\nmark = "star"\nmarks = 2.0',
    ],
)
def test_a_level_file_as_people_save_it(saved):
    Path("a.toml").write_text(SPICY)
    clean = read(Path("a.toml"))
    Path("a.toml").write_bytes(saved)
    assert read(Path("a.toml")) == clean


def test_a_level_written_out_reads_back():
    for level in built_in():
        Path("a.toml").write_text(as_toml(level))
        assert read(Path("a.toml")) == level


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("crosings = 4", "Did you mean 'crossings'?"),
        ('crossings = "9-5"', "the fewest and then the most"),
        ('colour = "bleu"', "Did you mean 'blue'?"),
        ("colour = blue", "is not valid TOML"),
        ('like = "hard"', "unknown level 'hard'"),
        ("width = 0.2", "from 1.2 to 6 mm"),
        ("portals = 1", "Give 2 to 4"),
        ("covers = 2\ncrossings = 1", "each cover hides a crossing"),
        ('contrast = true\ncolour = "red"', "and it needs 7"),
        ('like = "bold"\nrainbow = true', "It would work with rainbow = false"),
        ("gap = 2\nGAP = 3", "given twice"),
        ("a" + ".a" * 50 + " = 1", "nested too deeply"),
        ("gap = " + "[" * 5000, "nested too deeply"),
    ],
)
def test_a_bad_level_file(text, expected):
    Path("bad.toml").write_text(text)
    assert expected in refused("level", "show", "bad.toml")


@pytest.fixture
def impatient(monkeypatch):
    """Levels are given up on sooner than usual."""
    monkeypatch.setattr("cardgen.tangles.cards.EFFORT", 2500)
    monkeypatch.setattr("cardgen.tangles.advice.BRISK", 0.8)
    monkeypatch.setattr("cardgen.tangles.advice.DECK", 4)
    yield
    obstacle.cache_clear()


def test_advice_names_a_card_that_works(impatient):
    message = refused("cookies", "--level", "bold", "--card-size", "poker", "--seed", 1)
    assert "would work with --card-size jumbo" in message


def test_large_pictures_keep_apart_or_are_refused(impatient):
    toddler = "cookies", "--level", "toddler", "--seed", 1, "--only", "licorice"
    for card in make(*toddler, "--desserts", 8, "--cards", 8).pieces("licorice"):
        for a, b in combinations(card["desserts"], 2):
            assert np.hypot(a["x"] - b["x"], a["y"] - b["y"]) > a["r"] + b["r"]
    message = refused(*toddler, "--desserts", 4, "--card-size", "45x70")
    assert "4 pictures of 24 mm would overlap. It would work with --card-size" in message


def test_advice_blames_the_changed_key_and_works(impatient):
    Path("wide.toml").write_text('like = "easy"\nmet = 20\nangle = 68')
    message = refused("cookies", "--level", "wide.toml", "--seed", 1)
    change = re.search(r"too much with met = 20\. It would work with (met = (\d+))\.$", message)
    assert 2 < int(change[2]) < 20
    Path("wide.toml").write_text(f'like = "easy"\n{change[1]}\nangle = 68')
    assert make("cookies", "--level", "wide.toml", "--only", "cards", "--cards", 3, "--seed", 2)


def test_a_lucky_preview_says_that_a_deck_may_be_refused(monkeypatch):
    error = InputError("No.", "level", "It would work with gap = 2.")
    monkeypatch.setattr("cardgen.tangles.grower._obstacle", lambda *_: "gap")
    monkeypatch.setattr("cardgen.tangles.grower._refusal", lambda *_: error)
    ran = make("level", "preview", "easy", "--seed", 1, "--cards", 1, "--jobs", 1).ran
    assert "may be refused. It would work with gap = 2." in ran.out + ran.err


def test_only_built_in_levels_must_run_straight_through_crossings():
    assert [dial.at(step).swerve for step in (1, 3, 6, 9, 10)] == [25, 25, 25, 30, 30]
    assert all(level.swerve <= 30 for level in built_in() if level.crossings[1])
    Path("a.toml").write_text(SPICY)
    assert read(Path("a.toml")).swerve == 180


@pytest.mark.parametrize("name", ["Zoë's level", "Mia & Tom"])
def test_a_name_is_kept_as_typed(name):
    Path(f"{name}.toml").write_text('like = "easy"')
    Path("a.toml").write_text(f'name = "{name}"', "utf-8")
    run("level", "new", name, "-o", "b.toml")
    assert {read(Path(f"{stem}.toml")).title for stem in (name, "a", "b")} == {name}


def test_levels_differ_in_black_alone():
    options = "--cards", 1, "--only", "cards", "--ink", "black", "--seed", 1
    made = make("cookies", "--level", "1,2,3,6,9", *options)
    rims = [made.side(card, "back").crop((30, 110, 224, 300)) for card in made.pieces("licorice")]
    for a, b in combinations(rims, 2):
        assert ImageStat.Stat(ImageChops.difference(a, b)).mean[0] > 2
    assert len({level.black for level in dial.built_in().values()}) == 4
    assert len({dial.at(step).colour for step in dial.STEPS}) == 10


def test_new_show_and_preview():
    assert "my-hard.toml" in run("level", "new", "My Hard").out
    assert "cross 18 to 22 times" in run("level", "show", "my-hard").out
    made = make("level", "preview", "my-hard.toml", "--seed", 1, "--cards", 2, "--jobs", 1)
    for card in made.pieces("licorice"):
        assert f"{card['difficulty']:g} difficulty {len(card['crossings'])} crossings" in made.text(
            1
        )
    assert all(name in made.text(1) for name in ("Starter", "Easy", "Difficult", "Expert"))
    assert run("verify", made.pdf).status == 0
    Path("my-hard.toml").write_text("# edited")
    assert "--force" in refused("level", "new", "my-hard")
    assert "built-in" in refused("level", "new", "Easy")


def test_list():
    rows = run("level", "list").out.splitlines()
    assert (len(rows), rows[6].split()[:3]) == (17, ["6", "difficult", "13-19"])
