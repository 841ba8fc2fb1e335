"""`--own-rules`: coverage of the table's own rules alone."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.runner.conftest import write

WILDS = """
system: shattered-wilds
rules: {%s}
state:
  map: {grid: hex}
  combatants: [{id: a, side: x, at: [0, 0]}, {id: b, side: x, at: [1, 0]}]
scenarios:
  - {name: it, set: {a: {%s}}, steps: [{do: {%s}, expect: {refused: %s}}]}
"""
THREE_D6 = """
system: 3d6
rules: {%s}
state:
  combatants:
    - {id: a, max_stamina: 9, max_body: 9, stats: {agility: 12, strength: 8}}
    - {id: b, max_stamina: 9, max_body: 9}
scenarios:
  - {name: it, set: {a: {%s}}, steps: [{do: {%s}, expect: {refused: %s}}]}
"""
IDLE = "type: adjust, target: b, by: {%s: 0}"
FEAT = "feats: [it]"
HIT = "type: hit, actor: a, target: b, dice: {a: {attack: [2, 2, 2]}}"
ALWAYS = "homebrew: {feats: {it: {effects: [{trigger: always, do: [%s]}]}}}"
AURA = "homebrew: {conditions: {lit: {}}, feats: {it: {aura: {within: 1, on: allies, gives: lit}}}}"
QUAFF = "homebrew: {counters: {sips: {max: 1}}, actions: {quaff: {cost: {sips: 1}}}}"
TABLE = "unarmed_damage_type: cut, damage_tables: {cut: {by: face, rows: [%s]}}" % ("[1, 0]," * 6)
MUD = "type: zones, add: [{id: m, kind: mud, cells: [[4, 0]]}]"
FIRE = "type: damage, target: a, amount: 1, damage_type: fire"
STRIDE = "type: stride, actor: a, to: [0, 1]"
TRIP = "type: trip, actor: a, target: b"


def wilds(rules, command=IDLE % "vp", sheet="", refused="null"):
    return WILDS % (rules, sheet, command, refused)


def three_d6(rules, command=IDLE % "body", sheet="", refused="null"):
    return THREE_D6 % (rules, sheet, command, refused)


KINDS = {
    "immunity": (wilds, 1, ALWAYS % "{immune: fire}", FIRE, FEAT),
    "figure": (wilds, 1, ALWAYS % "{add: {movement: 1}}", IDLE % "vp", FEAT),
    "block": (wilds, 1, ALWAYS % "{block: movement}", STRIDE, FEAT, "blocked_by_condition"),
    "aura": (wilds, 2, AURA, IDLE % "vp", FEAT),
    "cost": (wilds, 2, QUAFF, "type: use, action: quaff, actor: a"),
    "marker": (
        wilds,
        1,
        "homebrew: {conditions: {m: {}}}",
        "type: conditions, target: a, add: [m]",
    ),
    "zone": (wilds, 1, "homebrew: {zones: {mud: {difficult: true}}}", MUD),
    "removed": (wilds, 1, "homebrew: {remove: {actions: [trip]}}", TRIP, "", "not_allowed"),
    "replaced": (wilds, 1, "homebrew: {actions: {trip: {cost: {ap: 2}}}}", TRIP),
    "key": (wilds, 1, "surprised_ap: 1", "type: start_encounter, surprised: [a]"),
    "move": (three_d6, 1, "moves: {lunge: {to_hit: 1}}", HIT + ", moves: {lunge: 1}"),
    "table": (three_d6, 2, TABLE, HIT),
    "3d6 removed": (three_d6, 1, "homebrew: {remove: {actions: [hit]}}", HIT, "", "not_allowed"),
    "3d6 replaced": (three_d6, 1, "homebrew: {actions: {hit: {like: hit, bonus: 1}}}", HIT),
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_counted_and_is_reached_only_by_using_it(run, kind):
    game, count, rules, *use = KINDS[kind]
    status, out, _ = run(write("s.yaml", game(rules, *use)), "--own-rules", "--fail-under", 100)
    assert f": {count} of {count} own rules (100%)" in out
    assert status == 0
    status, out, _ = run(write("s.yaml", game(rules)), "--own-rules", "--fail-under", 1)
    assert f": 0 of {count} own rules (0%) is under 1%" in out
    assert status == 1


@pytest.mark.parametrize(
    ("rules", "sheet"), [(ALWAYS % "{immune: fire}", FEAT), (AURA, FEAT + ", at: [5, 0]")]
)
def test_having_an_immunity_or_an_aura_with_nobody_in_it_is_not_enough(run, rules, sheet):
    assert ": 0 of " in run(write("s.yaml", wilds(rules, sheet=sheet)), "--own-rules").out


def test_the_flag_alone_lists_the_own_rules_and_no_others(run):
    rules = (
        "surprised_ap: 1, homebrew: {counters: {sips: {max: 1, summary: Sips.}}, "
        "actions: {hum: {}}, everyone: {note: {}}, "
        "feats: {sailor: {}}, remove: {actions: [shrug_off]}}"
    )
    file = write("s.yaml", wilds(rules, "type: use, action: hum, actor: a"))
    assert run(file, "--own-rules").out.splitlines() == [
        "Own rules of shattered-wilds 2025-07",
        "  Reached:",
        "    action.hum",
        "  Not reached:",
        "    counter.sips: Sips.",
        "    initiative.surprise: Set by the key surprised_ap.",
        "  Not counted, being reminders, removed or switches:",
        "    action.shrug_off, feat.sailor, house.note",
        "",
        "Coverage of shattered-wilds 2025-07: 1 of 3 own rules (33.3%)",
        "1 passed, 0 failed",
    ]


def test_playing_the_books_version_does_not_reach_the_tables(run):
    files = write("a.yaml", wilds("actions: {trip: {ap: 2}}")), write("b.yaml", wilds("", TRIP))
    assert ": 0 of 1 own rules" in run(*files, "--own-rules").out


def test_a_rule_that_is_switched_off_is_not_asked_for(run):
    rules = "miss_costs_stamina: false, moves: {lunge: {to_hit: 1}}"
    out = run(write("s.yaml", three_d6(rules, HIT + ", moves: {lunge: 1}")), "--own-rules").out
    assert "switches:\n    hit.miss_cost\n" in out
    assert "1 of 1 own rules" in out


def test_a_suite_with_no_own_rules_is_an_error(run):
    file = write("s.yaml", wilds(""))
    status, _, err = run(file, "--own-rules", "--fail-under", 100, "--junit", "r.xml")
    assert status == 2
    assert "--own-rules: There is nothing to count" in err
    assert ElementTree.parse(Path("r.xml")).getroot().get("errors") == "1"


def test_one_game_without_own_rules_is_named_and_does_not_fail(run):
    files = write("a.yaml", wilds("actions: {trip: {ap: 2}}", TRIP)), write("b.yaml", three_d6(""))
    status, out, _ = run(*files, "--own-rules", "--fail-under", 100)
    assert status == 0
    assert "Coverage of 3d6: no own rules to count" in out
