"""The JSON Schema of `facts`, for each type of event in each game.

A name that ends in `?` is a fact that only some events of its type have.
"""

from collections.abc import Mapping
from typing import Any, Final

from rulekeeper import ShatteredWilds, ThreeD6
from rulekeeper.core.runtime.game import AnyGame

JsonSchema = dict[str, Any]
Facts = Mapping[str, JsonSchema]


def _list_of(item: JsonSchema) -> JsonSchema:
    return {"type": "array", "items": item}


def _or_null(schema: JsonSchema) -> JsonSchema:
    return {**schema, "type": [schema["type"], "null"]}


def _object(facts: Facts) -> JsonSchema:
    required = [name for name in facts if not name.endswith("?")]
    return {
        "type": "object",
        "properties": {name.removesuffix("?"): schema for name, schema in facts.items()},
        **({"required": required} if required else {}),
    }


def _integers(*names: str) -> dict[str, JsonSchema]:
    return dict.fromkeys(names, _INTEGER)


def _strings(*names: str) -> dict[str, JsonSchema]:
    return dict.fromkeys(names, _STRING)


def _each(facts: Facts, types: str) -> dict[str, Facts]:
    return dict.fromkeys(types.split(), facts)


_INTEGER: Final[JsonSchema] = {"type": "integer"}
_STRING: Final[JsonSchema] = {"type": "string"}
_BOOLEAN: Final[JsonSchema] = {"type": "boolean"}
_COUNT_OR_FLAG: Final[JsonSchema] = {"type": ["integer", "boolean"]}
_ANYTHING: Final[JsonSchema] = {}
_COUNTS: Final = {"type": "object", "additionalProperties": _INTEGER}
_CELL: Final = {**_list_of(_INTEGER), "minItems": 2, "maxItems": 2}
_MODIFIERS: Final = _list_of(_object(_strings("source", "rule", "origin") | _integers("value")))
_CHANGE: Final = _integers("before", "after")
_CONDITION: Final = _strings("condition", "label")
_DICE: Final = {"key": _STRING, "sides": _INTEGER, "faces": _list_of(_INTEGER)}
_STEP: Final = {"from?": _CELL, "to?": _CELL, "unit?": _STRING}
_WALK: Final = _STEP | {"path?": _list_of(_CELL), "carried?": _INTEGER}
_HARM: Final = _integers("stamina", "body")

_SHARED: Final[dict[str, Facts]] = {
    **_each({}, "undone turn_started turn_ended turn_skipped encounter_ended joined left"),
    **_each(_CONDITION, "condition_ended condition_restored condition_absent"),
    **_each(_strings("by", "label"), "repelled prevented"),
    **_each(
        {"field": _STRING} | dict.fromkeys(_CHANGE, _COUNT_OR_FLAG),
        "adjusted restored",
    ),
    "forced": _strings("code", "waived"),
    "replayed": {"index": _INTEGER, "command": _STRING},
    "edited": {"field": _STRING, "before": _ANYTHING, "after": _ANYTHING},
    "condition_gained": _CONDITION
    | {"turns": _or_null(_INTEGER), "rank": _or_null(_INTEGER), "source": _or_null(_STRING)},
    "condition_remains": _CONDITION | {"source": _or_null(_STRING)},
    "condition_counted": _CONDITION | _integers("turns"),
    "rank_changed": _CONDITION | _integers("rank"),
    "option_used": _strings("option", "label") | {"level": _INTEGER, "cost": _COUNTS},
    "effects_stopped": _strings("label"),
    "order_set": {"order": _list_of(_STRING), "names": _list_of(_STRING)},
    "round_started": _integers("round"),
    "placed": {"from": _or_null(_CELL), "to": _or_null(_CELL)},
    "zone_added": _strings("zone", "kind")
    | {"cells": _list_of(_CELL), "turns": _or_null(_INTEGER)},
    "map_set": {"grid": _or_null(_STRING), "had_map": _BOOLEAN},
    "painted": {"gains": _COUNTS, "resized": _BOOLEAN},
    "zone_ended": _strings("zone", "kind"),
    "from_map": _strings("field", "unit?", "measured_to?", "cause?")
    | {"value": _ANYTHING, "names?": _list_of(_STRING), "rays?": _INTEGER},
}

_SHATTERED_WILDS: Final[dict[str, Facts]] = {
    **_each(
        {},
        "came_round concealed consequence_due died flank_needless incapacitated injury_due "
        "left_to_gm no_further_attack nothing_to_drop revealed spent spotted taunted token_left "
        "unresisted calming cover_hit footwork nobody_affected",
    ),
    **_each(_strings("label"), "action_lost spell_failed spell_resisted too_few_shifts triggered"),
    **_each(_strings("item", "label"), "disarmed equipped unequipped loaded unloaded"),
    "action": _strings("action", "label")
    | dict.fromkeys(("target", "means"), _or_null(_STRING))
    | {"paid": _list_of(_object(_strings("pool") | _integers("amount") | _CHANGE))},
    "beyond_influence": _integers("distance", "influence_range"),
    "cast": _strings("spell", "label")
    | _integers("dc", "influence_range")
    | {"school": _or_null(_STRING), "distance": _or_null(_INTEGER)},
    "channeled": {"wish": _or_null(_STRING)},
    "covered": _STEP,
    "flanked": _integers("bonus"),
    "shifts_shared": _integers("amount"),
    "damage_changed": {"by": _list_of(_STRING)} | _CHANGE,
    "damaged": _strings("pool") | _integers("amount") | _CHANGE,
    "dismounted": {"movement": _or_null(_INTEGER)},
    "effect_harmed": _strings("label", "pool")
    | {"amount": _INTEGER, "damage_type": _or_null(_STRING)},
    "effect_healed": _strings("label", "pool") | _CHANGE,
    "faded": _CONDITION | _integers("rank"),
    "fell": _integers("levels"),
    "free_dispel": {"hindrance": _or_null(_STRING)},
    "harmed": _strings("pool") | _integers("amount"),
    "helpless": {"total": _INTEGER, "modifiers": _MODIFIERS},
    "hit": _strings("pool") | _integers("base", "shifts", "amount"),
    "in_gas": {"inside": _BOOLEAN},
    "karma_failed": _integers("shifts"),
    "mounted": _integers("movement"),
    "moved": _integers("hexes", "difficult_hexes", "movement")
    | {"allowance": _or_null(_INTEGER)}
    | _WALK,
    "passed": _integers("hexes?", "difficult_hexes?") | _WALK,
    "poison_drained": _integers("rank") | _CHANGE,
    "prepared": {"label": _STRING, "trigger": _or_null(_STRING)},
    "prepared_lost": _strings("why"),
    "push_stopped": _strings("obstacle"),
    "pushed": _integers("hexes") | _STEP,
    "regained": _strings("pool") | _CHANGE,
    "rested": _strings("length"),
    "result": _integers("total", "against", "shifts", "dc?")
    | {"success": _BOOLEAN, "auto_fail": _BOOLEAN},
    "roll": _DICE
    | _integers("crit", "total")
    | {"limits": _list_of(_INTEGER), "kept": _list_of(_INTEGER), "modifiers": _MODIFIERS},
    "shrugged_off": _integers("base", "shifts") | _CHANGE,
    "spell_worked": _strings("label", "effect"),
    "stopped": {"at": _CELL},
    "surprised": _integers("ap"),
}

_THREE_D6: Final[dict[str, Facts]] = {
    **_each({}, "helpless inactive morale_due stunned unconscious"),
    **_each(_strings("guard"), "guard_answered guard_lowered guard_raised"),
    **_each(_strings("label"), "picked_up put_down still_dropped thrown"),
    **_each(_HARM, "grazed harmed"),
    "absorbed": _strings("by") | _integers("resilience") | _HARM,
    "action": _strings("action", "label", "note") | {"target": _or_null(_STRING)},
    "armor_changed": {"total": _INTEGER, "modifiers": _MODIFIERS},
    "cost_waived": _strings("label"),
    "paid": _strings("pool") | _integers("amount") | _CHANGE,
    "damage_changed": {"by": _list_of(_STRING)} | _HARM,
    "effect_harmed": {"label": _STRING, "damage_type": _or_null(_STRING)} | _HARM,
    "damage_class": {"total": _INTEGER, "modifiers": _MODIFIERS},
    "damaged": _HARM | dict.fromkeys(_CHANGE, _object(_HARM)),
    "defended": _strings("defense")
    | _integers("hit_score", "defense_score", "effective_score")
    | {"lands": _BOOLEAN, "graze": _BOOLEAN},
    "exerted": _integers("amount", "strength", "extra_strength")
    | _CHANGE
    | {"changed_by?": _list_of(_STRING)},
    "extra_action": _integers("extra_actions"),
    "extra_actions_lost": _integers("count"),
    "guard_passed_over": _strings("guard", "why"),
    "ignored": _strings("part"),
    "no_hit": _integers("hit_score"),
    "regained": _strings("pool", "by?") | _integers("amount") | _CHANGE,
    "rested": _integers("days", "rate") | {"care": _BOOLEAN},
    "result": {"key": _STRING, "success": _BOOLEAN, "natural": _or_null(_INTEGER)},
    "roll": _DICE
    | _integers("total?", "target?", "score?", "stamina?", "body?", "before?", "after?")
    | {"modifiers?": _MODIFIERS, "table?": _STRING, "suffered?": _BOOLEAN},
    "shield_tested": dict.fromkeys(("hit_score", "parry_score"), _or_null(_INTEGER))
    | {"used": _BOOLEAN},
    "side_morale": {"side": _or_null(_STRING), "withdrawing": _list_of(_STRING)},
    "spent": _strings("field") | _integers("amount") | _CHANGE,
}

_FACTS: Final[dict[type[AnyGame], dict[str, Facts]]] = {
    ShatteredWilds: _SHARED | _SHATTERED_WILDS,
    ThreeD6: _SHARED | _THREE_D6,
}


def facts_schema(game: type[AnyGame]) -> JsonSchema:
    return {
        "type": "object",
        "description": f"Not a reply, but a lookup: the `facts` of each type of event in "
        f"{game.name}. Later releases may add types and facts.",
        "properties": {
            kind: {**_object(facts), "description": f"The facts of `{kind}`."}
            for kind, facts in sorted(_FACTS[game].items())
        },
    }
