"""Everything that is printed, in the deck's language."""

import re
from collections.abc import Mapping

from cardgen.model.theme import Theme
from cardgen.resources import phrases


class Phrases:
    """The phrases of one language, with the user's own in place of ours."""

    def __init__(
        self, lang: str, own: Mapping[str, str], translation: Mapping[str, str] | None = None
    ) -> None:
        self.phrases = {**phrases(lang), **(translation or {}), **own}
        self._own = own

    @classmethod
    def of(cls, theme: Theme) -> "Phrases":
        """Return the phrases that a theme is printed with."""
        return cls(theme.lang, theme.text, theme.translation)

    def __call__(self, key: str, /, **blanks: object) -> str:
        """Return the phrase with its {blanks} filled.

        Not str.format, for users write phrases too.
        """
        return re.sub(r"\{(\w+)\}", lambda m: str(blanks.get(m[1], m[0])), self.phrases[key])

    def variant(self, key: str, ending: str) -> str:
        """Return the key with that ending if it has a phrase, unless the user reworded it."""
        is_there = ending and key + ending in self.phrases and key not in self._own
        return key + ending if is_there else key

    def counted(self, key: str, count: int, /, **blanks: object) -> str:
        """Say the phrase, or for a count of one its singular, whose key ends in `_one`."""
        singular = f"{key}_one"
        has_singular = singular in (self._own if key in self._own else self.phrases)
        return self(singular if count == 1 and has_singular else key, **blanks)

    def level(self, name: str) -> str:
        """Return a level's name as it is printed in this language."""
        if step := re.fullmatch(r"level(\d+)", name):
            return self("names.level", number=step[1])
        return self.phrases.get(f"names.level_{name}", name.replace("-", " ").capitalize())
