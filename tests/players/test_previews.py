"""A prompt's options tell what they lead to, also once a die or a modifier is added to them."""

import pytest

from tests.players.table import answer, call, play, pointer, sheet
from tests.tactics.table import fight, foe, hero, soldier
from tests.tactics.test_advice_and_prompts import STRIKE, chance_to_hit

DODGER = hero(reactions="ask", stats={"body": 3, "evasiveness": 6})
STRIDE = {"type": "stride", "actor": "foe", "threatened_by": ["hero"]}
HIT = {"type": "hit", "actor": "a", "target": "b", "dice": {"a": {"attack": [4, 4, 3]}}}


def by_value(options):
    return {option["value"]: option for option in options}


def again(reply, **body):
    return call("play", reply["state"], pending=reply["pending"], **body)


def percent(chance):
    return f"{round(100 * chance)}%"


def test_an_opportunity_attack_is_offered_with_its_own_chance():
    attacker = hero(reactions="ask", stats={"str": 2}, equipment=["mace"])
    state = fight(foe(stats={"body": 3}, reactions="never"), attacker)
    offered = by_value(play(state, commands=[STRIDE])["prompt"]["options"])
    text = offered["strike"]["forecast"]["text"]
    assert text.startswith(f"+7; hits {percent(chance_to_hit(2 + 5, 3))}; deals a mean of ")
    assert "succeeds" not in text
    assert offered["none"]["forecast"] is None


def test_a_defence_against_an_opportunity_attack_is_told_against_that_attack():
    stride = {"type": "stride", "actor": "hero", "threatened_by": ["foe"]}
    stride["choices"] = {"foe": {"opportunity_attack": "strike"}}
    asked = play(fight(DODGER, foe(stats={"str": 2})), commands=[stride])
    dodged, plain = (percent(chance_to_hit(2 + 5, defence)) for defence in (9, 3))
    text = by_value(asked["prompt"]["options"])["dodge"]["forecast"]["text"]
    assert text.startswith(f"+9 in place of +3; hit {dodged}, not {plain}")


def test_a_preview_has_the_cost_and_the_chance_that_the_answer_will_have():
    asked = play(fight(foe(stats={"str": 2}), DODGER), commands=[STRIKE])
    assert asked["waiting"]["type"] == "strike"
    dodge = by_value(again(asked, preview={"modifier": 2})["preview"])["dodge"]
    assert dodge["forecast"]["chance"] == round(float(chance_to_hit(2 + 5, 9 + 2)), 4)

    lucky = by_value(again(asked, preview={"luck": True})["preview"])
    assert [each["cost"] for each in lucky.values()] == [{"heroism": 1}, {"ap": 1, "heroism": 1}]
    paid = answer(asked, {"value": "dodge", "luck": True})
    while paid["prompt"]:
        paid = answer(paid, "default")
    assert sheet(paid, "hero")["heroism"] == sheet(asked, "hero")["heroism"] - 1


def test_a_preview_says_which_answers_cannot_be_given():
    asked = play(fight(foe(), DODGER | {"heroism": 0}), commands=[STRIKE])
    dodge = by_value(again(asked, preview={"luck": True})["preview"])["dodge"]
    assert "Heroism" in dodge["refusal"]
    assert dodge["forecast"] is None


def test_an_answer_that_a_feat_does_not_suit_leaves_the_others_their_odds():
    feats = ["divine_channeling", "divine_smite"]
    attacker = hero(reactions="ask", stats={"str": 2}, equipment=["mace"], feats=feats)
    rules = {"edition": "2026-02"}
    state = fight(foe(stats={"body": 3}, reactions="never"), attacker)
    asked = play(state, commands=[STRIDE], rules=rules)
    plain = by_value(asked["prompt"]["options"])["strike"]
    shown = by_value(again(asked, preview={"using": {"divine_smite": 1}}, rules=rules)["preview"])
    assert "does not apply" in shown["stun"]["refusal"]
    assert shown["strike"]["cost"] == {**plain["cost"], "sp": 2}
    assert shown["strike"]["forecast"]["modifier"] == plain["forecast"]["modifier"] + 3
    assert "; hits " in shown["strike"]["forecast"]["text"]


def test_a_waiting_command_is_amended():
    state = fight(soldier("a", "x"), soldier("b", "y", reactions="ask"))
    asked = play(state, system="3d6", commands=[HIT])

    def dodge(reply):
        return by_value(reply["prompt"]["options"])["dodge"]["forecast"]["modifier"]

    helped = again(asked, system="3d6", amend={"dodge": {"supporting_skill": 2}})
    assert dodge(helped) == dodge(asked) + 2
    assert dodge(again(helped, system="3d6", amend={"dodge": None})) == dodge(asked)


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ({"amend": {"modifier": 5}, "player": {"controls": ["hero"]}}, (403, "/amend")),
        ({"preview": {}, "player": {"controls": ["hero"]}}, (403, "/preview")),
        ({"amend": {"actor": "hero"}}, (422, "/amend/actor")),
        ({"amend": {"modifier": "much"}}, (422, "/amend/modifier")),
        ({"preview": {"lucky": True}}, (422, "/preview/lucky")),
        ({"preview": {"value": "dodge"}}, (422, "/preview/value")),
        ({"preview": {}, "answer": "dodge"}, (422, "/preview")),
    ],
)
def test_what_cannot_be_previewed_or_amended(body, fault):
    assert pointer(again(play(fight(foe(), DODGER), commands=[STRIKE]), **body)) == fault
