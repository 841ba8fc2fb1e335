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
        """Checks the path and Matplotlib, so that `UsageError` comes before any fight is played."""
        if path.suffix.lower() not in FORMATS:
            raise UsageError(f"--chart: Expected a name that ends in one of {', '.join(FORMATS)}.")
        if not path.parent.is_dir():
            raise UsageError(f"--chart: There is no folder {path.parent}.")
        try:
            from matplotlib.figure import Figure  # noqa: PLC0415 - an optional extra
        except ImportError:
            raise missing_extra("--chart", "Matplotlib", "charts") from None
        self.path, self.figure = path, Figure(figsize=(7.5, 4.5), dpi=120, layout="constrained")

    def draw(
        self, curves: dict[str, dict[int, SimulateReply]], varied: str, heading: Sequence[str]
    ) -> None:
        """`curves` maps each tactic's legend label to its replies, by swept value."""
        axes, lines = self.figure.subplots(), {}
        for (played, by_value), dashes in zip(curves.items(), cycle(("-", "--"))):
            values = list(by_value)
            for index, (side, marker) in enumerate(
                zip(by_value[values[0]]["wins"], cycle("os^Dv"))
            ):
                rates = [reply["win_rate"][side] for reply in by_value.values()]
                below = [100 * (rate["value"] - rate["low"]) for rate in rates]
                above = [100 * (rate["high"] - rate["value"]) for rate in rates]
                shares = [100 * rate["value"] for rate in rates]
                lines[printable(f"{side}, {played}")] = axes.errorbar(
                    values, shares, (below, above), fmt=f"C{index % 10}{marker}{dashes}", capsize=4
                )
        # Unless told not to, Matplotlib reads what lies between dollar signs as a formula.
        title = "\n".join(fill(printable(line), 80) for line in heading)
        axes.set_title(title, fontsize="medium", parse_math=False)
        axes.set_xlabel(fill(printable(varied), 90), parse_math=False)
        for text in axes.legend(
            lines.values(), lines, fontsize="small", handlelength=4
        ).get_texts():
            text.set_parse_math(False)
        axes.set(ylim=(-2, 102), ylabel="Fights won (%), with 95% intervals")
        axes.locator_params(axis="x", integer=True)
        axes.grid(alpha=0.3)
        try:
            self.figure.savefig(self.path)
        except OSError as error:
            raise UsageError(f"--chart: Cannot write {self.path}: {error.strerror}.") from None
