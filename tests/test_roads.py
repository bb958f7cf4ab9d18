"""Pencil roads, mazes, and sheets with no scenery."""

from pathlib import Path

import numpy as np
import pytest
from browsing import COLOURS, photo
from support import document, make, run

from cardgen.draw.scene import BLACK, pictures_in
from cardgen.products.hedge.maze import Grid, grown
from cardgen.record.files import encode
from cardgen.record.find import find
from cardgen.tangles import styles


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_roads_narrow_with_the_level_and_only_the_last_ones_loop(paper):
    levels = "toddler,1,2,3,4,5,6,7"
    made = make("handout", "road", "--level", levels, "--pupils", 8, "--paper", paper, "--seed", 1)
    by_page = {road["front"]["page"]: road for road in made.pieces("puzzle")}
    assert [road["line_width"] for road in by_page.values()] == [25, 20, 16, 13, 11, 9, 7, 5]
    assert [bool(road.get("crossings")) for road in by_page.values()] == [False] * 6 + [True] * 2
    (first,) = (road for road in made.pieces("puzzle") if road["front"]["page"] == 1)
    assert np.ptp([x for x, _ in first["lines"][0]["curve"]]) == 0


def test_no_line_to_draw_on_is_solid_black():
    look = document("handout", "track", pupils=1).sheets[0].kind.look
    assert BLACK not in {styles.rainbow_rope(n, look, to_draw_on=True).core for n in range(10)}
    ten = make("handout", "track", "--level=toddler", "--lines=10", "--pupils=1", "--seed=1")
    assert len(ten.pieces("puzzle")[0]["lines"]) == 10  # and the proof has told them apart


@pytest.mark.parametrize("kind", ["road", "trace", "track", "pairs", "secret"])
def test_a_plain_sheet_has_no_scenery(kind):
    def scenery(**options):
        plan = document("handout", kind, pupils=1, seed=1, level="starter", **options)
        (page,) = (draw() for draw in plan.draw(plan.grower.on_demand()).pages)
        return [each for each in pictures_in(page.scene) if each.name.startswith("story/")]

    assert scenery() and not scenery(plain=True)


def test_the_letters_at_the_ends_of_the_roads_spell_nothing_rude():
    options = "--seed=38552 --level=2 --lang=es --margin=20 --up=2 --names=i,s,n,k,p,a --pupils=2"
    assert len(make("handout", "road", *options.split()).record["handout"]["sheets"]) == 2


def test_a_maze_can_be_grown_on_every_grid_that_a_page_may_have():
    for short, room in [(n, 1) for n in range(4, 10)] + [(n, 2) for n in range(6, 15)]:
        for long in (short, short + 1, short * 3 // 2, 2 * short):
            for grid in (Grid(short, long, room), Grid(long, short, room)):
                maze = grown(grid, "1")
                assert (maze.way[0], maze.way[-1]) == tuple(maze.rooms[:2])


def test_mazes_grow_with_the_level_and_neighbours_find_other_things():
    levels = "--level", "toddler,easy,expert"
    made = make("handout", "hedge", *levels, "--pupils", 3, "--paper", "a5", "--seed", 1)
    passages = [maze["line_width"] for maze in made.pieces("puzzle")]
    assert passages == sorted(passages, reverse=True) and passages[-1] > 7
    found = [sheet["answers"][0]["right"] for sheet in made.record["handout"]["sheets"]]
    assert found[0] != found[1] != found[2]
    assert "3 mazes open in the ink" in made.ran.out and "followed" not in made.ran.out


def test_a_rooms_thin_rim_passes_the_proof_of_a_whole_page():
    options = "--seed=78957 --level=starter --lang=fr --ink=colour --versions=1"
    assert make("handout", "hedge", *options.split()).pieces("puzzle")


def test_a_long_way_fits_its_record_and_the_pictures_names_stay_private():
    Path("own").mkdir()
    for name, colour in zip(("IMG_1", "IMG_2", "IMG_3"), COLOURS, strict=False):
        photo(f"own/{name}.png", colour)
    options = "--level=expert --paper=a3 --plain --pictures=own --pupils=1 --seed=1"
    make("handout", "hedge", *options.split()).json.unlink()
    assert run("verify", "made.pdf").status == 0
    assert b"IMG_" not in encode(find(Path("made-key.pdf")).record)


def test_the_dots_of_a_wide_line_are_where_the_proof_expects_them():
    options = "--seed=28334 --level=toddler --paper=a3 --margin=12 --large-print --versions=1"
    assert make("handout", "track", *options.split()).pieces("puzzle")
