"""The spells and other magic that `options` tries for an actor."""

from collections.abc import Iterator
from typing import Any

from rulekeeper.core.game.game import Candidate
from rulekeeper.core.names import match
from rulekeeper.core.runtime import positions
from rulekeeper.shattered_wilds.magic.casting import FUNDAMENTAL
from rulekeeper.shattered_wilds.magic.channelling import can_channel
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.spells import SpellRow
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import POOL_OF
from rulekeeper.shattered_wilds.rules.holding import HOLDING


def magic_candidates(
    fight: WildsFight, actor: Fighter, target: Fighter | None
) -> Iterator[Candidate]:
    if actor.has_feat("arcane_casting") and not fight.game.actions["cast"].is_removed:
        for realm in POOL_OF:
            cast = commands.Cast(
                type="cast", actor=actor.id, against=realm, target=target.id if target else None
            )
            yield Candidate(f"Spell against {realm.title()}", "magic", cast)
        for spell in fight.game.spells.values():
            if spell.name != FUNDAMENTAL:
                aim = _aim(fight, spell, actor, target)
                cast = commands.Cast(type="cast", actor=actor.id, spell=spell.name, **aim)
                yield Candidate(spell.label, "magic", cast)
    if can_channel(fight.game, actor):
        yield Candidate("Channel", "magic", commands.Channel(type="channel", actor=actor.id))
    if HOLDING in actor.status:
        yield Candidate(
            "Drop Spell", "magic", commands.DropSpell(type="drop_spell", actor=actor.id)
        )
    if actor.has_feat("effortless_attuning") or any(
        match("imbued", i.traits) for i in actor.equipment
    ):
        yield Candidate(
            "Imbued Item", "magic", commands.Use(type="use", actor=actor.id, action="imbued_item")
        )


def _aim(
    fight: WildsFight, spell: SpellRow, actor: Fighter, target: Fighter | None
) -> dict[str, Any]:
    if spell.is_welcome and not spell.is_narrative:
        return {"target": target.id if target and not target.is_foe_of(actor) else actor.id}
    if target is None:
        return {}
    if spell.zone and not spell.area and positions.on_map(fight, actor, target):
        return {"area": (target.at,)}
    return (
        {"target": target.id} if spell.against or spell.pool or spell.effects or spell.area else {}
    )
