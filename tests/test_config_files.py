"""Config and level files, as people really save them."""

from pathlib import Path

import pytest
from support import ROOT, document, make, refused

from cardgen.options.resolve import resolve
from cardgen.resources import template
from cardgen.tangles.levels.files import read

CONFIG = 'title = "Zoë"\ncard_size = "mini"\n[colours]\nmint = "#c5ea9a"\n'
LEVEL = 'like = "difficult"\nname = "Zoë"\ncrossings = "20–24"\nline_colour = "blue"\n'
SAVED = {
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "key case": lambda text: text.title().replace("_", "-").replace("our", "or").encode(),
    "curly quotes": lambda text: text.replace('= "', "= “").replace('"', "”").encode(),
    "fenced": lambda text: f"```toml\n{text}```\n".encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_files_mean_the_same_however_they_are_saved(save):
    Path("config.toml").write_bytes(save(CONFIG))
    Path("level.toml").write_bytes(save(LEVEL))
    options, level = (
        resolve("cookies", {"config": "config.toml"}).settings,
        read(Path("level.toml")),
    )
    assert (options.title, options.card_size) == ("Zoë", (44.45, 63.5))
    assert options.colours == {"mint": "#c5ea9a"}
    assert (level.name, level.crossings, level.colour) == ("zoë", (20, 24), "blueberry")


@pytest.mark.parametrize("typed", ["difficult.", "ｄｉｆｆｉｃｕｌｔ"])
def test_a_level_is_found_however_it_is_typed(typed):
    Path("mine.toml").write_text(f'like = "{typed}"', "utf-8")
    assert read(Path("mine.toml")).about == "Like difficult"


@pytest.mark.parametrize(
    ("option", "text", "said"),
    [
        ("--config", 'titel = "x"', "Did you mean 'title'?"),
        ("--config", '[colours]\nlemmon = "red"', "Did you mean 'lemon'?"),
        ("--config", '[text.en]\ncookies.strat = "Go"', "Did you mean 'start'?"),
        ("--level", "crosings = 9", "Did you mean 'crossings'?"),
        ("--level", "", "mine.toml sets nothing"),
    ],
)
def test_mistakes_are_explained(option, text, said):
    Path("mine.toml").write_text(text)
    assert said in refused("cookies", "--cards", 1, option, "mine.toml")


@pytest.fixture
def own_config(monkeypatch):
    monkeypatch.setattr("cardgen.options.resolve.user_config", lambda: Path("own.toml"))
    return Path("own.toml")


def test_a_printers_settings_leave_a_pocket_game_one_sided(own_config):
    own_config.write_text('sides = "short-edge"\nback_offset = "-1.5,2"')
    few = "--edition", "pocket", "--designs", 2, "--only", "cards"
    deck = make("cupcake", *few)
    again = make("reprint", deck.pdf, "--ids", "cupcake-01", to="again.pdf")
    for made in deck, again:
        assert (made.record["setup"]["sides"], made.ran.err) == ("fronts", "")
    assert "moves nothing" in make("cupcake", *few, "--back-offset", "1,1", to="typed.pdf").ran.err


def test_a_printers_settings_bring_no_warning_on_a_pupils_reprint(own_config):
    own_config.write_text('back_offset = "-1.5,2"')
    sheets = make("handout", "--pupils", 1)
    assert make("reprint", sheets.pdf, to="again.pdf").ran.err == ""


@pytest.mark.parametrize(
    ("sides", "suited", "other"), [("fold", "cupcake", "book"), ("booklet", "book", "cupcake")]
)
def test_sides_for_all_go_only_where_they_can(own_config, sides, suited, other):
    own_config.write_text(f'sides = "{sides}"')
    assert [document(name).setup.sides for name in (suited, other)] == [sides, "long-edge"]
    own_config.write_text(f'[{other}]\nsides = "{sides}"')
    assert "--sides" in refused(other)


def test_the_example_replaces_all_that_it_says():
    deck = make("cookies", "--config", ROOT / "examples/party.toml", "--cards", 3, "--seed", 1)
    assert deck.ran.err == ""
    for phrase in "Zoë's Party", "For up to 5 friends", "Off we go", "Bumble":
        assert phrase in deck.text()
    card = deck.pieces("licorice")[0]
    assert {"cat", "owl"} < {disc["name"] for disc in card["desserts"]}
    _, (red, green, blue) = max(deck.side(card, "back").getcolors(10**6))
    assert green > red > blue + 15  # lime, where the usual backs are mint


@pytest.mark.parametrize(
    ("outline", "rest", "ink"), [("#00ff00", "#000000", "colour"), ("#ffffff", "#ffffff", "low")]
)
def test_no_colours_fail_the_proof(outline, rest, ink):
    colours = dict.fromkeys(template("palette.toml"), rest) | {"chocolate": outline}
    typed = ",".join(map("=".join, colours.items()))
    few = "--cards", 1, "--level", "starter", "--only", "cards", "--seed", 1
    deck = make("cookies", *few, "--colours", typed, "--ink", ink)
    assert f"not {outline}, so that lines and letters stand out" in deck.ran.out
