"""Whatever a reader is given, only our own clear errors come out.

The runs are seeded and short. CARDGEN_FUZZ=20 makes them twenty times as long.
"""

import copy
import json
import os
import re
import shutil
import tomllib
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec import convert, to_builtins
from support import ROOT, run

from cardgen import values
from cardgen.errors import InputError
from cardgen.inputs.setup import setup_for
from cardgen.inputs.theme import build_theme
from cardgen.model.level import Level
from cardgen.model.theme import Theme
from cardgen.options.definitions import OPTIONS
from cardgen.options.resolve import resolve
from cardgen.products.cookies import CookiesSettings
from cardgen.record.files import encode, load
from cardgen.record.find import find
from cardgen.resources import TEMPLATES, read_toml
from cardgen.tangles.fitting import Frame, spec_for
from cardgen.tangles.levels import files as level_files
from cardgen.tangles.levels.describe import explain

SAMPLES = ROOT / "tests/samples"


def examples(count):
    return settings(
        max_examples=max(1, round(count * float(os.environ.get("CARDGEN_FUZZ", 1)))),
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # shrinking a job of a second would take an hour
        suppress_health_check=list(HealthCheck),
    )


WORDS = [
    *("", " ", "0", "-1", "3mm", "1,5", "1e999", "nan", "٣", "²", "2x3in", "9" * 300, "a4", "x"),
    *("easy", "4-2", "1-60", "pink=#f00", "=", "#fff", "true", "~", "~nobody/x.toml", ".", "/"),
    *("\0", "a\nb", "\x1b[2J", "{0}", "../x.svg", "é" * 190, "名前", "שלום", "<b>", "🍪"),
]
NUMBERS = [0, 1, -1, 2, 5, 8, 40, 0.1, 1e-9, 0.5, 50, 599, 999, -999, 100_000, 1e300, 2**63, 10**30]
scalars = (
    st.sampled_from(WORDS)
    | st.sampled_from(NUMBERS)
    | st.text(max_size=12)
    | st.text("0123456789.,-+x mcinpt", max_size=9)
    | st.floats()
    | st.booleans()
    | st.dates()
)
keys = st.sampled_from(["en", "pink", "cookies", "title", "names", "cake"]) | st.text(max_size=4)
anything = scalars | st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=2)
)


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml, value))}]"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)


def files_like(sound, known):
    """A sound file with a few keys changed, or cut and spliced with stray bytes."""

    def write(changes):
        lines = (f"{toml(key)} = {toml(value)}\n" for key, value in (sound | changes).items())
        return "".join(lines).encode()

    changed = st.dictionaries(st.sampled_from(known), anything, min_size=1, max_size=2).map(write)
    spliced = st.builds(
        lambda data, at, junk: data[:at] + junk + data[at + 1 :],
        changed,
        st.integers(0, 80),
        st.binary(max_size=4),
    )
    return (changed | changed.map(bytes) | spliced).map(saved)


def saved(data):
    Path("fuzz.toml").write_bytes(data)
    return Path("fuzz.toml")


@examples(60)
@given(anything)
def test_every_option_takes_any_value(value):
    for parse in (*(o.parse for o in OPTIONS.values()), values.colour, values.number(0, 9)):
        with suppress(InputError):
            parse(value)


@examples(60)
@given(st.floats(0, 500), st.sampled_from([("mm", 1), ("CM", 10), (" in", 25.4), ("", 1)]))
def test_a_length_means_what_it_says(millimetres, unit):
    typed = f"{millimetres / unit[1]:.6f}{unit[0]}"
    assert values.length(0, 501)(typed) == pytest.approx(millimetres, abs=1e-3)


@examples(60)
@given(files_like({"like": "easy"}, sorted(level_files._KEYS)))
def test_level_files(path):
    with suppress(InputError):
        level = level_files.read(path)
        assert convert(to_builtins(level), Level) == level  # a record can hold it
        assert list(explain(level)) and spec_for(level, Frame())


@examples(60)
@given(files_like({}, [*OPTIONS, "text", "cookies", "print"]))
def test_config_files(path):
    with suppress(InputError):
        setup_for(resolve("cookies", {"config": path}).settings)


LABELS = tomllib.loads((TEMPLATES / "labels/30mm.toml").read_text("utf-8"))


@examples(60)
@given(files_like(LABELS, sorted(LABELS)))
def test_label_files(path):
    with suppress(InputError):
        setup_for(CookiesSettings(labels=path))


@examples(40)
@given(files_like({}, ["pictures", "monsters", "back", "colours", "text"]))
def test_theme_files(path):
    with suppress(InputError):
        theme = build_theme(CookiesSettings(theme=path), "cookies.title", 4, [], monsters=1)
        assert convert(to_builtins(theme), Theme) == theme


@examples(60)
@given(st.binary(max_size=40) | st.text('{}[]":,=.\\u01format\n', max_size=40).map(str.encode))
def test_any_bytes(data):
    for read in (load, lambda path: read_toml(path, "a file")):
        with suppress(InputError):
            read(saved(data))


def places(value, path=()):
    """The path of every value in a record."""
    children = enumerate(value) if isinstance(value, list) else ()
    for key, child in value.items() if isinstance(value, dict) else children:
        yield (*path, key)
        yield from places(child, (*path, key))


def at(value, path):
    return at(value[path[0]], path[1:]) if path else value


def mutate(record, random):
    """Change one value, mostly to another of its type. Each field is as likely as any other."""
    fields = {}
    for path in places(record):
        field = ("references",) if path[0] == "references" else path
        fields.setdefault(tuple(key for key in field if isinstance(key, str)), []).append(path)
    alike = random.choice(list(fields.values()))
    path = random.choice(alike)
    parent, old = at(record, path[:-1]), at(record, path)
    choices = [copy.deepcopy(at(record, random.choice(alike))), None]
    if isinstance(old, bool):
        choices += [not old] * 4
    elif isinstance(old, int | float):
        choices += [*random.sample(NUMBERS, 4), old + 1, old * 2]
    elif isinstance(old, str):
        choices += [*random.sample(WORDS, 3), "word", "", old[: len(old) // 8 * 4]]
    elif isinstance(old, list):
        choices += [[], old[:1], old[1:], old[::-1], old * 2, old[:1] * len(old)]
    elif isinstance(old, dict):
        choices += [{}, dict(list(old.items())[1:])]
    parent[path[-1]] = random.choice(choices)
    if parent[path[-1]] is None and random.random() < 0.7:
        del parent[path[-1]]
    return f"{path}: {str(old)[:60]} changed"


@pytest.mark.parametrize(
    "sample",
    [
        "cookies",
        "cupcake",
        "handout",
        *(f"format-2/{n}" for n in ("cookies", "cupcake", "handout", "book")),
    ],
)
@examples(2)
@given(seed=st.integers(0, 2**32))
def test_damaged_records(sample, seed):
    """Damage a sample until the damage gets past the loader, then give it to every command."""
    random, path = Random(f"{sample}/{seed}"), Path(f"{Path(sample).name}.json")
    for file in SAMPLES.glob(f"{sample}*.pdf"):
        shutil.copy(file, ".")
    sound = encode(find(SAMPLES / f"{sample}.pdf").record)
    while True:
        record = json.loads(sound)
        first, second = (record["pieces"][n]["id"] for n in (0, -1))
        changes = [mutate(record, random) for _ in range(random.choice([1, 2, 4]))]
        path.write_text(json.dumps(record))
        with suppress(InputError):
            load(path)
            break
    for command in (
        ["verify", path.with_suffix(".pdf")],
        ["solve", path, "--roll", "cookie", first, f"{second}/{first}"],
        random.choice(
            [
                ["reprint", path, "--force"],
                ["reprint", path, "--force", "--ids", f"{first},box"],
                ["export", path, "--force", "--to", random.choice(["svg", "pdf"])],
            ]
        ),
    ):
        ran = run(*command)
        assert ran.status in (0, 1, 2), (changes, ran)
        assert ran.status != 2 or re.fullmatch(r"Error: [^\n]+\n", ran.err), (changes, ran)


def test_a_blank_word_in_a_record():
    record = json.loads((SAMPLES / "cookies.json").read_bytes())
    record["theme"]["back"]["kind"] = "word"
    with pytest.raises(InputError, match="blank"):
        load(saved(json.dumps(record).encode()))
