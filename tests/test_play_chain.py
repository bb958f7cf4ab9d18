import pytest

from cardgen.errors import InputError
from cardgen.tangles.chain import double_scoop, follow, partners

A = partners([("cookie", "cake"), ("pie", "doughnut")])
B = partners([("cookie", "pie"), ("cake", "doughnut")])
C = partners([("cookie", "doughnut"), ("cake", "pie")])


def test_the_path_holds_the_roll_and_a_dessert_for_each_card():
    assert follow("cookie", [A, B, C]) == ["cookie", "cake", "doughnut", "cookie"]
    assert follow("pie", []) == ["pie"]


def test_a_line_works_in_both_directions():
    assert follow("cake", [A, A]) == ["cake", "cookie", "cake"]


def test_double_scoop_finishes_on_either_card():
    assert double_scoop("cookie", [A, B], [C, A]) == ["cookie", "pie"]
    assert double_scoop("cookie", [A, B], [C, C]) == ["cookie", "cookie"]


def test_a_dessert_that_a_card_lacks_is_named():
    with pytest.raises(InputError, match="Card 2 of the row has no 'cake'"):
        follow("cookie", [A, partners([("cookie", "pie")])])
