"""The cupcake game with questions: each design is a value, and its cards show forms of it."""

from random import Random

from cardgen.decks import practice
from cardgen.errors import Fix, Note
from cardgen.model.theme import Theme
from cardgen.products.cupcake import USUAL_COPIES, CupcakeSettings
from cardgen.questions.source import Sources
from cardgen.questions.values import too_few, values_for
from cardgen.tangles.levels import dial, files

FEWEST = 4  # values, unless the user asks for fewer


def theme_with_questions(
    settings: CupcakeSettings, theme: Theme, usual: int, level: str, seed: int, notes: list[Note]
) -> tuple[Theme, Sources]:
    """Choose the values: as many as were asked for, or else up to the `usual` number."""
    gathered = practice.questions_for(settings, theme, seed, notes)
    grade = dial.grade(files.named(level)) if level else None
    values = values_for(gathered, settings.designs or usual, grade, Random(f"{seed}/values"))
    if len(values) < (needed := settings.designs or FEWEST):
        fewer = Fix("It would work with {designs}.", designs=len(values))
        raise too_few(gathered, len(values), needed, fewer if len(values) >= 2 else None)
    others = (settings.copies or USUAL_COPIES) - 1
    shown = [(value, value.forms(grade, others)) for value in values]
    return practice.with_questions(theme, gathered, shown, notes), gathered
