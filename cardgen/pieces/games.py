"""All the pieces of each game, in the order in which they are printed."""

from dataclasses import dataclass, replace

from cardgen.draw.look import Look
from cardgen.draw.scene import Group
from cardgen.draw.thicken import Thickener
from cardgen.games.cookies import die, monsters, tokens
from cardgen.games.cookies import rule_sheet as licorice_rules
from cardgen.games.cupcake import cards as cupcake
from cardgen.games.cupcake import recipe
from cardgen.games.cupcake import rule_sheet as cupcake_rules
from cardgen.licorice import fronts
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.record import Plan, Record
from cardgen.model.setup import Setup
from cardgen.model.theme import Theme
from cardgen.pieces import box
from cardgen.pieces.backs import Backs
from cardgen.pieces.piece import Face, Piece, Size

SMALLEST_PAGE = 0.66  # of the size drawn: the rules are then in 6.5 pt
KINDS = {
    "cookies": ("licorice", "monster", "token", "die", "arrow", "sticker", "rules", "box"),
    "cupcake": ("cupcake", "plate", "recipe", "rules", "box"),
}


@dataclass(frozen=True)
class Deck:
    """A whole game, before any choice about printing it."""

    game: str
    seed: int
    plan: Plan
    theme: Theme
    levels: tuple[Level, ...] = ()
    cards: tuple[Card, ...] = ()

    @classmethod
    def recorded(cls, record: Record) -> "Deck":
        order = [level.name for level in record.levels]
        cards = sorted(record.cards.values(), key=lambda c: (order.index(c.level), len(c.id), c.id))
        return cls(record.game, record.seed, record.plan, record.theme, record.levels, tuple(cards))


def pieces_of(deck: Deck, look: Look, setup: Setup, room: Size) -> list[Piece]:
    """`room` is the largest piece that fits the paper; pages and plates shrink to it."""
    pieces = _licorice(deck, look, setup) if deck.game == "cookies" else _cupcakes(deck, look, room)
    count = sum(piece.size == deck.plan.card_size and piece.stock == "card" for piece in pieces)
    stack = count * setup.thickness * (2 if setup.sides == "fold" else 1)
    cover, ground = (
        (deck.theme.monsters[0], "mint")
        if deck.theme.monsters
        else (deck.theme.pictures[0], "blush")
    )
    pieces.append(box.box(deck.plan.card_size, stack, cover, look, ground))
    return [fit_page(piece, room) if piece.stock == "page" else piece for piece in pieces]


def fit_page(piece: Piece, room: Size) -> Piece:
    scale = min(a / b for a, b in zip(sorted(room), sorted(piece.size), strict=True))
    return piece.scaled(max(SMALLEST_PAGE, min(1, scale - 1e-4)))


def _licorice(deck: Deck, look: Look, setup: Setup) -> list[Piece]:
    size, say = deck.plan.card_size, look.say
    backs, pieces = Backs(look, size, "mint"), []
    for level in deck.levels:
        back, section = backs.of_level(level), say("cookies.cards", level=say.level(level.name))
        for card in deck.cards:
            if card.level == level.name:
                front = fronts.front(card, level, look, deck.seed)
                pieces.append(Piece(card.id, "licorice", section, size, front, back, card=card))
    back = backs.titled()
    for index in range(len(deck.theme.monsters)):
        front = monsters.front(index, size, look)
        pieces.append(
            Piece(f"monster-{index + 1}", "monster", say("cookies.monsters"), size, front, back)
        )
    return [
        *pieces,
        die.die(look),
        *tokens.tokens(look, backs=setup.sides != "fold"),
        tokens.start_arrow(look),
        licorice_rules.rule_sheet(deck.cards, deck.levels, look, deck.seed),
        *tokens.stickers(look, setup.labels.diameter if setup.labels else None),
    ]


def _cupcakes(deck: Deck, look: Look, room: Size) -> list[Piece]:
    size, section = deck.plan.card_size, look.say("cupcake.cards")
    back, pieces = Backs(look, size, "lemon").titled(deck.theme.back), []
    for number in range(1, len(deck.theme.pictures) + 1):
        front, window = cupcake.front(number, size, look, deck.seed)
        pieces += [
            Piece(
                f"cupcake-{number:02}-{copy}",
                "cupcake",
                section,
                size,
                front,
                back,
                design=window.name,
                windows=(window,),
            )
            for copy in range(1, deck.plan.cards + 1)
        ]
    plates = (cupcake.plate(n, size, min(room), look) for n in range(1, deck.plan.players + 1))
    return [*pieces, *plates, recipe.recipe_board(look), cupcake_rules.rule_sheet(deck.plan, look)]


def for_photocopier(pieces: list[Piece]) -> list[Piece]:
    """The same pieces with no hairlines. Faces that were one and the same still are."""
    thicken, faces = Thickener(), {}

    def bold(face: Face) -> Face:
        if face not in faces:
            art: Group = thicken(face.art)
            faces[face] = replace(face, art=art)
        return faces[face]

    return [piece.redrawn(bold) for piece in pieces]
