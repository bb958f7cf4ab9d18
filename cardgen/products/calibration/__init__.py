"""The test sheet: it shows a printer's scale, its flip edge and the drift between its sides."""

from msgspec import field

from cardgen.product import Product
from cardgen.settings import Settings, Sides, local_paper


class CalibrationSettings(Settings, frozen=True):
    lang: str = "en"
    translation: dict[str, str] = {}  # noqa: RUF012
    paper: tuple[float, float] = field(default_factory=local_paper)
    sides: Sides = "long-edge"
    back_offset: tuple[float, float] = (0.0, 0.0)


PRODUCT = Product(
    "Test my printer",
    "Print a test sheet for scale and lining up backs.",
    CalibrationSettings,
    command="calibrate",
    first_fields=("sides", "paper", "back_offset"),
)
