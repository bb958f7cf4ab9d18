"""The settings of the jobs that start from a PDF. What is None stays as its record has it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import field

from cardgen.settings import Ink, Settings, Sides


class RecordSettings(Settings, frozen=True):
    source: Path = Path()  # a PDF or its .json record
    ink: Ink | None = None
    bleed: float | None = None


class ReprintSettings(RecordSettings, frozen=True):
    ids: tuple[str, ...] = ()
    paper: tuple[float, float] | None = None
    sides: Sides | None = None
    sets: int | None = None
    back_offset: tuple[float, float] | None = None
    margin: float | None = None
    thickness: float | None = None
    labels: str | Path | None = None
    first_label: int | None = None
    printer: Mapping[str, Any] = field(default_factory=dict)  # from the user's own config file


class ExportSettings(RecordSettings, frozen=True):
    to: str = "png"


JOB_SETTINGS: dict[str, type[Settings]] = {"reprint": ReprintSettings, "export": ExportSettings}
