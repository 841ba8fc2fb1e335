"""Giving a weapon or a shield, and taking one from the fallen."""

from dataclasses import dataclass

from rulekeeper.core.actions.pipeline import handler_of
from rulekeeper.core.commands import gear
from rulekeeper.three_d6.actions.action import ThreeD6Action
from rulekeeper.three_d6.model.commands import WithOptions
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import MAX_DROPPED, Dropped, Fighter, Shield, Weapon


@dataclass(kw_only=True)
class Give(WithOptions, gear.TransferFields):
    """Hands a weapon or a shield to an ally."""


@dataclass(kw_only=True)
class Take(WithOptions, gear.TransferFields):
    """Takes a weapon or a shield from someone who has fallen."""

    for_players = False


def _place_for(who: Fighter, item: Weapon | Shield) -> str | None:
    is_off_hand_free = not (who.off_hand or who.shield)
    if isinstance(item, Shield):
        return "shield" if is_off_hand_free else None
    if not who.weapon or is_off_hand_free:
        return "off_hand" if who.weapon else "weapon"
    return "dropped" if len(who.dropped) < MAX_DROPPED else None


def _remove(who: Fighter, item: Weapon | Shield) -> None:
    hands = (hand for hand in ("weapon", "off_hand", "shield") if getattr(who, hand) is item)
    if hand := next(hands, None):
        setattr(who, hand, None)
    else:
        place = [each.weapon for each in who.dropped].index(item)  # type: ignore[arg-type]
        who.dropped = who.dropped[:place] + who.dropped[place + 1 :]


class Transfer(ThreeD6Action):
    def declare(self) -> None:
        super().declare()
        self.key = gear.declare_transfer(self)
        owner, receiver = gear.parties(self)
        if self.key and not _place_for(receiver, owner.items[self.key]):
            detail = f"{receiver.label} has no free hand for it"
            self.fight.add_refusal("needs_equipment", gear.RULE, detail)

    def resolve(self) -> Outcome:
        owner, receiver = gear.parties(self)
        item, label = owner.items[self.key], owner.gear[self.key]
        _remove(owner, item)
        if (place := _place_for(receiver, item)) == "dropped":
            receiver.dropped = (*receiver.dropped, Dropped(hand="weapon", weapon=item))
        else:
            setattr(receiver, str(place), item)
        gear.log_transfer(self, label)
        return Outcome(success=True)


GEAR_COMMANDS = {"give": handler_of(Give, Transfer), "take": handler_of(Take, Transfer)}
