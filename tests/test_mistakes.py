"""Mistakes that a maker could make. Each is put into the drawing or layout code, and is caught.

A new kind of card or sheet adds its rows to MISTAKES.
"""

import codecs
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest
from damage import twisted_deck
from msgspec import structs
from support import ROOT, run

from cardgen.draw import look, outlines, printed_art
from cardgen.draw.scene import WHITE, Group, Shape, put
from cardgen.resources import TEMPLATES
from cardgen.tangles import grower

LOOK, PEN = "draw.look:Look", "draw.text:Pen"
# Reprints, because growing lines takes longer than all the rest.
CARD, DIE, TOKEN, RULES = (
    f"reprint GAME --ids {id}" for id in ("easy-1", "die", "token-2", "rules")
)
FORKS, PORTALS, COVERS = (f"reprint TWISTED --ids {id}-1" for id in ("maze", "portals", "hidden"))
RAINBOW, CONTRAST = (
    f"cookies --level {level} --cards 1 --only licorice --sides fronts"
    for level in ("toddler", "bold")
)
ROPES = "tangles.fronts:ropes"
CUPCAKES = "cupcake --designs 3 --copies 2 --only cards --sides fronts"
SUMS = "handout pairs --topic add:20 --level starter --lines 3 --pupils 1"
RUDE = codecs.decode("SHX", "rot13")
SHEET = "handout --versions 1 --paper a5 --level starter"
WORDS = f"{CUPCAKES} --names 3+4,1.5,🦖"


def given(change):
    """The code is handed other arguments."""
    return lambda real: lambda *a, **k: real(*change(*a), **k)


def giving(change):
    """The code's result is changed, knowing its arguments."""
    return lambda real: lambda *a, **k: change(real(*a, **k), *a)


def other(look, picture, step=1):
    pictures = look.theme.pictures
    own = look.pictures.get(picture, picture)
    return pictures[(pictures.index(own) + step) % len(pictures)] if own in pictures else own


def line_with(words, change):
    """Changes the drawn lines that hold these words, given the line, its pen, text, x and y."""
    return giving(
        lambda line, pen, text, *at: change(line, pen, text, *at[:2]) if words in text else line
    )


def misprint(old, new):
    """The line is listed as it was typed, but its ink is something else."""
    return line_with(
        old,
        lambda line, pen, text, x, y: replace(
            pen.line(text.replace(old, new), x, y), shows=line.shows
        ),
    )


def patch_over(node, x, y, side, colour=WHITE):
    return Group([node, Shape(outlines.box(x - side / 2, y - side / 2, side, side), colour)])


def slots(change):
    """Changes the list of slots on each sheet."""
    return giving(lambda sheets, *_: [replace(s, slots=tuple(change(s.slots))) for s in sheets])


def moved(slot, x, y):
    return replace(slot, box=slot.box._replace(x=slot.box.x + x, y=slot.box.y + y))


def half_the_shapes(vector, _):
    return replace(vector, shapes=vector.shapes[: len(vector.shapes) // 2])


def squashed(art, *_):
    a, b, c, d, e, f = art.matrix
    return replace(art, matrix=(a, b, c, 0.7 * d, e, f))


def worded(change):
    """Changes the words of each answer as a key prints it."""
    return given(lambda look, reply, at: (look, replace(reply, words=change(reply.words)), at))


def blotted(line, pen, text, x, y):
    return patch_over(line, x + 4, y, 5)


def beheaded(line, pen, text, x, y):
    return Group([line], clip=outlines.box(-99, y - 1, 400, 9))


def twinned(theme, *_):
    first, second, *rest = theme.pictures
    twin = structs.replace(second, data=first.data, reach=first.reach)
    return structs.replace(theme, pictures=(first, twin, *rest))


DOUGHNUT = (TEMPLATES / "themes/sweets/desserts/doughnut.svg").read_bytes()
OTHER_FILE = given(lambda picture, palette: (structs.replace(picture, data=DOUGHNUT), palette))
NEXT_PICTURE = given(lambda look, picture, *at: (look, other(look, picture), *at))


def drawn_as(change):
    """The ropes are drawn from a changed card."""
    return given(lambda card, *rest: (structs.replace(card, **change(card)), *rest))


def mirror_written(line, *_):
    a, b, c, d, e, f = line.matrix
    return replace(line, matrix=(-a, b, -c, d, -e, f))


def turned_over(card):
    return {"crossings": tuple(type(c)(c.under, c.over) for c in card.crossings)}


def with_dead_ends_in_another_colour(card, rope, _, ground):
    false = (n for n, strand in enumerate(card.strands) if "t1" in strand.ends)
    return card, rope, dict.fromkeys(false, replace(rope, core=WHITE, twist=None)), ground


# fmt: off
MISTAKES = {
    # The mistake: the command, where it is made, how, and what the proof says.
    "six identical cookies": (
        CARD, f"{LOOK}.art", given(lambda look, _, *at: (look, look.pictures["cookie"], *at)),
        "shows cookie"),
    "each next picture": (
        CARD, f"{LOOK}.art", NEXT_PICTURE, "the disc of"),
    "the next picture's file under this one's name": (
        CARD, "draw.printed_art:_vector", OTHER_FILE, "of cookie shows"),
    "the same, in black": (
        f"{CARD} --ink black", "draw.printed_art:_vector", OTHER_FILE,
        "of cookie shows"),
    "the same, in low ink": (
        f"{CARD} --ink low", "draw.printed_art:_vector", OTHER_FILE,
        "of cookie shows"),
    "pictures lose half their shapes": (
        TOKEN, "draw.flat:flatten", giving(half_the_shapes), "the picture of"),
    "pictures are squashed": (TOKEN, f"{LOOK}.art", giving(squashed), "the picture of"),
    "pink is printed green": (
        DIE, "draw.palette:Palette.colour",
        given(lambda own, c: (own, "leaf" if c == "pink" else c)),
        "the picture of"),
    "a disc is left empty": (
        CARD, f"{LOOK}.art", giving(lambda *_: Group([])), "shows nothing"),
    "a white patch on each picture": (
        CARD, f"{LOOK}.art", giving(lambda art, _, p, x, y, *size: patch_over(art, x, y, 2.5)),
        "is covered"),
    "one picture over another": (
        TOKEN, f"{LOOK}.disc",
        giving(lambda disc, look, p, x, y, r: Group([disc, look.art(other(look, p), x, y, r)])),
        "is covered"),
    "a picture is cut in half": (
        TOKEN, f"{LOOK}.disc",
        giving(lambda disc, _, p, x, y, r: Group([disc], clip=outlines.box(x, y - r, r, 2 * r))),
        "cut off"),
    "two of a theme's pictures are one file": (
        "cookies --cards 1 --level starter --only die", "inputs.theme:build_theme",
        giving(twinned), "print the same"),
    "two pictures are one file, in low ink": (
        "cookies --cards 1 --level starter --only die --ink low",
        "inputs.theme:build_theme", giving(twinned), "print the same"),
    "a die with a face twice": (
        DIE, "products.cookies.die:die_face", given(lambda n, *rest: (min(n, 4), *rest)),
        "each picture once"),
    "a token with the next picture": (
        TOKEN, f"{LOOK}.disc", NEXT_PICTURE,
        "token-2: it shows"),
    "a token with the next number": (
        TOKEN, "products.cookies.tokens:number", given(lambda n, *rest: (n + 1, *rest)),
        "does not say 2"),
    "a cupcake card with another design": (
        CUPCAKES, f"{LOOK}.art", NEXT_PICTURE,
        "cupcake-01-1: the picture of"),
    "an expert cupcake printed as its look-alike": (
        f"{CUPCAKES} --level expert", f"{LOOK}.art", NEXT_PICTURE, "cupcake-01-1: the picture of"),
    "expert cupcakes dealt at the easy level": (
        f"{CUPCAKES} --level easy", "products.cupcake.designs:designs",
        given(lambda count, seed, _, theme: (count, seed, "expert", theme)),
        "they should differ in two features"),
    "easy cupcakes dealt at the expert level": (
        f"{CUPCAKES} --level expert", "products.cupcake.designs:designs",
        given(lambda count, seed, _, theme: (count, seed, "easy", theme)),
        "no two designs are nearly alike"),
    "a pocket game with no plates": (
        "cupcake --edition pocket --designs 2", "products.cupcake.pocket:pieces",
        giving(lambda pieces, *_: pieces[:1]), "there should be 4 of plate"),
    "a plus printed as a minus": (WORDS, f"{PEN}.line", misprint("3+4", "3−4"), "the words '3+4'"),
    "a decimal point is lost": (WORDS, f"{PEN}.line", misprint("1.5", "15"), "the words '1.5'"),
    "the shaper drops a symbol": (
        WORDS, "draw.fonts:shape", given(lambda text, *rest: (text.replace("+", ""), *rest)),
        "with other letters"),
    "a word is cut short": (
        WORDS, f"{LOOK}._word", given(lambda look, text, *at: (look, text[:2], *at)),
        "is printed as '3+'"),
    "another emoji": (
        WORDS, f"{LOOK}._emoji", given(lambda look, _, *at: (look, "🐙", *at)), "🐙"),
    "the PDF takes each next glyph": (
        TOKEN, "press.pdf:_letter_for", giving(lambda letter, *_: letter + 1), "the words '2'"),
    "a word of the rules under white": (
        RULES, f"{PEN}.line", line_with("die", blotted), "are covered"),
    "a line of the rules is clipped": (
        RULES, f"{PEN}.line", line_with("die", beheaded), "cut off"),
    "a line of the rules in tiny type": (
        RULES, f"{PEN}.line",
        line_with("die", lambda line, _, t, x, y: put(put(line, -x, -y), x, y, 0.3)),
        "under 1.5 mm"),
    "two lines in one place": (
        RULES, f"{PEN}.line",
        line_with("die", lambda line, pen, _, x, y: Group([line, pen.line("Winning", x, y)])),
        "are covered"),
    "white letters on white": (
        TOKEN, f"{LOOK}.pen", giving(lambda pen, *_: replace(pen, colour=WHITE)), "the words '2'"),
    "words in mirror writing": (
        TOKEN, f"{PEN}.line", giving(mirror_written),
        "the words '2'"),
    "the lower rope is drawn on top": (CARD, ROPES, drawn_as(turned_over), "is broken at"),
    "ropes are drawn too thin": (
        CARD, ROPES, drawn_as(lambda card: {"line_width": 0.7 * card.line_width}), "is broken at"),
    "ropes are drawn in a mirror": (
        CARD, ROPES, giving(lambda ropes, card, *_: Group([ropes], (-1, 0, 0, 1, card.size[0], 0))),
        "wrongly leads to"),
    "a fork's dead end is in another colour": (
        FORKS, ROPES, given(with_dead_ends_in_another_colour), "do not look alike"),
    "only the routes of a maze are drawn": (
        FORKS, ROPES, drawn_as(lambda _: {"strands": (), "nodes": (), "crossings": ()}),
        "no fork is printed"),
    "every portal has one mark": (
        PORTALS, "tangles.twists:portal",
        given(lambda node, *rest: (structs.replace(node, mark="star"), *rest)),
        "marks do not pair the portals"),
    "a cover is drawn beside its crossing": (
        COVERS, "tangles.twists:cover", giving(lambda nodes, *_: [put(Group(nodes), 2, 0)]),
        "no cover is printed"),
    "a rainbow of one colour": (
        RAINBOW, "tangles.styles:rainbow_rope", given(lambda _, look, *more: (1, look, *more)),
        "the same colour and pattern"),
    "high contrast in grey": (
        CONTRAST, "tangles.styles:rope_for",
        giving(lambda rope, *_: replace(rope, edge="#606060", core="#606060")), "the contrast"),
    "the worked round ends at another token": (
        RULES, "products.cookies.worked_round:worked_round",
        giving(lambda found, _: (found[0], [*found[1][:-1], found[1][-2]])), "its worked round"),
    "a wrong answer in a key": (
        SUMS, "worksheets.key:_answer_line", worded(lambda words: (*words[:-1], "99")), "its key"),
    "a minus for a plus in a key": (
        SUMS, "worksheets.key:_answer_line",
        worded(lambda words: [w.replace("+", "−") for w in words]),
        "its key"),
    "a key's answers are painted out": (
        SUMS, "worksheets.key:_answer_line",
        giving(lambda made, *_: (Group([made[0], Shape(outlines.box(*made[1]), WHITE)]), made[1])),
        "page 1 of the key"),
    "one piece over another": (
        CUPCAKES, "decks.document:lay_out", slots(lambda all: [moved(all[0], 2, 0), *all[1:]]),
        "it lies over cupcake-01-1"),
    "a piece off the page": (
        f"{TOKEN} --sides fronts", "decks.document:lay_out",
        slots(lambda all: [moved(all[0], -all[0].box.x - 1, 0)]), "runs off page 1"),
    "a piece is left out": (
        "cupcake --designs 2 --copies 2 --sides fronts", "decks.document:lay_out",
        slots(lambda all: [slot for slot in all if slot.piece.id != "cupcake-01-1"]),
        "there should be 2"),
    "two levels with one back": (
        f"{CARD},difficult-1", "pieces.backs:Backs.of_level",
        lambda _: lambda backs, level: type(backs)(backs.look, backs.size, "backs").titled(),
        "it has the back of level easy"),
    "one card with a back of its own": (
        f"{CARD},easy-2", "decks.document:fit_page",
        giving(lambda p, *_: replace(p, back=p.front) if p.id == "easy-02" else p),
        "unlike the others of its level"),
    "backs for the wrong edge": (
        TOKEN, "press.sides:flips_sideways", giving(lambda sideways, *_: not sideways),
        "from being behind its front"),
    "pieces are drawn beside their cuts": (
        TOKEN, "press.compose:_placed", giving(lambda group, *_: put(group, 1.5, 0)), "is shifted"),
    "the front is printed on the back": (
        TOKEN, "press.compose:_placed",
        given(lambda slot, node: (slot, slot.piece.front.art if node is slot.face.art else node)),
        "its back on page 2"),
    "a treat beside the next ring": (
        f"{SHEET} track", "worksheets.word_or_picture:in_box",
        given(lambda look, name, *at: (look, getattr(other(look, name), "name", name), *at)),
        "does not ask about"),
    "the answer is not among those to circle": (
        f"{SHEET} trace", "worksheets.answer_places:circling",
        given(lambda page, area, options, paint: (page, area, options[:1], paint)),
        "does not ask about"),
    "a line tells a fib too many": (
        f"{SHEET} pairs", "products.pairs.plan:PairsSheet._with_fibs",
        giving(lambda shown, *_: [str(90 + n) for n in range(len(shown))]),
        "of its lines lead to a wrong answer, and 2 should"),
    "a sum of ours is wrong": (
        f"{SHEET} pairs", "questions.sums:Question",
        given(lambda asked, n, *more: (asked, str(int(n) + 100), *more)), "is not the answer to"),
    "a clock has a wrong hand": (
        f"{SHEET} pairs --topic time:quarter", "questions.time.clock:_towards",
        given(lambda turns, length: (turns + (length == 17.5) / 12, length)), "reads as clock"),
    "a clock's hour hand does not move on": (
        f"{SHEET} pairs --topic time:five", "questions.time.clock:_towards",
        given(lambda turns, far: (int(12 * turns) / 12 if far == 17.5 else turns, far)),
        "hands disagree"),
    "a dot is missing": (
        f"{SHEET} pairs --topic count:10", "questions.sketch:picture",
        given(lambda name, topic, shapes, *more: (name, topic, shapes[:-1], *more)), "reads as"),
    "a coin has the wrong value": (
        f"{SHEET} pairs --topic money:20 --currency gbp", "questions.sketch:letters",
        given(lambda text, *more: ({"2": "5", "1": "2"}.get(text, text), *more)), "reads as"),
    "a fraction has a part too few shaded": (
        f"{SHEET} pairs --topic fractions:8", "questions.fractions.shapes:_dots",
        giving(lambda *_: ""), "reads as"),
    "a card shows another value's sum": (
        "cupcake --seed 1 --topic add:10 --designs 3 --only cupcake",
        "questions.values:Value.forms",
        giving(lambda forms, value, *_: [f"{value.name} + 1", *forms[1:]]), "which is not"),
    "two values of a game match each other": (
        "cupcake --seed 1 --topic time:hour,count:10 --designs 12 --copies 2 --only cupcake",
        "questions.values:_disputed", giving(lambda *_: False), "could match both"),
    "the record sheet has no names": (
        f"handout pairs --seed 1 --weeks 2 --level 1 --roster {ROOT}/examples/class.csv --rows 2-3",
        "worksheets.record_sheet:row",
        given(lambda look, area, name, *more: (look, area, "", *more)), "has no row for"),
    "a road is filled in": (
        f"{SHEET} road", "products.road.plan:Shape",
        lambda real: lambda path, fill, _, width: real(path, fill, "#000000", width), "not hollow"),
    "a road has no sides": (
        f"{SHEET} road", "products.road.plan:KERB", lambda _: -0.1, "sides is broken"),
    "a wide road loops": (
        "handout road --seed 1 --pupils 1 --level 7", "products.road.shapes:STEPS",
        lambda steps: [step._replace(width=8) for step in steps], "too wide for loops"),
    "a maze loses its inner hedges": (
        f"{SHEET} hedge", "products.hedge.plan:grown",
        giving(lambda maze, *_: maze._replace(hedges=maze.hedges[:1])), "can be reached"),
    "a hedge grows across the way": (
        f"{SHEET} hedge", "products.hedge.plan:grown",
        giving(lambda maze, *_: maze._replace(
            hedges=[*maze.hedges, (maze.way[-3] - 0.5 - 0.5j, maze.way[-3] + 0.5 + 0.5j)])),
        "lies across its way"),
    "a maze's start is walled in": (
        f"{SHEET} hedge", "products.hedge.plan:grown",
        giving(lambda maze, *_: maze._replace(hedges=[*maze.hedges, (1, 1 + 1j), (1j, 1 + 1j)])),
        "no way out"),
    "every room of a maze has the same picture": (
        f"{SHEET} hedge", "products.hedge.plan:HedgeSheet.deal",
        giving(lambda deal, *_: replace(deal, pictures=deal.pictures[:1] * 3)), "wrong picture"),
    "a train's row lacks the pictures of its second wagon": (
        "handout chain --versions 1 --level starter", "products.chain.plan:ChainSheet.ask",
        given(lambda kind, drawn, row, start, options, box: (
            kind, drawn, replace(row, starts=tuple(options)), start, options, box)),
        "does not ask about"),
    "a token of the cards edition is of another size": (
        "cookies --seed 1 --edition cards --level 1 --cards 1 --only token",
        "products.cookies.all_cards:pieces",
        giving(lambda made, *_: [piece.scaled(0.9) for piece in made]), "not the size of"),
    "the secret's rings are dealt from the left": (
        f"{SHEET} secret", "products.secret.plan:SecretSheet.placed",
        lambda real: lambda kind, deal, card: real(
            kind, replace(deal, pairs={card.id: deal.pairs[card.id][::-1]}), card),
        "its rings spell"),
    "the page is clipped 300 mm down": (
        "handout track --versions 1 --paper a3 --level starter", "press.pdf:_FORM_BOX",
        lambda _: (-300, -300, 300, 300), "part of the page is missing or cut off"),
    "the PDF loses the tint of a book's page": (
        "book --pages 1 --paper a5", "press.pdf:_shape",
        given(lambda shape: [shape if shape.stroke else replace(shape, fill=WHITE)]),
        "part of the page is missing or cut off"),
    "the PDF loses the line for the pupil's name": (
        f"{SHEET} track", "press.pdf:_shape",
        giving(lambda code, shape: "" if shape.outline.steps == "ML" else code),
        "part of the page is missing or cut off"),
    "the PDF has a stroke across the margin": (
        f"{SHEET} track", "press.pdf:_entering", giving(lambda code, _: f"{code} 9 3 99 1 re f "),
        "ink that was not drawn"),
    "a code spells a rude word": (
        f"{SHEET} secret", "products.secret.plan:SecretSheet._code",
        giving(lambda code, _, word, *__: [
            *(e for e in code if e[1] in word), *zip(("77", "88", "99"), RUDE, strict=True)]),
        "spells an offensive word"),
    "the key's copy has row numbers for answers": (
        f"{SHEET} pairs", "products.pairs.plan:PairsSheet.disc_labels_in_key",
        giving(lambda marks, *_: {name: str(n) for n, name in enumerate(marks, 31)}),
        "where the sheet has"),
    "the marking grid is a column out": (
        f"{SHEET} match", "worksheets.marking_grid:row",
        given(lambda sheet, replies, *at: (sheet, [*replies[1:], replies[0]], *at)),
        "the marking grid does not give"),
}
# fmt: on


def attempt(command, game, shared):
    game = twisted_deck(shared) if "TWISTED" in command else game
    words = [game.json if word in ("GAME", "TWISTED") else word for word in command.split()]
    return run(*words, *([] if game.json in words else ["--seed", 1]), "-o", "made.pdf")


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_caught(mistake, small_game, shared, monkeypatch):
    twisted_deck(shared)  # made before anything is spoilt
    command, where, how, said = MISTAKES[mistake]
    module, _, path = where.partition(":")
    *owners, name = path.split(".")
    owner = import_module(f"cardgen.{module}")
    owner = getattr(owner, owners[0]) if owners else owner
    monkeypatch.setattr(owner, name, how(getattr(owner, name)))
    # Pictures are drawn afresh, so that the mistake reaches them and no spoilt one is kept.
    monkeypatch.setattr(look, "drawn", printed_art.drawn.__wrapped__)
    monkeypatch.setattr(grower, "ROUNDS", 1)  # growing a card again mends none of these
    ran = attempt(command, small_game, shared)
    assert ran.status == 1 and said in ran.err, ran.err
    assert "The fault is cardgen's, not yours. Try" in ran.err
    assert not list(Path().iterdir())


@pytest.mark.parametrize("command", sorted({row[0] for row in MISTAKES.values()}))
def test_without_the_mistake_it_is_proved(command, small_game, shared):
    ran = attempt(command, small_game, shared)
    assert ran.status == 0, ran.err
