"""A list saved in any ordinary layout comes back whole, or as a doubt: never as another list."""

import csv
import io
import os
from pathlib import Path
from random import Random

import openpyxl

from cardgen.inputs.lists import read

COUNT = int(os.environ.get("CARDGEN_FUZZ_EXAMPLES", 200))
# Some are common given names, some are not, and some are also words for headings and titles.
FIRST = ["Amy", "Ben", "José", "Zoë", "Nino", "Ilka", "Tem", "Kwame", "Oisín", "Aino", "Mary-Jo",
         "April", "Will", "Ngozi", "Léa", "Hunter"]  # fmt: skip
LAST = ["Lee", "O'Neil", "Müller", "Room", "Child", "Page", "Last", "Varga", "Oduya", "Martin",
        "Thomas", "List", "King", "Ng", "de Vries", "García López", "van der Berg"]  # fmt: skip
HEADINGS = [
    ("No.", "Name", "First name", "Surname", "Class", "Date of birth", "Email"),
    ("Nº", "Alumno/a", "Nombre", "Apellidos", "Grupo", "Fecha de nacimiento", "Correo"),
    ("N°", "Élève", "Prénom", "Nom", "Classe", "Né(e) le", "Courriel"),
    ("Nr.", "Schüler", "Vorname", "Name", "Klasse", "Geburtsdatum", "E-Mail"),
    ("Nr", "Leerling", "Roepnaam", "Achternaam", "Groep", "Geboortedatum", "E-mail"),
]
TITLES = [
    "Class 3B",
    "Mrs Hill's class",
    "Klasse 2a",
    "Liste des élèves",
    "Curso 2025/26",
    "Room 4",
]
FEET = ["Total: 24", "24 pupils", "Printed 1 May 2026", "Teacher: Mr Ross", "Page 1 of 1"]
MARKS = ["", "", "{}. ", "{}) ", "{}.\t", "• ", "- "]
PAIRS = [
    [("cat", "gato"), ("big", "grande, gordo"), ("ice-cream", "helado"), ("the week", "la semana"),
     ("name", "nombre"), ("to go", "ir"), ("class", "clase"), ("back", "espalda")],
    [("3 x 4", "12"), ("10 - 3", "7"), ("500 + 500", "1,000"), ("1/2 + 1/4", "3/4"),
     ("0.5 + 1", "1.5"), ("12 : 4", "3"), ("2 - 5", "-3")],
    [("Peru", "Lima"), ("New Zealand", "Wellington"), ("Guinea-Bissau", "Bissau"),
     ("Chad", "N'Djamena"), ("Kenya", "Nairobi"), ("Mexico", "Mexico City")],
]  # fmt: skip


def save_table(random, rows):
    form = random.choice([",", ";", "\t", ",", ";", "\t", "xlsx"])
    if form != "xlsx":
        quoting = random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        width = random.choice([0, max(map(len, rows))])
        text = io.StringIO()
        writer = csv.writer(text, delimiter=form, quoting=quoting, lineterminator="\n")
        writer.writerows(row + [""] * (width - len(row)) for row in rows)
        return save_text(random, text.getvalue())
    book, margin = openpyxl.Workbook(), [None] * random.randint(0, 1)
    for row in rows:
        book.active.append(margin + row)
    book.save("list")
    return Path("list")


def save_text(random, text):
    encoding = random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    Path("list").write_bytes(text.replace("\n", random.choice(["\n", "\r\n"])).encode(encoding))
    return Path("list")


def framed(random, rows, titles, feet):
    top = random.choice([[], [], [[random.choice(titles)]], [[random.choice(titles)], []]])
    return (
        top + rows + random.choice([[], [], [[random.choice(feet)]], [[], [random.choice(feet)]]])
    )


def typed(random, lines, titles, feet):
    mark = random.choice(MARKS)
    rows = [[mark.format(number) + line] for number, line in enumerate(lines, 1)]
    return "\n".join("".join(row) for row in framed(random, rows, titles, feet))


def a_class(random):
    count = random.randint(3, 14)
    pupils = list(zip(random.sample(FIRST, count), random.sample(LAST, count), strict=True))
    form = random.choice(["{0}", "{0} {1}", "{1}, {0}", "apart"])
    names = [first if form == "{0}" else f"{first} {last}" for first, last in pupils]
    if form != "apart" and random.random() < 0.5:
        lines = [form.format(*pupil) for pupil in pupils]
        return names, save_text(random, typed(random, lines, TITLES, FEET)), "," not in form
    headings = random.choice([None, None, *HEADINGS])
    own = [1] if form != "apart" else random.choice([[2, 3], [3, 2]]) if headings else [2, 3]
    columns = [0] * random.randint(0, 1) + own + random.sample([4, 5, 6], random.randint(0, 3))
    rows = [
        (str(n), form.format(*pupil), *pupil, "3B", f"2018-03-{n:02}", f"p{n}@school.example")
        for n, pupil in enumerate(pupils, 1)
    ]
    table = [[row[column] for column in columns] for row in ([headings] if headings else []) + rows]
    is_clear = bool(headings) or form in ("{0}", "{0} {1}")  # which part of a name comes first
    return names, save_table(random, framed(random, table, TITLES, FEET)), is_clear


def some_pairs(random):
    pool = random.choice(PAIRS)
    pairs = random.sample(pool, random.randint(3, len(pool)))
    titles, feet = ["Week 3", "Homework for Monday", "Unit 4: revision"], ["Page 1 of 1"]
    if random.random() < 0.5:
        marks = [" = ", "=", " -> ", "\t"] + ([] if pool is PAIRS[1] else [" - ", " – ", ": "])
        mark = random.choice(marks)
        path = save_text(random, typed(random, map(mark.join, pairs), titles, feet))
    else:
        heading = random.choice([[], [["Question", "Answer"]], [["Front", "Back"]]])
        path = save_table(random, framed(random, heading + list(map(list, pairs)), titles, feet))
    return [" → ".join(pair) for pair in pairs], path, True


def check(kind, make):
    doubts = 0
    for seed in range(COUNT):
        entries, path, is_clear = make(Random(seed))
        reading = read(kind, path)
        doubts += is_clear and bool(reading.doubts)
        assert reading.doubts or reading.entries == entries, (seed, reading.lines)
        assert all(line.items or line.why for line in reading.lines)
    assert doubts <= COUNT / 25  # asking about a clear list is a fault too


def test_a_class_in_any_layout():
    check("roster", a_class)


def test_pairs_in_any_layout():
    check("pairs", some_pairs)
