"""Attacks, from Taunt and Flank through the contest to what a hit does."""

from typing import Final

from rulekeeper.core.errors import invalid
from rulekeeper.core.events import Bonus
from rulekeeper.core.shapes import altered
from rulekeeper.shattered_wilds import checks, commands, costs, defense, equipment
from rulekeeper.shattered_wilds.arming import arm, range_bonuses
from rulekeeper.shattered_wilds.damage import deal
from rulekeeper.shattered_wilds.deeds import Deed, react_in_contest, row_named
from rulekeeper.shattered_wilds.movement import announce_move, vet_distance
from rulekeeper.shattered_wilds.rows import Action, Cost, Routine
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import NO_LOSSES, Condition, Fighter, Outcome
from rulekeeper.shattered_wilds.stats import POOL_OF
from rulekeeper.shattered_wilds.vitals import die, inflict, settle

TACKLE: Final = "shove"
VOICE: Final = equipment.Wield("a voice", "voice", 0, None, True)
_STAT_RULES: Final = {"spell": "attack.spell", "voice": "stats.tree"}


def _vet_blow(deed: Deed, attack: Action) -> None:
    fight = deed.fight
    command: commands.Attack = deed.command
    deed.attack = attack
    target = deed.aim_at(command.target)
    if command.flankers or command.taunters:
        fight.edit_all(command.flankers, "flankers")
        fight.edit_all(command.taunters, "taunters")
    if command.knock_prone and not attack.shift_buys:
        deed.forbid("knock_prone is only for a Shove, in edition 2026-02")
    if command.item:
        item = equipment.find(target.equipment, command.item)
        if item is None:
            deed.forbid(equipment.not_carried(target.label, target.equipment, command.item))
        elif not item.is_held:
            deed.forbid(f"{target.label}'s {item.label} is worn, and cannot be knocked away")


def _vet_attack(deed: Deed) -> None:
    _vet_blow(deed, deed.row)
    arm(deed, melee="melee" in deed.traits)


def _vet_verbal_attack(deed: Deed) -> None:
    command: commands.Attack = deed.command
    if command.weapon or command.stat or command.thrown:
        raise invalid(
            f"{deed.row.label} uses no weapon or spell.", "stat" if command.stat else "weapon"
        )
    _vet_blow(deed, deed.row)
    deed.wield = VOICE


def _vet_chosen_attack(deed: Deed) -> None:
    """For an action that makes a melee attack of the actor's choice."""
    row = deed.row
    attack = row_named(deed.fight, deed.command.attack)
    if attack.name not in row.attacks:
        allowed = ", ".join(row.attacks)
        deed.forbid(f"{row.label} is one of {allowed} in edition {deed.fight.game.edition.name}")
    deed.traits |= attack.traits
    _vet_blow(deed, attack)
    arm(deed, melee=True)
    deed.means = f"{attack.label} ({deed.means})" if deed.means else attack.label


def _price_with_attack(fight: Scene, row: Action, command: commands.Charge) -> Cost:
    cost = row_named(fight, command.attack).cost
    owed = {pool: amount for pool, amount in cost.items() if pool != "ap" or row.pays_attack_ap}
    return costs.combined(row.cost, owed)


def _vet_charge(deed: Deed) -> None:
    vet_distance(deed)
    _vet_chosen_attack(deed)


def _vet_coup_de_grace(deed: Deed) -> None:
    _vet_attack(deed)
    if deed.fight.encounter is not None:
        detail = "A Coup de Grace waits until the encounter has ended"
        deed.fight.object("not_allowed", deed.row.rule, detail, waivable=True)
    if "incapacitated" not in deed.target.status:
        deed.forbid(f"{deed.target.label} is not Incapacitated")
    if defense.realm_of(deed) != "body":
        deed.forbid("A Coup de Grace is against Body")


def _offer_taunts(deed: Deed) -> None:
    fight, row = deed.fight, deed.fight.game.actions["taunt"]
    for taunter in fight.edit_all(deed.command.taunters, "taunters"):
        if taunter is deed.actor or taunter is deed.target or not taunter.is_foe_of(deed.actor):
            continue
        if not costs.can_take(fight, taunter, row):
            continue
        answer = fight.decide(taunter, row.name, row.yes_or_no, costs.never, "against", deed)
        if not answer.value:
            continue
        drawn = react_in_contest(fight, row, taunter, answer, deed.actor)
        if drawn:
            deed.target = taunter
            fight.log("taunted", row.rule, taunter, deed.actor)
        costs.conclude(fight, taunter)
        if drawn:
            return


def _offer_flanks(deed: Deed) -> list[Bonus]:
    fight, row, actor = deed.fight, deed.fight.game.actions["flank"], deed.actor
    bonuses: list[Bonus] = []
    for flanker in fight.edit_all(deed.command.flankers, "flankers"):
        if flanker is actor or flanker is deed.target or opposed(flanker, actor):
            continue
        if not costs.can_take(fight, flanker, row):
            continue
        if bonuses and not fight.game.house.flanks_stack:
            fight.log("flank_needless", "flank.stacking", flanker)
        elif fight.decide(flanker, row.name, row.yes_or_no, costs.if_spare, "for", deed).value:
            costs.pay(fight, flanker, row, row.cost)
            bonuses.append((row.label, row.bonus, "flank.stacking" if bonuses else row.rule))
    return bonuses


def opposed(one: Fighter, other: Fighter) -> bool:
    """Known not to be allies. With a side left out, the caller's word is taken."""
    return one.side is not None and other.side is not None and one.side != other.side


def _attack_roll(deed: Deed, flanks: list[Bonus]) -> checks.Roll:
    fight, actor, wield, row = deed.fight, deed.actor, deed.wield, deed.row
    command: commands.Attack = deed.command
    aimed = wield.ranged and wield is not VOICE and deed.aimed_at == deed.target.id
    if command.stat or wield is VOICE:
        stats: tuple[str, ...] = (command.stat or row.stat,)
    else:
        stats = fight.game.edition.attack_stats[wield.kind]
        if row.stat:
            stats = tuple(row.stat if stat == "str" else stat for stat in stats)
    if aimed:
        stats += (fight.game.actions["aim"].stat,)
    rule = "action.aim" if aimed else _STAT_RULES.get(wield.kind, "attack.weapon")
    bonuses = checks.stat_bonuses(actor, checks.best_stat(actor, stats), rule)
    if wield.bonus:
        bonuses.append((wield.label, wield.bonus, "attack.weapon"))
    if deed.attack.bonus:
        bonuses += checks.own_bonus(deed.attack)
    if row is not deed.attack and (row.hexes is None or deed.attack.name == TACKLE):
        bonuses += checks.own_bonus(row)
    if wield.ranged:
        bonuses += range_bonuses(wield, command.distance, aimed=aimed)
        bonuses += defense.cover_bonuses(deed, "attack")
    bonuses += flanks
    if "inspired" in actor.status:
        bonuses += defense.spend_inspiration(fight, actor)
    return checks.ready(
        fight,
        actor,
        "attack",
        bonuses,
        active=True,
        gm=command.modifier,
        dice=deed.dice,
        kinds=("attack",),
    )


def _exchange(deed: Deed) -> Outcome:
    """Everything up to and including the contest."""
    fight, actor, command = deed.fight, deed.actor, deed.command
    if command.taunters and not deed.wield.ranged:
        _offer_taunts(deed)
    flanks = _offer_flanks(deed) if command.flankers else []
    defending = defense.defend(deed)
    outcome = checks.contest(fight, _attack_roll(deed, flanks), defending)
    if deed.wield.ranged:
        _spend_missile(deed)
    if actor.tracking.concealed_from and fight.game.house.attack_ends_concealment:
        actor.tracking = altered(actor.tracking, concealed_from=())
        fight.log("revealed", "concealment.attack", actor)
    return outcome


def _spend_missile(deed: Deed) -> None:
    fight, actor, wield = deed.fight, deed.actor, deed.wield
    item = wield.item
    if item is None:
        return
    if wield.kind == "thrown" and fight.game.house.thrown_unequips:
        actor.replace_item(altered(item, equipped=False))
        fight.log("unequipped", "weapon.thrown", actor, item=item.id, label=item.label)
    elif wield.kind == "ranged" and "reload" in wield.traits:
        actor.replace_item(altered(item, loaded=False))
        fight.log("unloaded", "weapon.reload", actor, item=item.id, label=item.label)


def _attack(deed: Deed) -> Outcome:
    fight, attack, command = deed.fight, deed.attack, deed.command
    outcome = _exchange(deed)
    target = deed.target
    if "incapacitated" in target.status:
        fight.log("consequence_due", "attack.incapacitated", target)
    shifts = outcome.shifts or 0
    if outcome.success and shifts < attack.shifts_needed:
        outcome.success = False
        fight.log("too_few_shifts", attack.rule, deed.actor, label=attack.label)
    outcome.damage = NO_LOSSES
    if not outcome.success:
        return outcome
    pool = POOL_OF[command.against or "body"] if command.stat else attack.pool
    if pool and (amount := attack.amount + shifts):
        if fight.live:
            facts = {"pool": pool, "base": attack.amount, "shifts": shifts, "amount": amount}
            fight.log("hit", attack.rule, deed.actor, target, **facts)
        outcome.damage = deal(fight, target, pool, amount, attack.rule)
    if attack.inflicts:
        inflict(fight, target, Condition(name=attack.inflicts, source=deed.actor.id), attack.rule)
    if attack.after_hit:
        attack.after_hit(deed)
    if command.knock_prone and shifts:
        inflict(fight, target, Condition(name=attack.shift_buys, source=deed.actor.id), attack.rule)
    return outcome


def push(deed: Deed) -> None:
    deed.fight.log("pushed", deed.attack.rule, deed.target, hexes=1)


def disarm(deed: Deed) -> None:
    fight, target = deed.fight, deed.target
    # The named item is not the taunter's.
    named = deed.command.item if target.id == deed.command.target else None
    held = [item for item in target.equipment if item.equipped]
    item = equipment.find(held, named) if named else next((i for i in held if i.attacks), None)
    if item is None:
        fight.log("nothing_to_drop", deed.attack.rule, target)
    elif fight.game.house.disarm_unequips:
        target.replace_item(altered(item, equipped=False))
        fight.log("unequipped", "disarm.effect", target, item=item.id, label=item.label)
    else:
        fight.log("disarmed", "disarm.effect", target, item=item.id, label=item.label)


def _charge(deed: Deed) -> Outcome:
    announce_move(deed)
    return _attack(deed)


def _coup_de_grace(deed: Deed) -> Outcome:
    outcome = _exchange(deed)
    if outcome.success:
        die(deed.fight, deed.target, deed.row.rule)
        settle(deed.fight, deed.target)
    else:
        deed.fight.log("injury_due", deed.row.rule, deed.target)
    return outcome


ATTACK = Routine(commands.Attack, _vet_attack, _attack)
VERBAL_ATTACK = Routine(commands.Attack, _vet_verbal_attack, _attack)
CHARGE = Routine(commands.Charge, _vet_charge, _charge, _price_with_attack)
OPPORTUNITY_ATTACK = Routine(
    commands.OpportunityAttack, _vet_chosen_attack, _attack, _price_with_attack
)
COUP_DE_GRACE = Routine(commands.Attack, _vet_coup_de_grace, _coup_de_grace)
