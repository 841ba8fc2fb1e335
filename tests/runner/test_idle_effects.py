"""A failed step says why the table's own effects did nothing."""

import json
from pathlib import Path
from xml.etree import ElementTree

from tests.client.stand_in import honest, stand_in
from tests.runner.conftest import write

FILE = """\
system: shattered-wilds
rules:
  homebrew:
    feats:
      Kick When Down:
        effects:
          - {trigger: turn_end, when: ["self:prone"], do: [{heal: {vp: 1}}]}
          - trigger: result
            when: ["action:shout", "target:prone"]
            do: [{damage: {vp: 1}, to: target}]
      regrow: {effects: [{trigger: turn_start, do: [{heal: {vp: 1}}]}]}
      forgotten: {effects: [{trigger: result, do: [{heal: {vp: 1}}]}]}
    actions:
      shout: {targets: 2, effects: [{trigger: result, do: [{inflict: distracted, to: target}]}]}
state:
  combatants:
    - {id: a, feats: [kick_when_down]}
    - {id: b, feats: [regrow]}
    - {id: c, conditions: [prone]}
scenarios:
  - name: it
    steps:
      - do: {type: use, action: shout, actor: a, targets: [b]}
        expect: {combatants: {b: {vp: 0}}}
"""
SKIPPED = "s.yaml:8: feat.kick_when_down (a; on result): target:prone is false"


def test_it_gives_the_false_tag_the_trigger_that_never_came_and_what_nobody_has(run):
    out = run(write("s.yaml", FILE), "--junit", "r.xml").out
    assert "  Step 1, line 23: do use shout\n" in out
    assert "House rules" not in out
    assert out.splitlines()[-6:-2] == [
        "    Effects that did not apply:",
        f"      {SKIPPED}",
        "    Not triggered, or changed nothing: feat.regrow (b; on turn_start)",
        "    Nobody has: feat.forgotten",
    ]
    assert SKIPPED in ElementTree.parse(Path("r.xml")).find(".//failure").text


def test_an_effect_that_applied_later_in_the_step_is_not_told(run):
    out = run(write("s.yaml", FILE.replace("targets: [b]", "targets: [b, c]"))).out
    assert "c takes 1 VP" in out
    assert "did not apply" not in out


def test_an_effect_of_the_rules_file_is_placed_there(run):
    rule = (
        '{effects: [{trigger: result, when: [{not: "target:distracted"}], do: [{heal: {vp: 1}}]}]}'
    )
    write("r.yaml", f"homebrew:\n  everyone:\n    smug: {rule}")
    text = FILE.replace("feats: [regrow]", "conditions: [distracted]")
    out = run(write("s.yaml", text), "--rules", "r.yaml").out
    assert "r.yaml:3: house.smug (a; on result): target:distracted is true" in out


def test_many_are_cut_short_and_one_that_the_step_expects_comes_first(run):
    rule = {"effects": [{"trigger": "result", "when": ["self:prone"], "do": [{"heal": {"vp": 1}}]}]}
    write("r.json", json.dumps({"homebrew": {"everyone": {f"r{n}": rule for n in range(20)}}}))
    text = FILE.replace("{combatants: {b: {vp: 0}}}", "{cites: [house.r19]}")
    told = run(write("s.yaml", text), "--rules", "r.json").out.partition("did not apply:\n")[2]
    assert "house.r19" in told.splitlines()[0]
    assert told.splitlines()[8] == "      (and 13 more)"


def test_a_built_in_effect_is_told_only_if_the_step_expects_its_rule(run):
    text = FILE.replace("{id: a, feats: [kick_when_down]}", "{id: a, conditions: [blinded]}")
    text = text.replace("use, action: shout, actor: a, targets: [b]", "check, actor: a, stat: int")
    assert "condition.blinded (a" not in run(write("s.yaml", text)).out
    text = text.replace("{combatants: {b: {vp: 0}}}", "{cites: [condition.blinded]}")
    assert "\n      condition.blinded (a; on roll): " in run(write("s.yaml", text)).out


def test_a_service_tells_the_same_and_an_older_one_is_named_as_such(run, app):
    def does_not_know_explain(request):
        errors = [{"pointer": "/explain", "detail": "Unknown field 'explain'."}]
        problem = {"status": 422, "code": "invalid", "detail": "Invalid.", "errors": errors}
        request.answer(422, json.dumps(problem).encode())

    here = run(write("s.yaml", FILE))
    with stand_in(app) as server:
        assert run("s.yaml", "--url", server.url) == here
    with stand_in(app, honest, honest, honest, does_not_know_explain) as server:
        status, out, err = run("s.yaml", "--url", server.url)
    assert (status, err) == (1, "")
    assert out.splitlines()[1] == here.out.splitlines()[1]
    assert out.splitlines()[-4:-2] == [
        "    Cannot tell which effects did not apply. The service is too old for `explain`.",
        "    Nobody has: feat.forgotten",
    ]


def test_two_common_slips_are_told_their_cure(run):
    err = run(write("s.yaml", FILE.replace('"target:prone"', "target: prone"))).err
    assert "s.yaml:9: " in err
    assert "A tag has no space after its colon" in err
    err = run(write("s.yaml", FILE.replace("use, action: shout", "zzyzx"))).err
    assert "A homebrew action is taken with `type: use`" in err
