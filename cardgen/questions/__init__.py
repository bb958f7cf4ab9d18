"""What a child is asked. In: topics, or a teacher's list. Out: questions, dealt fairly.

A topic lies in a folder that is named in the table below, and has:

    __init__.py   `TOPICS`: each one's name, and the function that writes its questions
    proof.py      `is_right(prompt, answer, phrases)`, which shares no code with them; and, if
                  they are drawn, `read(ink, name)`, which says what a drawing shows
"""

FOLDERS = ("sums", "count", "time", "money", "fractions", "letters", "sounds")
