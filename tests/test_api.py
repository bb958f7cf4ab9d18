"""The public API, as `cardgen.api` describes it."""

import json
import shutil
from pathlib import Path

import pytest
from support import ROOT, make

import cardgen

SMALL = {"seed": 7, "level": ["starter", 2], "cards": 1, "paper": "letter", "only": "licorice"}


def test_every_public_name_is_there_and_explained():
    assert all(getattr(cardgen, name).__doc__ for name in cardgen.__all__)
    assert set(cardgen.__all__) <= set(dir(cardgen)) and not hasattr(cardgen, "deck")


def test_a_game_is_the_one_that_the_command_makes(capsys):
    calls = []
    made = cardgen.cookies(**SMALL, progress=lambda *call: calls.append(call))
    assert capsys.readouterr() == ("", "")
    assert isinstance(made, cardgen.Result) and (made.seed, made.paper) == (7, "Letter")
    assert (made.pdf, made.record) == (Path("output/cookies-7.pdf"), Path("output/cookies-7.json"))
    assert ("Growing lines", 2, 2) in calls and calls[-1][0] == "Proving"
    flags = "--seed 7 --level starter --level 2 --cards 1 --paper letter --only licorice"
    assert make("cookies", *flags.split()).pdf.read_bytes() == made.pdf.read_bytes()

    answer = cardgen.solve(str(made.record), "Cake", "starter-01")
    assert cardgen.solve(made.record, answer, "starter-01") == "cake"
    again = cardgen.reprint(made.record, ids=["starter-01"], output="again.pdf")
    assert cardgen.verify(again.pdf).ok


def test_the_other_makers():
    assert cardgen.cupcake(seed=1, designs=2, copies=2, only="cupcake").key is None
    assert cardgen.handout(seed=1, pupils=1).key == Path("output/handout-1-key.pdf")


def test_a_failed_proof_is_a_report():
    shutil.copy(ROOT / "tests/samples/handout.pdf", "a.pdf")
    shutil.copy(ROOT / "tests/samples/cupcake.json", "a.json")
    report = cardgen.verify("a.pdf")
    assert isinstance(report, cardgen.Report) and not report.ok


@pytest.mark.parametrize(
    ("options", "at_fault"),
    [({"cards": 0}, "cards"), ({"designs": 3}, "designs"), ({"crads": 3}, None)],
)
def test_bad_options_raise_our_own_error(options, at_fault):
    with pytest.raises(cardgen.InputError) as raised:
        cardgen.cookies(**options)
    assert raised.value.option == at_fault
    with pytest.raises(cardgen.InputError):
        cardgen.verify("a.pdf", jobs=0)


def test_values_serve_as_well_as_files():
    level = {"name": "gentle", "like": "starter", "crossings": (3, 4)}
    pairs = {"dog": "perro", "cat": "gato", "cow": "vaca", 7: "siete"}
    made = cardgen.handout(pupils=["Ann", ("Ben", "easy")], pairs=pairs, level=level, seed=1)
    sheets = json.loads(made.record.read_text("utf-8"))["handout"]["sheets"]
    assert [(s["name"], s["level"]) for s in sheets] == [("Ann", "gentle"), ("Ben", "easy")]
    assert sorted(sheets[0]["quiz"]["pairs"]) == sorted([str(q), a] for q, a in pairs.items())
    assert "Levels: 1 gentle, 1 easy." in made.notes


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"pairs": [("dog", "perro"), ("cat",)]}, "entry 2 is not complete"),
        ({"roster": ["Ann", ""]}, "entry 2 is not complete"),
        ({"roster": []}, "from 1 to 2,000"),
        ({"level": {"crosings": 3}}, "Did you mean 'crossings'"),
        ({"level": {"width": 99}}, "width: 99 is out of range"),
    ],
)
def test_bad_values_are_explained(options, said):
    with pytest.raises(cardgen.InputError, match=said):
        cardgen.handout(**options)


def test_export_and_simulate():
    made = cardgen.cupcake(seed=1, designs=2, copies=2, only="cupcake")
    exported = cardgen.export(made.pdf, to="svg")
    assert exported.folder == Path("output/cupcake-1-svg") and len(exported.files) == 10
    outcome = cardgen.simulate("cupcake", players=2, games=50, seed=1, fair=True)
    assert sum(outcome.wins) == pytest.approx(1) and outcome == cardgen.simulate(
        "cupcake", players=2, games=50, seed=1, fair=True
    )
    for rules in {"fiar": True}, {"row": 2}, {"designs": "ten"}:
        with pytest.raises(cardgen.InputError):
            cardgen.simulate("cupcake", **rules)
