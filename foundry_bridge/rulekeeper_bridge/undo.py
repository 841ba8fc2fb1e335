"""What an undo would do. The service keeps nothing, so nothing happens until it is adopted."""

from dataclasses import dataclass

from rulekeeper_bridge.replies import Json, ReplayedResult, ResolveReply


@dataclass(frozen=True)
class UndoPreview:
    """Show `summary` and `differences`. To go ahead, keep `state` and `entries`."""

    reply: ResolveReply
    entries: list[Json]
    """The whole log without the undone entry, the later ones as they now stand."""

    @property
    def state(self) -> Json:
        """The fight without the undone entry."""
        return self.reply["state"]

    @property
    def summary(self) -> str:
        """How the fight would differ from today's. It is for the GM: it hides no number."""
        return " ".join(result["summary"] for result in self.reply["results"])

    @property
    def differences(self) -> list[ReplayedResult]:
        """The later entries that would now go differently."""
        return [again for again in self.reply["results"][0]["replayed"] or () if again["differs"]]
