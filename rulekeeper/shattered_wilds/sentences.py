"""How Shattered Wilds' events read."""

from rulekeeper.core.text.phrases import Sentence, Template, Words, counted, listed, without_numbers
from rulekeeper.core.text.sentences import (
    SHARED_SENTENCES,
    arrival,
    field_name,
    is_plain_roll,
    of_type,
    plain_roll,
    purpose_name,
)
from rulekeeper.shattered_wilds.map.sentences import MAP_SENTENCES

_TIES = {
    ("check.active", True): "a crit wins a tie",
    ("check.active", False): "a tie needs a crit",
    ("check.passive", True): "a passive check holds on a tie",
    ("check.passive", False): "the other's crit wins a tie",
}


def _uses(e: Words) -> str:
    target = f" on {e['target']}" if e["target"] else ""
    means = f" with {e['means']}" if e["means"] else ""
    return f"{e['who']} uses {e['label']}{target}{means}"


def _payment(pool: str, amount: int, before: int, after: int) -> str:
    part = f"{before} of " if before < amount else ""
    return f"{part}{amount} {field_name(pool)} ({before} to {after})"


def _action(e: Words) -> str:
    paid = [_payment(**payment) for payment in e["paid"]]
    return f"{_uses(e)}, paying {' and '.join(paid)}." if paid else f"{_uses(e)}."


def _roll(e: Words) -> str:
    faces = e["faces"]
    if is_plain_roll(e["key"]):
        return plain_roll(e)
    dice = f"{faces[0]} and {faces[1]}"
    if e["limits"]:
        bought = zip(faces[2:], e["limits"], strict=True)
        extras = ", then ".join(f"{face} (valid to {limit})" for face, limit in bought)
        dice += f", then {extras}, keeping {e['kept'][0]} and {e['kept'][1]}"
    crit = f", {e['crit']:+d} crit" if e["crit"] else ""
    modifiers = f", {listed(e['modifiers'])}" if e["modifiers"] else ""
    return f"{e['who']} rolls {purpose_name(e['key'])}: {dice}{crit}{modifiers} = {e['total']}."


def _result(e: Words) -> str:
    if e["auto_fail"]:
        return f"{e['who']} fails outright, on two 1s."
    against = f"{e['other']}'s {e['against']}" if "other" in e else f"DC {e['against']}"
    if "dc" in e:
        against = f"DC {e['dc']} ({e['other']} rolled no higher)"
    tie = f": {_TIES[e['rule'], e['success']]}" if e["total"] == e["against"] else ""
    if not e["success"]:
        return f"{e['who']}'s {e['total']} fails against {against}{tie}."
    shifts = f", with {counted(e['shifts'], 'Shift')}" if e["shifts"] else ""
    return f"{e['who']}'s {e['total']} succeeds against {against}{shifts}{tie}."


def _bare_result(e: Words) -> str:
    against = f" against {e['other']}" if "other" in e else ""
    return f"{e['who']} {'succeeds' if e['success'] else 'fails'}{against}."


def _hit(e: Words) -> str:
    parts = [str(e["base"])] if e["base"] else []
    parts += [counted(e["shifts"], "Shift")] if e["shifts"] else []
    reckoning = f" ({' + '.join(parts)})" if e["shifts"] else ""
    return f"The hit is worth {e['amount']} {field_name(e['pool'])}{of_type(e)}{reckoning}."


def _shrugged_off(e: Words) -> str:
    shifts = f" + {counted(e['shifts'], 'Shift')}" if e["shifts"] else ""
    return f"{e['who']} shrugs off {e['base']}{shifts}: {e['before']} becomes {e['after']}."


def _moved(e: Words) -> str:
    rough = f", {e['difficult_hexes']} of them difficult" if e["difficult_hexes"] else ""
    kept = f", and {e['carried']} left from the last Stride" if e.get("carried") else ""
    most = f"at most {e['allowance']}, with Movement {e['movement']}{kept}"
    far = f"{counted(e['hexes'], e.get('unit', 'hex'))}{arrival(e)}{rough}"
    return f"{e['who']} moves {far} ({most})." if e["allowance"] else f"{e['who']} moves {far}."


def _damage_changed(e: Words) -> str:
    return f"{' and '.join(e['by'])} makes the damage {e['after']} in place of {e['before']}."


def _prepared(e: Words) -> str:
    return f"{e['who']} holds {e['label']} ready{': ' + e['trigger'] if e['trigger'] else ''}."


def _pool(template: str) -> Template:
    return lambda e: template.format_map({**e, "pool": field_name(e["pool"]) + of_type(e)})


def _casts(e: Words) -> str:
    return f"{e['who']} casts {'the fundamental spell' if e['school'] is None else e['label']}"


def _cast(e: Words) -> str:
    far = f" at {counted(e['distance'], 'hex')}" if e["distance"] else ""
    reach = f"with Influence Range {e['influence_range']}"
    return f"{_casts(e)}{far}, {reach}, and needs to beat {e['dc']}."


def _channeled(e: Words) -> str:
    return f"{e['who']} calls on their Protean{': ' + e['wish'] if e['wish'] else ''}."


def _free_dispel(e: Words) -> str:
    unrolled = f", which is not rolled: {e['hindrance']}" if e["hindrance"] else ""
    return f"The blessing gives {e['who']} a free Dispel{unrolled}."


SENTENCES = {
    **SHARED_SENTENCES,
    **MAP_SENTENCES,
    "action": Sentence(_action, lambda e: f"{_uses(e)}."),
    "roll": Sentence(_roll, None),
    "helpless": Sentence(
        lambda e: f"{e['who']} cannot roll: {listed(e['modifiers'])} = {e['total']}.", None
    ),
    "result": Sentence(_result, _bare_result),
    "karma_failed": Sentence(
        lambda e: f"{e['who']}'s Karma fails, leaving {counted(e['shifts'], 'Shift')}.",
        "{who}'s Karma fails.",
    ),
    "hit": Sentence(_hit, None),
    "damage_changed": Sentence(_damage_changed, None),
    "effect_harmed": Sentence(
        _pool("{label} deals {who} {amount} {pool}."), "{label} harms {who}."
    ),
    "effect_healed": Sentence(
        _pool("{label} takes {who}'s {pool} from {before} to {after}."),
        _pool("{label} restores {who}'s {pool}."),
    ),
    "harmed": Sentence(_pool("{who} is dealt {amount} {pool}."), "{who} is dealt damage."),
    "shrugged_off": Sentence(_shrugged_off, "{who} shrugs some of it off."),
    "damaged": Sentence(
        _pool("{who} takes {amount} {pool} ({before} to {after})."), "{who} takes damage."
    ),
    "regained": Sentence(
        _pool("{who}'s {pool} goes from {before} to {after}."), _pool("{who} recovers {pool}.")
    ),
    "poison_drained": Sentence(
        "Poison of rank {rank} lowers {who}'s VP from {before} to {after}.",
        "Poison saps {who}.",
    ),
    "faded": Sentence("{who}'s {label} falls to rank {rank}.", None),
    "moved": Sentence(_moved, "{who} moves."),
    "mounted": Sentence("{who} mounts, for Movement {movement}.", "{who} mounts."),
    "surprised": Sentence("{who} is surprised, and starts with {ap} AP.", "{who} is surprised."),
    "prepared": Sentence(_prepared, "{who} holds {label} ready."),
    "dismounted": without_numbers("{who} dismounts."),
    "passed": without_numbers(lambda e: f"{e['who']} gets past {e['other']}{arrival(e)}."),
    "concealed": without_numbers("{who} is concealed from {other}."),
    "spotted": without_numbers("{other} sees {who}."),
    "revealed": without_numbers("{who} is no longer concealed."),
    "equipped": without_numbers("{who}'s {label} is now equipped."),
    "unequipped": without_numbers("{who}'s {label} is no longer equipped."),
    "disarmed": without_numbers("{who} is disarmed of {label}; the GM says what becomes of it."),
    "nothing_to_drop": without_numbers("{who} holds nothing to drop."),
    "loaded": without_numbers("{who}'s {label} is loaded."),
    "unloaded": without_numbers("{who}'s {label} needs reloading."),
    "too_few_shifts": without_numbers("{label} needs a Shift, so it fails."),
    "taunted": without_numbers("{who} draws {other}'s attack."),
    "flank_needless": without_numbers("{who} would add nothing by flanking too."),
    "no_further_attack": without_numbers("{who}'s reaction provokes no Opportunity Attack."),
    "triggered": without_numbers("{who}'s prepared {label} is triggered."),
    "prepared_lost": without_numbers("{who}'s prepared action is lost: {why}."),
    "spent": without_numbers("The cost has drained {who}."),
    "incapacitated": without_numbers("{who} is Incapacitated."),
    "came_round": without_numbers("{who} is no longer Incapacitated."),
    "died": without_numbers("{who} dies."),
    "consequence_due": without_numbers("{who} is Incapacitated: the GM may impose a Consequence."),
    "injury_due": without_numbers("{who} survives: the GM picks an injury."),
    "rested": without_numbers("{who} takes a {length} rest."),
    # Feats
    "shifts_shared": Sentence(
        "{who} turns {amount} of the damage on {other}, who defends against the same total.",
        "{who} turns some of the damage on {other}.",
    ),
    "covered": without_numbers(lambda e: f"{e['who']} steps in{arrival(e)} to cover {e['other']}."),
    "cover_hit": without_numbers("The shot only just misses {other}, and hits {who}."),
    "footwork": without_numbers("{who} provokes no Opportunity Attack from {other} this turn."),
    "flanked": Sentence(
        "Flank adds {bonus} to {who}'s total against {other}.", "{who} has {other} flanked."
    ),
    "calming": without_numbers("{who} lays a calming hand on {other}."),
    # Magic
    "cast": Sentence(_cast, lambda e: f"{_casts(e)}."),
    "unresisted": without_numbers("{who} does not resist."),
    "spell_failed": without_numbers("The spell fails."),
    "spell_resisted": without_numbers("{who} resists the spell."),
    "spell_worked": Sentence("{label} works: {effect}", "{label} works."),
    "nobody_affected": without_numbers("It is cast on no creature, and so affects none."),
    "free_dispel": Sentence(_free_dispel, "The blessing gives {who} a free Dispel."),
    "channeled": Sentence(_channeled, "{who} calls on their Protean."),
    "beyond_influence": Sentence(
        "The target is {distance} hexes away, past {who}'s Influence Range of {influence_range}: "
        "that takes a heroic roll.",
        "The target is past {who}'s Influence Range.",
    ),
    "left_to_gm": without_numbers("The GM says what comes of it."),
    "in_gas": without_numbers(
        lambda e: f"{e['who']} {'is in' if e['inside'] else 'has passed through'} Noxious Gas."
    ),
}
