"""The commands treat homebrew as they treat built-in content."""

from pathlib import Path

from rulekeeper_schemas.files.editor_schema import editor_schema
from rulekeeper_service import cli
from tests.runner.conftest import write

EXAMPLES = Path(__file__).resolve().parents[2] / "examples" / "homebrew"
FILE = """
system: shattered-wilds
rules:
  homebrew:
    conditions:
      glum: {effects: [{trigger: turn_end, do: [{damage: {vp: 1}}]}]}
    feats:
      twist: {effects: [{trigger: hit, pay: {fp: 1}, do: [{add: {damage: 1}}]}]}
      sailor: {summary: Only a reminder.}
state: {combatants: [{id: a, conditions: [glum]}, {id: b}]}
scenarios:
  - name: it
    steps:
      - STEP
"""


def one_step(step):
    return write("s.yaml", FILE.replace("STEP", step))


def test_the_examples_pass(run):
    assert run(EXAMPLES).status == 0


def test_coverage_counts_homebrew_but_not_a_reminder(run):
    step = "{do: {type: end_turn, actor: a}, expect: {combatants: {a: {vp: 4}}}}"
    missed = run(one_step(step), "--coverage").out.partition("Not reached")[2]
    assert "feat.twist" in missed
    assert "condition.glum" not in missed
    assert "feat.sailor" not in missed


def test_an_answer_that_is_not_needed_may_name_homebrew_but_not_misspell_it(run):
    step = "{do: {type: end_turn, actor: b, choices: {a: {KEY: true}}}, expect: {refused: null}}"
    for key in ("twist", "twist#2", "shrug_off@a.glum"):
        assert run(one_step(step.replace("KEY", f"'{key}'"))).status == 0, key
    assert "did you mean 'twist'?" in run(one_step(step.replace("KEY", "twsit"))).out


def test_a_homebrew_condition_can_be_expected_never_to_come(run):
    step = "{odds: {type: end_turn, actor: b}, expect: {conditions: {b: {glum: {value: 0}}}}}"
    assert run(one_step(step)).status == 0


def test_a_fault_in_homebrew_is_given_its_line(run):
    write(
        "s.yaml",
        FILE.replace("STEP", "{do: {type: end_turn}, expect: {refused: null}}").replace(
            "r: hit", "r: hti"
        ),
    )
    result = run("s.yaml", "--coverage")
    assert "s.yaml:8" in result.out + result.err
    assert "did you mean 'hit'?" in result.out + result.err


def test_compare_shows_what_homebrew_changes(run, capsys):
    fight = "system: shattered-wilds\nstate: {combatants: [{id: a, side: x}, {id: b, side: y}]}\n"
    fight += "commands: [{type: strike, actor: a, target: b}]\n"
    sure = "homebrew: {everyone: {sure: {effects: [{trigger: roll, when: ['roll:attack'], "
    sure += "do: [{bonus: 50}]}]}}}"
    assert (
        cli.main(
            ["compare", write("f.yaml", fight), "--against", write("r.yaml", sure), "--fights", "4"]
        )
        == 0
    )
    assert "100" in capsys.readouterr().out


def test_editors_are_offered_the_names_of_items():
    combatant = editor_schema()["definitions"]["shattered-wilds"]["definitions"]
    forms = combatant["ShatteredWildsFighterInput"]["properties"]["equipment"]["items"]["anyOf"]
    assert "rapier" in forms[1]["examples"]
