"""The rules' phrases, with the deck's own counts."""

from collections.abc import Sequence

from cardgen.draw.look import Look
from cardgen.model.level import Level
from cardgen.model.record import Plan
from cardgen.products.cookies import play


class Wording:
    """Gives the licorice rules' phrases, filled in with this deck's counts."""

    def __init__(self, plan: Plan, levels: Sequence[Level], look: Look) -> None:
        self.plan, self.levels, self.look = plan, levels, look
        self.pile, self.win = play.pile(plan, len(levels)), play.cards_to_win(plan, len(levels))
        self.misses = min(self.win, play.MISSES)
        # The age is that of the deck's plainest level: each twist is one more rule to hold.
        twisted = min(len(level.twists) for level in levels)
        self.blanks = {
            "age": 5 + twisted if twisted else 4,
            "players": plan.players,
            "tokens": len(look.pictures),
            "cards": plan.cards * len(levels),
            "decks": self._decks(),
            "win": self.win,
            "misses": self.misses,
            "goal": self._cards(self.win),
        }

    def __call__(self, key: str, **blanks: object) -> str:
        key = self.look.say.variant(f"cookies.{key}", "_drawn" * (self.plan.edition == "cards"))
        key = self.look.say.variant(key, "_questions" * bool(self.look.theme.forms))
        return self.look.say(key, **self.blanks | blanks)

    def counted(self, key: str, count: int) -> str:
        """Return a phrase of the rules in the form that suits that count."""
        return self.look.say.counted(f"cookies.{key}", count, **self.blanks)

    def rules_for_little_ones(self) -> list[str]:
        """Return the rules for little ones. That about a lead is left out of too short a game."""
        return [self(f"little_{n}") for n in ((1, 2, 3) if self.win > play.LEAD else (1, 2))]

    def story(self) -> str:
        """Return the game's story. Ours is about desserts, so other pictures get a plainer one."""
        fits = "cookie" in self.look.pictures or "cookies.story" in self.look.theme.text
        return self("story" if fits else "story_pictures")

    def _cards(self, count: int) -> str:
        """Return "1 card" or "5 cards" in the deck's language."""
        return self.look.say("cookies.one_card" if count == 1 else "cookies.n_cards", count=count)

    def _decks(self) -> str:
        """Return how many cards each level has, in words."""
        say, each = self.look.say, self.plan.cards
        listed = ", ".join(f"{each} × {v.title or say.level(v.name)}" for v in self.levels)
        short = say("cookies.decks", cards=each, levels=len(self.levels))
        return listed if len(listed) < 60 or len(self.levels) == 1 else short
