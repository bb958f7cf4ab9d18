"""The proof of a game with questions: its pieces fall into groups that match only each other."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations

from cardgen.catalogue import answer_checkers
from cardgen.model.record import Record
from cardgen.proof.questions import Judge
from cardgen.proof.report import Problem
from cardgen.proof.shown import Shown, Spot, on_page

CHECKED = "every piece matches its own answer and no other"


def _places(record: Record) -> Iterator[tuple[str, str, list[Spot]]]:
    """Yield each card's and disc's ID, the value that it stands for, and what is printed there."""
    pages: dict[int, Shown] = {}
    for entry in (entry for entry in record.pieces if entry.design or entry.discs):
        if (number := entry.front.page) not in pages:
            pages[number] = on_page(record, number) or Shown()
        front = pages[number].on(entry)
        if entry.design:
            yield entry.id, entry.design, [*front.pictures]
        for disc in entry.discs:
            yield entry.id, disc.name, [*front.around(disc.x, disc.y, disc.r).pictures]


def _bare(value: str) -> str:
    """Return a value as a child may say it: six o'clock and 6p are both "6"."""
    return re.sub(r"^(\d+)(:00|[p¢c])$", r"\1", value).casefold().strip()


def faults(record: Record) -> Iterator[Problem]:
    """Build the graph of what matches what, and yield a problem unless it is separate cliques."""
    if not record.theme.forms:
        return
    import networkx as nx

    values = [picture.name for picture in record.theme.pictures]
    graph, meanings = nx.Graph(), _meanings(record)
    graph.add_nodes_from((value, value) for value in values)  # the tokens, or the board
    for id, value, spots in _places(record):
        if len(spots) != 1 or value not in meanings.get(spots[0].name, ()):
            shown = " and ".join(spot.name for spot in spots) or "nothing"
            yield Problem(id, "deck", f"it shows {shown}, which is not {value}")
            continue
        graph.add_node((value, spots[0].name))
        yield from (Problem(id, "deck", cause) for cause in _size_faults(record, spots[0]))
    for one, other in combinations(graph, 2):
        if {*map(_bare, meanings[one[1]])} & {*map(_bare, meanings[other[1]])}:
            graph.add_edge(one, other)
    for group in nx.connected_components(graph):
        is_clique = graph.subgraph(group).number_of_edges() == len(group) * (len(group) - 1) // 2
        if len(joined := sorted({value for value, _ in group})) > 1 or not is_clique:
            yield Problem("deck", "deck", f"some piece could match both {' and '.join(joined)}")


def _meanings(record: Record) -> Mapping[str, set[str]]:
    """Return every value of the deck that each form is right for."""
    theme, values = record.theme, [picture.name for picture in record.theme.pictures]
    judge = Judge(theme, [(form.picture.name, form.value) for form in theme.forms])
    meanings = {value: {value} for value in values}
    for form in theme.forms:
        own = meanings.setdefault(name := form.picture.name, set())
        own.update(value for value in values if judge.is_right(name, value, form.checked))
        own.update([] if form.checked else [form.value])  # a teacher's own answer is taken as right
    return meanings


def _size_faults(record: Record, spot: Spot) -> Iterator[str]:
    """Yield a fault if a drawing is smaller than its topic's checker allows."""
    forms = (form.picture for form in record.theme.forms if form.picture.name == spot.name)
    for checker in filter(None, (answer_checkers().get(picture.topic) for picture in forms)):
        if spot.size < (least := getattr(checker, "LEAST_SIZE", 0)):
            yield f"{spot.name} is under {least:g} mm across"
