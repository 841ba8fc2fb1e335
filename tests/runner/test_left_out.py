"""A field that a reply leaves out is compared with its default, and a typo is still a typo."""

import pytest

from tests.runner.conftest import write

FILE = """
system: shattered-wilds
rules:
  homebrew:
    counters: {potions: {max: 2}, fury: {max: 5, start: 0}}
    feats: {twist: {effects: [{trigger: hit, pay: {fury: 1}, do: [{add: {damage: 1}}]}]}}
    actions: {calm_down: {effects: [{trigger: result, do: [{gain: {fury: -1}}]}]}}
state:
  combatants:
    - {id: a, side: x, counters: {fury: 1}, feats: [twist]}
    - {id: b, side: y}
scenarios:
  - {name: it, steps: [{%s, expect: %s}]}
"""
CALM = "do: {type: use, action: calm_down, actor: a}"
ODDS = "odds: {type: strike, actor: a, target: b}"
FIGHT = "simulate: {fights: 1, max_rounds: 1}"
CASES = [
    (CALM, "{combatants: {a: {counters: {%s: %s}}}}", "fury", "0", "3"),
    (CALM, "{combatants: {b: {counters: {%s: %s}}}}", "potions", "2", "0"),
    (CALM, "{derived: {b: {counters: {%s: %s}}}}", "potions", "2", "0"),
    (CALM, "{combatants: {b: {tracking: {%s: %s}}}}", "movement_left", "0", "3"),
    (CALM, "{combatants: {b: {%s: %s}}}", "withheld", "false", "true"),
    (CALM, "{combatants: {b: {%s: %s}}}", "feats", "[]", '["twist"]'),
    (CALM, "{combatants: {a: {feats: [{name: twist, %s: %s}]}}}", "parameter", "null", '"x"'),
    (ODDS, "{cost: {%s: %s}}", "heroism", "0", "1"),
    (ODDS, "{damage: {a: {vp: {%s: %s}}}}", "mean", "0", "1"),
    (FIGHT, "{combatants: {b: {actions: {%s: %s}}}}", "calm_down", "0", "1"),
    (FIGHT, "{combatants: {b: {feats: {%s: %s}}}}", "twist", "0", "1"),
]


@pytest.mark.parametrize(("step", "expect", "name", "right", "wrong"), CASES)
def test_it_is_compared_with_its_default(run, step, expect, name, right, wrong):
    def first_finding(key, value):
        lines = run(write("s.yaml", FILE % (step, expect % (key, value)))).out.splitlines()
        return lines[1] if lines[0].startswith("FAIL") else lines[0]

    assert first_finding(name, right) == "1 passed, 0 failed"
    assert f"{name}: expected {wrong}, got {right}" in first_finding(name, wrong)
    assert f"Unknown field '{name}x'; did you mean '{name}'?" in first_finding(f"{name}x", right)


def test_an_empty_mapping_still_means_that_nothing_is_listed(run):
    expect = "{combatants: {b: {tracking: {}, counters: {}}}, dice: {a: {}}}"
    assert run(write("s.yaml", FILE % (CALM, expect))).status == 0
    step, expect = "do: {type: end_turn, actor: b}", "{combatants: {a: {counters: {}}}}"
    out = run(write("s.yaml", FILE % (step, expect))).out
    assert 'counters: expected an empty mapping, got {"fury": 1}' in out


def test_only_those_in_the_state_are_unhurt(run):
    out = run(write("s.yaml", FILE % (ODDS, "{damage: {zed: {vp: {mean: 0}}}}"))).out
    assert "damage.zed: Unknown field 'zed'" in out


def test_a_fact_that_an_event_leaves_out(run):
    step = "do: {type: damage, target: b, amount: 1}"
    expect = "{events: [{facts: {damage_type: %s}}, {who: b}]}"
    assert run(write("s.yaml", FILE % (step, expect % "null"))).status == 0
    assert 'expected "fire", got null' in run(write("s.yaml", FILE % (step, expect % "fire"))).out
