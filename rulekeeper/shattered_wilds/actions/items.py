"""Actions on one of the actor's items."""

from collections.abc import Callable
from typing import ClassVar

from rulekeeper.core.names import match
from rulekeeper.shattered_wilds.model import commands, equipment, events
from rulekeeper.shattered_wilds.model.equipment import Item
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.vitals import change_item


class Unsheathe(WildsAction):
    """Sets one flag of an item that it `suits`. Its subclasses set others."""

    shape = commands.HandleItem
    flag, value, already, needs = "equipped", True, "equipped", "a weapon or a shield"
    event: ClassVar[Callable[..., None]] = events.equipped

    def suits(self, item: Item) -> bool:
        return item.is_held

    def _chosen(self) -> Item | None:
        carried, named = self.actor.equipment, self.command.item
        pending = [i for i in carried if self.suits(i) and getattr(i, self.flag) != self.value]
        if named is None:
            return next(iter(pending), None) or next(filter(self.suits, carried), None)
        return equipment.find(pending, named) or equipment.find(carried, named)

    def validate(self) -> None:
        actor, item, named = self.actor, self._chosen(), self.command.item
        self.tags = item.tags if item else ()
        if item is None or not self.suits(item):
            detail = f"{self.label} needs {self.needs}"
            if named is not None and item is None:
                detail = equipment.not_carried(actor.label, actor.equipment, named)
            elif item and item.is_natural:
                detail = f"{actor.label}'s {item.label} is part of the body"
            self.fight.add_refusal("needs_equipment", self.rule, detail)
        elif getattr(item, self.flag) == self.value:
            self.forbid(f"{actor.label}'s {item.label} is already {self.already}")

    def resolve(self) -> Outcome:
        item, change = self._chosen(), {self.flag: self.value}
        assert item is not None
        change_item(self.fight, self.actor, item, type(self).event, self.rule, **change)
        return Outcome(success=True)


class Sheathe(Unsheathe):
    value, already, event = False, "put away", events.unequipped


class Reload(Unsheathe):
    flag, already, event = "loaded", "loaded", events.loaded
    needs = "an equipped weapon with the reload trait"

    def suits(self, item: Item) -> bool:
        return item.equipped and (match("reload", item.traits) is not None or not item.loaded)
