import os

import pytest

# As on the command line: NumPy's threads would only fight the other test processes.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from support import make


@pytest.fixture(scope="session", autouse=True)
def plain_machine(tmp_path_factory):
    """No user's config file, and a locale whose paper is A4."""
    with pytest.MonkeyPatch.context() as patch:
        home = tmp_path_factory.mktemp("home")
        patch.setenv("XDG_CONFIG_HOME", str(home))
        patch.setenv("LC_ALL", "C.UTF-8")
        yield


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def game(tmp_path_factory, plain_machine):
    """The default licorice game. Do not change its files."""
    return make("cookies", "--seed", 7, to=tmp_path_factory.mktemp("game") / "game.pdf")


@pytest.fixture(scope="session")
def small_game(tmp_path_factory, plain_machine):
    """A whole licorice game with three cards of each level. Do not change its files."""
    return make("cookies", "--seed", 3, "--cards", 3, to=tmp_path_factory.mktemp("small") / "g.pdf")


@pytest.fixture(scope="session")
def cupcake_game(tmp_path_factory, plain_machine):
    """The default cupcake game. Do not change its files."""
    return make("cupcake", "--seed", 7, to=tmp_path_factory.mktemp("cupcake") / "cupcake.pdf")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every tool that a test needs, so there a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CARDGEN_NO_SKIPS"):
        report.outcome = "failed"
    return report
