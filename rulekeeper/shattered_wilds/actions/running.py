"""From a command to its action: a command of its own, `use`, or one that another command holds."""

import dataclasses
from typing import Any, Final

from rulekeeper.core.actions.areas import covered, require_someone
from rulekeeper.core.actions.pipeline import perform, validate
from rulekeeper.core.actions.use import action_named, limit_targets, named_targets
from rulekeeper.core.errors import Fault, InvalidError, invalid
from rulekeeper.core.model.homebrew import Area
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.names import match, unknown
from rulekeeper.shattered_wilds.actions.plain import needs_target
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.commands import Act, Attack, Attempt, Dispel, Targeted, Use
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.action import (
    WildsAction,
    action_for,
    row_named,
)
from rulekeeper.shattered_wilds.rules.costs import refuse_if_removed

_OWN_FIELDS: Final = frozenset(
    {"type", "actor", "dice", "choices", "force", "affected", "cancel", "action"}
)
_AIMING_FIELDS: Final = ("target", "targets", "toward", "distance")
_PLACEHOLDERS: Final = {"target": "", "dc": 0}
"""For pricing a prepared action whose required fields will only be known at the trigger."""


def validate_command(fight: WildsFight, command: Act) -> WildsAction:
    actor = fight.edit(command.actor, "actor")
    return validate(action_for(fight, command, row_named(fight, command.type), actor))


def validate_use(fight: WildsFight, command: Any) -> WildsAction:
    rows = fight.game.actions
    row = rows[action_named(fight, command.action, [n for n in rows if rows[n].by_use])]
    return validate(_used(fight, command, row))


def _used(fight: WildsFight, command: Any, row: ActionRow) -> WildsAction:
    actor = fight.edit(command.actor, "actor")
    if row.area:
        return _with_area(fight, command, row, row.area, actor)
    fields, further = given_fields(command), fight.edit_all(command.targets, "targets")
    is_own_field = further and _takes(row, "targets")
    if not is_own_field:
        del fields["targets"]
        fields |= {"target": command.target or further[0].id} if further else {}
    action = action_for(fight, command_for(row, actor.id, fields), row, actor)
    if further and not is_own_field:
        action.targets = named_targets(fight, command)
    if not action.takes_several:
        limit_targets(action, 1)
    return action


def _with_area(
    fight: WildsFight, command: Any, row: ActionRow, area: Area, actor: Fighter
) -> WildsAction:
    found = covered(fight, actor, command, area, row.range, row.label)
    if row.kind == "attack" or needs_target(row):
        require_someone(found, row.label)
    fields = {k: v for k, v in given_fields(command).items() if k not in _AIMING_FIELDS}
    fields |= {"target": found.targets[0].id} if found.targets else {}
    action = action_for(fight, command_for(row, actor.id, fields), row, actor)
    action.area, action.area_cells, action.targets = area, found.cells, found.targets
    return action


def run_action(fight: WildsFight, action: WildsAction) -> Any:
    outcome = perform(fight, action)
    outcome.lost = bool(outcome.lost)
    if action.targets and outcome.target_id is None:
        outcome.target_id = action.target.id
    return outcome


def can_be_free(row: ActionRow) -> bool:
    """Whether an effect can have someone take it: it needs no more than a target."""
    is_simple = row.handler and row.handler.shape in (Act, Attack, Attempt, Targeted)
    return bool(is_simple) and not row.is_removed and row.kind in ("attack", "miscellaneous")


def free_action(fight: WildsFight, who: Fighter, name: str, target: Fighter) -> WildsAction:
    row = fight.game.actions[name]
    cost = {pool: amount for pool, amount in row.cost.items() if pool != "ap"}
    free = dataclasses.replace(row, cost=cost, traits=row.traits | {"anytime"})
    is_aimed = _takes(row, "target") and (row.area or row.kind == "attack" or needs_target(row))
    use = Use(type="use", actor=who.id, action=name, target=target.id if is_aimed else None)
    action = _used(fight, use, free)
    action.is_free = True
    return validate(action)


def dispel_for_free(fight: WildsFight, who: Fighter) -> None:
    """What a blessing does for the Frightened, who cannot become Blessed."""
    row = fight.game.actions["dispel"]
    free = copy_with(row, cost={}, traits=row.traits | {"anytime"})
    with fight.caused_by(who, row.name):
        action = validate(action_for(fight, Dispel(type=row.name, actor=who.id), free, who))
        refusal = fight.take_refusal()
        hindrance = refusal.detail if refusal else None
        fight.log(events.free_dispel, "blessing.free_dispel", who, hindrance=hindrance)
        if refusal is None:
            run_action(fight, action)


def command_of(action: WildsAction) -> Any:
    """The command that would start this action again. Not every action is a command of its own."""
    if not action.row.by_use:
        return action.command
    taken = {slot.attribute for slot in slots_of(Use)}
    fields = {name: value for name, value in given_fields(action.command).items() if name in taken}
    if action.is_several:
        fields["targets"] = tuple(who.id for who in action.targets[1:])
    return Use(type="use", actor=action.actor.id, action=action.name, **fields)


def row_of_intent(fight: WildsFight, intent: Any, *also: str) -> ActionRow:
    """The action that an `Intent` names: a command of its own, or one of `also`."""
    game, known = fight.game, (*fight.game.action_commands, *also)
    if name := match(intent.type, (*known, *game.aliases)):
        refuse_if_removed(fight, row := row_named(fight, game.aliases.get(name, name)))
        return row
    raise invalid(unknown("action", intent.type, known), "type")


def given_fields(source: Any) -> dict[str, Any]:
    held = vars(source).items()
    return {name: value for name, value in held if value is not None and name not in _OWN_FIELDS}


def _takes(row: ActionRow, field: str) -> bool:
    return any(slot.attribute == field for slot in slots_of(row.handler.shape))


def command_for(row: ActionRow, actor: str, given: dict[str, Any], *, partial: bool = False) -> Any:
    """The row's own command, from fields that may be those of any action."""
    fields, slots = {**given, "type": row.name, "actor": actor}, slots_of(row.handler.shape)
    required = [slot.attribute for slot in slots if slot.default is dataclasses.MISSING]
    missing = [name for name in required if name not in fields]
    faults = [Fault((n,), f"{row.label} takes no {n}.") for n in fields if not _takes(row, n)]
    faults += [Fault((n,), f"{row.label} needs {n}.") for n in missing if not partial]
    if faults:
        raise InvalidError(*faults)
    return row.handler.shape(**fields, **{name: _PLACEHOLDERS[name] for name in missing})
