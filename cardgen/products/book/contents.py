"""Deal every page of every book, each in its scene and with its part of the story."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import Any

from cardgen.catalogue import SHEET_KINDS
from cardgen.draw.phrases import Phrases
from cardgen.errors import Fix, InputError, Note, unused
from cardgen.inputs.picture_count import dessert_count
from cardgen.products.book import BookSettings, prizes
from cardgen.products.book.kinds import KINDS
from cardgen.products.book.prizes import StorySheet
from cardgen.products.book.readers import MORE_PAGES, Reader
from cardgen.products.pairs.plan import PairsSheet
from cardgen.products.road import shapes
from cardgen.products.road.plan import RoadSheet, step_for
from cardgen.products.trace.plan import TraceSheet
from cardgen.products.track.plan import TrackSheet
from cardgen.questions.bank import QuestionBank
from cardgen.questions.rude_words import has_list
from cardgen.questions.typed import parse_topics
from cardgen.resources import template
from cardgen.settings import Practice
from cardgen.tangles.choices import desserts_asked
from cardgen.worksheets.area import Area
from cardgen.worksheets.kind import SheetKind
from cardgen.worksheets.layout import NoRoomError
from cardgen.worksheets.own_topics import with_topic
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.scenes import Chapter, Scene, scenes_for
from cardgen.worksheets.sheet_tangles import roomy

REMINDERS = 3  # pages that say how a letter is earned
LINES = 4  # of a track, or one fewer while they hardly cross
# For the kinds that have no tangle: which of a scene's titles comes first, and its sentence's name.
_WORDS = {"road": (-1, "road"), "hedge": (-1, "road"), "match": (1, "count")}


def scene_of(page: int, pages: int, scenes: Sequence[Scene]) -> Scene:
    """Return where a puzzle is set, counting from 0. A short book passes some scenes by."""
    return scenes[page * len(scenes) // pages]


def _task(sheet: StorySheet) -> tuple[str, bool]:
    """Return what a page asks of a child: its kind, and whether it has fibs."""
    return sheet.kind.name, bool(sheet.deal.questions and sheet.deal.questions.fibs)


class Contents:
    """Deals the puzzles. `message` is what their letters spell."""

    def __init__(self, settings: BookSettings, seed: int, say: Phrases) -> None:
        self._settings, self._seed, self._say = settings, seed, say
        self._notes: list[Note] = []  # of the kinds of sheet
        self._kinds: dict[str, SheetKind] = {}
        self._used: set[str] = set()
        self._banks: dict[str, QuestionBank] = {}  # by topic, with the user's own under ""
        self._scenes = scenes_for(settings.theme)

    def message(self, reader: Reader) -> str:
        """Return what a reader's letters spell, or nothing if they collect only balloons."""
        if self._needs_no_reading(reader) or not has_list(self._settings.lang):
            return ""
        return prizes.message_for(len(reader.kinds), self._say)

    def _needs_no_reading(self, reader: Reader) -> bool:
        """Whether it is a toddler's book, for which nobody asked for questions."""
        return reader.is_toddler and "pairs" not in reader.kinds

    def closing_notes(self) -> Iterator[Note]:
        """Yield the kinds' own notes, and say which of the user's choices are on no page."""
        yield from (note for note in self._notes if note.option != "desserts")  # see below
        if "" in self._banks:
            yield from self._banks[""].left_out()
        for option in () if "" in self._banks else ("pairs", "topic", "words"):
            yield unused(option, "No page asks those questions.", MORE_PAGES)
        if not self._banks:
            yield unused("currency", "No page of this book has coins.")
        if TraceSheet.name not in self._used:
            yield unused(
                "desserts", "No page of this book has pictures round a tangle.", MORE_PAGES
            )

    def deal_to(self, readers: Sequence[Reader]) -> list[list[StorySheet]]:
        """Return each reader's sheets. Pages that are alike are laid out once."""
        books: list[list[StorySheet]] = [[] for _ in readers]
        pages = self._settings.pages
        for page in range(pages):
            alike: dict[object, list[int]] = defaultdict(list)
            for n, reader in enumerate(readers):
                alike[reader.levels[0], reader.levels[page], reader.topic].append(n)
            laid_out: dict[int, tuple[SheetKind, Pupil]] = {}
            for places in alike.values():
                kind = self._next_page({n: readers[n] for n in places}, books[places[0]])
                laid_out |= {n: (kind, pupil) for n, pupil in zip(places, kind.pupils, strict=True)}
            sheet = None
            for n, book in enumerate(books):
                kind, pupil = laid_out[n]
                sheet = kind.sheet_for(pupil, sheet)
                book.append(StorySheet(kind, pupil, sheet.deal))
        return books

    def _next_page(self, readers: dict[int, Reader], before: list[StorySheet]) -> SheetKind:
        """Lay out a page for readers who are alike: of its kind, or a track if that lacks room."""
        page, pages, reader = len(before), self._settings.pages, next(iter(readers.values()))
        level, scene = reader.levels[page], scene_of(page, pages, self._scenes)
        cause = f"No kind of page has room for the level '{level.name}'."
        refusal = InputError(cause, "paper", Fix("Use a larger {paper}."))
        for name in dict.fromkeys((reader.kinds[page], TrackSheet.name)):
            chapter, pupils = self._chapter(reader, name, scene, before), []
            for n, each in readers.items():
                code = f"{page + 1} ({n + 1})" if self._settings.roster else str(page + 1)
                number = n * pages + page + 1
                pupils.append(
                    Pupil(number, each.unique_name, each.name, code, level, scene, chapter)
                )
            try:
                kind = self._kind(name, reader, page).arranged_for(pupils)
            except NoRoomError as error:
                refusal = error
                continue
            frame = kind.frames.get(level.name)
            if not frame or frame.track or roomy(Area(0, 0, *frame.size), [level]):
                self._used.add(name)
                return kind
        raise refusal

    def _chapter(
        self, reader: Reader, kind: str, scene: Scene, before: list[StorySheet]
    ) -> Chapter:
        """Return a page's part in the story: its title, sentence and prize, and what is new."""
        page, say = len(before), self._say
        met = {twist for s in before if s.kind.has_tangles for twist in s.pupil.level.twists}
        new = [t for t in reader.levels[page].twists if t not in met and KINDS[kind].has_tangles]
        titles = say(f"story.{scene.name or 'plain'}_titles").split(" | ")
        preferred, about = _WORDS.get(kind, (0, "lines"))
        titles = [titles[preferred % len(titles)], *titles] if scene.name else titles
        used = {sheet.pupil.chapter.title for sheet in before if sheet.pupil.chapter}
        numbered = (f"{title} {n}" for n in count(2) for title in titles)
        title = next(title for title in chain(titles, numbered) if title not in used)
        sentence = f"story.{scene.name}_{about}"
        is_repeated = any(
            s.pupil.chapter and s.pupil.chapter.story == say.phrases.get(sentence) for s in before
        )
        story = say(f"story.{scene.name}_again" if is_repeated else sentence) if scene.name else ""
        task = kind, bool(self._changes(kind, reader, page).get("fibs"))
        earned = prizes.earned(self.message(reader), len(reader.kinds))
        explains_star = any(earned[page]) and sum(map(any, earned[:page])) < REMINDERS
        return Chapter(
            title,
            story,
            *earned[page],
            explains_star=explains_star,
            is_first_of_its_kind=task not in map(_task, before),
            new_twists=tuple(new),
            is_for_toddler=self._needs_no_reading(reader),
        )

    def _kind(self, name: str, reader: Reader, page: int) -> SheetKind:
        """Return the kind of sheet for a page. Pages that are alike share one."""
        changes = self._changes(name, reader, page)
        if (key := f"{name} {changes} {reader.topic * (name == 'pairs')}") not in self._kinds:
            own: Any = SHEET_KINDS[name].settings.taken_from(self._settings, title=None, **changes)
            if name == PairsSheet.name:
                topic = ",".join(changes.get("topic") or parse_topics(reader.topic or ()))
                asking = PairsSheet(
                    with_topic(own, topic), self._seed, self._notes, self._banks.get(topic)
                )
                self._kinds[key], self._banks[topic] = asking, asking.bank
            else:
                self._kinds[key] = KINDS[name](own, self._seed, self._notes)
        return self._kinds[key]

    def _changes(self, name: str, reader: Reader, page: int) -> dict[str, Any]:
        """Return the settings in which a page differs from its book."""
        book, crossings = self._settings, reader.levels[page].crossings[0]
        if name == RoadSheet.name:
            roads = reader.kinds[:page].count(name)
            step = roads if reader.is_toddler else max(2, step_for(reader.levels[0])) + 4 * roads
            return {"step": min(step, len(shapes.STEPS) - 1)}
        if name == TrackSheet.name:
            if book.pictures or book.names:
                return {"lines": dessert_count(book, desserts_asked(book))}
            return {"lines": LINES - (crossings < 4), "desserts": None}
        if name != PairsSheet.name:
            return {"desserts": None} if name == "match" else {}
        # The book's pictures are its art, and not its questions.
        changes: dict[str, Any] = {"names": (), "pictures": None, "desserts": None}
        changes |= {"most_lines": LINES, "fibs": int(name in reader.kinds[:page])}
        if reader.topic or Practice.taken_from(book).option:
            return changes
        *_, usual = (
            q for q in template("book.toml")["questions"] if q["from_crossings"] <= crossings
        )
        return changes | {"topic": (usual["topic"],)}
