"""Exert Authority: another creature's action, inside one's own."""

from typing import Any, Final

from rulekeeper.core.actions.pipeline import validate
from rulekeeper.core.errors import InvalidError, RefusedError, invalid
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.shattered_wilds.actions import running
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.action import WildsAction, action_for

ORDERED_AP: Final = 1


class ExertAuthority(WildsAction):
    shape = commands.Order

    def validate(self) -> None:
        fight, actor, other = self.fight, self.actor, self.aim_at(self.command.target)
        if other.opposes(actor):
            detail = f"{other.label} is not {actor.label}'s ally, and so is not willing"
            self.forbid(detail, waivable=True)
        if "blinded" in other.status:
            self.forbid(f"{other.label} is Blinded, and cannot see {actor.label}")
        elif positions.on_map(fight, actor, other) and not positions.sees(fight, other, actor):
            detail = f"{other.label} has no line of sight to {actor.label}"
            fight.add_refusal("out_of_range", "map.sight", detail)
        try:
            self.ordered = self._order(other, self.command.command)
        except InvalidError as error:
            raise error.under("command") from None

    def _order(self, other: Fighter, intent: Any) -> WildsAction:
        if intent.actor not in (None, other.id):
            raise invalid("The action that is ordered is the target's own.", "actor")
        usable = (row.name for row in self.fight.game.actions.values() if row.by_use)
        row = running.row_of_intent(self.fight, intent, *usable)
        is_plain = row.kind not in ("reaction", "meta", "magic") and row.handler is not type(self)
        if row.ap != ORDERED_AP or not is_plain:
            detail = f"An order names a plain action of {ORDERED_AP} AP, which {row.label} is not"
            raise RefusedError("not_allowed", self.rule, detail)
        command = running.command_for(row, other.id, running.given_fields(intent))
        ordered = action_for(self.fight, command, row, other)
        ordered.prepaid = {"ap": ORDERED_AP}
        return validate(ordered)

    def carry_out(self) -> Any:
        """The order's own effects come first. The outcome is the ordered action's."""
        super().carry_out()
        outcome, other = running.run_action(self.fight, self.ordered), self.target
        other.tracking, outcome.target_id = copy_with(other.tracking, movement_left=0), other.id
        return outcome
