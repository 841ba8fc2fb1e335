"""Sentences for the events that both games share."""

from collections.abc import Callable

from rulekeeper.core.model.map import TERRAIN_KINDS
from rulekeeper.core.names import quote, title
from rulekeeper.core.space.cell_names import name_of
from rulekeeper.core.text.phrases import Sentence, Words, counted, without_numbers

_FIELD_NAMES = {"vp": "VP", "fp": "FP", "sp": "SP", "ap": "AP", "defense": "Defence"}
_FIELD_NAMES |= {f"max_{pool}": f"maximum {pool.upper()}" for pool in ("vp", "fp", "sp", "ap")}
_PURPOSE_NAMES = {"attack": "to attack", "defense": "to defend", "check": "a check"}
PLAIN_ROLL = "_dice"
"""Ends the purpose of the plain dice that an effect rolls, as in `venom_dice`."""
OBSTACLES = {
    "edge": "the edge of the map",
    "solid": "solid ground",
    "wall": "a wall",
    "creature": "a creature",
    "water": "water",
    "height": "a change of height",
    "fear": "fear",
}


def field_name(field: str) -> str:
    return _FIELD_NAMES.get(field) or title(field)


def purpose_name(key: str) -> str:
    """`attack@bandit.opportunity_attack` reads as `to attack`."""
    purpose = key.partition("@")[0]
    return _PURPOSE_NAMES.get(purpose) or title(purpose)


def of_type(e: Words, joint: str = " of") -> str:
    """Follows an amount of damage."""
    return f"{joint} {e['damage_type'].replace('_', ' ')}" if e.get("damage_type") else ""


def is_plain_roll(key: str) -> bool:
    return key.partition("@")[0].partition("#")[0].endswith(PLAIN_ROLL)


def plain_roll(e: Words) -> str:
    faces, plus = e["faces"], "".join([f", {value:+d}" for _, value, _ in e["modifiers"]])
    label = title(e["key"].partition("@")[0].partition("#")[0].removesuffix(PLAIN_ROLL))
    shown = f"{' + '.join(map(str, faces))}{plus}"
    total = f" = {e['total']}" if plus or len(faces) > 1 else ""
    return f"{e['who']} rolls {len(faces)}d{e['sides']} for {label}: {shown}{total}."


def cell_in(e: Words, fact: str) -> str:
    return name_of(e["layout"], e[fact])


def arrival(e: Words) -> str:
    """The end of a sentence about a move, which off the map has no cell."""
    return f" to {cell_in(e, 'to')}" if "to" in e else ""


def _forced(verb: str) -> Sentence:
    def in_words(e: Words) -> str:
        unit = e.get("unit", "hex")
        far = f"a {unit}" if e["hexes"] == 1 else counted(e["hexes"], unit)
        return f"{e['who']} is {verb} {far}{arrival(e)}."

    return without_numbers(in_words)


def _resisted(e: Words) -> str:
    stance = {"immune": "is immune to", "resist": "resists", "weak": "is weak to"}[e["how"]]
    return f"{e['who']} {stance} {e['damage_type'].replace('_', ' ')}"


def _area_covered(e: Words) -> str:
    reached = f", and reaches {', '.join(e['names'])}" if e["names"] else ""
    return f"The {e['shape']} covers {counted(len(e['cells']), 'cell')}{reached}."


def _unmeasured(e: Words) -> str:
    reached = "all allies" if e["whom"] == "allies" else "only the other party, if there is one"
    return (
        f"No map shows who is within {e['within']} of {e['who']}, so {e['label']} reaches "
        f"{reached}. The GM can list others as affected."
    )


def _unless_withheld(sentence: Callable[[Words], str]) -> Sentence:
    return Sentence(sentence, lambda e: "" if e.get("withheld") else sentence(e))


def _gained(e: Words) -> str:
    rank = f" (rank {e['rank']})" if e["rank"] else ""
    turns = f" for {counted(e['turns'], 'turn')}" if e["turns"] else ""
    return f"{e['who']} is {e['label']}{rank}{turns}."


def _moved(e: Words) -> str:
    if isinstance(e["after"], bool):
        return f"{e['who']} is {'now' if e['after'] else 'not'} {e['field']}."
    return f"{e['who']}'s {field_name(e['field'])} goes from {e['before']} to {e['after']}."


def _edited(e: Words) -> str:
    head, _, member = e["field"].partition(".")
    before, after = e["before"], e["after"]
    if member:
        verb = "is added" if before is None else "changes"
        return f"{e['who']}'s {title(member)} {verb}."
    what = f"{e['who']}'s {field_name(head)}"
    if head in ("stats", "skills"):
        moves = [
            f"{title(key)} from {before.get(key, 'unset')} to {after.get(key, 'unset')}"
            for key in before | after
            if before.get(key) != after.get(key)
        ]
        return f"{what} change: {', '.join(moves)}."
    if head != "meta" and all(isinstance(value, int | str | None) for value in (before, after)):
        return f"{what} goes from {value_text(before)} to {value_text(after)}."
    return f"{what} {'is removed' if after is None else 'is changed'}."


def value_text(value: int | str | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "unset" if value is None else str(value)


def _replayed(e: Words) -> str:
    who = f", {e['who']}" if "who" in e else ""
    return f"Later entry {e['index'] + 1} ({title(e['command'])}{who}) now goes differently."


def _placed(e: Words) -> str:
    where = f"placed at {cell_in(e, 'to')}" if e["to"] else "taken off the map"
    if (levels := e.get("elevation")) is not None and e["to"]:
        where += f", {counted(levels, 'level')} up" if levels else ", on the ground"
    return f"{e['who']} is {where}."


def _door_changed(e: Words) -> str:
    if "who" in e:
        return f"{e['who']} {'opens' if e['how'] == 'opened' else 'shuts'} the door."
    return f"The door {quote(e['door'])} is {e['how']}."


def _map_set(e: Words) -> str:
    if e["grid"] is None:
        return "The fight has no map."
    return "The map is changed." if e["had_map"] else f"The fight is on a {e['grid']} map."


def _one_of(kind: str) -> str:
    return f"{kind} cell" if kind in TERRAIN_KINDS else kind.removesuffix("s").replace("_", " ")


def _painted(e: Words) -> str:
    parts = [
        ("gains " if gain > 0 else "loses ") + counted(abs(gain), _one_of(kind))
        for kind, gain in e["gains"].items()
    ]
    parts += ["has a new edge"] if e["resized"] else []
    return f"The map {', '.join(parts) or 'is painted'}."


def _zone_name(e: Words) -> str:
    return "difficult terrain" if e["kind"] == "difficult" else title(e["kind"])


def _zone_added(e: Words) -> str:
    rounds = f", for {counted(e['turns'], 'round')}" if e["turns"] else ""
    return f"There is {_zone_name(e)} on {counted(len(e['cells']), 'cell')}{rounds}."


def _option_used(e: Words) -> str:
    level = f" at level {e['level']}" if e["level"] > 1 else ""
    cost = " and ".join([f"{amount} {field_name(pool)}" for pool, amount in e["cost"].items()])
    return f"{e['who']} uses {e['label']}{level}{', for ' + cost if cost else ''}."


def overrides_text(e: Words) -> str:
    return f"In place of the map: {', '.join(e['stated'])}"


SHARED_SENTENCES = {
    "forced": Sentence("The GM waives this: {waived}.", "The GM waives a rule for {who}."),
    "adjusted": Sentence(_moved, lambda e: f"{e['who']}'s {field_name(e['field'])} is adjusted."),
    "undone": without_numbers("An earlier action is undone."),
    "replayed": without_numbers(_replayed),
    "edited": Sentence(_edited, "{who}'s sheet is changed."),
    "feat_lost": Sentence(lambda e: f"{e['who']} no longer has {title(e['feat'])}.", None),
    "gear_kept": Sentence(
        lambda e: f"{e['who']}'s {title(e['item'])} has figures of its own, and keeps them.", None
    ),
    "restored": Sentence(_moved, None),
    "condition_gained": Sentence(_gained, "{who} is {label}."),
    "condition_ended": without_numbers("{who} is no longer {label}."),
    "condition_remains": without_numbers("{who} is still {label}, from another source."),
    "condition_restored": without_numbers("{who} is {label} again."),
    "condition_absent": without_numbers("{who} was not {label}."),
    "condition_counted": Sentence(
        lambda e: f"{e['who']} stays {e['label']} for {counted(e['turns'], 'more turn')}.", None
    ),
    "rank_changed": Sentence("{who}'s {label} is now rank {rank}.", None),
    "repelled": without_numbers("{who} is {by}, and so cannot become {label}."),
    "prevented": without_numbers("{by} keeps {who} from becoming {label}."),
    "option_used": Sentence(_option_used, "{who} uses {label}."),
    "effects_stopped": without_numbers("{label} does nothing more: too many effects in a row."),
    "order_set": without_numbers(lambda e: f"The order is {', '.join(e['names'])}."),
    "round_started": without_numbers("Round {round} begins."),
    "turn_started": without_numbers("It is {who}'s turn."),
    "turn_ended": without_numbers("{who}'s turn ends."),
    "turn_skipped": without_numbers("{who} is out of the fight and is skipped."),
    "encounter_ended": without_numbers("The encounter ends."),
    "placed": Sentence(_placed, "{who} is moved."),
    "stopped": Sentence(lambda e: f"{e['who']} stops at {cell_in(e, 'at')}.", "{who} stops."),
    "stopped_short": without_numbers("{who} stops short: something is in the way."),
    "met": without_numbers("{who} has run into {other}, who is withheld."),
    "door_changed": without_numbers(_door_changed),
    "door_stuck": without_numbers("{who} cannot shut the door: something is in the way."),
    "map_set": without_numbers(_map_set),
    "painted": without_numbers(_painted),
    "pushed": _forced("pushed back"),
    "pulled": _forced("pulled"),
    "push_stopped": without_numbers(
        lambda e: (
            f"{e['who']} can be {'pulled' if e.get('pulled') else 'pushed'} no farther: "
            f"{OBSTACLES[e['obstacle']]} is in the way."
        )
    ),
    "fell": without_numbers(
        lambda e: f"{e['who']} drops {counted(e['levels'], 'level')}: the GM rules on the fall."
    ),
    "action_cancelled": without_numbers("{other}'s {by} cancels {who}'s {label}."),
    "action_lost": without_numbers("{who}'s {label} is lost, and stays paid for."),
    "area_covered": without_numbers(_area_covered),
    "group_unmeasured": Sentence(_unmeasured, None),
    "aura_entered": without_numbers("{who} is {label}, in {other}'s aura."),
    "aura_left": without_numbers("{who} is out of the aura, and no longer {label} by it."),
    "chance_rolled": Sentence(
        lambda e: (
            f"{e['label']} needs {e['at_least']} or more, and "
            f"{'works' if e['success'] else 'does not work'}."
        ),
        None,
    ),
    "saved": without_numbers(
        lambda e: f"{e['who']} saves against {e['label']}{', for half damage' * e['halves']}."
    ),
    "counter_changed": Sentence(lambda e: _moved({**e, "field": e["counter"]}), None),
    "damage_resisted": Sentence(
        lambda e: f"{_resisted(e)}, by {e['label']}: {e['before']} becomes {e['after']}.", None
    ),
    "damage_warded": Sentence(
        lambda e: (
            f"{e['who']}'s {title(e['counter'])} absorbs {e['amount']}, and has {e['left']} left."
        ),
        None,
    ),
    "zone_entered": without_numbers("{who} enters {label}."),
    "zone_added": _unless_withheld(_zone_added),
    "zone_ended": _unless_withheld(lambda e: f"The {_zone_name(e)} ({e['zone']}) is gone."),
    "overridden": without_numbers(lambda e: f"{overrides_text(e)}."),
    "joined": without_numbers("{who} joins the fight."),
    "gave": without_numbers("{who} gives {other} the {label}."),
    "took": without_numbers("{who} takes the {label} from {other}."),
    "left": without_numbers("{who} leaves the fight."),
}
