"""The win rate that a feat, an item or a setting adds, as `rank` and `tune` show it."""

from typing import Any, Final

from rulekeeper_cli.analysis.comparison import RateChange
from rulekeeper_cli.reports.formatting import percent

GAIN_HEADS: Final = ("Gain (points)", "95% interval", "Verdict")


def gain_cells(gain: RateChange) -> tuple[str, ...]:
    """The two rates, and then a cell for each of `GAIN_HEADS`."""
    change, low, high = (f"{share * 100:+.1f}" for share in (gain.change, gain.low, gain.high))
    verdict = "beyond noise" if gain.beyond_noise else "within noise"
    return percent(gain.a), percent(gain.b), change, f"{low} to {high}", verdict


def gain_json(gain: RateChange) -> dict[str, Any]:
    figures = {key: getattr(gain, key) for key in ("change", "low", "high", "beyond_noise")}
    return {"without": gain.a, "with": gain.b, **figures}
