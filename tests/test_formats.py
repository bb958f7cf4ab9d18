"""Files in each released format still work. Never remake a sample: add one for a new format."""

import json
from pathlib import Path

import pytest
from support import ROOT, Made, make, refused, run

from cardgen.inputs.own_pictures import choices
from cardgen.options.resolve import resolve
from cardgen.record.files import encode, load
from cardgen.record.find import find
from cardgen.tangles.levels.files import read

SAMPLES = ROOT / "tests/samples"


@pytest.mark.parametrize("name", ["cookies", "cupcake", "handout"])
def test_a_record_opens_and_verifies(name):
    assert load(SAMPLES / f"{name}.json").product == name
    ran = run("verify", SAMPLES / f"{name}.pdf")
    assert ran.status == 0, ran.err


@pytest.mark.parametrize("name", ["cookies", "handout"])
def test_a_record_solves(name):
    card = Made(SAMPLES / f"{name}.pdf").record["pieces"][0]
    start, end = card["lines"][0]["ends"]
    assert (
        run("solve", SAMPLES / f"{name}.json", "--roll", start, card["id"]).out.split()[-1] == end
    )


@pytest.mark.parametrize(("name", "kind"), [("cookies", "licorice"), ("cupcake", "cupcake")])
def test_a_record_reprints_the_same_cards(name, kind):
    def cards(made):
        return [(p["id"], p.get("lines"), p.get("design")) for p in made.pieces(kind)]

    again = make("reprint", SAMPLES / f"{name}.json", "--ids", kind, "--paper", "letter")
    assert cards(again) == cards(Made(SAMPLES / f"{name}.pdf")) != []


@pytest.mark.parametrize("name", ["cookies", "cupcake", "handout", "chain", "book"])
def test_a_pdf_of_format_2_verifies_from_the_record_inside(name):
    ran = run("verify", SAMPLES / f"format-2/{name}.pdf")
    assert ran.status == 0, ran.err


def test_a_handout_of_revision_1_verifies_with_its_whole_pages():
    sample = SAMPLES / "revision-1/handout.pdf"
    assert run("verify", sample).status == 0
    assert find(sample.with_name("handout-key.pdf")).record.revision == 1


def test_a_story_book_with_a_maze_and_things_to_count_verifies():
    ran = run("verify", SAMPLES / "revision-1/book.pdf")
    assert ran.status == 0 and "1 maze" in ran.out, ran.err


def test_a_folder_of_phrases():
    options = "--only", "rules", "--level", 1, "--cards", 4, "--seed", 1
    text = make("cookies", "--lang", SAMPLES / "revision-1/it", *options).text()
    assert "Prendi il gettone giusto" in text


def test_a_card_with_twists_reprints_the_same():
    stored = find(SAMPLES / "format-2/cookies.pdf")
    again = find(make("reprint", stored.path, "--paper", "letter").pdf)
    assert again.record.cards == stored.record.cards
    assert read(SAMPLES / "format-2/level.toml").twists == stored.record.levels[0].twists != {}


def test_a_list_of_pictures():
    gran, dinosaur = choices(SAMPLES / "format-2/pictures.toml")
    assert (gran.name, gran.crop, dinosaur.load([]).emoji) == ("Gran", (0.6, 0.5, 0.9), "🦖")


def test_a_level_file():
    level = read(SAMPLES / "level.toml")
    assert (level.name, level.crossings, level.mark, level.marks) == ("gentle", (3, 4), "star", 2)


def test_a_config_file():
    cookies, cupcake = (
        resolve(game, {"config": SAMPLES / "config.toml"}).settings
        for game in ("cookies", "cupcake")
    )
    assert (cookies.seed, cookies.level, cookies.cards) == (1, ("easy", SAMPLES / "level.toml"), 1)
    assert (cupcake.paper, cupcake.designs) == ((210, 297), 2)


def test_a_record_saved_again_by_an_editor_opens():
    record = load(SAMPLES / "cupcake.json")
    Path("a.json").write_text(json.dumps(json.loads(encode(record)), indent=2), "utf-16")
    assert load(Path("a.json")) == record


def test_a_later_format_is_named():
    Path("a.json").write_text('{"format": 3}')
    assert "Install a newer cardgen" in refused("reprint", "a.json")


def test_a_deck_whose_backs_were_coloured_by_mint_is_reprinted_so():
    record = json.loads(encode(find(SAMPLES / "format-2/cookies.pdf").record))
    record["theme"]["colours"] = {"mint": "#c5ea9a"}
    for revision, colours in ((0, {"mint", "backs"}), (1, {"mint"})):
        Path("a.json").write_text(json.dumps(record | {"revision": revision}))
        assert load(Path("a.json")).theme.colours == dict.fromkeys(colours, "#c5ea9a")
