"""The command line's manners."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import click.shell_completion
import pytest
from support import ROOT, refused, run

import cardgen
from cardgen import cli

posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal or pipe")
CARDGEN = [sys.executable, "-m", "cardgen"]


def commands(command=cli.cardgen, path=()):
    yield path, command
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, (*path, name))


def process(*arguments, stdout=subprocess.PIPE, **variables):
    return subprocess.run(
        [*CARDGEN, *arguments], stdout=stdout, stderr=subprocess.PIPE, env=os.environ | variables
    )


def test_version():
    assert process("--version").stdout.split() == [
        b"cardgen,",
        b"version",
        cardgen.__version__.encode(),
    ]


@pytest.mark.parametrize("path", dict(commands()), ids=" ".join)
def test_help_has_examples_that_parse(path):
    ran = run(*path, "--help")
    examples = ran.out.partition("Examples:\n")[2].splitlines()
    assert ran.status == 0 and examples
    for example in examples:
        words, command = click.shell_completion.split_arg_string(example)[1:], cli.cardgen
        while isinstance(command, click.Group):
            command = command.commands[words.pop(0)]
        command.make_context("example", words)


def test_help_loads_nothing_heavy():
    script = f"""
import sys
from cardgen import cli
for path in {[*dict(commands())]}:
    cli.run([*path, "--help"])
sys.exit(" ".join({{"numpy", "reportlab", "PIL", "networkx", "flask"}} & sys.modules.keys()) or 0)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert ran.returncode == 0, ran.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("cokies", "No such command"),
        ("cookies --sed 1", "--seed"),
        ("cookies --jobs", "requires an argument"),
        ("cookies stray\nword", "extra argument"),
        ("cookies --seed x", "--seed: 'x' is not a whole number"),
        ("cookies --paper a44", "Did you mean 'a4'"),
        ("cookies --bleed 3ft", "not a length"),
        ("cookies --level hard.toml", "does not exist"),
        ("cookies --designs 3", "is for cupcake"),
        ("cookies -o deck.json", "not a PDF's name"),
        (f"cookies -o {'x' * 300}.pdf", "Cannot write"),
        ("reprint a.json --cards 3", "would change the cards"),
        ("reprint", "Missing argument"),
        ("verify .", "not a file"),
        ("verify a\nb.pdf", "does not exist"),
        ("solve a.json", "--roll"),
        ("simulate chess", "chess"),
        ("simulate --players 0", "players"),
        ("handout sudoku", "kind of handout"),
        ("level show 11", "unknown level"),
        ("level new -o .", "not a file"),
        ("level new /", "name"),
        ("studio --port 70000", "--port"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_gets_one_message(arguments, message):
    assert message in refused(*arguments.split(" "))


@pytest.mark.parametrize("page", ["cp1252", "cp437"])
def test_a_windows_code_page(page):
    wrote = process("level", "new", "é-难", PYTHONIOENCODING=page)
    assert wrote.returncode == 0 and "é-\\u96be.toml" in wrote.stdout.decode(page)
    failed = process("cookies", "--paper", "é-难", PYTHONIOENCODING=page)
    assert failed.returncode == 2 and "é-\\u96be" in failed.stderr.decode(page)


@posix
def test_a_closed_pipe_is_no_failure():
    reader, writer = os.pipe()
    os.close(reader)
    ran = process("level", "new", stdout=writer)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (0, b"") and Path("my-level.toml").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_gets_one_message():
    with Path("/dev/full").open("wb") as full:
        ran = process("--help", stdout=full)
    assert ran.returncode == 3 and ran.stderr.count(b"\n") == 1


@posix
def test_progress_shows_only_on_a_terminal():
    verify = ["verify", str(ROOT / "tests/samples/cupcake.pdf"), "--jobs", "1"]
    screen, terminal = os.openpty()
    shown = b""
    with subprocess.Popen([*CARDGEN, *verify], stdout=terminal, stderr=terminal):
        os.close(terminal)
        with suppress(OSError):  # Linux's way to say that the terminal is closed
            while part := os.read(screen, 1000):
                shown += part
    os.close(screen)
    *_, bar, wiped, last = shown.decode().strip().split("\r")
    assert bar.startswith("Proving") and "#" * 24 in bar
    assert wiped.isspace() and "is proved" in last
    assert run(*verify).err == ""


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_completion_scripts(shell):
    assert b"_CARDGEN_COMPLETE" in process(_CARDGEN_COMPLETE=f"{shell}_source").stdout


@posix
@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_completion_in_bash():
    launcher = Path("cardgen").absolute()
    launcher.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m cardgen "$@"\n')
    launcher.chmod(0o755)
    script = """
eval "$(_CARDGEN_COMPLETE=bash_source ./cardgen)"
for typed in "cup" "cookies --pap" "cookies --level ex" "handout ch" "level show st"; do
    COMP_WORDS=(cardgen $typed); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); COMPREPLY=()
    _cardgen_completion ./cardgen; echo "${COMPREPLY[@]}"
done
"""
    ran = subprocess.run(["bash", "-c", script], capture_output=True, text=True)
    assert ran.stdout.split() == ["cupcake", "--paper", "expert", "chain", "starter"], ran.stderr
