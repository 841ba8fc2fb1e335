"""Answers a decision by playing the command under way again, on stand-ins, with each answer."""

from collections.abc import Hashable
from typing import Any, Final, NamedTuple

from rulekeeper.analysis.tactician.choices import key_of
from rulekeeper.analysis.tactician.lookahead import Lookahead
from rulekeeper.analysis.tactician.stage import ROLES, Script, occasion_of
from rulekeeper.analysis.tactician.stand_ins import Snapshot, renamed
from rulekeeper.analysis.tactician.trials import Trial
from rulekeeper.core.model.choices import Decision, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.runtime.fight import Fight

_UNITS_OF_AN_ANSWER: Final = 40


class Occasion(NamedTuple):
    """All that an answer depends on, besides the command."""

    everyone: tuple[Snapshot, ...]
    """Those involved. The first is the command's actor."""
    is_ready: tuple[bool, ...]
    allied: tuple[bool, ...]
    mine: int
    """The place of the one who answers."""
    decision: str
    about: Hashable
    values: tuple[Value, ...]


def best_answer(
    lookahead: Lookahead, fight: Fight[Any, Any], me: Any, decision: Decision
) -> Value | None:
    """None if the decision does not come up among stand-ins."""
    command = lookahead.playbook.restated(fight, me, decision)
    named = [getattr(command, field, None) for field in ("actor", "target")]
    ids = [who for who in dict.fromkeys([*named, me.id]) if who in fight.combatants]
    if not any(fight.combatants[who].is_foe_of(me) for who in ids):
        foe = next((who for who in fight.combatants.values() if who.is_foe_of(me)), None)
        ids += [foe.id] if foe else []
    # Each as the command found it: what has happened since is played again.
    everyone = [fight.before.get(who) or fight.combatants[who] for who in ids]
    allied = tuple([not who.is_foe_of(me) for who in everyone])
    if ids[0] != named[0] or all(allied):
        return None
    fight.work.charge(_UNITS_OF_AN_ANSWER * len(decision.options))
    snapshots = tuple([lookahead.profiles.snapshot_of(who, fight.combatants) for who in everyone])
    mine, values = ids.index(me.id), tuple([option.value for option in decision.options])
    is_ready = tuple([who.id in (me.id, ids[0]) or lookahead.is_ready(who) for who in everyone])
    occasion = Occasion(
        snapshots, is_ready, allied, mine, decision.name, occasion_of(decision.about), values
    )
    staged, key = _staged(lookahead, fight, command, ids)
    question = key, occasion
    if question not in lookahead.results:
        best = _best(lookahead, staged, key, occasion, in_full=False)
        if best is None:
            best = _best(lookahead, staged, key, occasion, in_full=True)
        lookahead.note(question, best)
    answer: Value | None = lookahead.results[question]
    return answer


def _best(
    lookahead: Lookahead, command: Command, key: bytes, occasion: Occasion, *, in_full: bool
) -> Value | None:
    """Unless `in_full`, the stand-ins lack the conditions that have no bearing on attacks."""
    everyone, is_ready, allied, mine, decision, about, values = occasion
    cast = []
    for place, (who, is_ally) in enumerate(zip(everyone, allied, strict=True)):
        member = who.ready if is_ready[place] else who.spent
        if not in_full:
            foe = lookahead.profiles.rested(everyone[allied.index(not is_ally)].profile)
            member = lookahead.matchups.reduced(member, foe, "exposure" if place else "offense")
        cast.append((member, is_ally == allied[0]))
    gains = {}
    for value in values:
        script = Script(ROLES[mine], decision, value)
        if trial := lookahead.trials.of_answer(tuple(cast), command, key, script).get(about):
            gains[value] = _gain(lookahead, trial, occasion)
    return max(gains, key=gains.__getitem__) if len(gains) > 1 and values[0] in gains else None


def _staged(
    lookahead: Lookahead, fight: Fight[Any, Any], command: Command, ids: list[str]
) -> tuple[Command, bytes]:
    """With its key. The same few commands come again and again, so the last of each is kept."""
    slot = "staged", command.type, *ids
    last: tuple[Command, Command, bytes] | None = lookahead.results.get(slot)
    if last is None or vars(last[0]) != vars(command):
        staged = _among(command, dict(zip(ids, ROLES, strict=False)), fight)
        lookahead.note(slot, last := (command, staged, key_of(staged)))
    return last[1:]


def _among(command: Any, roles: dict[str, str], fight: Fight[Any, Any]) -> Any:
    """The command in the roles of a trial, with no dice, no answers and nobody else."""
    staged = renamed(command, lambda who: roles.get(who, ""), fight.combatants)
    for name, value in vars(staged).items():
        if type(value) is tuple and "" in value:
            setattr(staged, name, tuple(filter(None, value)))
    staged.dice, staged.choices = {}, {}
    return staged


def _gain(lookahead: Lookahead, trial: Trial, occasion: Occasion) -> float:
    snapshots, allied, mine = occasion.everyone, occasion.allied, occasion.mine
    valuation, rested = lookahead.valuation, lookahead.profiles.rested
    me, rival = rested(snapshots[mine].profile), rested(snapshots[allied.index(False)].profile)
    total = 0.0
    for who, spread, is_ally in zip(snapshots, trial, allied, strict=True):
        if is_ally:
            total += valuation.gain(who, spread, rival, with_time=True) / valuation.unit(me, rival)
        else:
            total -= valuation.gain(who, spread, me, with_time=True)
    return total
