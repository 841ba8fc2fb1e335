"""How the 3d6 game's events read."""

from rulekeeper.core.names import title
from rulekeeper.core.text.phrases import Sentence, Words, counted, listed, without_numbers
from rulekeeper.core.text.sentences import (
    SHARED_SENTENCES,
    arrival,
    is_plain_roll,
    of_type,
    plain_roll,
    purpose_name,
)

_RESULTS = {
    "attack": ("{who} is on target.", "{who} misses."),
    "parry": ("{who}'s parry succeeds.", "{who}'s parry fails."),
    "dodge": ("{who}'s dodge succeeds.", "{who}'s dodge fails."),
    "morale": ("{who}'s morale holds.", "{who}'s morale fails."),
}


def _harm(e: Words) -> str:
    return f"{e['stamina']} Stamina and {e['body']} Body"


def _change(e: Words) -> str:
    return f"({e['before']} to {e['after']})"


def _roll(e: Words) -> str:
    faces = e["faces"]
    if is_plain_roll(e["key"]):
        return plain_roll(e)
    if "table" in e:
        dice = f"{e['table']} damage: {', '.join(map(str, faces))}, for {_harm(e)}."
        return f"{e['who']} {'is hit with' if 'suffered' in e else 'rolls'} {dice}"
    if e["key"] == "speed":
        return (
            f"{e['who']} rolls Speed: {faces[0]}, {listed(e['modifiers'])} = {e['total']} "
            f"(Speed Bank {e['before']} to {e['after']})."
        )
    score = "Rank" if e["key"] == "initiative" else "score"
    return (
        f"{e['who']} rolls {purpose_name(e['key'])}: {' + '.join(map(str, faces))} = {e['total']} "
        f"against {e['target']} ({listed(e['modifiers']).removeprefix('+')}), {score} {e['score']}."
    )


def _bare_result(e: Words) -> str:
    passed, failed = _RESULTS.get(e["key"], ("{who} succeeds.", "{who} fails."))
    return (passed if e["success"] else failed).format_map(e)


def _result(e: Words) -> str:
    natural = f", on a natural {e['natural']}" if e["natural"] else ""
    return f"{_bare_result(e)[:-1]}{natural}."


def _action(e: Words) -> str:
    if e["action"] == "hit":
        means = f"with {e['note']}" if e["note"] else "unarmed"
        return f"{e['who']} attacks {e['target']} {means}."
    if e["action"] == "other":
        return f"{e['who']} acts, and the GM rules on it{': ' + e['note'] if e['note'] else ''}."
    return f"{e['who']} uses {e['label']}{' on ' + e['target'] if e['target'] else ''}."


def _spent(e: Words) -> str:
    if e["field"] == "speed_bank":
        return f"{e['who']} spends {e['amount']} from the Speed Bank {_change(e)}."
    what = "the round's action" if e["field"] == "actions" else "an extra action"
    return f"{e['who']} spends {what}."


def _exerted(e: Words) -> str:
    extra = f" and {e['extra_strength']} extra strength" if e["extra_strength"] else ""
    extra += f", with {' and '.join(e['changed_by'])}" if "changed_by" in e else ""
    strength = f"Strength {e['strength']}{extra}"
    return f"{e['who']} pays {e['amount']} Stamina, for {strength} {_change(e)}."


def _bare_defended(e: Words) -> str:
    does = "stops" if not e["lands"] else "blunts" if e["graze"] else "does not stop"
    return f"{e['who']}'s {e['defense']} {does} the blow."


def _defended(e: Words) -> str:
    if not e["lands"] and e["effective_score"] > 0:
        return f"{_bare_defended(e)[:-1]} outright."
    if e["defense_score"] <= 0 and e["lands"]:
        return f"{e['who']}'s {e['defense']} takes nothing off hit score {e['hit_score']}."
    sums = f"hit score {e['hit_score']} less {e['defense_score']} is {e['effective_score']}"
    return f"{_bare_defended(e)[:-1]}: {sums}."


def _bare_shield(e: Words) -> str:
    return f"{e['who']}'s shield {'counts' if e['used'] else 'does not count'}."


def _shield(e: Words) -> str:
    if e["parry_score"] is None:
        return f"{_bare_shield(e)[:-1]}{', though' if e['used'] else ':'} there was no parry."
    return f"{_bare_shield(e)[:-1]}: hit score {e['hit_score']} against parry {e['parry_score']}."


def _absorbed(e: Words) -> str:
    part = "armour" if e["by"] == "armor" else "shield"
    return f"{e['who']}'s {part} (Resilience {e['resilience']}) absorbs {_harm(e)}."


def _damaged(e: Words) -> str:
    before, after = e["before"], e["after"]
    return (
        f"{e['who']} takes {e['stamina']} Stamina ({before['stamina']} to {after['stamina']}) "
        f"and {e['body']} Body ({before['body']} to {after['body']})."
    )


def _regained(e: Words) -> str:
    gained = e["after"] - e["before"]
    capped = f", the most that fits of {e['amount']}" if gained < e["amount"] else ""
    by = f" from {e['by']}" if "by" in e else ""
    return f"{e['who']} regains {gained} {title(e['pool'])}{by} {_change(e)}{capped}."


def _sum(e: Words) -> str:
    return f"{e['total']} ({listed(e['modifiers']).removeprefix('+')})"


def _side_morale(e: Words) -> str:
    if not e["withdrawing"]:
        return "The whole side holds."
    return f"Looking for a way out: {', '.join(e['withdrawing'])}."


def _rested(e: Words) -> str:
    care = " with care" if e["care"] else ""
    return f"{e['who']} rests for {counted(e['days'], 'day')}{care}, at {e['rate']} Body a day."


def _from_map(e: Words) -> str:
    if e["field"] == "no_room":
        return f"{e['other']} has no room to dodge."
    return f"{e['other']} is {counted(e['value'], 'cell')} away."


def _moved(e: Words) -> str:
    rough = f", {e['difficult_hexes']} of them slow" if e["difficult_hexes"] else ""
    far = f"{counted(e['hexes'], e['unit'])}{arrival(e)}{rough}"
    return f"{e['who']} moves {far} ({e['free']} free, and {e['allowance']} for an action)."


SENTENCES = SHARED_SENTENCES | {
    "roll": Sentence(_roll, None),
    "result": Sentence(_result, _bare_result),
    "action": without_numbers(_action),
    "spent": Sentence(_spent, None),
    "extra_action": without_numbers("{who} gains an extra action."),
    "extra_actions_lost": Sentence(
        lambda e: f"{e['who']} loses {counted(e['count'], 'unused extra action')}.", None
    ),
    "inactive": without_numbers("{who} is Stunned, and banks no Speed."),
    "exerted": Sentence(_exerted, None),
    "guard_raised": without_numbers("{who} raises a guard: {guard}."),
    "guard_answered": without_numbers("{who}'s guard is up: {guard}."),
    "guard_passed_over": Sentence(
        "{who}'s guard ({guard}) does not answer. {why}.", "{who}'s guard does not answer."
    ),
    "guard_lowered": without_numbers("{who}'s guard comes down."),
    "helpless": without_numbers("{who} cannot defend."),
    "defended": Sentence(_defended, _bare_defended),
    "no_hit": Sentence("A hit score of {hit_score} misses {who}.", "The blow misses {who}."),
    "damage_class": Sentence(lambda e: f"The damage class is {_sum(e)}.", None),
    "armor_changed": Sentence(lambda e: f"{e['who']}'s armour counts as {_sum(e)}.", None),
    "paid": Sentence(
        lambda e: f"{e['who']} pays {e['amount']} {title(e['pool'])} {_change(e)}.", None
    ),
    "cost_waived": Sentence("{label} costs {who} no points.", None),
    "effect_harmed": Sentence(
        lambda e: f"{e['label']} deals {e['who']} {_harm(e)}{of_type(e, ', as')}.",
        "{label} harms {who}.",
    ),
    "damage_changed": Sentence(
        lambda e: f"{' and '.join(e['by'])} makes the damage {_harm(e)}.", None
    ),
    "harmed": Sentence(lambda e: f"{e['who']} is dealt {_harm(e)}{of_type(e, ', as')}.", None),
    "grazed": Sentence(lambda e: f"A graze halves it, to {_harm(e)}.", "It is only a graze."),
    "ignored": without_numbers("The blow ignores {who}'s {part}."),
    "shield_tested": Sentence(_shield, _bare_shield),
    "absorbed": Sentence(_absorbed, None),
    "damaged": Sentence(
        _damaged, lambda e: f"{e['who']} {'is hurt' if e['stamina'] or e['body'] else 'is unhurt'}."
    ),
    "thrown": without_numbers("{who}'s {label} leaves the hand."),
    "put_down": without_numbers("{who} puts down {label}."),
    "moved": Sentence(_moved, lambda e: f"{e['who']} moves{arrival(e)}."),
    "picked_up": without_numbers("{who} has {label} in hand again."),
    "still_dropped": without_numbers("{who} keeps {label}, but has no free hand for it."),
    "stunned": without_numbers("{who} is Stunned."),
    "unconscious": without_numbers(
        "{who} is Unconscious. Serious wounds can kill without help: the GM decides."
    ),
    "morale_due": Sentence("{who} is badly hurt: a morale roll is due.", None),
    "side_morale": without_numbers(_side_morale),
    "regained": Sentence(_regained, lambda e: f"{e['who']} regains {title(e['pool'])}."),
    "from_map": without_numbers(_from_map),
    "rested": Sentence(_rested, "{who} rests."),
}
