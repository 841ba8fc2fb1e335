"""A table replaces or removes built-in actions and feats, and every route follows."""

import pytest

from rulekeeper.core.errors import RefusedError
from rulekeeper_schemas.operations import call

WILDS = "shattered-wilds"
ATTACKS = {WILDS: "strike", "3d6": "hit"}
both_games = pytest.mark.parametrize(("system", "attack"), ATTACKS.items())
STRIKE = {"type": "strike", "actor": "ada", "target": "bo"}
STRIDE = {"type": "stride", "actor": "ada", "threatened_by": ["bo"]}
CHARGE = {"type": "charge", "actor": "ada", "target": "bo", "hexes": 2}
SPEAR = {"skill": "spear", "required_strength": 8, "damage_class": 2, "damage_type": "piercing"}
ADA = {"id": "ada", "template": "guard", "dropped": [{"hand": "weapon", "weapon": SPEAR}]}


def without(*actions):
    return {"remove": {"actions": list(actions)}}


def ask(system, operation, homebrew, ada=(), bo=(), **body):
    """Ada and Bo are foes: plain sheets with +1 in every stat, or in 3d6 two guards."""
    sheet = {} if system == WILDS else {"template": "guard"}
    pair = {"ada": dict(ada), "bo": dict(bo)}
    combatants = [{"id": who, "side": who, **sheet, **own} for who, own in pair.items()]
    request = {"rules": {"homebrew": homebrew}, "state": {"combatants": combatants}, **body}
    return call(system, operation, request)


def resolve(homebrew, command, system=WILDS, **sheets):
    return ask(system, "resolve", homebrew, commands=[command], seed="replacing", **sheets)


def refusing_rule(homebrew, command, system=WILDS, **sheets):
    with pytest.raises(RefusedError) as caught:
        resolve(homebrew, command, system, **sheets)
    return caught.value.rule


def answers(reply):
    return {str(option["value"]) for option in reply["prompt"]["options"]}


def offers(system, homebrew, **sheets):
    return ask(system, "options", homebrew, actor="ada", **sheets)["options"]


@both_games
def test_a_removed_action_leaves_the_catalogue_and_its_rule_says_so(system, attack):
    whole, less = (call(system, "rules", {"rules": {"homebrew": h}}) for h in ({}, without(attack)))
    kept = [action["name"] for action in whole["actions"] if action["name"] != attack]
    assert [action["name"] for action in less["actions"]] == kept
    (rule,) = (rule for rule in less["rules"] if rule["id"] == f"action.{attack}")
    assert rule["origin"] == "house"
    assert "plays without" in rule["summary"]


@both_games
def test_it_leaves_the_options_and_nothing_else_does(system, attack):
    whole, less = ({o["type"] for o in offers(system, h)} for h in ({}, without(attack)))
    assert whole - less == {attack}


@both_games
def test_a_line_that_names_it_is_refused_by_that_rule(system, attack):
    (command,) = ask(system, "parse", without(attack), actor="ada", text=f"{attack} bo")["commands"]
    assert refusing_rule(without(attack), command, system) == f"action.{attack}"


@both_games
def test_a_replaced_attack_is_listed_once_and_keeps_its_command(system, attack):
    homebrew = {"actions": {attack: {"like": attack, "bonus": 2}}}
    catalogue = call(system, "rules", {"rules": {"homebrew": homebrew}})
    assert [a["origin"] for a in catalogue["actions"] if a["name"] == attack] == ["house"]
    command = {"type": attack, "actor": "ada", "target": "bo"}
    listed = [o["command"] for o in offers(system, homebrew) if o["label"] == attack.title()]
    assert [each["type"] for each in listed] == [attack]
    assert ask(system, "parse", homebrew, actor="ada", text=f"{attack} bo")["commands"] == [command]


@both_games
@pytest.mark.parametrize("tactic", ["basic", "tactician"])
def test_a_simulation_plays_on_without_the_attack(system, attack, tactic):
    body = {"fights": 1, "max_rounds": 3, "seed": "replacing", "replay": True, "tactic": tactic}

    def rules_cited(homebrew):
        replay = ask(system, "simulate", homebrew, reactions="auto", **body)["replay"]
        results = call(system, "resolve", replay)["results"]
        return {event["rule"] for result in results for event in result["events"]}

    whole, less = rules_cited({}), rules_cited(without(attack))
    assert f"action.{attack}" in whole - less
    assert "encounter.turns" in less


@pytest.mark.parametrize(
    "command",
    [CHARGE, {"type": "prepare_action", "actor": "ada", "trigger": "Bo moves", "command": STRIKE}],
    ids=["charge", "prepare_action"],
)
def test_no_other_action_makes_a_removed_attack(command):
    assert resolve({}, command)["results"]
    assert refusing_rule(without("strike"), command) == "action.strike"


def test_a_charge_still_makes_another_attack_or_the_replacement():
    dice = {"ada": {"attack": [6, 8]}}
    (trip,) = resolve(without("strike"), {**CHARGE, "attack": "trip", "dice": dice})["results"]
    (strike,) = resolve({"actions": {"strike": {"bonus": 2}}}, {**CHARGE, "dice": dice})["results"]
    assert (trip["outcome"]["total"], strike["outcome"]["total"]) == (15, 17)


def test_an_opportunity_attack_is_not_made_with_a_removed_attack():
    whole, less = (resolve(h, STRIDE, bo={"reactions": "ask"}) for h in ({}, without("strike")))
    assert answers(whole) - answers(less) == {"strike"}
    chosen = {**STRIDE, "choices": {"bo": {"opportunity_attack": "strike"}}}
    (result,) = resolve(without("strike"), chosen)["results"]
    assert result["unused_choices"] == [{"who": "bo", "key": "opportunity_attack"}]


@pytest.mark.parametrize(
    ("reaction", "command"),
    [
        ("opportunity_attack", STRIDE),
        ("shrug_off", {"type": "damage", "target": "bo", "amount": 3}),
    ],
)
def test_nobody_is_asked_about_a_removed_reaction(reaction, command):
    assert resolve({}, command, bo={"reactions": "ask"})["prompt"]["decision"] == reaction
    assert resolve(without(reaction), command, bo={"reactions": "ask"})["prompt"] is None


@both_games
def test_a_removed_defence_is_no_answer(system, attack):
    bo = {"reactions": "ask"} | ({"equipment": ["small_shield"]} if system == WILDS else {})
    command = {**STRIKE, "type": attack, "modifier": 10}
    whole, less = (resolve(h, command, system, bo=bo) for h in ({}, without("dodge")))
    assert "dodge" in answers(whole)
    assert answers(less) == {answer for answer in answers(whole) if "dodge" not in answer}


@pytest.mark.parametrize("bought", [{"luck": True}, {"extra": "str"}], ids=["luck", "extra"])
def test_a_removed_die_cannot_be_bought(bought):
    (name,) = bought
    assert resolve({}, STRIKE | bought)["results"]
    assert refusing_rule(without(name), STRIKE | bought) == f"action.{name}"


def removed_feat(name):
    return {"remove": {"feats": [name]}}


def replaced_feat(name):
    return {"feats": {name: {"summary": "The table's own."}}}


@pytest.mark.parametrize("homebrew_for", [removed_feat, replaced_feat])
def test_a_feat_that_is_code_stops_with_the_rest(homebrew_for):
    caster, cast = {"feats": ["arcane_casting"], "primary": "int"}, {**STRIKE, "type": "cast"}
    homebrew = homebrew_for("arcane_casting")
    assert "cast" in {offer["type"] for offer in offers(WILDS, {}, ada=caster)}
    assert "cast" not in {offer["type"] for offer in offers(WILDS, homebrew, ada=caster)}
    with pytest.raises(RefusedError):
        resolve(homebrew, cast, ada=caster)

    missed = {**STRIKE, "modifier": -50, "choices": {"bo": {"defense": "none"}}}
    bo = {"feats": ["opportune_retaliation"], "reactions": "ask"}
    assert resolve({}, missed, bo=bo)["prompt"]["decision"] == "opportune_retaliation"
    assert resolve(homebrew_for("opportune_retaliation"), missed, bo=bo)["prompt"] is None


def test_a_removed_feat_stays_in_the_catalogue_and_never_applies():
    catalogue = call(WILDS, "rules", {"rules": {"homebrew": removed_feat("Rage")}})
    (rage,) = (feat for feat in catalogue["feats"] if feat["name"] == "rage")
    assert (rage["origin"], rage["applies"]) == ("house", False)
    assert "rage" not in [action["name"] for action in catalogue["actions"]]


@pytest.mark.parametrize("name", ["pick_up", "pickup"])
def test_a_3d6_pick_up_replaces_the_built_in_action(name):
    body = {"rules": {"homebrew": {"actions": {name: {}}}}, "state": {"combatants": [ADA]}}
    own = {"type": "use", "actor": "ada", "action": name}
    assert call("3d6", "parse", {**body, "actor": "ada", "text": "pick up"})["commands"] == [own]
    offers = call("3d6", "options", {**body, "actor": "ada"})["options"]
    assert [one["command"] for one in offers if one["label"].startswith("Pick")] == [own]
    (result,) = call("3d6", "resolve", {**body, "commands": [own]})["results"]
    assert result["events"][0]["origin"] == "house"
    with pytest.raises(RefusedError, match="own Pick Up"):
        call("3d6", "resolve", {**body, "commands": [{"type": "pick_up", "actor": "ada"}]})


def test_its_id_names_only_the_tables_rule():
    catalogue = call("3d6", "rules", {"rules": {"homebrew": {"actions": {"pick_up": {}}}}})
    origins = [rule["origin"] for rule in catalogue["rules"] if rule["id"] == "action.pick_up"]
    assert origins == ["house"]
