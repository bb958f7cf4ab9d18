"""The licorice game with questions: the die shows a value plainly, and each disc a form of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from cardgen.decks import practice
from cardgen.errors import Fix, Note
from cardgen.model.level import Level
from cardgen.model.theme import Theme
from cardgen.products.cookies import CookiesSettings
from cardgen.questions.values import ENOUGH_FORMS, as_pictures, too_few, values_for
from cardgen.tangles.cards import Order
from cardgen.tangles.levels import dial

FORMS = 5  # of one value, at one level
TYPE = 4.2  # the size that a disc's words should have, in millimetres
SMALLEST_RADIUS, LARGEST_RADIUS = 8.4, 13.0


@dataclass(frozen=True)
class Asking:
    """A theme whose pictures are values, and the forms that each level shows them in."""

    theme: Theme
    radius: float  # that the discs need
    forms: dict[str, dict[str, list[str]]]  # by level, and then by value


def asking(
    settings: CookiesSettings, theme: Theme, levels: Sequence[Level], count: int, seed: int,
    notes: list[Note],
) -> Asking:  # fmt: skip
    """Choose so many values, which all the levels share because they share the die."""
    gathered = practice.questions_for(settings, theme, seed, notes)
    grades = {level.name: dial.grade(level) for level in levels}
    middle = sum(grades.values()) / len(grades)
    values = values_for(gathered, count, middle, Random(f"{seed}/values"))
    if len(values) < count:
        fewer = Fix("It would work with {desserts}.", desserts=len(values) // 2 * 2)
        raise too_few(gathered, len(values), count, fewer if len(values) >= 4 else None)
    by_level = {
        name: [value.forms(grade, FORMS) for value in values] for name, grade in grades.items()
    }
    shown = [
        (value, [*dict.fromkeys(form for own in by_level.values() for form in own[place])])
        for place, value in enumerate(values)
    ]
    theme = practice.with_questions(theme, gathered, shown, notes)
    forms: dict[str, dict[str, list[str]]] = {name: {} for name in by_level}
    for name, own in by_level.items():
        for value, texts in zip(values, own, strict=True):
            (plain,), pictures = as_pictures(gathered, [(value, texts)])
            # With few forms, the plain one is needed too, or one card would only repeat the last.
            spare = [plain.name] * (len(pictures) < ENOUGH_FORMS)
            forms[name][plain.name] = [*(form.picture.name for form in pictures), *spare]
    drawn = max(gathered.least_size / 2 + 0.05, 10.5 * any(not p.topic for p in gathered.pictures))
    radius = min(max(SMALLEST_RADIUS, practice.radius_for(theme, TYPE)[0], drawn), LARGEST_RADIUS)
    practice.refuse_small_print(theme, gathered, radius, 2 * radius)
    return Asking(theme, round(radius, 2), forms)


def shown_on(orders: Sequence[Order], asked: Asking) -> dict[str, dict[str, str]]:
    """Deal the form that each disc shows, by card ID and then by value, all equally often."""
    shown: dict[str, dict[str, str]] = {order.id: {} for order in orders}
    for level, own in asked.forms.items():
        ids = [order.id for order in orders if order.level.name == level]
        for value, forms in own.items():
            dealt = [forms[n % len(forms)] for n in range(len(ids))]
            Random(f"{orders[0].seed}/{level}/{value}").shuffle(dealt)
            for id, form in zip(ids, dealt, strict=True):
                shown[id][value] = form
    return shown
