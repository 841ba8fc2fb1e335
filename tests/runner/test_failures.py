"""What fails, and whether the report says why."""

import json
import re
from pathlib import Path

import pytest
import yaml

from tests.runner.conftest import SAMPLE, one_step, scenarios, write

HIT = "do: {type: strike, actor: wren, target: brute, dice: {wren: {attack: [8, 3]}, %s}%s}"
STRIKE = HIT % ("brute: {defense: [4, 5]}", "")
TRIP_ODDS = "odds: {type: trip, actor: wren, target: brute%s}"
PAID = "{combatants: {wren: {ap: 2}}}"


def choosing(choices):
    return HIT % ("brute: {defense: [4, 5]}", f", choices: {choices}")


def test_a_failure_has_its_line_both_values_and_the_events(run):
    status, out, _ = run(write("s.yaml", SAMPLE.replace("{vp: 4}", "{vp: 5}")))
    assert status == 1
    assert out.splitlines()[:3] == [
        "FAIL s.yaml:8: a Strike deals 1, and 1 for each Shift",
        "  s.yaml:17: combatants.brute.vp: expected 5, got 4",
        "  Step 1, line 10: do strike",
    ]
    assert "8 and 3, +3 DEX, +4 Rapier = 18. [check.total, " in out
    assert "Brute takes 2 VP (6 to 4)." in out
    assert out.endswith("\n7 passed, 1 failed\n")


def test_it_retells_earlier_steps_and_what_the_file_did_not_show(run):
    file = scenarios("""
        - name: it
          rules: {edition: 2026-02}
          seed: dusk
          steps:
          - {name: a scratch, do: {type: damage, target: brute, amount: 1}}
          - do: {type: strike, actor: wren, target: brute, dice: {wren: {attack: [8, 3]}}}
            expect: {outcome: {total: 0}}
          - do: {type: end_turn, actor: wren}
    """)
    out = run(file).out
    assert 'House rules: {"edition": "2026-02"}' in out
    assert "Step 1, line 12: a scratch\n    Brute is dealt 1 VP" in out
    assert "Not given, so rolled from the seed 'dusk': brute.defense\n" in out
    assert "Step 3" not in out


@pytest.mark.parametrize(
    ("step", "expect", "finding"),
    [
        (STRIKE, "{outcom: {total: 18}}", "11: outcom: Unknown field 'outcom'; did you mean 'outc"),
        (STRIKE, "{outcome: {totl: 18}}", "11: outcome.totl: Unknown field 'totl'; did you mean"),
        (STRIKE, "{outcome: {nothing: null}}", "11: outcome.nothing: Unknown field 'nothing'"),
        (STRIKE, "{combatants: {wren: {qqq: 1}}}", "Unknown field 'qqq'. The fields here: id, "),
        (STRIKE, "{combatants: {Wren: {ap: 2}}}", "'Wren'; did you mean 'wren'?"),
        (STRIKE, "{}", "11: `expect` needs a mapping of fields, not {}."),
        (STRIKE, "", "11: `expect` needs a mapping of fields, not null."),
        (STRIKE, "[outcome]", "11: `expect` needs a mapping of fields"),
        (STRIKE, "{outcome: {}}", "11: outcome: expected an empty mapping"),
        (STRIKE, "{outcome: {total: {}}}", "11: outcome.total: expected {}, got 18"),
        (STRIKE, "{outcome: {success: 1}}", "expected 1, got true"),
        (STRIKE, "{outcome: {crit: false}}", "expected false, got 0"),
        (STRIKE, "{outcome: {total: '18'}}", 'expected "18", got 18'),
        (STRIKE, "{outcome: {success: yes}}", "(write true or false, with no quotes)"),
        (STRIKE, "{outcome: {target_id: Brute}}", "(the spelling counts)"),
        (STRIKE, "{outcome: {total: {min: 19}}}", "expected at least 19, got 18"),
        (STRIKE, "{outcome: {total: {max: 17}}}", "expected at most 17, got 18"),
        (STRIKE, "{outcome: {total: {min: null}}}", "the ends of a range must be numbers"),
        (STRIKE, "{outcome: {total: {min: 1, mx: 20}}}", "got 18"),
        (STRIKE, "{outcome: {success: {min: 0}}}", "expected at least 0, got true"),
        (STRIKE, "{dice: {wren: {attack: [8]}}}", "matched whole: 1 expected, 2 there"),
        (STRIKE, "{dice: {wren: {attack: [3, 8]}}}", "got [8, 3] (the order counts)"),
        (STRIKE, "{refused: cannot_pay}", "got null: the step was allowed"),
        (STRIKE, "{prompt: {who: brute}}", "got null: the step asked nothing"),
        (STRIKE, "{cites: []}", "11: cites: needs a list of rule ids"),
        (STRIKE, "{cites: [action.trip]}", 'expected "action.trip" among the rules cited: '),
        (HIT % ("brute: {defence: [4, 5]}", ""), PAID, "10: Unused dice: no rule asked 'brute'"),
        (HIT % ("brut: {defense: [4, 5]}", ""), PAID, "Rolled: wren.attack, brute.defense."),
        (HIT % ("brute: {defense: [4]}", ""), PAID, "10: do.dice.brute.defense: "),
        (choosing("{brute: {defence: dodge}}"), PAID, "'defence'; did you mean 'defense'?"),
        (choosing("{brut: {defense: dodge}}"), PAID, "'brut'; did you mean 'brute'?"),
        (choosing("{brute: {shrug_off: yes}}"), PAID, "10: choices.brute.shrug_off: 'yes' is text"),
        (choosing("{brute: {Opportunity Attack: strik}}"), PAID, "did you mean 'strike'?"),
        (choosing("{brute: {defense@wren.tant: dodge}}"), PAID, "did you mean 'taunt'?"),
        ("do: {type: end_encounter}", PAID, "10: Unexpectedly refused by the rule "),
        ("do: {type: rest, actor: wern}", PAID, "10: do.actor: Unknown combatant 'wern'"),
        ("check: {dc: 5, opponent_dice: [1, 2]}", "{seed: a}", "10: check.opponent_dice: "),
        (TRIP_ODDS % ", dice: {wren: {atack: [1, 2]}}", "{refused: null}", "10: Unused dice"),
        (TRIP_ODDS % "", "{success: {min: 0.5}}", 'write {"value": {"min": 0.5}}'),
        (TRIP_ODDS % "", "{success: {value: {max: 99}}}", "(a chance runs from 0 to 1)"),
        (TRIP_ODDS % "", "{conditions: {brute: {prnoe: {value: 0}}}}", "did you mean 'prone'?"),
        (TRIP_ODDS % "", "{conditions: {brute: {prone: {value: 0}}}}", "expected 0, got 0."),
        ("simulate: {fights: 2}", "{win_rate: {party: {value: {max: 75}}}}", "from 0 to 1"),
        ("simulate: {fights: 2}", "{wins: {heroes: 0}}", "expected one of 'party', 'raiders'"),
        ("simulate: {fights: 999999}", "{draws: 0}", "10: Unexpectedly refused (over_budget)"),
    ],
)
def test_a_step_fails_and_says_why(run, step, expect, finding):
    status, out, err = run(one_step(step, expect))
    assert (status, err) == (1, "")
    assert finding in out.splitlines()[1]


@pytest.mark.parametrize(
    ("step", "expect"),
    [
        (STRIKE, "{outcome: {total: {min: 18, max: 18}, against: 11.0}, refused: null}"),
        (STRIKE, "{cites: [action.strike], encounter: null, derived: {brute: {conditions: []}}}"),
        (choosing("{brute: {opportunity_attack: strike, taunt: true}}"), PAID),
        (HIT % ("brute: {check: [1, 2]}", ""), "{unused_dice: [{who: brute, key: check}]}"),
        ("do: {type: rest, actor: nobody}", "{refused: invalid}"),
        ("do: {type: rest, actor: nobody}", "{refusal: {code: invalid}}"),
        (TRIP_ODDS % "", "{conditions: {brute: {blinded: {value: 0}}, wren: {}}}"),
    ],
)
def test_a_step_passes(run, step, expect):
    assert run(one_step(step, expect)) == (0, "1 passed, 0 failed\n", "")


@pytest.mark.parametrize("steps", ["[]", f"[{{{STRIKE}}}]"])
def test_a_scenario_that_expects_nothing_fails(run, steps):
    status, out, _ = run(scenarios(f"- name: it\n  steps: {steps}"))
    assert status == 1
    assert "s.yaml:8: This scenario expects nothing" in out


def test_an_unexpected_question_says_where_the_answer_goes(run):
    out = run(
        write("s.yaml", SAMPLE.replace("{ap: 1}}\n", "{}, brute: {reactions: ask}}\n", 1))
    ).out
    assert "s.yaml:21: The step stopped to ask: Brute: " in out
    assert "Answer under choices.brute.defense, or expect a `prompt`." in out


def test_a_fault_of_the_state_is_shown_where_it_was_written(run):
    out = run(write("s.yaml", SAMPLE.replace("{wren: {ap: 1}}\n", "{wren: {vp: 99}}\n", 1))).out
    assert "s.yaml:19: set.wren.vp: " in out


def _expected_values(node, path=()):
    """Each scalar or empty list under an `expect`, with its path from there."""
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _expected_values(value, (*path, key.value))
    elif isinstance(node, yaml.SequenceNode) and node.value:
        for item in node.value:
            yield from _expected_values(item, path)
    elif "expect" in path:
        yield node, path[path.index("expect") + 1 :]


def _changed(node, path):
    if node.value == []:
        return ["prone"]
    old = yaml.safe_load(node.value)
    if path[-1] in ("min", "max"):
        return 1 if path[-1] == "min" else 0
    return (not old) if isinstance(old, bool) else old + 1 if isinstance(old, int) else "other"


def _each_value_is_guarded(run, text):
    """Scenarios are independent, so one run changes one value in each. Returns how many in all."""
    listed = next(value for key, value in yaml.compose(text).value if key.value == "scenarios")
    values = [list(_expected_values(scenario)) for scenario in listed.value]
    for turn in range(max(map(len, values))):
        chosen, edited = [each[turn] for each in values if turn < len(each)], text
        for node, path in reversed(chosen):
            start, end = node.start_mark.index, node.end_mark.index
            edited = edited[:start] + json.dumps(_changed(node, path)) + edited[end:]
        status, out, _ = run(write("s.yaml", edited))
        assert status == 1
        assert len(set(re.findall(r"^FAIL s.yaml:(\d+)", out, re.MULTILINE))) == len(chosen)
        for node, path in chosen:
            field = ".".join(key for key in path if key not in ("min", "max"))
            place = re.escape(f"s.yaml:{node.start_mark.line + 1}: {field}")
            assert re.search(rf"{place}: expected .+, got .+\n(  House.*\n)?  Step 1", out), (
                field,
                out,
            )
    return sum(map(len, values))


def test_changing_any_expected_value_of_the_sample_fails_at_that_value(run):
    assert _each_value_is_guarded(run, SAMPLE) == 19


@pytest.mark.parametrize("name", ["shattered-wilds.yaml", "3d6.yaml"])
@pytest.mark.slow
def test_changing_any_expected_value_of_the_reference_cases_fails_at_that_value(run, shared, name):
    assert _each_value_is_guarded(run, Path(shared, "cases", name).read_text("utf-8")) > 50
