"""One action while it is being resolved."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

from rulekeeper.core.effects.situation import NO_OPTIONS, Adjustments, Situation
from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.errors import RefusedError
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.space.paths import Path
from rulekeeper.shattered_wilds.model.dice import TWO_D12
from rulekeeper.shattered_wilds.model.edition import ActionRow, Cost
from rulekeeper.shattered_wilds.model.equipment import AttackMode, Item
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import rolls
from rulekeeper.shattered_wilds.rules.terms import Terms


class ActionLostError(Exception):
    """A reaction has ended the action under way. The pipeline catches it."""


class ActionContext:
    """One action on its way. Its handler's `validate` fills in what `perform` will need."""

    dice = TWO_D12
    target: Fighter
    allies: list[Fighter]
    threats: Sequence[Fighter] = ()
    distracters: Sequence[Fighter] = ()
    means: str | None = None
    mode: AttackMode
    attack: ActionRow
    """The attack that it makes: its own row, or the one chosen for a Charge."""
    stats: tuple[str, ...] = ()
    """For an attack, those that it may roll."""
    aimed_at: str | None = None
    was_prepared = False
    prepaid: Cost = MappingProxyType({})
    """What was paid when it was prepared."""
    targets: Sequence[Fighter] = ()
    """Everyone that it acts on, when that is several. `target` is then each in its turn."""
    item: Item | None = None
    """What it draws, sheathes, loads or hones."""
    covered_by: Fighter | None = None
    """Who has stepped into the path of the shot."""
    ordered: "ActionContext"
    """The action that it has its target take."""
    is_ordered = False
    has_rolled = False
    is_concluded = False
    """Whether the effects that follow it have been applied."""
    item_sp = 0
    """The part of its cost that an item asks for."""
    magic_tags: tuple[str, ...] = ()
    holds_spell = False
    using = NO_OPTIONS
    adjustments: Adjustments | None = None
    """What effects change about it; None when the actor has none that could."""
    bought_dice: Sequence[Terms] = ()
    route: Path | None = None
    """Its way across the map."""
    route_threats: Sequence[str] = ()
    """The id of each threat that `route.provoked` can name."""
    supplied: tuple[dict[str, Any], ...] = ()
    """The facts of an event for each field of the command that the map has filled in."""
    is_out_of_range = False
    """Whether the map rules it out, whatever else does."""
    price: Cost
    """The cost with that of any bought dice."""

    def __init__(self, fight: WildsFight, row: ActionRow, actor: Fighter, command: Any) -> None:
        self.fight = fight
        self.row = row
        self.actor = actor
        self.command = command
        assert row.handler is not None
        self.handler = row.handler
        self.cost: Cost = row.handler.price(fight, row, command) if row.handler.price else row.cost
        self.traits = row.traits
        if actor.tracking.aim and "aim" in fight.game.actions:
            self.aimed_at = actor.tracking.aim

    def __str__(self) -> str:
        return f"{self.actor.label}'s {self.row.label}"

    @property
    def dc(self) -> int | None:
        """The command's, or else the row's."""
        given: int | None = getattr(self.command, "dc", None)
        return self.row.dc if given is None else given

    def aim_at(self, who: str, field: str = "target") -> Fighter:
        """Sets the target, and refuses one that cannot be acted on."""
        fight = self.fight
        target = self.target = fight.edit(who, field)
        if target is self.actor:
            detail = f"{target.label} cannot be the target of their own {self.row.label}"
            fight.add_refusal("not_allowed", "table.target", detail)
        elif target.dead:
            detail = f"{target.label} is dead"
            fight.add_refusal("not_allowed", "consequence.death", detail, waivable=True)
        return target

    def forbid(self, detail: str) -> None:
        self.fight.add_refusal("not_allowed", self.row.rule, detail)

    @property
    def named_target(self) -> Fighter | None:
        """Whom the action is said to be used on."""
        return getattr(self, "target", None)

    @property
    def is_reaction(self) -> bool:
        return "anytime" in self.traits

    @property
    def purpose(self) -> str:
        """Of the actor's own roll."""
        return "attack" if self.stats else "check"

    @property
    def names(self) -> frozenset[str]:
        """What an `action:` tag knows it by."""
        attack = getattr(self, "attack", self.row)
        return self.row.names if attack is self.row else self.row.names | attack.names

    def effects_for(self, trigger: str) -> tuple[ActiveEffect, ...]:
        """The actor's, then the action's own."""
        own: tuple[ActiveEffect, ...] = self.actor.effects.get(trigger, ())
        return own + self.row.effect_index.get(trigger, ())

    def situation(self, outcome: Outcome | None = None) -> Situation:
        """For the actor's effects. If it has a roll, the tags of that roll hold."""
        occasion = self.occasion()
        if not (self.stats or self.row.stat):
            return Situation(
                self.fight, self.actor, occasion.other, self, None, outcome, (), self.using
            )
        purpose, active = self.purpose, not self.row.passive
        situation = rolls.roll_situation(self.fight, self.actor, purpose, occasion, active=active)
        situation.outcome = outcome
        return situation

    def occasion(self) -> rolls.Occasion:
        """For the actor's own roll."""
        is_check = not self.stats
        kinds = ("sight",) if is_check and getattr(self.command, "needs_sight", False) else ()
        own = self.row.effect_index.get("roll", ()) if self.row.effects else ()
        stats, target = self.stats or (self.row.stat,), getattr(self, "target", None)
        return rolls.Occasion(stats, kinds, target, self, None, self.using, self.adjustments, own)

    def roll(self, *extras: Bonus) -> rolls.Roll:
        """The actor's own check of the row's stat."""
        row = self.row
        return rolls.prepare_roll(
            self.fight,
            self.actor,
            "check",
            [*rolls.stat_bonuses(self.actor, row.stat), *rolls.own_bonus(row), *extras],
            self.occasion(),
            active=not row.passive,
            gm=self.command.modifier,
            dice=self.dice,
        )

    def resisted_by(self, who: Fighter, *kinds: str) -> rolls.Roll:
        gm = self.command.defense_modifier
        return rolls.resisting(self.fight, who, self.row.against, self.actor, self, gm, kinds)


def row_named(fight: WildsFight, name: str) -> ActionRow:
    row = fight.game.actions.get(name)
    if row is None:
        raise RefusedError("not_allowed", "edition.actions", fight.game.explain_missing(name))
    return row


def context_for(fight: WildsFight, row: ActionRow, actor: Fighter, command: Any) -> ActionContext:
    assert row.handler is not None
    action: ActionContext = (row.handler.context or ActionContext)(fight, row, actor, command)
    return action
