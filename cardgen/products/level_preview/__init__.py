"""A level's preview: sample cards for its designer, beside their measures."""

from msgspec import field

from cardgen.product import Product
from cardgen.settings import LevelChoice, Settings, local_paper

SAMPLES = 6  # that its first page shows


class LevelPreviewSettings(Settings, frozen=True):
    sampled: LevelChoice = "easy"
    seed: int | None = None
    cards: int = SAMPLES
    desserts: int | None = None
    card_size: tuple[float, float] | None = None
    paper: tuple[float, float] = field(default_factory=local_paper)


PRODUCT = Product(
    "Level preview",
    "Draw sample cards beside their measured difficulty.",
    LevelPreviewSettings,
    command="preview",
)
