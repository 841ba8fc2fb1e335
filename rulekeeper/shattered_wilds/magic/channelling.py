"""Divine channelling and Imbued Items. The author gives no DC or result, so the command does."""

from typing import Final

from rulekeeper.core.commands.conditions import change_conditions, check_conditions
from rulekeeper.core.errors import IncompleteCombatantError, invalid
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.names import match
from rulekeeper.core.runtime import positions
from rulekeeper.shattered_wilds.magic.reach import influence_range, name_targets
from rulekeeper.shattered_wilds.map.measuring import measure_targets
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.fight import WildsGame
from rulekeeper.shattered_wilds.model.outcomes import Losses, Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import ATTRIBUTES_OF
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.damage import deal
from rulekeeper.shattered_wilds.rules.vitals import restore

_FEATS: Final = ("divine_channeling", "lesser_divine_channeling")


def can_channel(game: WildsGame, who: Fighter) -> bool:
    is_mystic = game.house.channelers == "mystics" and who.primary in ATTRIBUTES_OF["soul"]
    return is_mystic or any(map(who.has_feat, _FEATS))


class Channel(WildsAction):
    shape = commands.Channel
    command: commands.Channel

    def validate(self) -> None:
        fight, actor, command = self.fight, self.actor, self.command
        if not can_channel(fight.game, actor):
            detail = f"{actor.label} has neither Divine Channeling nor Lesser Divine Channeling"
            fight.add_refusal("not_allowed", "channel.who", detail)
        elif fight.game.house.channel_stat == "primary":
            if not actor.primary:
                detail = f"{actor.label} channels with a primary attribute, and has none: give one."
                raise IncompleteCombatantError(actor.id, detail, "primary")
            self.stats = (actor.primary,)
        self.targets = name_targets(self)
        self._validate_effect()
        if any(match(each.name, ("blessed",)) for each in command.add):
            self.tags = ("cast:blessing",)
        if command.skill and "blessed" not in fight.game.conditions:
            detail = f"Edition {fight.game.edition.name} has no Blessed to personalize"
            fight.add_refusal("not_allowed", "feat.personalized_blessing", detail)
            self.using.applied.add("personalized_blessing")

    def _validate_effect(self) -> None:
        command = self.command
        has_effect = command.heal or command.damage or command.add or command.remove
        if command.against and command.dc is not None:
            raise invalid("Give dc or against, not both.", "against")
        if (command.against or has_effect) and not self.targets:
            raise invalid("This needs a target, who may be the actor.", "target")
        if has_effect and self.dc is None and not command.against:
            raise invalid("An effect follows a success, so it needs a dc or against.", "dc")
        if bool(command.skill) != ("personalized_blessing" in self.using):
            raise invalid("skill and using personalized_blessing go together.", "skill")
        if command.heal and command.heal.sp:
            self.fight.add_refusal("not_allowed", "channel.effect", "Channelling never heals SP")
        check_conditions(self.fight.game, command)

    def resolve(self) -> Outcome:
        self._announce_wish()
        against = self.command.against
        outcome = self.contest(self.targets, (against,)) if against else self.check(self.dc)
        if outcome.success is None:
            self.fight.log(events.left_to_gm, "channel.effect", self.actor)
        for who in self.targets:
            own = (outcome.rolls or {}).get(who.id, outcome)
            if isinstance(own, Outcome) and own.success:
                self._grant(who, own)
        return outcome

    def _announce_wish(self) -> None:
        fight, actor, stated = self.fight, self.actor, self.command.distance
        fight.log(events.channeled, "channel.stat", actor, wish=self.command.wish)
        held = (f"feat.{feat}" for feat in _FEATS if actor.has_feat(feat))
        fight.cite("channel.who", *held, *fight.game.edition.magic_cites)
        placed = [who for who in self.targets if positions.on_map(fight, actor, who)]
        measured = max([positions.range_to(fight, actor, who) for who in placed], default=0)
        far, most = measured if stated is None else stated, influence_range(fight, actor)
        if far > most:
            rule = "channel.range"
            fight.log(events.beyond_influence, rule, actor, distance=far, influence_range=most)

    def _grant(self, who: Fighter, result: Outcome) -> None:
        fight, actor, command, rule = self.fight, self.actor, self.command, "channel.effect"
        for pool, amount in (to_json(command.heal) or {}).items():
            if not who.dead:
                restore(fight, who, pool, amount, rule)
        if dealt := (to_json(command.damage) or {}).items():
            lost = {p: getattr(deal(fight, who, p, n, rule, self.record), p) for p, n in dealt}
            result.damage = Losses(**lost)
        added = tuple(
            copy_with(
                each,
                source=each.source or actor.id,
                parameter=command.skill if match(each.name, ("blessed",)) else each.parameter,
            )
            for each in command.add
        )
        change_conditions(fight, who, copy_with(command, add=added), rule)


class ImbuedItem(WildsAction):
    shape = commands.Targeted

    def validate(self) -> None:
        if self.command.target is not None:
            self.targets = self.targets or (self.fight.edit(self.command.target, "target"),)
        if self.dc is None:
            self.item_sp = self.cost.get("sp", 0)
        measure_targets(self, self.actor)

    def resolve(self) -> Outcome:
        outcome = Outcome(success=True) if self.dc is None else self.check(self.dc)
        if outcome.success:
            self.fight.log(events.left_to_gm, self.rule, self.actor)
        return outcome
