"""What column headings and titles mean, in English, Spanish, French and German."""

import re
import unicodedata
from typing import Literal

Role = Literal["first", "last", "full", "name", "pupil", "difficulty", "level", "other"]


def _set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Only used to spot a level column that has no heading.
LEVELS = _set("starter easy difficult expert")

_PUPIL = _set(
    "pupil student child children kid learner alumno alumna estudiante nino eleve enfant etudiant"
    " schuler schulerin schulerinnen kind kinder studentname pupilname schulername"
)
_FILLER = _set("of the and y de del la l du d et des der und in innen a o legal optional opcional")
_NAME = _set("name nombre nom namen")
_FULL = _set("full fullname display completo complet voller vollstandiger")
_FIRST = _set("first firstname given givenname forename pila prenom vor vorname rufname")
_LAST = _set("last lastname family familyname surname apellido famille nachname familienname")
_WHICH_LAST = _set("primer segundo paterno materno")
_DIFFICULTY = _set("difficulty dificultad difficulte schwierigkeit schwierigkeitsgrad")
_LEVEL = _set("level nivel niveau")
_OF_PUZZLE = _set("puzzle sheet worksheet handout cardgen ficha fiche") | LEVELS
_OTHER = _set(
    "email mail correo courriel birthday birth dob nacimiento naissance geburtstag geburtsdatum"
    " class clase classe klasse grade curso id age edad gender note"
)

_QUESTION = _set(
    "question problem sum prompt clue word term country state expression pregunta palabra pais suma"
    " operacion mot pays calcul terme frage aufgabe wort land begriff q"
)
_ANSWER = _set(
    "answer solution result translation definition meaning capital match respuesta resultado"
    " solucion traduccion definicion reponse resultat traduction capitale antwort losung ergebnis"
    " ubersetzung hauptstadt bedeutung a"
)
_LANGUAGES = _set(
    "english spanish french german italian latin ingles espanol frances aleman anglais espagnol"
    " francais allemand englisch spanisch franzosisch deutsch latein"
)

_TOTAL = _set("total totale count summe gesamt anzahl insgesamt effectif")
_CAPTION = _set(
    "class clase classe klasse klassenliste roster grade year room curso grupo school escuela"
    " colegio ecole schule grundschule teacher mr mrs ms exported printed generated week source"
)


def _words(text: str) -> list[str]:
    """Lower case, without accents, digits or punctuation: "FirstName" gives first, name."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:80])
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spaced.casefold()))
    return [word for word in re.findall(r"[^\W\d_]+", plain) if word != "s"]


def _terms(text: str, known: frozenset[str]) -> set[str]:
    return {word if word in known else word.removesuffix("s") for word in _words(text)}


_NAMING = _NAME | _FULL | _FIRST | _LAST | _WHICH_LAST
_ROSTER = _NAMING | _PUPIL | _FILLER | _OTHER


def role(heading: str) -> Role | None:
    """Every word must fit, so that "Parent name" and "Reading level" are left alone."""
    words = _terms(heading, _ROSTER) - _FILLER
    about = words - _PUPIL
    if about <= _DIFFICULTY | _LEVEL | _OF_PUZZLE and about & (_DIFFICULTY | _LEVEL):
        return "difficulty" if about & (_DIFFICULTY | _OF_PUZZLE) else "level"
    if words and not about:
        return None if re.search(r"\d", heading) else "pupil"  # "Pupil 1" is someone's name
    if about and about <= _NAMING:
        first, last = about & _FIRST, about & _LAST
        # "Nom et prénom" and "Nombre y apellidos" each name both parts.
        both = (first and last) or {"nom", "prenom"} <= about or {"nombre", "apellido"} <= about
        if both or about & _FULL or {"name", "vorname"} <= about:
            return "full"
        return "first" if first else "last" if last else "name"
    if words & _OTHER and len(words) <= 3 and not re.search(r"[\d@]", heading):
        return "other"
    return None


def side(heading: str) -> Literal["question", "answer", "language"] | None:
    """Which side of a pair a heading names."""
    words = _terms(heading, _QUESTION | _ANSWER | _LANGUAGES)
    if not words or re.search(r"\d", heading):
        return None
    if words & _LANGUAGES and words <= _LANGUAGES | {"word"}:
        return "language"
    return "question" if words <= _QUESTION else "answer" if words <= _ANSWER | {"city"} else None


def is_total(text: str) -> bool:
    """Whether this is a line such as "Total: 25" or "25 pupils"."""
    words = _terms(text, _ROSTER)
    return bool(words) and words <= _TOTAL | _PUPIL and bool(words & _TOTAL or text[0].isdigit())


def is_caption(text: str) -> bool:
    """Whether this reads as a title or a footnote, such as "Class 3B", rather than as a name."""
    return bool(_CAPTION.intersection(_words(text)) or re.search(r"^# |:|\b20\d\d\b", text))
