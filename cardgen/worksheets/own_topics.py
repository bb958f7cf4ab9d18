"""Give pupils the topics that their class list has for them."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from cardgen.errors import Fix, InputError, Note, unused, warning
from cardgen.questions.typed import parse_topics
from cardgen.settings import Settings
from cardgen.worksheets.pupils import Pupil

S = TypeVar("S", bound=Settings)


def by_topic(
    pupils: Sequence[Pupil], settings: Settings, notes: list[Note]
) -> dict[str, list[Pupil]]:
    """Return the pupils under their topics. Those with none, who get the class's, are under ""."""
    if "topic" not in settings.field_names():
        if any(pupil.topic for pupil in pupils):
            cause = "The class list gives topics, and this kind of sheet asks no questions."
            notes.append(warning(cause, "roster", "Make a kind that does: pairs or secret."))
        return {"": [*pupils]}
    groups: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        try:
            topic = ",".join(parse_topics(pupil.topic)) if pupil.topic else ""
        except InputError as error:
            raise error.within(f"The topic of {pupil.name}", "roster") from None
        groups.setdefault(topic, []).append(pupil)
    if own := [f"{len({p.seat for p in each})} {topic}" for topic, each in groups.items() if topic]:
        notes.append(Note(f"Pupils with a topic of their own: {', '.join(own)}."))
    for option in ("topic", "pairs", "words") if "" not in groups else ():
        fix = Fix(f"Leave out {{{option}}}, or empty some cells of that column.")
        notes.append(unused(option, "The class list gives every pupil a topic.", fix))
    return groups


def with_topic(settings: S, topic: str) -> S:
    """Return the settings with only that topic's questions, or with no topic, as they are."""
    if not topic:
        return settings
    return replace(
        settings, topic=(*topic.split(","),), pairs=None, words=None, pictures=None, names=()
    )
