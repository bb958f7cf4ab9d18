"""The real `cardgen studio` in real Chromium, from the first click to a proved PDF."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from support import Made, run

from cardgen import solve

PATIENCE = 120_000  # ms: only a hang should run out of it
expect.set_options(timeout=PATIENCE)


@contextmanager
def studio(temporary, port=0):
    """The running command, and its address."""
    with subprocess.Popen(
        [sys.executable, "-m", "cardgen", "studio", "--no-browser", "--port", str(port)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"TMPDIR": str(temporary)},
    ) as process:
        try:
            yield process, re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        places = (os.environ.get("CARDGEN_CHROMIUM", "chromium"), "chromium-browser")
        found = next(
            filter(None, map(shutil.which, (*places, playwright.chromium.executable_path))), None
        )
        if not found:
            pytest.skip(
                "Chromium is missing. Get it with `apt-get install chromium` or `playwright "
                "install chromium`, or give its path in CARDGEN_CHROMIUM."
            )
        with playwright.chromium.launch(executable_path=found) as chromium:
            yield chromium


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    with studio(tmp_path_factory.mktemp("temporary")) as (process, address):
        yield address
        process.terminate()
        assert process.stderr.read() == ""


@pytest.fixture
def visit(browser, address):
    """Opens tabs, none of which may log an error or ask another host for anything."""
    faults = []
    with browser.new_context(reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE)
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request",
            lambda asked: (
                asked.url.removeprefix("blob:").startswith(address) or faults.append(asked.url)
            ),
        )

        def open_tab(screen=""):
            page = context.new_page()
            page.goto(f"{address}#{screen}")
            return page

        yield open_tab
    assert faults == []


def field(page, label):
    return page.locator(".desk:visible .field").filter(
        has=page.locator(f".label:text-is('{label}')")
    )


def fill(page, label, text):
    box = field(page, label)
    expect(box).to_be_attached()
    if not box.is_visible():
        box.locator("xpath=ancestor::details/summary").click()
    page.get_by_role("textbox", name=label, exact=True).fill(str(text))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def settled(page):
    stage = page.locator(".stage:visible")
    expect(stage).to_have_attribute("aria-busy", "false")
    return stage


def download(page, role, name, to):
    with page.expect_download() as started:
        page.get_by_role(role, name=name).click()
    started.value.save_as(to)
    return started.value.suggested_filename


def proved_pdf(page, name="made"):
    press(page, "Make my PDF")
    expect(page.locator("dialog .working")).to_be_hidden()
    assert page.locator("dialog").is_visible(), page.locator(".trouble:visible").inner_text()
    download(page, "link", "Download the PDF", f"{name}.pdf")
    download(page, "link", "Download the record", f"{name}.json")
    if page.get_by_role("link", name="Download the answers").is_visible():
        download(page, "link", "Download the answers", f"{name}-key.pdf")
    ran = run("verify", f"{name}.pdf")
    assert ran.status == 0, ran.err
    assert page.locator("[data-says=proved]").text_content() in ran.out
    press(page, "Close")
    return Made(Path(f"{name}.pdf"))


def test_the_game_door_with_photos_and_a_round_played_against_the_solver(visit):
    names = ["Zoë", "Ben & <i>", "Мила", "Omar"]
    for name, colour in zip(names, ("red", "navy", "gold", "green"), strict=True):
        Image.new("RGB", (300, 300), colour).save(f"{name}.png")
    page = visit()
    page.locator(".door", has_text="Print a game").click()
    page.get_by_role("checkbox", name="Difficult").uncheck()
    fill(page, "Cards per level", 3)
    field(page, "Your pictures").locator("input").set_input_files([f"{n}.png" for n in names])
    expect(field(page, "Your pictures").locator(".error")).to_contain_text("Found 4 pictures")
    page.get_by_role("radio", name="4", exact=True).check()
    assert sorted(page.locator(".files span").all_inner_texts()) == sorted(
        f"{n}.png" for n in names
    )
    made = proved_pdf(page)
    assert [card["id"] for card in made.pieces("licorice")] == ["easy-01", "easy-02", "easy-03"]

    press(page, "Try it")
    for right in (True, False):
        stage = settled(page)
        row = [image.get_attribute("alt") for image in stage.locator(".puzzle").all()]
        press(page, "Roll")
        answer = solve(made.json, stage.locator(".die img").get_attribute("alt"), *row)
        tokens = [image.get_attribute("alt") for image in stage.locator(".token img").all()]
        press(page, next(token for token in tokens if (token == answer) == right))
        expect(stage.locator(".says")).to_contain_text("that’s right" if right else "Not quite")
        expect(stage.locator(".answer:visible")).to_have_count(3)
        assert stage.locator(".answer").last.get_attribute("alt").endswith(f" to {answer}")
        expect(stage.locator(".score")).to_have_accessible_name("1 of 5 cards won")
        press(page, "Next round")


def test_the_level_door(visit):
    page = visit()
    page.locator(".door", has_text="Make a level").click()
    stage = settled(page)
    page.get_by_role("slider", name="Difficulty").press("Home")
    crossings = settled(page).locator(".measures div", has_text="Crossings").locator("dd")
    assert int(crossings.inner_text()) <= 4
    expect(stage.locator(".answer")).to_be_hidden()
    press(page, "Show the solution")
    expect(stage.get_by_role("img", name="my-level-01 joins")).to_be_visible()
    fill(page, "Name of your level", "Tiny")
    field(page, "Line colour").get_by_role("radio", name="Grape").check()
    fill(page, "Cards per level", 2)
    fill(page, "Only these pieces", "licorice")
    assert download(page, "button", "Save the level file", "saved.toml") == "tiny.toml"
    assert "The lines are grape." in run("level", "show", "saved.toml").out
    (level,) = proved_pdf(page).record["levels"]
    assert (level["name"], level["colour"]) == ("tiny", "grape")
    press(page, "Add to a game")
    expect(page.locator(".desk:visible .command")).to_contain_text(
        "--level easy --level difficult --level tiny.toml"
    )


def test_the_handout_door(visit):
    page = visit()
    page.locator(".door", has_text="Make handouts").click()
    names = ["Ada", "<b>Ben</b>", "Chloé"]
    fill(page, "Class list", "\n".join(names))
    expect(field(page, "Class list").locator(".read li")).to_have_text(names)
    expect(settled(page).get_by_role("img", name="The first sheet")).to_be_visible()
    press(page, "Show the solution")
    expect(page.get_by_role("img", name="Its answers")).to_be_visible()
    made = proved_pdf(page)
    for text in (made.text(), Made(Path("made-key.pdf")).text()):
        assert all(name in text for name in names)


def test_a_record_dropped_anywhere_is_printed_again(visit, small_game):
    page = visit("cupcake")
    dropped = page.evaluate_handle(
        """text => {
            const data = new DataTransfer();
            data.items.add(new File([text], "game.json"));
            return data;
        }""",
        small_game.json.read_text("utf-8"),
    )
    page.dispatch_event("header", "drop", {"dataTransfer": dropped})
    expect(page.get_by_role("img", name="difficult-01", exact=True)).to_be_visible()
    fill(page, "Only these cards", "difficult-02")
    (again,) = proved_pdf(page).record["pieces"]
    first = next(card for card in small_game.pieces("licorice") if card["id"] == "difficult-02")
    assert again["lines"] == first["lines"]


def test_a_mistake_shows_beside_its_field_and_two_tabs_keep_their_own_work(visit):
    other = visit("cupcake")
    fill(other, "Title", "Theirs")
    page = visit("cupcake")
    fill(page, "Title", "Ours")
    fill(page, "Players", 7)
    press(page, "Make my PDF")
    players = page.get_by_role("textbox", name="Players")
    expect(players).to_be_focused()
    expect(players).to_have_accessible_description(re.compile("There are plates for 6 players"))
    expect(players).to_have_attribute("aria-invalid", "true")
    page.get_by_role("link", name="Print again").click()
    page.go_back()
    players.fill("6")
    for tab, ending in ((page, "--players 6 --title Ours"), (other, r"\d --title Theirs")):
        expect(settled(tab).locator(".trouble")).to_be_empty()
        expect(tab.locator(".desk:visible .command")).to_have_text(re.compile(f"{ending}$"))


def test_shuffling_and_cancelling_by_keyboard(visit):
    page = visit("cookies")
    fill(page, "Shuffle number", 100_000)
    fill(page, "Cards per level", 500)
    page.get_by_role("button", name="New shuffle").press("Enter")
    assert 0 < int(page.get_by_role("textbox", name="Shuffle number").input_value()) < 100_000
    page.get_by_role("button", name="Make my PDF").press("Enter")
    expect(page.get_by_role("progressbar", name="Growing lines")).to_be_visible()
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    with page.expect_response(lambda reply: reply.request.method == "DELETE") as cancelled:
        page.keyboard.press("Enter")
    assert page.request.get(cancelled.value.url).status == 404
    expect(page.get_by_role("button", name="Make my PDF")).to_be_focused()


def test_every_screen_fits_a_phone_and_labels_its_controls(visit):
    page = visit()
    page.set_viewport_size({"width": 340, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    for screen in ("home", "cookies", "cupcake", "reprint", "level", "handout"):
        page.evaluate("screen => location.hash = screen", screen)
        expect(page.locator(f"[data-screen={screen}]")).to_be_visible()
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 340, screen
        tree = page.locator("body").aria_snapshot()
        assert not re.findall(r"- (?:textbox|radio|checkbox|slider|button|link)(?! \").*", tree)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_busy_port_is_passed_over_and_stopping_leaves_nothing(tmp_path, stop):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with studio(tmp_path, port) as (process, address):
            assert f":{port}/" not in address
            send = build_opener(ProxyHandler({})).open
            send(f"{address}uploads?name=class.txt", b"Ada").close()
            form = b'{"desk": "cookies", "values": {"cards": ["1000"]}}'
            send(Request(f"{address}jobs", form, {"Content-Type": "application/json"})).close()
            assert [path.read_bytes() for path in tmp_path.rglob("class.txt")] == [b"Ada"]
            process.send_signal(stop)
            # Jobs share this pipe, so its end shows that they have gone too.
            said = process.stderr.read()
            assert said == f"Port {port} is busy or not allowed, so a free one was taken.\n"
            assert process.wait() == 0
    assert list(tmp_path.iterdir()) == []
