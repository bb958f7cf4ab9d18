"""The studio's server: its forms, previews, jobs and guards, without a browser."""

import json
import re
import shlex
import shutil
import tempfile
import threading
import time
from base64 import b64decode
from contextlib import closing
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from calling import Caller, data_of, filled
from support import ROOT, document, make

from cardgen.catalogue import SHEET_KINDS
from cardgen.options.definitions import LIST_CHOICES, OPTIONS, options_of
from cardgen.pipeline import preview
from cardgen.press.svg import write_svg
from cardgen.resources import level_names, user_config
from cardgen.studio import app, jobs, page, server, tasks, uploads
from cardgen.studio.desks import DESKS, fields_of
from cardgen.studio.form import Form
from cardgen.tangles import grower
from cardgen.tangles.levels import dial, files

ANIMALS = sorted((ROOT / "templates/themes/animals/desserts").iterdir())


@pytest.fixture
def studio(tmp_path):
    with closing(jobs.Jobs(tmp_path / "studio/jobs", 1)) as running:
        yield Caller(tmp_path / "studio", running)


@pytest.mark.parametrize("desk", [name for name, desk in DESKS.items() if desk.button])
def test_a_form_has_every_option_of_its_command_but_those_about_files_and_processes(desk):
    offered = fields_of(desk).keys() & OPTIONS.keys()
    left_out = {option.name for option in options_of(DESKS[desk].command)} - offered
    assert left_out - {"level", *LIST_CHOICES} == {"output", "config", "jobs", "force", "quiet"}
    assert ("level" in left_out) == (desk == "level")


def test_the_form_starts_from_the_users_config_file(monkeypatch, tmp_path, studio):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    user_config().parent.mkdir()
    user_config().write_text('paper = "letter"\nink = "low"')
    assert [fields_of("cookies")[name].chosen for name in ("paper", "ink")] == [
        ("letter",),
        ("low",),
    ]
    user_config().write_text("inc = 1")
    assert studio.web.get("/").status_code == 200
    assert "unknown key 'inc'" in studio.preview()["error"]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("cookies", {"cards": 3}),
        ("handout", {"pupils": 2}),
        ("book", {"pages": 2, "sides": "booklet"}),
    ],
)
def test_every_previewed_page_is_the_page_that_is_printed(command, options):
    whole, looked_at = (document(command, seed=3, **options) for _ in range(2))
    pages = [draw() for draw in whole.draw(whole.grower.on_demand()).pages]
    for number, printed in enumerate(pages, 1):
        shown = preview(looked_at, number)
        assert (shown.number, shown.pages) == (number, len(pages))
        assert write_svg(shown.page.scene, shown.page.size) == write_svg(
            printed.scene, printed.size
        )


def test_a_preview_grows_only_the_cards_that_it_shows_and_only_once(studio, monkeypatch):
    grown, grow = [], grower.grow_card
    counting = lru_cache(lambda order: grown.append(order.id) or grow(order))
    monkeypatch.setattr(grower, "_remembered", counting)
    shown = studio.preview(seed=41, cards=200)["cards"]
    once = list(grown)
    retitled = studio.preview(seed=41, cards=200, title="Party", ink="low")["cards"]
    assert grown == once
    cards = [*dict.fromkeys(sorted(grown, key=lambda id: (id[0] != "e", id)))]
    assert cards == ["easy-01", "easy-02", "difficult-01", "difficult-02"]
    assert [card["label"] for card in shown] == [*cards, "monster-1", "The back"]
    assert retitled[0]["svg"] != shown[0]["svg"]


def test_the_matching_command_line_gives_the_same_bytes(studio):
    Path("pictures").mkdir()
    names = ["Zoë.svg", "Łukasz.svg", "Мила.svg", "o'Neil 2.svg"]
    for name, source in zip(names, ANIMALS, strict=False):
        shutil.copy(source, Path("pictures", name))
    tiles = studio.tiles((name, Path("pictures", name).read_bytes()) for name in names)
    form = filled(
        "cookies", trays={"pictures": tiles}, seed=5, level=["starter"], cards=2, desserts=4,
        title="Mia's <party>", only="licorice", back_offset="-1,2",
    )  # fmt: skip
    reply = studio.ask("make", **form)
    ZipFile(BytesIO(b64decode(studio.ask("inputs", **form)["zip"]))).extractall()
    made = make(*shlex.split(reply["command"])[1:])
    assert {role: data_of(reply, role) for role in reply["files"]} == {
        "pdf": made.pdf.read_bytes(),
        "record": made.json.read_bytes(),
    }
    assert {p["name"] for p in made.record["theme"]["pictures"]} == {name[:-4] for name in names}


def started(studio):
    """Returns the lines of a long job, once it is growing cards."""
    reply = studio.web.post("/calls/make", json=filled("cookies", cards=1000))
    lines = (json.loads(line) for line in reply.response if line.strip())
    assert next(line for line in lines if line["total"] == 2000)["stage"] == "Growing lines"
    return reply, lines


def test_hanging_up_ends_the_job_with_its_workers_and_files(tmp_path):
    running = jobs.Jobs(tmp_path / "jobs", 2)
    reply, _ = started(Caller(tmp_path, running))
    (process,) = running.running
    reply.close()
    while running.running:
        time.sleep(0.02)
    # The pipe is shared with the workers, so it is read to its end only when all have gone.
    assert process.returncode and process.stdout.closed
    assert list((tmp_path / "jobs").iterdir()) == []


def test_no_job_starts_once_the_studio_is_stopping(studio):
    studio.jobs.close()
    assert "has stopped" in studio.send("make", "cupcake")["error"]


def test_jobs_are_few_and_one_that_dies_says_so(studio, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_RUNNING", 1)
    _, lines = started(studio)
    assert "busy with other tabs" in studio.send("make", "cupcake")["error"]
    next(iter(studio.jobs.running)).kill()
    assert [*lines][-1]["error"].startswith("The work stopped")


@pytest.mark.parametrize("step", dial.STEPS)
def test_every_step_of_the_slider_gives_a_card_and_a_level_file(studio, step):
    reply = studio.preview("level", level__like=step, level__name="Très dur")
    assert reply["level"]["name"] == "très-dur.toml"
    Path("saved.toml").write_text(reply["level"]["toml"], "utf-8")
    level = files.read(Path("saved.toml"))
    assert (level.name, level.crossings) == ("très-dur", dial.at(step).crossings)
    assert level.crossings[0] <= int(dict(reply["measures"])["Crossings"]) <= level.crossings[1]


@pytest.mark.parametrize("kind", SHEET_KINDS)
def test_every_handout_is_previewed_with_its_first_pupil_and_their_answers(studio, kind):
    roster = studio.upload("class.txt", b"Ada\nBen\n")
    topic = {"topic": "add:20"} if "topic" in SHEET_KINDS[kind].settings.field_names() else {}
    reply = studio.preview("handout", kind=kind, files={"roster": [roster]}, **topic)
    assert reply["command"].startswith(f"cardgen handout {kind} --seed 3 --roster class.txt")
    sheet = reply["sheet"]
    if kind == "lesson":
        assert "solved" not in sheet
    else:
        for svg in (sheet["svg"], sheet["solved"]["svg"]):
            assert 'Ada"' in svg and 'Ben"' not in svg


def test_any_page_of_a_class_set_is_previewed(studio):
    roster = studio.upload("class.txt", b"Ada\nBen\n")
    reply = studio.preview("handout", files={"roster": [roster]}, number=2)
    assert (reply["number"], reply["pages"]) == (2, 2)
    assert 'Ben"' in reply["sheet"]["svg"]


def test_a_preview_gives_the_warnings_that_making_would(studio):
    names = "Grandmother,Alexandrina,Bartholomew,Christopher,Maximiliana,Wilhelmina"
    options = {"names": names, "card_size": "mini", "level": "starter", "cards": 3}
    previewed = [
        r["text"] for r in studio.preview(**options)["remarks"] if r["severity"] == "warning"
    ]
    made = studio.send("make", "cookies", seed=3, **options)
    assert any("hard to read" in warning for warning in previewed)
    assert set(previewed) <= set(made["notes"])


@pytest.mark.parametrize("name", level_names())
def test_a_level_file_is_reopened_as_the_same_level(studio, name):
    Path("mine.toml").write_text(f'like = "{name}"\nname = "Zoë\'s"\ngap = 1.1', "utf-8")
    token = studio.upload("mine.toml", Path("mine.toml").read_bytes())
    values = studio.ask("open_level", token=token)["values"]
    form = Form("level", {field: [value] for field, value in values.items()})
    reopened = tasks.designed_level(form)
    assert reopened == files.read(Path("mine.toml"))


def test_a_list_cannot_name_a_picture_outside_its_folder(studio):
    shutil.copy(ANIMALS[0], "private.svg")
    pairs = studio.upload("list.csv", b"../../../private.svg;cat\ndog;chien\nsun;soleil\n")
    reply = studio.preview("handout", kind="pairs", files={"pairs": [pairs]})
    assert "sheet" not in reply
    assert "private.svg" in reply["error"]


def test_a_killed_studios_folder_is_swept_and_a_live_ones_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    dead = tmp_path / "cardgen-studio-dead"
    dead.mkdir()
    (dead / "in-use").touch()
    (dead / "class.txt").write_text("Ada")
    with server.studio(0, 1), server.studio(0, 1):
        assert len(list(tmp_path.glob("cardgen-studio-*"))) == 2
        assert not dead.exists()


def test_a_studio_with_no_page_ends_by_itself(monkeypatch):
    monkeypatch.setattr(server, "_BEAT_SECONDS", 0.01)
    with server.studio(0, 1, patience=0.05) as running:
        thread = threading.Thread(target=running.serve_forever, daemon=True)
        thread.start()
        thread.join(60)
        assert not thread.is_alive()


@pytest.mark.parametrize(
    ("desk", "form", "field", "message"),
    [
        ("cookies", {"cards": "lots"}, "cards", "'lots' is not a whole number."),
        ("cookies", {"names": "a,b,c"}, "names", "The list has 3 names"),
        ("cookies", {"level": []}, "level", "Choose at least one."),
        ("cookies", {"paper": "90x90", "view": "sheets"}, "paper", "The rules piece is"),
        ("cupcake", {"copies": 1}, "copies", "1 is out of range."),
        ("level", {"level__width": 9}, "level.width", "9 is out of range."),
        ("handout", {"kind": "essay"}, "kind", "Unknown choice 'essay'."),
    ],
)
def test_a_mistake_names_its_field_and_no_flag(studio, desk, form, field, message):
    reply = studio.preview(desk, **form)
    assert (reply["field"], reply["error"][: len(message)]) == (field, message)
    assert "--" not in reply["error"]


@pytest.mark.parametrize(
    ("desk", "field", "name"),
    [("cookies", "back", "a.png"), ("cookies", "level", "a.toml"), ("cookies", "font", "a.ttf"),
     ("reprint", "record", "a.json")],
)  # fmt: skip
def test_a_damaged_upload_is_named_without_its_place_on_disk(studio, desk, field, name):
    reply = studio.send("preview", desk, {field: [studio.upload(name, b"= not it")]})
    assert reply["field"] == field
    assert str(studio.folder) not in reply["error"]


@pytest.mark.parametrize(
    "name", [name for name, option in OPTIONS.items() if re.search("FILE|DIR", option.metavar)]
)
def test_no_option_takes_a_path_from_a_request(studio, name):
    Path("mine.toml").write_text('like = "easy"')
    desk = "handout" if name in ("roster", "pairs") else "cookies"
    for typed in ("mine", "mine.toml", str(Path("mine.toml").absolute())):
        as_text = studio.send("make", desk, **{name: typed})["error"]
        assert re.match("Upload a file|Unknown choice|[Uu]nknown level|This form has no", as_text)
        as_token = studio.send("make", desk, {name: [typed]})["error"]
        assert re.match("The studio no longer has|This takes no file|This form has no", as_token)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("../../up.png", "up.png"), ("C:\\photos\\Zoe\u0308.JPG", "Zoë.JPG"), ("..", "file"),
        ("", "file"), ("nul.png", "_nul.png"), ('a<b>:"\0.png', "a_b___.png"),
        (".hidden.png", "hidden.png"), ("я" * 400 + ".png", "я" * 75 + ".png"),
    ],
)  # fmt: skip
def test_an_upload_keeps_its_name_as_far_as_that_is_safe(studio, typed, kept):
    token = studio.upload(typed, b"data")
    stored = [path for path in Path().rglob("*") if path.is_file()]
    assert stored == [Path("studio/uploads", token, kept)]


def test_pictures_that_share_a_name_are_all_used(studio):
    tiles = studio.tiles(("pet.svg", path.read_bytes()) for path in ANIMALS[:4])
    reply = studio.preview(trays={"pictures": tiles}, desserts=4, cards=1, view="play")
    assert len({token["svg"] for token in reply["table"]["tokens"]}) == 4


def test_uploads_are_capped(studio, monkeypatch):
    place = f"/uploads/{32 * 'a'}"
    assert studio.web.put(place, data=bytes(uploads.MAX_FILE_BYTES + 1)).status_code == 413
    huge = {"desk": " " * app.MAX_FORM_BYTES}
    assert studio.web.post("/calls/preview", json=huge).status_code == 413
    tiles = studio.tiles([("a.png", b"")]) * 41
    assert "over 40 files" in studio.preview(trays={"pictures": tiles})["error"]
    monkeypatch.setattr(uploads, "MAX_TOTAL_BYTES", 1_000_000)
    assert "too many files" in studio.web.put(place, data=bytes(999_999)).json["error"]


def test_a_token_is_no_path_and_its_file_never_changes(studio):
    assert "no upload's token" in studio.web.put("/uploads/..", data=b"x").json["error"]
    token = studio.upload("a.txt", b"Ada")
    studio.web.put(f"/uploads/{token}?name=a.txt", data=b"Eve")
    assert [path.read_bytes() for path in Path().rglob("*.txt")] == [b"Ada"]


@pytest.mark.parametrize("body", ["", [], {"desk": 3}, {"desk": "level", "values": {"a": 1}}])
def test_an_unreadable_form_is_refused(studio, body):
    assert studio.lines("preview", body)[-1]["error"].startswith("The form cannot be read")


def test_only_the_listed_calls_are_answered(studio):
    assert "Reload the page" in studio.ask("answer")["error"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "shop.example"}, {"Host": "localhost.shop.example"}, {"Host": "localhost:81"},
        {"Origin": "http://shop.example"}, {"Origin": "http://localhost:81"}, {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)  # fmt: skip
def test_a_foreign_host_or_origin_is_refused(studio, headers):
    assert studio.web.put(f"/uploads/{32 * 'a'}", data=b"x", headers=headers).status_code == 403
    assert studio.web.get("/palette.css", headers=headers).status_code == 403
    assert not studio.folder.exists()


def test_the_page_may_load_only_its_own_files_and_is_not_stored(studio):
    reply = studio.web.get("/", headers={"Origin": "http://localhost"})
    policy = reply.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';") and "unsafe" not in policy
    assert reply.headers["Cache-Control"] == "no-store"
    for path in ("/art/theme.toml", "/art/../animals/eaten.svg", "/static/../app.py"):
        assert studio.web.get(path).status_code == 404


def test_the_samples_leave_nothing_in_the_folder_that_the_studio_runs_in(studio):
    page._sample.cache_clear()
    before = set(Path().rglob("*"))
    assert b"<path" in studio.web.get("/samples/level.svg").data
    assert set(Path().rglob("*")) == before
