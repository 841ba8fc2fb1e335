"""The JavaScript that the panel and the bridges share. Each finds it at `common/` in its root."""

from pathlib import Path
from typing import Final

FOLDER: Final = Path(__file__).parent
