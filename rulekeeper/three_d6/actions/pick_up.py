"""The `pick_up` command: taking a dropped weapon back in hand."""

from collections.abc import Iterator

from rulekeeper.core.game.game import Candidate
from rulekeeper.core.names import match, unknown
from rulekeeper.three_d6.actions.action import ThreeD6Action
from rulekeeper.three_d6.model import commands, events
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Dropped, Fighter
from rulekeeper.three_d6.rules import dropping


def _chosen(fight: ThreeD6Fight, who: Fighter, item: str | None) -> Dropped | None:
    fitting = [
        each
        for each in who.dropped
        if item is None or match(item, (each.weapon.name, each.weapon.label))
    ]
    chosen = max(fitting, key=lambda each: dropping.has_free_hand(who, each), default=None)
    if not who.dropped:
        detail = f"{who.label} has dropped nothing"
    elif chosen is None:
        labels = [each.weapon.label for each in who.dropped]
        detail = f"{who.label} cannot pick that up. {unknown('weapon', str(item), labels)}"
    elif chosen.hand == "off_hand" and who.shield:
        detail = f"{who.label}'s {chosen.weapon.label} needs the hand that holds the shield"
    else:
        return chosen
    fight.add_refusal("needs_equipment", "action.pick_up", detail.removesuffix("."))
    return None


class PickUp(ThreeD6Action):
    def declare(self) -> None:
        super().declare()
        self.dropped = _chosen(self.fight, self.actor, self.command.item)

    def resolve(self) -> Outcome:
        fight, who, dropped = self.fight, self.actor, self.dropped
        assert dropped is not None
        if held := getattr(who, dropped.hand):
            dropping.drop(who, dropped.hand)
            fight.log(events.put_down, self.rule, who, label=held.label)
        dropping.restore(who, dropped)
        fight.log(events.picked_up, self.rule, who, label=dropped.weapon.label)
        fight.mark_changed(who)
        return Outcome(success=True)


def candidates(fight: ThreeD6Fight, actor: Fighter) -> Iterator[Candidate]:
    for name, label in {each.weapon.name: each.weapon.label for each in actor.dropped}.items():
        command = commands.PickUp(type="pick_up", actor=actor.id, item=name)
        yield Candidate(f"Pick Up {label}", "miscellaneous", command)
