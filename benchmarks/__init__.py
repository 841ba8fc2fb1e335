"""Speed, as ratios measured side by side. Run them with `python -m benchmarks`."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
