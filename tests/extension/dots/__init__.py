"""A new topic whose prompts are drawn: how many dots?"""

from cardgen.questions.question import Question, Topic, numbers_near


def dots(most, phrases, rng):
    from cardgen.model.theme import Picture  # not at the top, where `--help` would wait for it

    for count in range(1, most + 1):
        places = ((22 + 28 * (n % 3), 22 + 28 * (n // 3)) for n in range(count))
        circles = "".join(f'<circle cx="{x}" cy="{y}" r="10"/>' for x, y in places)
        frame = '<rect x="3" y="3" width="94" height="94" fill="#fff" stroke="#000"/>'
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{frame}{circles}</svg>'
        )
        picture = Picture(f"{count} dots", "", "svg", svg.encode(), reach=0.71)
        yield Question(picture, str(count), numbers_near(count))


TOPICS = (Topic("dots", dots, numbers=(5, 9), usual_number=9),)
