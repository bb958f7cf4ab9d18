"""A class set as a document: one sheet of one kind for each pupil, and a key for the teacher."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from cardgen.document import Advice, Cards, Document, Drawing
from cardgen.errors import Fix, Note, counted
from cardgen.press.effort import Effort
from cardgen.press.pdf import PdfPage
from cardgen.settings import ClassSettings
from cardgen.workers import Workers
from cardgen.worksheets.kind import DealtSheet, SheetKind
from cardgen.worksheets.layout import NoRoomError
from cardgen.worksheets.own_topics import by_topic, with_topic
from cardgen.worksheets.pupils import pupils_for
from cardgen.worksheets.sheet_grower import SheetGrower
from cardgen.worksheets.sheet_set import SheetSet, theme_of


@dataclass(kw_only=True)
class ClassSet(Document):
    """A sheet for each pupil, and their key."""

    sheets: Sequence[DealtSheet]

    def draw(self, cards: Cards) -> Drawing:
        drawn, each = SheetSet(self.sheets, cards, self.key_title), self.sheets[0].kind.pages
        pages = [
            page
            for index, sheet in enumerate(self.sheets)
            for page in drawn.pages(sheet, index * each + 1, sheet.pupil.unique_name)
        ]
        weekly = " each week" if self.sheets[0].pupil.week else ""
        how = f"One-sided, {counted(each, 'page')} for each pupil{weekly}."
        how += " Cut each sheet along its dotted line." if self.setup.up == 2 else ""
        advice = Advice(
            Effort(ceil(len(pages) / self.setup.up)), Note(f"{how} Keep the answers yourself.")
        )
        return Drawing(pages, drawn.claims, lambda: advice, key=drawn.key_pages())

    def answers_to(self, number: int, cards: Cards) -> PdfPage:
        sheet = self.sheets[(number - 1) // self.sheets[0].kind.pages]
        return SheetSet([sheet], cards, self.key_title).key_alone()


def class_set_of(kind: type[SheetKind]) -> Callable[[ClassSettings, int, Workers], ClassSet]:
    """Return the `plan` of a product that is one kind of sheet."""

    def plan(settings: ClassSettings, seed: int, workers: Workers) -> ClassSet:
        notes: list[Note] = []
        pupils = pupils_for(settings, seed, notes)
        groups = by_topic(pupils, settings, notes)
        dealers = [kind(with_topic(settings, topic), seed, notes) for topic in groups]
        sheets = []
        try:
            for dealer, (topic, own) in zip(dealers, groups.items(), strict=True):
                dealer.own_topic = topic
                sheets += dealer.deal_to(own)
        except NoRoomError as error:
            raise _blaming_the_lines(error, settings) from None
        sheets.sort(key=lambda sheet: sheet.pupil.number)
        theme = theme_of(sheets)
        return ClassSet(
            product="handout",
            file_stem=f"handout-{seed}",
            seed=seed,
            title=theme.title,
            key_title=f"{theme.title} · {dealer.look.say('handouts.answers')}",
            theme=theme,
            setup=dealer.setup,
            notes=[*notes, *(note for dealer in dealers for note in dealer.closing_notes())],
            grower=SheetGrower(sheets, workers),
            sheets=sheets,
        )

    return plan


def _blaming_the_lines(error: NoRoomError, settings: ClassSettings) -> NoRoomError:
    """Return the refusal, said of the number of lines if the user's choice set that."""
    lines, word = getattr(settings, "lines", None), getattr(settings, "secret", None)
    if not (lines or word) or not isinstance(error.fix, Fix):
        return error
    cause = f"A sheet with {lines or len(word or '')} lines does not fit the paper."
    advice = "Give a {secret} with fewer letters." if word else "Ask for fewer {lines}."
    fix = Fix(f"{advice} Or: {error.fix.advice}")
    return NoRoomError(cause, "secret" if word else "lines", fix)
