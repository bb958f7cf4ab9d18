import pytest

from cardgen.errors import InputError
from cardgen.inputs.lists import reading_of
from cardgen.settings import ListFile

NAMES = ["José García", "Ann Lee", "Zoë Müller"]


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "class.csv"
        path.write_bytes(text.encode())
        return reading_of("roster", ListFile(path))

    return read


def lines(head, line):
    """The class under a header, with its first names as {0}, surnames {1} and numbers {2}."""
    return head + "".join(line.format(*n.split(), i) + "\n" for i, n in enumerate(NAMES, 1))


@pytest.mark.parametrize(
    ("head", "line", "source"),
    [
        ("", "{0} {1}", "the lines"),
        ("", "\n  {0}\xa0 {1}\u200b\x07 \n", "the lines"),
        ("", "{2}. {0} {1}", "the lines"),
        ("", '"{1}, {0}",2018-01-0{2}', "column A"),
        ("", "{1}, {0};3B", "column A"),
        ("", "S0{2},3B,{0} {1},Mum of {0}", "column C"),
        ("", "{0} {1},{2}", "column A"),
        ("Class 3B\n", "{0} {1}", "the lines"),
        ("Name\n", "{1}, {0}", "column 'Name'"),
        ("Pupils\nName\n", "{0} {1}", "column 'Name'"),
        ("The Owls\nStudents\n", "{0} {1}", "column 'Students'"),
        ("Teacher:,Mrs Day\n,\nNo.,Pupil's name\n", "{2},{0} {1}", "column 'Pupil's name'"),
        ("Parent name,Student ID,Student\n", "Pat,{2},{0} {1}", "column 'Student'"),
        ("Name,Grade,Class,Reading level\n", "{0} {1},2,3,4", "column 'Name'"),
        ("Name,Level (reading),Grade level\n", "{0} {1},2,3", "column 'Name'"),
        ("Name,Email\n", "{0} {1},a@b.example;c@d.example", "column 'Name'"),
        ("last_name\tFirstName\n", "{1}\t{0}", "columns 'FirstName' and 'last_name'"),
        ("Name,First name\n", "{0} {1},{0}", "column 'Name'"),
        ("Last, First\n", "{1}, {0}", "columns 'First' and 'Last'"),
        ("Name (Last, First);Age\n", "{1}, {0};7", "column 'Name (Last, First)'"),
        ("Apellidos;Nombre\n", "{1};{0}", "columns 'Nombre' and 'Apellidos'"),
        ("Nombre del alumno\n", "{0} {1}", "column 'Nombre del alumno'"),
        ("NOM;Prénom;Classe\n", "{1};{0};CE1", "columns 'Prénom' and 'NOM'"),
        ("Nom de l'élève\n", "{0} {1}", "column 'Nom de l'élève'"),
        ("sep=;\nName;Vorname;Stufe\n", "{1};{0};2", "columns 'Vorname' and 'Name'"),
        ("Schüler*in\n", "{0} {1}", "column 'Schüler*in'"),
    ],
)
def test_every_layout_gives_the_same_class(read, head, line, source):
    roster = read(lines(head, line))
    assert roster.entries == NAMES
    assert roster.summary == f"Read 3 pupils from {source}."


@pytest.mark.parametrize(
    "foot", ["Total,3", "3 pupils", "\nPrinted 1 May 2026", "No.,Name", "4,\n5,", "```"]
)
def test_what_follows_the_class_is_no_pupil(read, foot):
    assert read(lines("No.,Name\n", "{2},{0} {1}") + foot).entries == NAMES


@pytest.mark.parametrize(
    "head", ["", "Name,Level\n", "Nombre,Nivel\n", "Nom,Difficulté\n", "Name,Level (1-10)\n"]
)
def test_levels_come_back_as_typed(read, head):
    pupils = read(head + "Ann, Easy \nBen,\nCy,7\nDi,expert\n").items
    assert pupils == (
        ("Ann", "Easy"),
        ("Ben", ""),
        ("Cy", "7"),
        ("Di", "expert"),
    )


def test_difficulty_is_preferred_to_a_school_level(read):
    assert read("Prénom;Niveau;Difficulté\nLéa;CE1;3").items == (("Léa", "3"),)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann Lee\nAnn Lee", ["Ann Lee", "Ann Lee"]),
        ("Zoe\u0308\n\x1b[32mBen\x1b[0m", ["Zoë", "Ben"]),
        ("علی\u200cرضا\n明", ["علی\u200cرضا", "明"]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ("Ann,girl\nTom,boy\nBen,boy\nDi,girl", ["Ann", "Tom", "Ben", "Di"]),
        ("Ann\n\nBen\nCy", ["Ann", "Ben", "Cy"]),
        ('Name\n"King, Jr., Al"\n"Bo Day, Jr."', ["Al King Jr.", "Bo Day, Jr."]),
        ("Apellido 1;Apellido 2;Nombre\nRuiz;Gil;Ana", ["Ana Ruiz Gil"]),
        ("Nombre;Apellidos\nMartín;Martín Gil", ["Martín Martín Gil"]),
        ("Naam,Email\nAnn,a@b.example", ["Ann"]),
        ("Name,Level\nLee, Ann,easy", ["Ann Lee"]),
        ("x" * 120, ["x" * 120]),
        pytest.param("Name\n" + "Ann\n" * 2000, ["Ann"] * 2000, id="2000"),
    ],
)
def test_names(read, text, names):
    assert read(text).entries == names


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Level\n", "'Name' is empty"),
        ("1,2\n3,4", "row 1"),
        ("Name,Level\nLee,Ann,easy", "not a known level"),
        ("Name,Age\nann@school.example,7\nBen,7", "row 2, .*holds '@'"),
        ("Name\nAnn\n#REF!", "row 3, .*holds the spreadsheet error #REF!"),
        ("Jos\ufffd", "lost a letter"),
        ("x" * 121, "longer than 120 characters"),
        pytest.param("Ann\n" * 2001, "more than 2,000", id="2001"),
    ],
)
def test_refusals_name_the_file_and_the_cause(read, text, cause):
    with pytest.raises(InputError, match=f"^class.csv: .*{cause}") as error:
        read(text)
    assert error.value.option == "roster"
