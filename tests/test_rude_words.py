"""No letters of our choosing spell anything offensive. The rude words here are in ROT13."""

import codecs
import json
from pathlib import Path
from random import Random
from string import ascii_uppercase

import pytest
from support import make, refused, run

from cardgen.proof import rude_words as proof
from cardgen.proof.shown import Shown, Spot
from cardgen.questions.rude_words import RudeWords, slips
from cardgen.resources import phrases, template, template_names

LANGUAGES = template_names("text")


def rot(text):
    return codecs.decode(text, "rot13")


def offensive(lang):
    listed = (template(f"rude-words/{code}.toml")["offensive"] for code in {"en", lang})
    return rot(" ".join(listed)).split()


def code_row(sheet):
    return "".join(listed["label"] for listed in sheet["listings"])


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_maker_and_the_proof_both_know_every_listed_word(lang):
    for word in offensive(lang):
        row = [*f"E{word}E"]
        assert RudeWords(lang).spelled_by(row) and RudeWords(lang).spelled_by(row[::-1])
        assert proof.spells_one([letter.lower() for letter in row], lang)


@pytest.mark.parametrize("near", ["SHX", "CUHPX", "XHAG", "FULG", "SIPX", "FUVVG", "OBYBPX"])
def test_near_spellings_count(near):
    assert RudeWords("en").spelled_by([*rot(near)]) and proof.spells_one(rot(near), "en")


def test_harmless_rows_and_other_languages_words_do_not():
    german = [*rot("NEFPU")]
    assert proof.spells_one(german, "de") and not proof.spells_one(german, "fr")
    for row in ("ASK", "LEMON", ["cat", "a", "s", "sun"]):
        assert not RudeWords("en").spelled_by(row) and not proof.spells_one(row, "en")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_whatever_the_maker_allows_the_proof_allows(lang):
    rng, rude, refusals = Random(lang), RudeWords(lang), 0
    for _ in range(3000):
        row = rng.choices("AAEIIOUCKSSTTPNFGHY", k=8)
        refusals += proof.spells_one(row, lang)
        assert rude.spelled_by(row) or not proof.spells_one(row, lang)
    for _ in range(60):
        word = "".join(rng.choices("AEIOUCKSTPNHL", k=rng.randint(3, 6)))
        code = {*word, *(c for c in "BDFGMW" if not rude.letter_is_risky(word, c))}
        assert rude.word_is_risky(word) or not proof.one_slip_away(word, frozenset(code), lang)
    assert refusals > 50


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_slip_with_any_letter_makes_one_of_our_words_offensive(lang):
    listed, words = set(offensive(lang)), phrases(lang)["handouts.secret_words"].split()
    for word in words:
        assert not listed & set(slips(word, ascii_uppercase))
        assert not any(proof.words_in(slip, lang) for slip in slips(word, word))
    assert all(sum(len(word) == length for word in words) >= 2 for length in range(3, 11))


def test_a_teachers_word_keeps_its_dangerous_letters_out_of_the_code():
    made = make("handout", "secret", "--secret", "duck", "--pupils", 8, "--seed", 14)
    rows = [code_row(sheet) for sheet in made.record["handout"]["sheets"]]
    assert all(len(row) == 8 and not set(row) & set("FI") for row in rows)


@pytest.mark.parametrize("word", ["this", "cook", "kite", rot("fuvg")])
def test_a_word_whose_own_letters_can_slip_is_refused(word):
    assert "rude word" in refused("handout", "secret", "--secret", word)


@pytest.mark.parametrize("word", ["CLASS", "EASTER", "BOOK", "SPACE", "CHRISTMAS"])
def test_innocent_words_are_not(word):
    assert not RudeWords("en").word_is_risky(word)
    assert not proof.one_slip_away(word, frozenset(word), "en")


def test_a_configs_own_risky_word_is_left_out_with_a_warning():
    Path("own.toml").write_text('[text.en]\nhandouts.secret_words = "THIS FROG STAR"')
    made = make("handout", "secret", "--lines", 4, "--pupils", 3, "--config", "own.toml")
    assert {s["quiz"]["word"] for s in made.record["handout"]["sheets"]} == {"FROG", "STAR"}
    assert "THIS" in made.ran.err


def test_the_proof_reads_rows_and_columns_but_not_scattered_letters():
    def found(places):
        page = Shown((), [Spot(c, x, y, 5) for c, (x, y) in zip(rot("SNT"), places, strict=True)])
        rows = ([spot.name for spot in line] for line in proof.lines_of_letters(page))
        return any(proof.spells_one(row, "en") for row in rows)

    assert found([(0, 0), (10, 0.5), (20, 0)]) and found([(0, 0), (1, 30), (0, 60)])
    assert not found([(0, 0), (10, 0), (90, 0)]) and not found([(0, 0), (10, 9), (20, 0)])


def test_verify_refuses_a_code_in_which_one_slip_is_offensive():
    made = make("handout", "secret", "--secret", "duck", "--pupils", 1, "--seed", 1)
    listings = made.record["handout"]["sheets"][0]["listings"]
    next(each for each in listings if each["label"] not in "DUCK")["label"] = "F"
    made.json.write_text(json.dumps(made.record))
    assert "one slip would make its secret word offensive" in run("verify", made.pdf).err


def test_letters_of_a_phonics_set_are_shelved_harmlessly():
    made = make("handout", "match", "--names", "s,a,t,p,i,n", "--pupils", 6, "--seed", 2)
    for sheet in made.record["handout"]["sheets"]:
        row = [p["design"] for p in made.record["pieces"] if p["pupil"] == sheet["pupil"]]
        assert not any(word in "".join(row).upper() for word in offensive("en"))


def test_the_users_letters_and_ours_spell_nothing_in_the_heading_of_a_table():
    options = "--seed=91113 --lang=fr --paper=200x260 --names=t,c,k,i,a,n --versions=1"
    assert make("handout", "maths", *options.split()).record["handout"]["sheets"]
