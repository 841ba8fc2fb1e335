"""The GM's changes to a combatant: `adjust` for its points, and `edit` for its sheet."""

from dataclasses import dataclass
from typing import Annotated, Any

from rulekeeper.core.effects.surroundings import carry_over
from rulekeeper.core.errors import InvalidError, invalid
from rulekeeper.core.game.normalize import normalize
from rulekeeper.core.model import events
from rulekeeper.core.model.changes import field_differences
from rulekeeper.core.model.commands import Adjust, Command, Target
from rulekeeper.core.model.patches import PatchOf, patched
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import match, unknown
from rulekeeper.core.runtime.counters import amount_of, set_counter
from rulekeeper.core.runtime.fight import AnyFight


def adjust(fight: AnyFight, command: Adjust) -> None:
    game = fight.game
    target = fight.edit(command.target, "target")
    wanted: dict[str, Any] = to_json(command.set) or {}
    added = to_json(command.by) or {}
    counts = {"set": wanted.pop("counters", {}), "by": added.pop("counters", {})}
    for field, amount in added.items():
        wanted[field] = wanted.get(field, getattr(target, field)) + amount
    if not (wanted or any(counts.values())):
        raise invalid("Name at least one field in by or set.", "by")
    game.permit_adjustment(fight, target)
    # Counters go in the game's order, since one may bound the next, as Poisoned does VP.
    counters = [counter for counter in game.point_fields if counter in wanted]
    for field in counters + sorted(wanted.keys() - game.point_fields):
        before, after = getattr(target, field), wanted[field]
        if field in game.point_fields:
            low, high = game.bounds(target, field)
            after = max(low, min(after, high))
        setattr(target, field, after)
        fight.log(events.adjusted, "table.adjust", target, field=field, before=before, after=after)
    for how, amounts in counts.items():
        for written, amount in amounts.items():
            if (name := match(written, game.counters)) is None:
                raise invalid(unknown("counter", written, game.counters), how, "counters", written)
            base = amount_of(game, target, name) if how == "by" else 0
            set_counter(fight, target, name, base + amount, "table.adjust")
    fight.mark_changed(target)


@dataclass(kw_only=True)
class Edit(Command):
    """Changes a combatant's sheet. It needs no turn, and triggers no rule."""

    target: Target
    set: Annotated[
        dict[str, Any],
        PatchOf(Combatant, without=("id", "conditions", "tracking")),
        "Only what changes, as a merge patch: objects merge, and null restores a default.",
    ]


def edit(fight: AnyFight, command: Edit) -> None:
    earlier = fight.edit(command.target, "target")
    try:
        later = fight.combatants[earlier.id] = _edited(fight, earlier, command.set)
    except InvalidError as error:
        raise error.under("set") from None
    carry_over(fight.game, earlier, later)
    for field, before, after in field_differences(earlier, later):
        fight.log(events.edited, "table.edit", later, field=field, before=before, after=after)


def _edited(fight: AnyFight, earlier: Combatant, patch: dict[str, Any]) -> Any:
    """Points that the patch leaves out stay full if they were, or else stay within bounds."""
    game, in_encounter = fight.game, fight.encounter is not None
    later = patched(type(earlier), earlier, patch)
    clamped = normalize(game, later, clamp=True, in_encounter=in_encounter)
    for counter in game.point_fields:
        if counter not in patch:
            was_full = getattr(earlier, counter) == game.bounds(earlier, counter)[1]
            points = game.bounds(clamped, counter)[1] if was_full else getattr(clamped, counter)
            setattr(later, counter, points)
    return normalize(game, later, in_encounter=in_encounter)
