import pytest

from cardgen.errors import InputError
from cardgen.inputs.lists import reading_of
from cardgen.settings import ListFile

SUMS = (("3+4", "7"), ("1/2", "0,5"), ("1,5", "3/2"), ("|-3|", "3"))


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "sums.csv"
        path.write_bytes(text.encode())
        return reading_of("pairs", ListFile(path)).items

    return read


@pytest.mark.parametrize(
    ("head", "line"),
    [
        ("", "{0};{1}"),
        ("", "{0}\t{1}\n"),
        ("", '"{0}", "{1}"'),
        ("", ";{0};{1};a note"),
        ("", "{2};{0};{1}"),
        ("Sums for Monday\n\n", "{0};{1}"),
        ("Sums, week 3\nQuestion;Answer\n", "{0};{1}"),
        ("Teacher:;Mrs Day\nPregunta;Respuesta\n", "{0};{1}"),
        ("Note,Réponse,Calcul\n", 'x,"{1}","{0}"'),
        ("Aufgabe;Lösung\n", "{0};{1}"),
    ],
)
def test_every_layout_gives_the_sums_as_typed(read, head, line):
    text = head + "\n".join(line.format(*pair, i) for i, pair in enumerate(SUMS, 1))
    assert read(text) == SUMS


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("3+4,7\n5+1,6", [("3+4", "7"), ("5+1", "6")]),
        ("English,Français\ndog,chien", [("dog", "chien")]),
        ("Country, Capital\nPeru, Lima", [("Peru", "Lima")]),
        ("question,pregunta\ndog,perro", [("question", "pregunta"), ("dog", "perro")]),
        ("3+4,7\n5+1,6\nTotal,13", [("3+4", "7"), ("5+1", "6")]),
        ("dog,perro\ntotal,suma", [("dog", "perro"), ("total", "suma")]),
        ("1,one\n2,two", [("1", "one"), ("2", "two")]),
        ("x" * 60 + ",y", [("x" * 60, "y")]),
        pytest.param("x,y\n" * 2000, [("x", "y")] * 2000, id="2000"),
    ],
)
def test_only_a_header_or_a_total_is_left_out(read, text, pairs):
    assert list(read(text)) == pairs


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("seven\nsix", "no pairs stand out"),
        ("Question,Answer", "'Question' is empty"),
        ("3+4,7\n3/2,1,5", "a cell too many: '5'"),
        ("Question,Answer\n3/2,1,5", "a cell too many: '5'"),
        ("x" * 61 + ",y", "longer than 60 characters"),
        pytest.param("x,y\n" * 2001, "more than 2,000", id="2001"),
    ],
)
def test_refusals_name_the_file_and_the_cause(read, text, cause):
    with pytest.raises(InputError, match=f"^sums.csv: .*{cause}") as error:
        read(text)
    assert error.value.option == "pairs"


def test_words_of_headings_are_a_pair_among_pairs_and_a_word_over_numbers_is_none(read):
    assert read("hot - cold\nquestion - answer\nup - down")[1] == ("question", "answer")
    assert len(read("Event,Year\nMagna Carta,1215\nGreat Fire,1666\nMoon landing,1969")) == 3


def test_chinese_counts_and_a_total_of_questions_are_left_out(read):
    assert read("1、猫：cat\n2、狗：dog\n3、鸟：bird")[0] == ("猫", "cat")
    assert len(read("Question,Answer\nup,down\nhot,cold\nTotal: 2 questions")) == 2
