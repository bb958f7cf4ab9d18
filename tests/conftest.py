import gc
import os
import pickle
import signal

import pytest

# As on the command line. NumPy's threads would only fight the other test processes.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from support import make

gc.set_threshold(100_000)
# A test run in the background would hand down an ignored Ctrl-C, which a terminal does not.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def plain_machine(tmp_path_factory):
    """No user's config file, and a locale whose paper is A4."""
    with pytest.MonkeyPatch.context() as patch:
        home = tmp_path_factory.mktemp("home")
        patch.setenv("XDG_CONFIG_HOME", str(home))
        patch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home))
        patch.setenv("LC_ALL", "C.UTF-8")
        yield


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Windows ignores XDG_CONFIG_HOME, so a test that writes a config file would replace the user's.
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path))


@pytest.fixture(scope="session")
def shared(tmp_path_factory, plain_machine, worker_id):
    """Makes a game, unless another test process already has. Do not change its files."""
    own = tmp_path_factory.getbasetemp()

    def made(name, *arguments):
        note = (own if worker_id == "master" else own.parent) / f"{name}.pickle"
        if not note.exists():
            game = make(*arguments, to=tmp_path_factory.mktemp(name) / f"{name}.pdf")
            (own / "note").write_bytes(pickle.dumps(game))
            (own / "note").replace(note)
        return pickle.loads(note.read_bytes())

    return made


@pytest.fixture(scope="session")
def game(shared):
    """The default licorice game."""
    return shared("game", "cookies", "--seed", 7)


@pytest.fixture(scope="session")
def small_game(shared):
    """A whole licorice game with three cards of each level."""
    return shared("small", "cookies", "--seed", 3, "--cards", 3)


@pytest.fixture(scope="session")
def cupcake_game(shared):
    """The default cupcake game."""
    return shared("cupcake", "cupcake", "--seed", 7)


@pytest.fixture(scope="module")
def browser():
    from browsing import chromium

    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def studio(browser, tmp_path_factory):
    """The running command or, if CARDGEN_SITE names its folder, the site."""
    from browsing import Site, Studio

    with (Site if Site.built else Studio)(tmp_path_factory.mktemp("temporary")) as running:
        yield running
    assert running.complaints == ""


@pytest.fixture
def visit(browser, studio):
    from browsing import visiting

    with visiting(browser, studio.address) as open_tab:
        yield open_tab


def pytest_collection_modifyitems(items):
    """The slowest files go first, so that no process is left to finish one alone."""
    slowest = (
        "studio_browser",
        "studio_work",
        "docs",
        "handout",
        "print_paper",
        "mistakes",
        "verify",
        "studio",
    )
    items.sort(key=lambda item: item.path.stem.removeprefix("test_") not in slowest)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool that a test needs, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CARDGEN_NO_SKIPS"):
        report.outcome = "failed"
    return report
