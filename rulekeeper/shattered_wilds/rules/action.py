"""What the actions of Shattered Wilds share: a row, traits, a price and a roll."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from rulekeeper.core.actions.action import Action, MeasuredRoute
from rulekeeper.core.actions.pipeline import merge
from rulekeeper.core.actions.routes import Routes
from rulekeeper.core.actions.use import limit_targets
from rulekeeper.core.effects.applying import apply
from rulekeeper.core.effects.options import log_taken
from rulekeeper.core.errors import RefusedError
from rulekeeper.core.model.costs import Cost, combined
from rulekeeper.core.model.events import Bonus
from rulekeeper.core.model.shapes import MAX_POINTS, copy_with
from rulekeeper.core.space.paths import Path
from rulekeeper.core.text.phrases import counted
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.dice import TWO_D12
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks, costs, heroic_dice, rolls
from rulekeeper.shattered_wilds.rules.attuning import attune
from rulekeeper.shattered_wilds.rules.performance import offer_performance
from rulekeeper.shattered_wilds.rules.pricing import PricedRow, adjusted_row


class Route(NamedTuple):
    routes: Routes
    path: Path
    threats: Sequence[str]
    """The id of each foe that `path.provoked` can name."""


class WildsAction(Action[Fighter]):
    """An `ActionRow` names a subclass as its `handler`. Many rows share one."""

    shape: type[commands.Act] = commands.Act
    fight: WildsFight
    purpose = "check"
    """The key of the actor's own roll."""
    takes_several = False
    """Whether `use` may give it more than one target."""
    means: str | None = None
    """What it is done with, for the log."""
    tags: tuple[str, ...] = ()
    """The `weapon:`, `item:` and magic tags that hold of it."""
    item_sp = 0
    """The part of its cost that an item asks for."""

    prepaid: Cost | None = None
    """What a Prepare Action or an order has paid for it. It then needs no turn."""
    was_prepared = False

    route: Route | None = None
    supplied: Sequence[dict[str, Any]] = ()
    """The facts of an event for each field of the command that the map has filled in."""

    dice = TWO_D12
    _bought_dice: Sequence[PricedRow] = ()
    _has_rolled = False

    def __init__(self, fight: WildsFight, command: Any, row: ActionRow, actor: Fighter) -> None:
        super().__init__(fight, command, row.name, actor)
        self.row, self.label, self.traits = row, row.label, row.traits
        self.own_effects, self.when = row.effect_index, row.when
        makes_roll = row.stat and isinstance(command, commands.RollFields)
        self.stats: tuple[str, ...] = (row.stat,) if makes_roll else ()
        """The stats that the actor may roll. The best is used."""
        self.aimed_at = actor.tracking.aim if "aim" in fight.game.actions else None
        self.cost = self.base_cost()

    @property
    def names(self) -> Collection[str]:
        return self.row.names

    @property
    def target(self) -> Fighter:
        return self.targets[0]

    @property
    def is_several(self) -> bool:
        """Whether its targets each meet one roll that is made first."""
        return len(self.targets) > 1 or self.area is not None

    @property
    def is_reaction(self) -> bool:
        return self.is_free or "anytime" in self.traits or self.was_prepared

    @property
    def damage_type(self) -> str | None:
        return self.row.damage_type

    @property
    def dc(self) -> int | None:
        """The command's, or else the row's."""
        given = self.command.dc if isinstance(self.command, commands.WithDc) else None
        return self.row.dc if given is None else given

    @property
    def roll_kinds(self) -> tuple[str, ...]:
        is_sighted = isinstance(self.command, commands.RollFields) and self.command.needs_sight
        return ("sight",) if is_sighted and self.purpose == "check" else ()

    @property
    def roll_tags(self) -> tuple[str, ...]:
        if not self.stats:
            return ()
        stat = rolls.best_stat(self.actor, self.stats)
        return rolls.roll_tags(self.purpose, not self.row.passive, self.roll_kinds, stat)

    def base_cost(self) -> Cost:
        """The cost before effects and the map change it."""
        return self.row.cost

    def measured_route(self) -> MeasuredRoute | None:
        if self.route is None:
            return None
        _, path, threats = self.route
        provokes = [threats[index] for _, index in path.provoked]
        return MeasuredRoute(path.cells, path.cost, self.price.get("ap", 0), provokes)

    def declare(self) -> None:
        command: commands.Act = self.command
        self.fight.edit_all(command.threatened_by, "threatened_by")
        self.fight.edit_all(command.distracters, "distracters")
        if effects := self.effects("declare"):
            # No weapon or target is known yet, so the tags see only the row.
            situation = self.situation(None)
            situation.action = self.row
            self.adjustments = apply(situation, effects)
            self.traits = self.adjustments.traits(self.traits)
        if "ignores_terrain" in self.traits and isinstance(command, commands.HexFields):
            self.command = copy_with(command, difficult_hexes=0)
            self.cost = self.base_cost()
        self.validate()

    def validate(self) -> None:
        """A subclass's part of `declare`: its own targets, means and refusals."""

    def forbid(self, detail: str, *, waivable: bool = False) -> None:
        self.fight.add_refusal("not_allowed", self.row.rule, detail, waivable=waivable)

    def aim_at(self, who: str, field: str = "target") -> Fighter:
        """Refuses a target that cannot be acted on. The first one becomes the action's."""
        target = self.fight.edit(who, field)
        self.targets = self.targets or (target,)
        if target is self.actor:
            detail = f"{target.label} cannot be the target of their own {self.label}"
            self.fight.add_refusal("not_allowed", "table.target", detail)
        elif target.dead:
            detail = f"{target.label} is dead"
            self.fight.add_refusal("not_allowed", "consequence.death", detail, waivable=True)
        return target

    def validate_further_targets(self) -> None:
        """Checks the number of targets, each one after the first, and the row's own range."""
        row, distance = self.row, self.command.distance
        if self.area:
            return
        if self.is_several:
            limit_targets(self, max(1, self.adjustments.figure("targets", row.targets)))
            for target in self.targets[1:]:
                self.aim_at(target.id, "targets")
        if row.range and distance and distance > row.range:
            far = f"{counted(row.range, 'hex')}; the target is {distance} away"
            self.fight.add_refusal("out_of_range", row.rule, f"{row.label} reaches {far}")

    def total_cost(self) -> Cost:
        if (row := adjusted_row(self.fight, self.row, self.adjustments, self.cost)) is not self.row:
            self.row, self.cost, self.traits = row, row.cost, self.adjustments.traits(self.traits)
        if self.prepaid:
            # Only what has been added since, such as a further hex of dragging, is still to pay.
            owed = {pool: n - self.prepaid.get(pool, 0) for pool, n in self.cost.items()}
            self.cost = {pool: amount for pool, amount in owed.items() if amount > 0}
        command = self.command
        if not (isinstance(command, commands.RollFields) and (command.extra or command.luck)):
            return self.cost
        stat = rolls.best_stat(self.actor, self.stats)
        dice = heroic_dice.dice_wanted(self.fight, self.actor, command, self.using, stat)
        self._bought_dice = dice
        return combined(self.cost, heroic_dice.cost_of(dice))

    def validate_price(self) -> None:
        fight, row, actor, dice = self.fight, self.row, self.actor, self._bought_dice
        if not (self.is_free or "anytime" in self.traits) and self.prepaid is None:
            fight.require_turn(actor)
        # A refusal names whatever brought in a trait or a cost of its own.
        extras = [self.means] if self.means and self.traits != row.traits else []
        if dice or self.adjustments.taken:
            heroic_dice.validate_conditions(fight, actor, dice, row.despite, active=not row.passive)
            extras += [each.row.label for each in dice]
            extras += [each.active.source.label for each in self.adjustments.taken]
        what = f"{row.label} with {' and '.join(extras)}" if extras else row.label
        costs.validate_use(fight, actor, row, self.traits, self.price, what, self.was_prepared)

    def announced_target(self) -> Fighter | None:
        return self.first_target

    def pay(self) -> None:
        fight, actor, adjustments = self.fight, self.actor, self.adjustments
        costs.pay(fight, actor, self.row, self.cost, self.announced_target(), self.means)
        for taken in adjustments.taken:
            log_taken(fight, actor, taken)
        if self.item_sp and adjustments.figure("attune", 0) > 0:
            attune(fight, actor, self.item_sp, adjustments.rule_of("attune"))
        if self._bought_dice:
            self.dice = heroic_dice.buy(fight, actor, self._bought_dice, self.command.extra)
        now, counts = actor.tracking, "anytime" not in self.traits and fight.is_turn_of(actor)
        left = now.movement_left if self.row.kind == "movement" else 0
        acted = min(now.acted + counts, MAX_POINTS)
        actor.tracking = copy_with(now, acted=acted, aim=None, movement_left=left)

    def resolve(self) -> Outcome:
        return Outcome(success=True)

    def prepare_roll(self, bonuses: list[Bonus], other: Fighter | None) -> rolls.Roll:
        """Puts the actor's roll together. `bonuses` start with the stat's."""
        fight, actor, found = self.fight, self.actor, self.adjust_roll(other)
        bonuses = rolls.adjusted(actor, self.stats, bonuses, found)
        if not (self._has_rolled or self.is_reaction):
            bonuses += offer_performance(fight, actor, self)
        self._has_rolled, active = True, not self.row.passive
        modifiers = rolls.with_gm(bonuses, self.command.modifier)
        return rolls.Roll(actor, self.purpose, self.dice, *modifiers, active, found.used_up)

    def stat_roll(self, *extras: Bonus) -> rolls.Roll:
        bonuses = rolls.stat_bonuses(self.actor, self.stats[0]) + rolls.own_bonus(self.row)
        return self.prepare_roll([*bonuses, *extras], self.first_target)

    def check(self, dc: int | None, *extras: Bonus) -> checks.CheckOutcome:
        return checks.check(self.fight, self.stat_roll(*extras), dc)

    def resisted_by(self, who: Fighter, stats: tuple[str, ...], *kinds: str) -> rolls.Roll:
        gm = self.command.defense_modifier
        return rolls.resisting(self.fight, who, stats, self.actor, self, gm, kinds)

    def contest(self, targets: Sequence[Fighter], stats: tuple[str, ...] = ()) -> Outcome:
        """The actor's roll against each target's. They resist with `stats`, or as the row says."""
        fight, roll, stats = self.fight, self.stat_roll(), stats or self.row.against
        if len(targets) == 1:
            return checks.contest(fight, roll, self.resisted_by(targets[0], stats))
        first = checks.roll_alone(fight, roll)
        merge(
            first, {w.id: checks.oppose(fight, first, self.resisted_by(w, stats)) for w in targets}
        )
        return first


def row_named(fight: WildsFight, name: str) -> ActionRow:
    row = fight.game.actions.get(name)
    if row is None:
        raise RefusedError("not_allowed", "edition.actions", fight.game.explain_missing(name))
    return row


def action_for(fight: WildsFight, command: Any, row: ActionRow, actor: Fighter) -> WildsAction:
    action: WildsAction = row.handler(fight, command, row, actor)
    return action
