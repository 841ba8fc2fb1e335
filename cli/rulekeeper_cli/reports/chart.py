"""Win rates against a number, drawn to a file."""

from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from textwrap import fill
from typing import Final

from rulekeeper_cli.analysis.extras import missing_extra
from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.terminal import printable
from rulekeeper_schemas.operations.replies import SimulateReply

FORMATS: Final = (".svg", ".png", ".pdf")


class Chart:
    def __init__(self, path: Path) -> None:
        """Raises `UsageError` now for what would only fail once the fights are played."""
        if path.suffix.lower() not in FORMATS:
            raise UsageError(f"--chart: Expected a name that ends in one of {', '.join(FORMATS)}.")
        if not path.parent.is_dir():
            raise UsageError(f"--chart: There is no folder {path.parent}.")
        try:
            from matplotlib.figure import Figure  # noqa: PLC0415 - an optional extra
        except ImportError:
            raise missing_extra("--chart", "Matplotlib", "charts") from None
        self.path, self.figure = path, Figure(figsize=(7.5, 4.5), dpi=120, layout="constrained")

    def draw(self, by_value: dict[int, SimulateReply], varied: str, heading: Sequence[str]) -> None:
        axes, values = self.figure.subplots(), list(by_value)
        sides, lines = list(by_value[values[0]]["wins"]), []
        for side, marker in zip(sides, cycle("os^Dv")):
            rates = [reply["win_rate"][side] for reply in by_value.values()]
            below = [100 * (rate["value"] - rate["low"]) for rate in rates]
            above = [100 * (rate["high"] - rate["value"]) for rate in rates]
            shares = [100 * rate["value"] for rate in rates]
            lines.append(axes.errorbar(values, shares, (below, above), marker=marker, capsize=4))
        # Unless told not to, Matplotlib reads what lies between dollar signs as a formula.
        title = "\n".join(fill(printable(line), 80) for line in heading)
        axes.set_title(title, fontsize="medium", parse_math=False)
        axes.set_xlabel(fill(printable(varied), 90), parse_math=False)
        for text in axes.legend(lines, list(map(printable, sides))).get_texts():
            text.set_parse_math(False)
        axes.set(ylim=(-2, 102), ylabel="Fights won (%), with 95% intervals")
        axes.locator_params(axis="x", integer=True)
        axes.grid(alpha=0.3)
        try:
            self.figure.savefig(self.path)
        except OSError as error:
            raise UsageError(f"--chart: Cannot write {self.path}: {error.strerror}.") from None
