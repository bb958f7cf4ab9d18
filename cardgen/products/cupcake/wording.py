"""The rules' phrases, with the deck's own counts and its own words for things."""

from cardgen.draw.look import Look
from cardgen.model.record import Plan
from cardgen.model.theme import Picture, Theme
from cardgen.products.cupcake import play


def is_composed(theme: Theme) -> bool:
    """Whether the cards show designs made of parts, and not photos, words or other pictures."""
    return theme.composed and not theme.own_pictures


def forms_of(design: Picture, theme: Theme) -> list[Picture]:
    """Return what a design's cards show in turn: itself, and then any other forms."""
    return [design, *(form.picture for form in theme.forms if form.value == design.name)]


class Wording:
    """Gives the cupcake rules' phrases, filled in with this deck's counts and words."""

    def __init__(self, plan: Plan, look: Look) -> None:
        self.look, self.plan, designs = look, plan, len(look.theme.pictures)
        self.has_team_game = designs >= play.LEAST_FOR_TEAM
        # The house rule evens the seats only when there are enough cupcakes to pass round.
        self.has_house_rule = plan.cards >= 4 and designs >= 8
        least = 1 if self.has_team_game else 2
        self.full = play.full_table(designs, plan.cards)
        self.blanks = {
            "cards": designs * plan.cards,
            "designs": designs,
            "copies": plan.cards,
            "pile": designs * (plan.cards - 1),
            "players": plan.players,
            "range": f"{least}–{plan.players}" if least < plan.players else least,
            "age": {"difficult": 4, "expert": 5}.get(plan.level, 3) if not look.theme.forms else 5,
            "minutes": max(5, 5 * round(designs * plan.cards / 20)),
            "full": self.full,
            "plate": look.say("cupcake.a_plate"),
            "plates": look.say("cupcake.some_plates"),
            "ask": look.say("cupcake.ask" if is_composed(look.theme) else "cupcake.ask_cards"),
        }

    def __call__(self, key: str) -> str:
        key = self.look.say.variant(f"cupcake.{key}", "_questions" * bool(self.look.theme.forms))
        return self.look.say(key, **self.blanks)

    def story(self) -> str:
        """Return the game's story, which is plainer for the user's own pictures."""
        return self("story" if is_composed(self.look.theme) else "story_cards")
