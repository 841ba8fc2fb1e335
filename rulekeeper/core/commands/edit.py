"""A change to a combatant's sheet, as a command that has `changes` and replays like any other."""

from dataclasses import dataclass
from typing import Annotated, Any

from rulekeeper.core.errors import InvalidError
from rulekeeper.core.game.normalize import normalize
from rulekeeper.core.model import events
from rulekeeper.core.model.changes import field_differences
from rulekeeper.core.model.commands import Command, Target
from rulekeeper.core.model.patches import PatchOf, patched
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.runtime.fight import Fight


@dataclass(kw_only=True)
class Edit(Command):
    """Changes a combatant's sheet. It needs no turn, and triggers no rule."""

    target: Target
    set: Annotated[
        dict[str, Any],
        PatchOf(Combatant, without=("id", "conditions", "tracking")),
        "Only what changes, as a merge patch: objects merge, and null restores a default.",
    ]


def edit(fight: Fight[Any, Any], command: Edit) -> None:
    earlier = fight.edit(command.target, "target")
    try:
        later = fight.combatants[earlier.id] = _edited(fight, earlier, command.set)
    except InvalidError as error:
        raise error.under("set") from None
    for field, before, after in field_differences(earlier, later):
        fight.log(events.edited, "table.edit", later, field=field, before=before, after=after)


def _edited(fight: Fight[Any, Any], earlier: Combatant, patch: dict[str, Any]) -> Any:
    """Points that the patch leaves out stay full if they were, or else stay within bounds."""
    game, in_encounter = fight.game, fight.encounter is not None
    later = patched(type(earlier), earlier, patch)
    clamped = normalize(game, later, clamp=True, in_encounter=in_encounter)
    for counter in game.counters:
        if counter not in patch:
            was_full = getattr(earlier, counter) == game.bounds(earlier, counter)[1]
            points = game.bounds(clamped, counter)[1] if was_full else getattr(clamped, counter)
            setattr(later, counter, points)
    return normalize(game, later, in_encounter=in_encounter)
