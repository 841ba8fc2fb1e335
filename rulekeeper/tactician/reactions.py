"""Answers a decision by trying the command in question with each answer."""

from typing import Any, Final

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.choices import Decision, Option, Value
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.tactician.choices import allows
from rulekeeper.tactician.outlook import Outlook, gain_of
from rulekeeper.tactician.profiles import at_best
from rulekeeper.tactician.trials import ACTOR, END_TURN, TARGET

_UNITS_PER_ANSWER: Final = 40
_CIRCUMSTANCES: Final = (
    *("dice", "choices", "force", "to", "path", "push_to", "distance", "height", "targets"),
    *("flankers", "taunters", "threatened_by", "distracters", "adjacent", "coverers"),
    *("area", "warned", "willing", "hexes", "difficult_hexes", "toward", "affected"),
)
"""Fields of a command that name a place, a third party or what has been rolled."""


def answer(outlook: Outlook, decision: Decision) -> Value:
    settings, playbook, name = outlook.settings, outlook.playbook, decision.name.partition("#")[0]
    declined, *offered = decision.options
    offered = [option for option in offered if _is_allowed(outlook, name, option)]
    if name in playbook.defenses and settings.defend == "never":
        offered = [option for option in offered if not option.cost]
    if not offered:
        return declined.value
    if name in playbook.defenses and settings.defend == "always":
        best = max(offered, key=lambda option: option.bonus)
        return best.value if best.bonus >= 0 else declined.value
    options = [declined, *offered]
    gains = [_gain(outlook, decision, option, declines=option is declined) for option in options]
    if len(set(gains) - {None}) < 2:
        narrowed = Decision(decision.name, options, decision.about)
        return playbook.basic.answer(outlook.fight, outlook.me, narrowed)
    weighed = [(g, option.value) for g, option in zip(gains, options, strict=True) if g is not None]
    return max(weighed, key=lambda each: each[0])[1]


def _is_allowed(outlook: Outlook, decision: str, option: Option) -> bool:
    settings, game = outlook.settings, outlook.fight.game
    values = option.value if isinstance(option.value, tuple) else (option.value,)
    if settings.spend == "never" and outlook.playbook.costs_points(game, option.cost):
        return False
    names = frozenset([decision, *map(str, values)])
    return allows(settings, names, is_attack=decision in outlook.playbook.counterattacks)


def _gain(outlook: Outlook, decision: Decision, option: Option, *, declines: bool) -> float | None:
    """None if the answer cannot be tried out between two."""
    fight, me = outlook.fight, outlook.me
    command: Any = outlook.playbook.in_question(fight, me, decision, option.value)
    named = [fight.combatants.get(getattr(command, key, None) or "") for key in (ACTOR, TARGET)]
    about = decision.about
    if isinstance(about, Situation) and about.active.effect.trigger.startswith("other_"):
        command, named = _watched(about, command), [about.other, me]
    foe = next((who for who in named if who and who.is_foe_of(me)), None)
    if command is None or not outlook.foes:
        return None
    is_acting = named[0] is not None and named[0].id == me.id
    if not (is_acting or (named[1] and named[1].id == me.id)):
        return None
    fight.work.charge(_UNITS_PER_ANSWER)
    is_the_answer, role = command.type == decision.name, ACTOR if is_acting else TARGET
    if is_the_answer and declines:
        return 0.0
    staged = _in_roles(command, me.id, role)
    # A stand-in declines unless it is told otherwise, and that trial is often in the table already.
    if not (is_the_answer or declines):
        name = decision.name.partition("#")[0]
        staged.choices = {role: {name: fight.game.plain_answer(option.value)}}
    other = outlook.snapshot(foe or outlook.foes[0])
    attacker, defender = (outlook.mine, other) if is_acting else (other, outlook.mine)
    matchup = outlook.table.matchup(attacker.profile, defender.profile)
    held, held_by_defender = matchup.bearing(attacker.conditions, defender.conditions)
    pair = at_best(attacker.profile, *held), at_best(defender.profile, *held_by_defender)
    trial = outlook.table.trials.of(staged, *pair)
    if trial is None:
        return None
    mine, theirs = trial if is_acting else trial[::-1]
    on_other = outlook.against(other)
    gain = outlook.own_gain(on_other.reverse, mine, is_paying=is_acting)
    gain += outlook.playbook.time_value(len(outlook.foes)) * mine.turns
    return gain - gain_of(on_other, other, theirs)


def _watched(situation: Situation, command: Any) -> Any:
    """A trial has only two in it, so whoever reacts to a foe stands in for that foe's target."""
    trigger, me, other = situation.active.effect.trigger, situation.bearer, situation.other
    if trigger == "other_down" or not other.is_foe_of(me):
        return None
    if trigger == "other_turn_end":
        return END_TURN
    is_hostile = any(who.is_foe_of(other) for who in situation.against.targets)
    is_aimed = is_hostile and hasattr(command, TARGET)
    return copy_with(command, target=me.id) if is_aimed else command


def _in_roles(command: Any, me: str, my_role: str) -> Any:
    fields = {name: value for name, value in vars(command).items() if name not in _CIRCUMSTANCES}
    other_role = TARGET if my_role == ACTOR else ACTOR
    for key in (ACTOR, TARGET):
        if fields.get(key):
            fields[key] = my_role if fields[key] == me else other_role
    return type(command)(**fields)
