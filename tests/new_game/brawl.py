"""The toy game of docs/architecture.md: a punch rolls a d6, and on a 4 or more takes 1 HP."""

import sys
from dataclasses import dataclass, field
from typing import Annotated

from rulekeeper.core.actions.action import Action
from rulekeeper.core.actions.pipeline import handler_of
from rulekeeper.core.commands.handlers import SHARED_COMMANDS
from rulekeeper.core.game.game import Candidate, Game
from rulekeeper.core.model.commands import Actor, Command, Target
from rulekeeper.core.model.dice import Dice
from rulekeeper.core.model.effects import Using
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.rules import Rule, by_id
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.runtime.policy import Policy, weakest_foe
from rulekeeper.core.text.phrases import Sentence


@dataclass(kw_only=True)
class Brawler(Combatant):
    """Someone in a brawl."""

    max_hp: Annotated[int, "The most hit points."] = 2
    hp: Annotated[int, "Hit points. At 0 it is down."] = 2
    max_ap: Annotated[int, "The most action points."] = 1
    ap: Annotated[int, "Action points, which come back each turn."] = 1


@dataclass(kw_only=True)
class PunchCommand(Command):
    """A punch."""

    actor: Actor
    target: Target
    using: Using = field(default_factory=dict)


@dataclass(frozen=True)
class D6(Dice):
    count, sides = 1, 6

    def read(self, faces):
        return faces[0]


def punched(*, face: int, damage: int) -> None: ...


class Punch(Action):
    def declare(self):
        self.fight.require_turn(self.actor)
        self.targets, self.cost = [self.fight.edit(self.command.target, "target")], {"ap": 1}

    def resolve(self):
        fight, (target,) = self.fight, self.targets
        face = fight.roll((self.actor, "attack", D6())).reading()
        damage = min(int(face >= 4), target.hp)
        target.hp -= damage
        fight.record_damage(target, "hp", damage, self.actor)
        fight.mark_changed(target)
        fight.log(punched, self.rule, self.actor, target, face=face, damage=damage)
        return Outcome(success=face >= 4, target_id=target.id)


class PunchTheWeakest(Policy):
    def wishes(self, fight, me, foe=None):
        if foe := foe or weakest_foe(fight, me, "hp"):
            yield PunchCommand(type="punch", actor=me.id, target=foe.id)

    def answer(self, fight, me, decision):
        return decision.options[0].value


class Brawl(Game):
    id, name, die_sides = "brawl", "Brawl", 6
    shapes = {Combatant: Brawler}  # noqa: RUF012
    command_handlers = {"punch": handler_of(PunchCommand, Punch)} | SHARED_COMMANDS
    point_fields, pools, health = ("hp", "ap"), ("hp",), "hp"
    rules = Game.rules | by_id([Rule("action.punch", "assumed", "4 or more on a d6 takes 1 HP.")])
    events = (sys.modules[__name__],)
    sentences = Game.sentences | {"punched": Sentence("{who} rolls {face}, for {damage}.", None)}
    basic, turn_tactic = PunchTheWeakest(), "Punches the foe with the fewest HP."

    @staticmethod
    def is_down(who):
        return who.hp == 0

    def begin_turn(self, fight, who):
        who.ap = who.max_ap

    def candidates(self, fight, actor, target):
        punch = PunchCommand(type="punch", actor=actor.id, target=(target or actor).id)
        yield Candidate("Punch", "attack", punch)
