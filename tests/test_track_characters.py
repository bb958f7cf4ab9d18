"""On a track sheet, a character that held a treat would suggest a wrong match."""

from support import ROOT

from cardgen.draw.flat import flatten
from cardgen.products.track.plan import _HELD


def test_each_of_the_five_monsters_can_put_its_treat_down():
    for number in range(1, 6):
        whole = (ROOT / f"templates/themes/sweets/monsters/{number}.svg").read_bytes()
        assert len(flatten(_HELD.sub(b"", whole)).shapes) < len(flatten(whole).shapes)
