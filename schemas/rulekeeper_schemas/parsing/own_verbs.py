"""Verbs that a sheet or the house rules supply: `pinning shot`, `charge` in 3d6, or `bite`."""

from collections.abc import Iterator
from typing import Any, Final

from rulekeeper.core.effects.sources import ActiveEffect
from rulekeeper.core.model.effects import AnyOf
from rulekeeper.core.names import title
from rulekeeper_schemas.parsing.draft import Draft
from rulekeeper_schemas.parsing.gear import weapons_of
from rulekeeper_schemas.parsing.names import Name
from rulekeeper_schemas.parsing.synonyms import Verb

_BARE_WEAPONS: Final = ("unarmed", "shield_bash")
_FROM_AFAR: Final = ("weapon:missile", "weapon:ranged")


def own_verbs(draft: Draft) -> Iterator[Name]:
    handlers, actor = draft.game.command_handlers, draft.combatant(draft.actor)
    attack = "strike" if "strike" in handlers else "hit"
    if attack not in handlers:
        return
    for move in draft.game.moves:
        yield Name(Verb(attack, (("moves", {move: 1}),)), title(move), (move,))
    if actor is None:
        return
    for weapon in weapons_of(actor):
        spellings = (*weapon.spellings, *weapon.label.split()[-1:])
        yield Name(Verb(attack, (weapon.value,)), weapon.label, spellings)
    by_option: dict[str, Verb] = {}
    for actives in actor.effects.values():
        for active in actives:
            if verb := _verb_of(draft, active, attack):
                by_option.setdefault(active.option, verb)
    yield from (Name(verb, title(option), (option,)) for option, verb in by_option.items())


def _verb_of(draft: Draft, active: ActiveEffect, attack: str) -> Verb | None:
    """The action that an option or a feat shapes, as its `when` tells."""
    effect = active.effect
    if effect.pay is None and effect.trigger not in ("declare", "action"):
        return None
    firsts = [each.any[0] if isinstance(each, AnyOf) else each for each in effect.when]
    tags = [tag for tag in firsts if isinstance(tag, str)]
    actions = [tag.removeprefix("action:") for tag in tags if tag.startswith("action:")]
    is_attack = any(tag == "roll:attack" or tag.startswith("weapon:") for tag in tags)
    name = next(iter(actions), attack if is_attack else "")
    fields: dict[str, Any] = {"using": {active.option: 1}} if effect.pay is not None else {}
    if any(row["name"] == name and row["use"] for row in draft.setting.entries["actions"]):
        name, fields = "use", {"action": name, **fields}
    if name not in draft.game.command_handlers:
        return None
    for weapon in _BARE_WEAPONS:
        if f"weapon:{weapon}" in tags:
            fields["with" if name == "hit" else "weapon"] = weapon
    lifts_melee = any(getattr(each, "remove_trait", None) == "melee" for each in effect.do)
    is_shot = lifts_melee or any(tag in _FROM_AFAR for tag in tags)
    return Verb(name, tuple(fields.items()), "shoot" if is_shot else "")
