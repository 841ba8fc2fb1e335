"""The course that every action takes: vet it, pay, let others interrupt, then take effect."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rulekeeper.core.choices import Option, Value
from rulekeeper.core.errors import RefusedError
from rulekeeper.core.events import Bonus
from rulekeeper.core.shapes import MAX_POINTS, altered
from rulekeeper.shattered_wilds import checks, costs
from rulekeeper.shattered_wilds.commands import Act, Answer, OpportunityAttack, RollFields
from rulekeeper.shattered_wilds.dice import TWO_D12
from rulekeeper.shattered_wilds.equipment import Wield
from rulekeeper.shattered_wilds.rows import Action, Cost
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import Condition, Fighter, Outcome
from rulekeeper.shattered_wilds.vitals import inflict

NO_ATTACK = Option("none", {}, "No attack")


class Deed:
    """One action on its way. A routine's `vet` fills in what its `effect` will need."""

    dice = TWO_D12
    target: Fighter
    allies: list[Fighter]
    means: str | None = None
    wield: Wield
    attack: Action
    """The attack that it makes: its own row, or the one chosen for a Charge."""
    aimed_at: str | None = None
    was_prepared = False

    def __init__(self, fight: Scene, row: Action, actor: Fighter, command: Any) -> None:
        self.fight = fight
        self.row = row
        self.actor = actor
        self.command = command
        assert row.routine is not None
        self.routine = row.routine
        self.cost: Cost = row.routine.price(fight, row, command) if row.routine.price else row.cost
        self.traits = row.traits

    def __str__(self) -> str:
        return f"{self.actor.label}'s {self.row.label}"

    @property
    def dc(self) -> int | None:
        """The command's, or else the row's."""
        given: int | None = getattr(self.command, "dc", None)
        return self.row.dc if given is None else given

    def aim_at(self, who: str, field: str = "target") -> Fighter:
        """Sets the target, and objects to one that cannot be acted on."""
        fight = self.fight
        target = self.target = fight.edit(who, field)
        if target is self.actor:
            detail = f"{target.label} cannot be the target of their own {self.row.label}"
            fight.object("not_allowed", "table.target", detail)
        elif target.dead:
            detail = f"{target.label} is dead"
            fight.object("not_allowed", "consequence.death", detail, waivable=True)
        return target

    def forbid(self, detail: str) -> None:
        self.fight.object("not_allowed", self.row.rule, detail)

    def roll(self, *extras: Bonus) -> checks.Roll:
        """The actor's own check of the row's stat."""
        row, command = self.row, self.command
        return checks.ready(
            self.fight,
            self.actor,
            "check",
            [*checks.stat_bonuses(self.actor, row.stat), *checks.own_bonus(row), *extras],
            active=not row.passive,
            gm=command.modifier,
            dice=self.dice,
            kinds=("sight",) if command.needs_sight else (),
        )

    def resisted_by(self, who: Fighter, *kinds: str) -> checks.Roll:
        gm = self.command.defense_modifier
        return checks.resisting(self.fight, who, self.row.against, gm, kinds)


def row_named(fight: Scene, name: str) -> Action:
    row = fight.game.actions.get(name)
    if row is None:
        raise RefusedError("not_allowed", "edition.actions", fight.game.explain_missing(name))
    return row


def act(fight: Scene, command: Act) -> Outcome:
    """The verb behind every action."""
    actor = fight.edit(command.actor, "actor")
    row = row_named(fight, command.type)
    if "anytime" not in row.traits:
        fight.require_turn(actor)
    return carry_out(Deed(fight, row, actor, command))


def vet(deed: Deed) -> None:
    """Leaves every objection to the deed with the fight."""
    fight, row, command = deed.fight, deed.row, deed.command
    if deed.routine.vet is not None:
        deed.routine.vet(deed)
    cost = deed.cost
    # A refusal names whatever brought in a trait or a cost of its own.
    extras = [deed.means] if deed.means and deed.traits != row.traits else []
    if isinstance(command, RollFields) and (command.extra or command.luck):
        rows = costs.heroic_rows(fight, command.extra, command.luck)
        cost = costs.combined(cost, costs.object_to_heroics(fight, deed.actor, rows, row.despite))
        extras += [bought.label for bought in rows]
    if fight.price is None:
        fight.price = cost
    what = f"{row.label} with {' and '.join(extras)}" if extras else None
    costs.object_to(fight, deed.actor, row, deed.traits, cost, what)


def carry_out(deed: Deed) -> Outcome:
    fight, row, actor, command = deed.fight, deed.row, deed.actor, deed.command
    watchers = None
    if command.threatened_by or command.distracters:
        threats = fight.edit_all(command.threatened_by, "threatened_by")
        watchers = threats, fight.edit_all(command.distracters, "distracters")
    vet(deed)
    fight.uphold(actor)

    target: Fighter | None = getattr(deed, "target", None)
    costs.pay(fight, actor, row, deed.cost, target, deed.means)
    if isinstance(command, RollFields) and (command.extra or command.luck):
        deed.dice = costs.buy_dice(fight, actor, command.extra, command.luck)
    _note_action(deed)

    if watchers and _is_interrupted(deed, *watchers):
        fight.log("action_lost", "reaction.interrupts", actor, label=row.label)
        outcome = Outcome(success=False, lost=True)
    else:
        outcome = deed.routine.effect(deed)
        outcome.lost = False
        target = getattr(deed, "target", None)
    outcome.target_id = target.id if target else None
    if actor.overdrawn:
        costs.conclude(fight, actor)
    return outcome


def _note_action(deed: Deed) -> None:
    actor = deed.actor
    tracking = actor.tracking
    deed.aimed_at = tracking.aim
    counts = deed.row.kind != "reaction" and deed.fight.is_turn_of(actor)
    if counts or tracking.aim:
        actor.tracking = altered(tracking, acted=min(tracking.acted + counts, MAX_POINTS), aim=None)


@contextmanager
def caused_by(fight: Scene, who: Fighter, reaction: str) -> Iterator[None]:
    """Inside, every purpose and decision carries `@who.reaction`."""
    outer, fight.cause = fight.cause, f"@{who.id}.{reaction}"
    try:
        yield
    finally:
        fight.cause = outer


def _is_interrupted(deed: Deed, threats: list[Fighter], distracters: list[Fighter]) -> bool:
    """Offers Opportunity Attacks, then Distract, until one ends the action."""
    fight, actor = deed.fight, deed.actor
    if deed.row.kind == "reaction" or deed.was_prepared:
        fight.log("no_further_attack", "reaction.provokes_none", actor)
        return False
    concentrates = "concentrate" in deed.traits
    at_start = actor.status

    def is_lost() -> bool:
        suffered = actor.status - at_start
        ended = "incapacitated" in suffered or (concentrates and "distracted" in suffered)
        return ended and fight.game.house.reactions_interrupt

    if concentrates or "leaves" in deed.traits:
        for threat in threats:
            if threat.is_foe_of(actor) and not is_lost():
                _offer_opportunity_attack(fight, threat, deed)
    row = fight.game.actions.get("distract")
    if concentrates and row:
        for heckler in {who.id: who for who in threats + distracters}.values():
            if heckler.is_foe_of(actor) and row.inflicts not in at_start and not is_lost():
                _offer_distract(fight, row, heckler, deed)
    return is_lost()


def _offer_opportunity_attack(fight: Scene, threat: Fighter, provoking: Deed) -> None:
    row, actor = fight.game.actions["opportunity_attack"], provoking.actor

    def deed_for(attack: str, answer: Answer) -> Deed:
        command = OpportunityAttack(
            type=row.name,
            actor=threat.id,
            target=actor.id,
            attack=attack,
            modifier=answer.modifier,
            weapon=answer.weapon,
            extra=answer.extra,
            luck=answer.luck,
        )
        return Deed(fight, row, threat, command)

    options = [NO_ATTACK]
    for attack in row.attacks:
        trial = deed_for(attack, Answer(value=attack))
        vet(trial)
        if fight.withdraw_objections() is None:
            options.append(Option(attack, trial.cost, f"{trial.attack.label} on {actor.label}"))
    answer = fight.decide(threat, row.name, options, _strike_if_able, "during", provoking)
    if answer.value != NO_ATTACK.value:
        with caused_by(fight, threat, row.name):
            carry_out(deed_for(answer.value, answer))


def _strike_if_able(fight: Scene, who: Fighter, options: Sequence[Option]) -> Value:
    return "strike" if any(option.value == "strike" for option in options) else NO_ATTACK.value


def react_in_contest(fight: Scene, row: Action, who: Fighter, answer: Answer, foe: Fighter) -> bool:
    """A reaction that is the row's stat against the foe's, under keys of its own."""
    with caused_by(fight, who, row.name):
        roll = checks.ready_reaction(fight, who, row, "check", answer, active=True)
        return bool(checks.contest(fight, roll, checks.resisting(fight, foe, row.against)).success)


def _offer_distract(fight: Scene, row: Action, heckler: Fighter, deed: Deed) -> None:
    if not costs.can_take(fight, heckler, row):
        return
    answer = fight.decide(heckler, row.name, row.yes_or_no, costs.if_spare, "during", deed)
    if answer.value and react_in_contest(fight, row, heckler, answer, deed.actor):
        inflict(fight, deed.actor, Condition(name=row.inflicts, source=heckler.id), row.rule)
