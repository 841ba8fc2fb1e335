"""Weapons that leave the hand, and come back to it."""

from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.state import Dropped, Fighter


def has_free_hand(who: Fighter, dropped: Dropped) -> bool:
    return not (who.weapon if dropped.hand == "weapon" else who.off_hand or who.shield)


def drop(who: Fighter, hand: str) -> None:
    lying = Dropped(hand="weapon" if hand == "weapon" else "off_hand", weapon=getattr(who, hand))
    who.dropped = (*who.dropped, lying)
    setattr(who, hand, None)


def restore(who: Fighter, dropped: Dropped) -> None:
    """Puts a dropped weapon back in the hand that held it, which must be free."""
    place = who.dropped.index(dropped)
    who.dropped = who.dropped[:place] + who.dropped[place + 1 :]
    setattr(who, dropped.hand, dropped.weapon)


def gather(fight: ThreeD6Fight, who: Fighter) -> None:
    """After an encounter or a rest, picks up each dropped weapon whose hand is free."""
    for dropped in who.dropped:
        if has_free_hand(who, dropped):
            restore(who, dropped)
            fight.log(events.picked_up, "weapon.dropped", who, label=dropped.weapon.label)
            fight.mark_changed(who)
        else:
            fight.log(events.still_dropped, "weapon.dropped", who, label=dropped.weapon.label)
