"""Each fault that the checker of lists must find, and each way to answer its doubt."""

import io
import json
import shlex
from pathlib import Path

import pytest
from support import make, run

from cardgen.cli import console
from cardgen.inputs.lists import read
from cardgen.settings import Selection

REMARKS = "Amy\nHarper 3rd March\nBen\n"

# fmt: off
FAULTS = [
    ("roster", REMARKS, "holds a digit"),
    ("roster", "Amy\nBen (new)\nCy", "holds '('"),
    ("roster", "Amy\nBen - ill\nCy", "not written as a name is"),
    ("roster", "Amy\nBen\nMrs Hill", "may be an adult"),
    ("roster", "Amy\nBen\nthese are for Friday", "may be a sentence"),
    ("roster", "Boys\nBen\nDev", "a title or a remark"),
    ("roster", "Amy easy\nBen\nCy", "ends with, a level"),
    ("roster", "Name,Level\n,easy\n,easy", "column 'Name' is empty"),
    ("roster", "OAKS\nAmy\nBen\nCy", "is in capitals"),
    ("roster", "Amy\nBen poorly\nCy", "may be a remark"),
    ("roster", "Amy Lee F\nBen Ott M\nCy Wu F\nDi Roy M", "ends with a code"),
    ("roster", "Oak\n\nAmy\nBen\nCy", "is set apart"),
    ("roster", "Willow\nAmy\nBen\nCy\nDev\nEli", "is out of order"),
    ("roster", "Oak\n- Amy\n- Ben\n- Cy", "has no bullet"),
    ("roster", "Name,Level,Age\nAnn,easy,7\n,easy,7", "has no name"),
    ("roster", "Name,Age\nAnn,7\nBen,7,Cy", "a cell too many: 'Cy'"),
    ("roster", "Name\nAnn\n#REF!", "the spreadsheet error #REF!"),
    ("roster", "Ann\nJos\ufffd", "has lost a letter"),
    ("roster", "Amy,Lee\nBen,Ott", "more than one way"),
    ("roster", "Name,Tia,Uri,Vic\nShoe,1,2,1", "may run along row 1"),
    ("pairs", "cat - gato\ndog = perro\nfrog - rana", "'dog = perro', lacks the sign"),
    ("pairs", "up,down\nQuestion,Answer\nhot,cold", "lies above the headings"),
    ("roster", "Amy\nProfile\nBen\nProfile\nCy\nProfile", "again and again"),
    ("roster", "AL\nAmy Lee\nBO\nBen Ott", "is in capitals"),
    ("roster", "oma van Daan\nopa van Fem", "may start with a remark"),
    ("roster", "Name,Partner\nAmy,Ben\nCy,Di\nEli,Fay", "'Partner' may hold pupils too"),
    ("roster", "Name,Notes\nAmy,\nBen,Left 12/10", "may have left"),
    ("pairs", 'frog - amphibian\nnewt - "', "a ditto mark"),
    ("pairs", "cat = gato\ndog = ?", "a blank for its answer"),
    ("pairs", "Fish = *shark or seal\nBird = *owl or bat", "several answers to choose from"),
    ("pairs", "Fish? Ans: shark\nBird: owl\nPet: cat", "has more after its question mark"),
    ("pairs", "a = dog\nb = the cat p. 12\nc = cow\nd = hen\ne = pig", "ends with a number"),
    ("roster", "Amy x\nBen x\nCy", "ends with a mark"),
    ("pairs", "Question,Answer\nHalf,2025-01-02\nOne,1\nTwo,2", "has a date"),
    ("pairs", "3 x 4 = 12\n6 x 7 = 42\n8 x 8 = 64\nEach = 1 point", "a title or a message"),
    ("roster", "Surname;Prefix;First name\nWit;de;Sanne\nKok;;Bram", "a part of the names"),
    ("roster", "Pupil,Book\nAl Ng,1\nBo Wu,2\nAl Ng,3\nBo Wu,4", "listed more than once"),
    ("pairs", "Question,Answer\nPeru,Lima\nChad,???", "a blank for its answer"),
    ("pairs", "1/2,0,5\n1/4,0,25\n3/4,0,75", "a cell too many: '0'"),
    ("pairs", "chien : dog\nchat : cat\nContrôle : vendredi", "a title or a message"),
    ("pairs", "Learn: by noon\nle lit: bed\nla vie: life\nle sel: salt\nAlso: a pen", "a message"),
    ("roster", "Amy Lee\nBen Ott SEN\nRia Sen", "row 2"),
    ("roster", "Contact,Pupil\nJo Hill,Al Hill\nEd Hill,Al Hill\nMo Das,Di Das", "each parent"),
    ("roster", "Name,Status\nAmy,Active\nBen,Transferred out", "may have left"),
    ("pairs", "Chile\tSantiago[a]\nPeru\tLima", "holds markup"),
    ("roster", "Name\nIvy Moon\nJo Orr\n\nReserves\nNed Sharp", "may head the names"),
    ("roster", "Name,On roll?\nAmy,Y\nBen,N\nCy,Y", "may have left"),
    ("pairs", "Opposites: hot/cold, big/small, up/down", "several pairs"),
    ("pairs", "summer - Ã©tÃ©\nwinter - hiver", "garbled"),
    ("pairs", "cat,\ndog,perro\nsun,sol", "has no answer"),
    ("pairs", "dog,perro\n,gato\nfrog,rana", "has no question"),
    ("pairs", "Question,Answer\n<b>cat</b>,gato", "holds markup"),
    ("pairs", "a = b\nc = d - e\nf = g", "still holds a separator"),
    ("pairs", "3 + 4 = 7\n5 + x = 9", "a sum with a blank"),
    ("pairs", "cat = (gato)\ndog = perro", "brackets round a whole side"),
    ("pairs", "cat (a = pet)\ndog = perro", "split inside its brackets"),
    ("pairs", "cat = gato\ndog = A: perro", "has a label"),
    ("pairs", "Topic: Plants\nRoot: drinks\nStem: holds", "may be a caption"),
    ("pairs", "- 3 + 5 = 2\n- 2 + 6 = 4", "does not come out"),
    ("pairs", "cow,barks\ncow,moos\ncat,purrs\ncat,neighs", "with several answers"),
    ("pairs", "1,because\n2,friend", "may only number the rows"),
    ("pairs", "Baby cat?,a) kitten\nBaby dog?,b) puppy", "a label or a count starts every"),
    ("pairs", "3x4=12\t5x6=30\n7x8=56\t2x2=4", "a pair of its own"),
    ("pairs", "Question,X,Y,Answer\nCow?,bark,moo,2\nDog?,bark,moo,1", "which of the other"),
    ("pairs", "1 cat - gato\n2 dog - perro", "the number of its row"),
    ("pairs", "5 - 10\n4 - 8", "may be part of a sum"),
    ("pairs", "Upper,Lower\nA,a\nB,b", "may be headings"),
    ("pairs", "Left,Right\nup,down\nhot,cold", "may be headings or a pair"),
    ("pairs", "Week 3 - food\napple - pomme\nbread - pain", "may be a title or a message"),
]
# fmt: on


def saved(text, name="list.txt"):
    Path(name).write_text(text, "utf-8")
    return Path(name)


def answer(*arguments):
    ran = run("read", *arguments, "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


@pytest.fixture
def terminal(monkeypatch):
    def typing(keys):
        stdin = io.StringIO(keys)
        stdin.isatty = lambda: True
        monkeypatch.setattr("sys.stdin", stdin)
        monkeypatch.setattr(console, "is_watched", lambda: True)

    return typing


@pytest.mark.parametrize(("kind", "text", "cause"), FAULTS)
def test_each_fault_is_a_doubt_that_names_its_cause(kind, text, cause):
    (doubt,) = read(kind, saved(text)).doubts
    assert cause in doubt.cause


def test_a_sum_that_is_spread_over_cells_is_asked_about():
    (doubt,) = read("pairs", saved("6,x,7,=,42\n8,x,3,=,24\n9,x,9,=,81", "list.csv")).doubts
    assert "a cell too many" in doubt.cause


def test_a_surname_is_no_remark_and_namesakes_are_named():
    reading = read("roster", saved("Ria Sen\nSam Lee\nAl Ng\nSam Lee"))
    assert not reading.doubts and "one name: Sam Lee" in str(reading.notes[-1])


def test_a_cell_of_a_table_is_never_edited():
    rows = [["2 hundred", "200"], ["1. place", "gold"], ["3 tens", "30"]]
    assert answer("pairs", saved("\n".join(map(",".join, rows)), "list.csv"))["rows"] == rows


def test_trimming_cuts_no_number_off_a_sum():
    rows = [["1 x 10", "10"], ["2 x 3", "6"], ["3 x 4", "12"]]
    path = saved("\n".join(map(",".join, rows)), "list.csv")
    assert answer("pairs", path, "--trim", "remarks")["rows"] == rows


def test_a_script_is_given_options_that_settle_the_doubt():
    ran = run("handout", "--roster", saved(REMARKS))
    assert (ran.status, [*Path().glob("*.pdf")]) == (2, [])
    options, _, rows = ran.err.splitlines()[1].removeprefix("  Give ").partition(" for ")
    assert rows == "3 pupils: Amy | Harper | Ben"
    assert answer("roster", "list.txt", *shlex.split(options))["rows"] == ["Amy", "Harper", "Ben"]


def test_as_read_takes_the_first_choice():
    assert answer("roster", saved(REMARKS), "--as-read")["rows"] == ["Amy", "Harper", "Ben"]
    assert "holds a digit" in run("read", "roster", "list.txt", "--as-read").err


def test_a_terminal_asks_and_carries_on(terminal):
    terminal("1\n")
    made = make("handout", "--roster", saved(REMARKS), "--level", "starter", "--seed", 1)
    assert "1. 3 pupils: Amy | Harper | Ben" in made.ran.err
    assert "Amy, Harper, Ben" in made.ran.out


def test_no_choice_at_a_terminal_leads_to_the_copy(terminal):
    terminal("0\n")
    ran = run("read", "roster", saved(REMARKS))
    assert ran.status == 2
    assert "cardgen read roster list.txt -o copy.csv" in ran.err


@pytest.mark.parametrize("copy", ["copy.csv", "copy.xlsx"])
def test_a_copy_reads_back_the_same(copy):
    rows = [["=1+1", "2"], ["1. a, b", "-3"], ["Total", "7"], ["1/2", '"half"']]
    saved("\n".join(["Question as printed\tAnswer as printed", *map("\t".join, rows[:3])]))
    assert run("read", "pairs", "list.txt", "-o", copy).status == 0
    assert answer("pairs", copy)["rows"] == rows[:3]
    assert copy.endswith("xlsx") or "\n=" not in Path(copy).read_text("utf-8")


def test_a_copy_is_written_at_a_doubt_and_taken_letter_for_letter():
    ran = run("read", "roster", saved(REMARKS), "-o", "copy.csv")
    assert (ran.status, "Check it" in ran.err) == (0, True)
    with Path("copy.csv").open("a", encoding="utf-8") as file:
        file.write('Mrs Hill (2)\n"Lee, Amy"\nTotal 5\n')
    more = ["Mrs Hill (2)", "Lee, Amy", "Total 5"]
    assert answer("roster", "copy.csv")["rows"] == ["Amy", "Harper", "Ben", *more]
    assert run("read", "roster", "list.txt", "-o", "copy.csv").status == 2  # or the edits were lost


def test_each_unknown_level_word_is_asked_about_once(terminal):
    path = saved("Name,Level\nAmy,Low\nBen,low\nCy,Top\nDi,easy")
    assert [doubt.cause[:5].lower() for doubt in read("roster", path).doubts] == ["'low'", "'top'"]
    words = "--level-word", "Low=starter", "--level-word", "top=9"
    assert answer("roster", path, *words)["levels"] == ["starter", "starter", "9", "easy"]
    assert "levels" not in answer("roster", path, "--columns", "level=none")
    terminal("2\n3\n")
    assert run("read", "roster", path).err.count("is not a known level") == 2


@pytest.mark.parametrize(
    ("kind", "text", "said", "items"),
    [
        ("pairs", "1 cat - gato\n2 dog - perro", {"trim": "remarks"}, "cat gato dog perro"),
        ("roster", "Name,Level\nAl,Low\nBo,easy", {"level_word": "Low=1"}, "Al 1 Bo easy"),
    ],
)
def test_the_rows_that_the_studio_shows_hold_what_is_printed(kind, text, said, items):
    reading = read(kind, saved(text), Selection(**said))
    assert " ".join(map(" ".join, reading.items)) == items
    assert tuple(item for line in reading.lines for item in line.items) == reading.items
