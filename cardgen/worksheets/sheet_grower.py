"""Grow the tangles of a set of sheets."""

from collections.abc import Sequence

from cardgen.errors import Fix, InputError
from cardgen.model.card import Card
from cardgen.tangles.cards import UnmetError
from cardgen.tangles.grower import Grower
from cardgen.workers import Workers
from cardgen.worksheets.kind import DealtSheet

PATIENCE = 40  # times that a tangle is grown, if its kind keeps sending it back


class SheetGrower(Grower):
    """Gives no tangle that its sheet's kind has a reason to regrow."""

    def __init__(self, sheets: Sequence[DealtSheet], workers: Workers) -> None:
        orders = [order for sheet in sheets for order in sheet.orders()]
        super().__init__(orders, workers, varied=False)  # two pupils' tangles may well look alike
        self.pairs = {id: own for sheet in sheets for id, own in sheet.deal.pairs.items()}
        self._sheets = {id: sheet for sheet in sheets for id in sheet.deal.pairs}

    def grown(self, id: str) -> Card:
        """Return a tangle, growing it again for as long as its sheet's kind has a reason to."""
        kind, deal = self._sheets[id].kind, self._sheets[id].deal
        for _ in range(PATIENCE):
            card = super().grown(id)
            if not (reason := kind.reason_to_regrow(deal, kind.placed(deal, card))):
                return card
            self._send_back(id)
        cause = f"No tangle of that level suits this sheet: {reason}."
        raise InputError(cause, "level", Fix("Use a harder {level}, or more {lines}."))

    def _refused(self, error: UnmetError) -> InputError:
        """Return the error for a tangle that cannot be grown, with advice that suits a sheet."""
        fix = Fix("Use a larger {paper}, an easier {level}, or fewer lines or smaller pictures.")
        return InputError("The lines of that level cannot be fitted on this sheet.", "level", fix)
