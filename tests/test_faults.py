"""A run that goes wrong leaves the earlier files whole, nothing else behind, and one message.

Each fault is set off from inside the run, at a chosen step, so that no test depends on timing.
"""

import errno
import os
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from support import refused, run

from cardgen import files
from cardgen.errors import CardgenError, InputError
from cardgen.workers import Workers

posix = pytest.mark.skipif(os.name != "posix", reason="needs process groups and resource limits")
GAME = "cookies --seed 1 --cards 2 --level starter --only licorice --jobs 2 -o g.pdf --force"
EARLIER = {"g.pdf": b"earlier PDF", "g.json": b"earlier record"}
LATER = {"g.pdf": b"PDF", "g-key.pdf": b"key", "g.json": b"record"}
INTERRUPTED = "Error: Interrupted\\."
PRELUDE = """
import multiprocessing, os, resource, signal, sys
from pathlib import Path
from cardgen import cli, files, workers
"""
AT_STAGE = """
def progress(stage, done, total):
    if stage == {stage!r} and not done:
        {fault}
usual = workers.Workers.__init__
workers.Workers.__init__ = lambda self, jobs=1, _=None: usual(self, jobs, progress)
cli.main()
"""
AT_STEP = """
steps = iter(range({step}))
def audit(event, arguments):
    if event == {event!r} and next(steps, None) == {step} - 1:
        {fault}
cli.console.take_over()
sys.addaudithook(audit)
files.write_together({{Path(name): data for name, data in {later}.items()}}, force=True)
"""


def python(script, arguments=GAME):
    """The status and standard error. Workers hold that pipe too, so none is left when it ends."""
    command = [sys.executable, "-c", PRELUDE + script, *arguments.split()]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            error = process.communicate(timeout=300)[1]
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    return process.returncode, error


def folder():
    return {path.name: path.is_file() and path.read_bytes() for path in Path().iterdir()}


def write(contents, force=True):
    files.write_together({Path(name): data for name, data in contents.items()}, force)


@pytest.fixture(autouse=True)
def earlier_files(own_folder):
    write(EARLIER)


CTRL_C, TERM = "os.killpg(0, signal.SIGINT)", "os.kill(os.getpid(), signal.SIGTERM)"
KILL = "os.kill(os.getpid(), signal.SIGKILL)"
KILL_WORKERS = "[worker.kill() for worker in multiprocessing.active_children()]"


@posix
@pytest.mark.parametrize(
    ("start", "stage", "fault", "status", "message"),
    [
        ("spawn", "Growing lines", CTRL_C, 130, INTERRUPTED),
        ("fork", "Drawing", TERM, 143, INTERRUPTED),
        ("fork", "Proving", CTRL_C, 130, INTERRUPTED),
        ("fork", "Drawing", KILL_WORKERS, 3, "Error: A worker process was stopped.*"),
        ("fork", "Growing lines", KILL, -9, ""),
    ],
)
def test_a_stopped_run(start, stage, fault, status, message):
    script = f"multiprocessing.set_start_method({start!r})"
    ended, error = python(script + AT_STAGE.format(stage=stage, fault=fault))
    assert ended == status and re.fullmatch(message, error.strip()), error
    assert folder() == EARLIER


@posix
@pytest.mark.parametrize(("event", "step"), [("open", 2), ("os.rename", 1), ("os.rename", 5)])
def test_a_signal_while_writing(event, step):
    ran = python(AT_STEP.format(event=event, step=step, fault=TERM, later=LATER))
    assert (ran, folder()) == ((143, "Error: Interrupted.\n"), EARLIER)


@posix
def test_a_signal_after_the_last_rename_keeps_all_the_new_files():
    python(AT_STEP.format(event="os.remove", step=1, fault=CTRL_C, later=LATER))
    assert folder() == LATER


@posix
@pytest.mark.parametrize("step", [2, 4, 5])
def test_a_kill_between_renames_leaves_no_mixed_pair(step, monkeypatch):
    python(AT_STEP.format(event="os.rename", step=step, fault=KILL, later=LATER))
    assert "g.pdf" not in folder() and set(EARLIER.values()) <= set(folder().values())
    for leftover in Path().glob("*.new"):
        os.utime(leftover, (0, 0))
    write(LATER)
    assert {name: data for name, data in folder().items() if name[-4:] != ".old"} == LATER


def die_halfway(half):
    """Begin an answer, and be killed before its end."""
    if half:
        pipe = sys._getframe(2).f_locals["pipe"]
        os.write(pipe.fileno(), b"\0\1\0\0half")
        os.kill(os.getpid(), signal.SIGKILL)
    threading.Event().wait()


@posix
def test_a_worker_killed_halfway_through_an_answer():
    with pytest.raises(CardgenError, match="worker process was stopped"), Workers(2) as workers:
        list(workers.start("", die_halfway, [(True,), (False,)]))


@posix
def test_workers_that_die_before_taking_their_pipes():
    """Windows leaves such a pipe open, so no later task may wait on it either."""
    script = """
import multiprocessing, os
from cardgen import errors, workers
def left_open(usual=multiprocessing.Pipe):
    ours, theirs = usual()
    os.dup(theirs.fileno())
    return ours, theirs
multiprocessing.set_start_method("fork")
multiprocessing.Pipe, workers._serve = left_open, lambda _: os._exit(1)
with workers.Workers(2) as pool:
    for _ in range(3):
        try:
            list(pool.start("", int, [("1",), ("2",)]))
        except errors.CardgenError as error:
            print(error)
"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60)
    assert said.count("worker process was stopped") == 3


def test_an_error_in_a_worker_comes_back_in_its_turn():
    with Workers(2) as workers:
        results = workers.start("", int, [("1",), ("2",), ("x",)])
        assert [next(results), next(results)] == [1, 2]
        with pytest.raises(ValueError, match="invalid literal"):
            next(results)


@posix
def test_spawned_workers_give_the_same_bytes():
    assert python("multiprocessing.set_start_method('spawn'); cli.main()") == (0, "")
    spawned = folder()
    again = GAME.replace("--jobs 2", "--jobs 1").removesuffix("--force")
    assert run(*again.split()).status == 0
    assert folder() == spawned != EARLIER


@posix
def test_a_full_disk():
    script = "sys.dont_write_bytecode = True; resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99))"
    status, error = python(script + "; cli.main()", "level new -o g.pdf --force")
    assert status == 2 and re.fullmatch("Error: Cannot write g.pdf: .*Free some space.*\n", error)
    assert folder() == EARLIER


@posix
def test_a_read_only_folder():
    # Root may write anywhere, so it first loads what it needs and then becomes nobody.
    script = """
import cardgen.files, cardgen.tangles.levels.files
data = (cardgen.resources.TEMPLATES / "level.toml").read_bytes()
Path.read_bytes = lambda _: data
cardgen.tangles.levels.dial.built_in()
names = cardgen.resources.level_names()
cardgen.tangles.levels.files.level_names = lambda: names
os.chmod(".", 0o555)
os.geteuid() or os.setuid(65534)
sys.exit(cli.run())
"""
    status, error = python(script, "level new -o g.pdf --force")
    Path().chmod(0o755)
    assert status == 2 and re.fullmatch("Error: .*(read-only|Permission denied).*\n", error), error
    assert folder() == EARLIER


def test_a_read_only_folder_is_refused_before_any_work(monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    monkeypatch.delattr(Workers, "start")
    monkeypatch.setattr(Workers, "preload", lambda *_: None)  # imports, which are no work
    assert "is read-only" in refused("cookies", "-o", "new/g.pdf")


def hold_open(monkeypatch, name):
    """As on Windows, where an open file can be neither moved nor replaced."""
    replace = Path.replace

    def held(source, target):
        if name in (source.name, target.name):
            raise PermissionError(errno.EACCES, "It is being used by another process")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held)


@pytest.mark.parametrize("name", LATER)
def test_a_file_held_open(name, monkeypatch):
    hold_open(monkeypatch, name)
    with pytest.raises(InputError, match=f"Cannot write {name}: .*Close it"):
        write(LATER)
    assert folder() == EARLIER


def test_the_same_content_needs_no_force_and_may_stay_open(monkeypatch):
    hold_open(monkeypatch, "g.pdf")
    write(EARLIER, force=False)
    assert folder() == EARLIER


@pytest.mark.parametrize("name", EARLIER)
def test_other_content_needs_force(name):
    other = EARLIER | {name: EARLIER[name].swapcase(), "g-key.pdf": b"key"}
    with pytest.raises(InputError, match=f"{name} exists.*--force"):
        write(other, force=False)
    assert folder() == EARLIER
    write(other)
    assert folder() == other


@pytest.mark.parametrize("force", [True, False])
def test_runs_to_one_name_never_mix(force, monkeypatch):
    runs = [dict.fromkeys(("a.pdf", "a-key.pdf", "a.json"), bytes([n])) for n in range(6)]
    together = threading.Barrier(len(runs))

    def race(contents):
        together.wait()
        with suppress(InputError):
            write(contents, force)
            return EARLIER | contents

    with ThreadPoolExecutor(len(runs)) as threads:
        winners = [*filter(None, threads.map(race, runs))]
    assert folder() in winners and len(winners) == (len(runs) if force else 1)


def test_ctrl_c_while_the_program_loads_is_no_traceback():
    """The signal is sent by the first library that the command line imports."""
    Path("click.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    ran = subprocess.run([sys.executable, "-m", "cardgen"], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (130, "Error: Interrupted.\n")
