"""What new rules, tactics and analyses rely on."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest

from rulekeeper.core.errors import RefusedError
from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.game.options import legal_commands
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.runtime.conditions import gain
from rulekeeper.core.runtime.dice_source import DiceSource, Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.odds import odds
from rulekeeper.odds.outcomes import weighted_outcomes
from rulekeeper.shattered_wilds.model.dice import TWO_D12
from rulekeeper.shattered_wilds.model.state import Condition
from rulekeeper_schemas import operations
from tests.engine.fights import TABLES, played

WILDS = "shattered-wilds"
DUEL = {"combatants": [{"id": "ana", "stats": {"body": 3}}, {"id": "bo", "stats": {"body": 2}}]}
STRIKE = {"type": "strike", "actor": "ana", "target": "bo"}


def loaded(state=DUEL, command=STRIKE, system=WILDS, rules=None):
    body = {"rules": rules, "state": state, "command": command}
    game, request = operations.load_request(system, "odds", body)
    return game, normalize_state(game, request.state), request.command


def fight_of(*arguments, **options):
    game, state, command = loaded(*arguments, **options)
    return Fight(game, state, Seeded("seams"), interactive=False), command


def test_the_odds_follow_whatever_a_rule_reads(monkeypatch):
    game, state, command = loaded()
    strike = game.command_handlers["strike"]

    def blind_on_a_crit(fight, action):
        outcome = strike.run(fight, action)
        if outcome.success and outcome.crit:
            gain(fight, action.target, Condition(name="blinded"), "action.strike")
        return outcome

    monkeypatch.setitem(game.command_handlers, "strike", strike._replace(run=blind_on_a_crit))

    def crit(one, two):
        return 6 * (12 in (one, two)) + 6 * (one == two)

    # With a crit, a tie is a hit; two 1s never are.
    hits = sum(
        crit(a, b) > 0 and (a, b) != (1, 1) and a + b + crit(a, b) + 3 >= c + d + crit(c, d) + 2
        for a, b, c, d in itertools.product(range(1, 13), repeat=4)
    )
    assert odds(game, state, command).conditions["bo"]["blinded"] == Fraction(hits, 12**4)


def test_a_roll_cannot_be_read_once_its_branch_is_over():
    fight, command = fight_of()
    (outcome, _), *_ = weighted_outcomes(fight, command, lambda _, outcome: outcome).endings
    with pytest.raises(RuntimeError, match="after its command"):
        _ = outcome.total


def test_causes_nest_and_a_repeat_is_numbered():
    fight, _ = fight_of()
    ana, bo = fight.combatants.values()
    seen = []
    for _ in range(3):
        with fight.caused_by(ana, "shot"), fight.caused_by(bo, "riposte"):
            seen.append(fight.cause)
    assert seen == ["@ana.shot@bo.riposte", "@ana.shot#2@bo.riposte", "@ana.shot#3@bo.riposte"]
    assert fight.cause == ""


def test_a_roll_key_cannot_be_used_twice():
    fight, _ = fight_of()
    handful = (fight.combatants["ana"], "check", TWO_D12)
    fight.roll(handful)
    with pytest.raises(RuntimeError, match="comes twice"):
        fight.roll(handful)


def threatened_archer(threats):
    foes = [{"id": f"foe{n}", "side": "foes", "reactions": "auto"} for n in range(threats)]
    archer = {"id": "ana", "side": "party", "equipment": ["bow"], "reactions": "auto", "level": 8}
    command = {**STRIKE, "target": "foe0", "threatened_by": [foe["id"] for foe in foes]}
    return {"combatants": [archer, *foes]}, command


def test_merged_branches_give_the_odds_of_separate_ones(monkeypatch):
    state, command = threatened_archer(2)
    # Without Distract, the separate branches are few enough to walk.
    game, state, command = loaded(state, command, rules={"actions": {"distract": {"ap": 4}}})
    merged = odds(game, state, command)
    monkeypatch.setattr("rulekeeper.odds.branches.Branches.one_by_one", DiceSource.one_by_one)
    assert odds(game, state, command) == merged


def test_a_shot_among_three_foes_who_all_react_is_within_the_budget():
    found = odds(*loaded(*threatened_archer(3)))
    assert sum(found.damage["ana"]["vp"].values()) == 1
    assert 0 < found.success < odds(*loaded(*threatened_archer(1))).success


def test_a_saved_state_and_a_fork_are_left_alone_by_later_commands():
    fight, strike = fight_of()
    fight.perform(strike)
    saved, fork = fight.state, fight.fork()
    fight.perform(strike)
    assert [each.combatants[0].ap for each in (saved, fork.state, fight.state)] == [2, 2, 0]
    fork.perform(strike)
    assert (saved.combatants[0].ap, fork.state) == (2, fight.state)


def test_weighted_outcomes_add_up_and_leave_the_fight_alone():
    fight, strike = fight_of()
    before = fight.state
    found = weighted_outcomes(fight, strike, lambda fork, _: fork.combatants["ana"].ap)
    weights = Counter()
    for ap, weight in found.endings:
        weights[ap] += weight
    assert (weights, fight.state) == ({2: found.whole}, before)


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.slow
def test_the_legal_commands_are_those_that_resolve_takes(name):
    table, steps = played(name, 0)
    for step in steps[::15]:
        asked = step.options
        fight, _ = fight_of(step.before, {"type": "end_turn"}, table.system, table.rules)
        before, actor = fight.state, fight.combatants[asked["actor"]]
        legal = to_json(legal_commands(fight, actor, [fight.combatants[asked["target"]]]))
        assert fight.state == before
        for command in (option["command"] for option in asked["options"]):
            try:
                table.resolve(step.before, command)
            except RefusedError:
                assert command not in legal
            else:
                assert command in legal
