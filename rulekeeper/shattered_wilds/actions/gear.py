"""Giving an item, and taking one from the fallen."""

from dataclasses import dataclass

from rulekeeper.core.actions.pipeline import handler_of
from rulekeeper.core.commands import gear
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.shattered_wilds.model.commands import Act
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.equipment import with_id
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import MAX_ITEMS
from rulekeeper.shattered_wilds.rules.action import WildsAction


@dataclass(kw_only=True)
class Give(Act, gear.TransferFields):
    """Hands an item to an ally."""


@dataclass(kw_only=True)
class Take(Act, gear.TransferFields):
    """Takes an item from someone who has fallen."""

    for_players = False


class Transfer(WildsAction):
    def __init__(self, fight: WildsFight, command: Give | Take) -> None:
        # No edition lists the row, so a table's own action of the same name stays its own.
        row = ActionRow(name=command.type, kind="other", summary="")
        super().__init__(fight, command, row, fight.edit(command.actor, "actor"))

    def base_cost(self) -> Cost:
        return {"ap": 1} if self.fight.encounter else {}

    def validate(self) -> None:
        self.key = gear.declare_transfer(self)
        if len((receiver := gear.parties(self)[1]).equipment) >= MAX_ITEMS:
            self.forbid(f"{receiver.label} can carry no more")

    def resolve(self) -> Outcome:
        owner, receiver = gear.parties(self)
        item = next(item for item in owner.equipment if item.id == self.key)
        owner.equipment = tuple(other for other in owner.equipment if other is not item)
        taken = {other.id for other in receiver.equipment}
        arrived = copy_with(item, id=None if item.id in taken else item.id, equipped=item.is_held)
        receiver.equipment = (*receiver.equipment, with_id(arrived, taken))
        owner.compute_sheet()
        receiver.compute_sheet()
        gear.log_transfer(self, item.label)
        return Outcome(success=True)


GEAR_COMMANDS = {"give": handler_of(Give, Transfer), "take": handler_of(Take, Transfer)}
