"""The public API, as `cardgen.api` describes it."""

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
