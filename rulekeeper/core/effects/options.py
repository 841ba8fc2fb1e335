"""The effects that are their bearer's choice: named in `using`, or asked as a decision."""

from collections.abc import Mapping
from typing import Any, Final

from rulekeeper.core.effects.situation import NO_OPTIONS, Situation, Taken, Using
from rulekeeper.core.effects.sources import NO_EFFECTS, ActiveEffect, EffectIndex
from rulekeeper.core.errors import invalid
from rulekeeper.core.model import events
from rulekeeper.core.model.choices import Option
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.effects import Source
from rulekeeper.core.names import match_all, title, unknown
from rulekeeper.core.runtime.counters import counter_rules
from rulekeeper.core.runtime.fight import Fight

MAX_LEVELS_OFFERED: Final = 10
"""A prompt lists no more levels of one option than this, and any level that was asked for."""
_DECLINE: Final = Option(False, {}, "No")


def highest_level(active: ActiveEffect, bearer: Any) -> int:
    levels = active.effect.levels
    return int(getattr(bearer, "level", 1)) if levels == "level" else levels


def read_using(
    fight: Any, who: Any, written: Mapping[str, int], *path: str, extra: EffectIndex = NO_EFFECTS
) -> Using:
    """`using` under the options' own names. It refuses options that the combatant lacks.

    `extra` are the effects of the action itself. Naming a decision answers it in advance.
    """
    if not written:
        return NO_OPTIONS
    game, using = fight.game, Using()
    own = {
        active.option: active
        for index in (who.effects, extra)
        for actives in index.values()
        for active in actives
        if active.effect.is_option
    }
    for key, name in match_all(written, game.option_names, "option", *path).items():
        level, active = written[key], own.get(name)
        if name not in game.option_names:
            raise invalid(unknown("option", key, game.option_names), *path, key)
        if active is None:
            if level:
                detail = f"{who.label} does not have {title(name)}"
                fight.add_refusal("not_allowed", "effect.options", detail)
        elif level > (most := highest_level(active, who)):
            detail = f"{active.source.label} goes up to level {most}, not {level}"
            fight.add_refusal("not_allowed", active.source.rule, detail)
        else:
            using[name] = level
            if active.is_decision or not level:
                using.applied.add(name)
    return using


def refuse_unused(fight: Any, using: Using, what: str) -> None:
    for name in using:
        if name not in using.applied:
            detail = f"{title(name)} does not apply to this {what}"
            fight.add_refusal("not_allowed", "effect.options", detail)


def log_option(
    fight: Fight[Any, Any], who: Any, source: Source, option: str, level: int, cost: Cost
) -> None:
    label, rule = source.label, source.rule
    fight.log(events.option_used, rule, who, option=option, label=label, level=level, cost=cost)
    fight.cite(*counter_rules(fight.game, cost))
    if source.kind == "feat":
        fight.tally(who, "feats", source.name)


def log_taken(fight: Fight[Any, Any], who: Any, taken: Taken) -> None:
    log_option(fight, who, taken.active.source, taken.active.option, taken.level, taken.cost)
    fight.cite("effect.options")


def pay_for_option(fight: Fight[Any, Any], who: Any, taken: Taken) -> None:
    """Checks, logs and takes the cost of an option that is no part of an action's price."""
    source = taken.active.source
    fight.game.validate_cost(fight, who, taken.cost, source.label, source.rule)
    fight.raise_if_refused()
    log_taken(fight, who, taken)
    fight.game.deduct(fight, who, taken.cost, source.rule)


def _can_pay(fight: Fight[Any, Any], who: Any, cost: Cost) -> bool:
    fight.game.validate_cost(fight, who, cost, "", "")
    return fight.take_refusal() is None


def ask_level(situation: Situation, active: ActiveEffect) -> int:
    """Offers an effect as a decision, and takes its cost. 0 declines it."""
    fight, who, name = situation.fight, situation.bearer, active.option
    game = fight.game
    if game.is_down(who):
        return 0
    given = fight.given_answer(who, fight.next_repeat(who, name))
    asked = [situation.using.get(name, 0)]
    if given:
        asked += [*given.using.values(), given.value if isinstance(given.value, int) else 0]
    most = highest_level(active, who)
    levels = {*range(1, min(most, MAX_LEVELS_OFFERED) + 1), *(n for n in asked if 0 < n <= most)}
    offers = [Taken(active, int(level)) for level in sorted(levels)]
    options = [_option(situation, each) for each in offers if _can_pay(fight, who, each.cost)]
    if not options:
        return 0
    if name in situation.using and not given:
        level = situation.using[name]
        level = level if any(option.value == level for option in options) else 0
    else:
        answer = fight.decide(
            who, fight.next_repeat(who, name), [_DECLINE, *options], about=situation
        )
        level = int(answer.value)
        if answer.value is True and answer.using:
            stated = next(iter(answer.using.values()))
            level = stated if any(option.value == stated for option in options) else level
    if level and active.effect.pay is not None:
        pay_for_option(fight, who, Taken(active, level))
    return level


def _option(situation: Situation, taken: Taken) -> Option:
    source, level = taken.active.source, taken.level
    summary = situation.fight.game.rules[source.rule].summary
    name = source.label if level == 1 else f"{source.label} at level {level}"
    return Option(True if level == 1 else level, taken.cost, f"{name}: {summary}")
