"""A small picture of each topic, to pick it by."""

from cardgen.draw.look import Look, built_in_art
from cardgen.model.theme import Theme
from cardgen.press.svg import write_svg
from cardgen.questions.gather import gather
from cardgen.settings import LookSettings, Practice
from cardgen.worksheets import word_or_picture
from cardgen.worksheets.area import Area

_SIZE = (34.0, 26.0)


def picture_path(topic: str) -> str:
    """Return where the page finds a topic's picture."""
    return f"topics/{topic.replace(':', '-')}.svg"


def picture(topic: str) -> bytes:
    """Draw one of a topic's own questions, of middling hardness."""
    bare = Look(Theme("", "en", (), built_in_art("eaten")), "colour")
    gathered = gather(Practice(topic=(topic,)), LookSettings(), bare, 1, [])
    worthwhile = [q for q in gathered.sources[0].questions if not q.is_trivial]
    question = sorted(worthwhile, key=lambda q: q.hardness)[len(worthwhile) * 3 // 5 | 1]
    look = Look(Theme("", "en", gathered.pictures, bare.theme.back), "colour")
    drawn = word_or_picture.in_box(look, question.prompt, Area(0, 0, *_SIZE).inset(1), 10)
    return write_svg(drawn, _SIZE).encode()
