"""Healing and GM rulings."""

from typing import Any

from rulekeeper.core.errors import invalid
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import Adjust
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.runtime.fight import Fight


def adjust(fight: Fight[Any, Any], command: Adjust) -> None:
    game = fight.game
    target = fight.edit(command.target, "target")
    wanted: dict[str, Any] = to_json(command.set) or {}
    for field, amount in (to_json(command.by) or {}).items():
        wanted[field] = wanted.get(field, getattr(target, field)) + amount
    if not wanted:
        raise invalid("Name at least one field in by or set.", "by")
    game.permit_adjustment(fight, target)
    # Counters go in the game's order, since one may bound the next.
    for field in [
        *(c for c in game.counters if c in wanted),
        *sorted(wanted.keys() - game.counters),
    ]:
        before, after = getattr(target, field), wanted[field]
        if field in game.counters:
            low, high = game.bounds(target, field)
            after = max(low, min(after, high))
        setattr(target, field, after)
        fight.log(events.adjusted, "table.adjust", target, field=field, before=before, after=after)
    fight.mark_changed(target)
