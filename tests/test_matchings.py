import random
from collections import Counter
from itertools import combinations, permutations

import networkx as nx
import pytest

from cardgen.errors import InputError
from cardgen.tangles.chain import follow, partners
from cardgen.tangles.matchings import all_matchings, deal


@pytest.mark.parametrize(("n", "count"), [(4, 3), (6, 15), (8, 105)])
def test_every_perfect_matching_is_listed_once_in_order(n, count):
    every = all_matchings(n)
    assert len(set(every)) == len(every) == count
    assert list(every) == sorted(every)
    for matching in every:
        assert matching == tuple(sorted((min(pair), max(pair)) for pair in matching))
        assert nx.is_perfect_matching(nx.complete_graph(n), set(matching))


@pytest.mark.parametrize("n", [4, 6, 8])
def test_every_remainder_is_balanced(n):
    for count in [*range(1, 2 * len(all_matchings(n)) + 1), 499, 500]:
        deck = deal(n, count, random.Random(count))
        cards, pairs = Counter(deck), Counter(pair for card in deck for pair in card)
        assert len(deck) == count
        for counts in (
            [cards[matching] for matching in all_matchings(n)],
            [pairs[pair] for pair in combinations(range(n), 2)],
        ):
            assert max(counts) - min(counts) <= 1


def test_the_seed_decides_the_order_and_the_remainder():
    assert deal(6, 17, random.Random(1)) == deal(6, 17, random.Random(1))
    decks = [deal(6, 17, random.Random(seed)) for seed in range(1000)]
    assert len({deck[0] for deck in decks}) == 15
    # Each of 15 matchings shares no pair with 8 others.
    assert len({tuple(sorted(deck)) for deck in decks}) == 15 * 8 // 2


@pytest.mark.parametrize("seed", range(3))
def test_answers_are_spread_evenly_over_all_rounds(seed):
    deck = [partners(matching) for matching in deal(6, 17, random.Random(seed))]
    rounds = Counter(
        (roll, follow(roll, row)[-1]) for row in permutations(deck, 3) for roll in range(6)
    )
    assert rounds.total() == 24_480
    shares = [round(100 * count / (24_480 / 6), 1) for count in rounds.values()]
    assert (len(shares), min(shares), max(shares)) == (36, 16.2, 19.0)
    assert all(roll == answer for (roll, answer), _ in rounds.most_common(6))


@pytest.mark.parametrize(("n", "count", "option"), [(5, 17, "desserts"), (6, 0, "cards")])
def test_impossible_decks_are_refused(n, count, option):
    with pytest.raises(InputError) as error:
        deal(n, count, random.Random(0))
    assert error.value.option == option
