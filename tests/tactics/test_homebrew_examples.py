"""The tactician uses each piece of examples/homebrew where it pays, and not where it does not."""

import pytest

from rulekeeper.tactician.trials import remembered
from rulekeeper_schemas.operations import call
from tests.tactics.homebrew_examples import example, names, play_turn
from tests.tactics.table import advice, resolve

# Without this, the quickest way to fell most of these sheets is through their FP.
CANNY = {"max_fp": 40, "max_sp": 40}
STURDY = {**CANNY, "max_vp": 14}
THINKS = {"reactions": "auto", "tactic": "tactician"}
FRIEND = {"side": "beasts"}


def bleeding(rank):
    return {"conditions": [{"name": "bleeding", "rank": rank}]}


# The file, the actor, the action, the changes with which it pays, and those with which it does not.
CHOICES = [
    ("potions", "wren", "give_potion", {}, {"wren": {"vp": 8}, "osk": {"vp": 8}}),
    ("potions", "wren", "give_potion", {"wren": {"vp": 8}, "osk": {"vp": 1}}, {"wren": {"vp": 7}}),
    ("once-a-day", "ada", "smite", {}, {"ada": {"counters": {"smites": 0}}}),
    ("ward", "mira", "raise_ward", {}, {"mira": {"counters": {"ward": 3}}}),
    ("fury", "corin", "furious_blow", {"corin": {"counters": {"fury": 2}}}, {}),
    ("recharging-cone", "hound", "fire_breath", {},
     {"osk": FRIEND, "ilse": {**FRIEND, "at": [2, 0]}}),
    ("curse", "hag", "evil_eye", {"wren": STURDY}, {"wren": {**STURDY, "conditions": ["cursed"]}}),
    ("burst", "pip", "throw_bomb", {}, {"thug": None}),
    ("line", "mira", "lightning_bolt", {}, {"first": {"side": "party"}, "aside": None}),
    ("push-and-pull", "tamu", "hook", {}, {"brute": {"at": [1, 0]}}),
    ("teleport", "shade", "shadow_step", {}, {"archer": {"at": [1, 0]}}),
    ("trap", "kobold", "throw_caltrops", {}, {"wren": {"at": [30, 0]}}),
    ("summons", "fern", "call_wolf", {}, {"fern": {"counters": {"calls": 0}}}),
    ("hunters-mark", "ilse", "mark_quarry", {"boar": STURDY},
     {"boar": {**STURDY, "conditions": [{"name": "quarry", "source": "ilse"}]}}),
    ("vampire", "count", "drain", {"count": {"body": 7, "skills": {"axe": 4, "fangs": 4}}},
     {"count": {"body": 12, "skills": {"axe": 4, "fangs": 4}}}),
    ("two-phases", "golem", "eruption", {"golem": {"conditions": ["molten"]},
     "third": {"side": "party", "template": "bandit"}}, {}),
    ("bleed", "bron", "bind_wounds", {"bron": bleeding(3)}, {"bron": bleeding(1)}),
    ("breath", "drake", "frost_breath", {}, {"osk": None, "brock": None}),
    ("troll", "wren", "torch", {}, {"troll": {"fp": 1}}),
]  # fmt: skip


@pytest.mark.parametrize(("file", "actor", "action", "pays", "does_not"), CHOICES)
def test_an_action_is_used_only_where_it_pays(file, actor, action, pays, does_not):
    assert action in names(play_turn(**example(file, actor, **pays)))
    assert action not in names(play_turn(**example(file, actor, **does_not)))


def best(request):
    return advice(**request, limit=1)[0]


def test_an_archer_with_no_arrows_fights_on_with_its_dagger():
    def weapon(arrows):
        ilse = {"counters": {"arrows": arrows}, "tactic": "archer", "stats": {"dex": 3}}
        request = example("ammunition", "ilse", ilse=ilse)
        return best(request)["command"].get("weapon", "bow")

    assert (weapon(2), weapon(0)) == ("bow", "dagger")


def test_it_strikes_with_what_the_foe_is_weak_to():
    assert best(example("damage-types", "ada"))["command"]["with"] == "off_hand"
    assert "with" not in best(example("damage-types", "ada", wight={"feats": []}))["command"]


def test_it_aims_a_burst_so_as_to_spare_its_ally():
    first = best(example("burst", "pip"))
    assert first["command"]["target"] == "thug"
    assert first["why"].startswith("It meets 2 foes at once.")
    assert {effect["who"] for effect in first["effects"]} == {"brute", "thug"}


def test_it_walks_up_when_its_ally_is_in_the_way_of_its_area():
    commands = play_turn(**example("burst", "pip", thug=None))
    assert "brute" in [command.get("target") for command in commands]


def test_it_plays_by_a_replaced_and_a_removed_action():
    offered = advice(**example("replace-and-remove", "wren"), limit=20)
    costs = {each["command"]["type"]: each["cost"].get("ap") for each in offered}
    assert "feint" not in costs
    assert costs["stun"] == 2


def reaction(request, command, who, decision):
    request = dict(request)
    reply = resolve(request.pop("state"), command, **request)
    return reply["results"][0]["choices"].get(who, {}).get(decision)


def test_it_counters_a_spell_on_itself_or_its_ally_and_never_a_stride():
    request = example("counterspell", "witch", mira=THINKS, osk={"side": "party"})
    # Without its tags it is offered against every action.
    request["rules"]["homebrew"]["feats"]["counterspell"]["effects"][0]["when"] = []
    cast = {"type": "cast", "spell": "blight", "actor": "witch"}
    commands = (
        {**cast, "target": "mira"},
        {**cast, "target": "osk"},
        {"type": "stride", "actor": "witch"},
    )
    assert [reaction(request, c, "mira", "counterspell") for c in commands] == [True, True, False]


@pytest.mark.parametrize("tactic", ["basic", "tactician", "brute"])
def test_a_boss_takes_its_extra_action(tactic):
    request = example("extra-action", "wren", warlord={"tactic": tactic})
    assert reaction(request, {"type": "end_turn"}, "warlord", "relentless") is True


def test_basic_pays_no_points_for_an_effect():
    request = example("counterspell", "witch", mira={"reactions": "auto"})
    cast = {"type": "cast", "spell": "blight", "actor": "witch", "target": "mira"}
    assert reaction(request, cast, "mira", "counterspell") is False


def test_it_sets_a_foe_alight_unless_that_foe_is_immune():
    def ignites(**osk):
        request = example("flaming-sword", "wren", wren=THINKS, osk={**STURDY, **osk})
        fireproof = {"effects": [{"trigger": "always", "do": [{"immune": "fire"}]}]}
        request["rules"]["homebrew"]["feats"] = {"fireproof": fireproof}
        dice = {"wren": {"attack": [8, 9]}, "osk": {"defense": [2, 6]}}
        strike = {"type": "strike", "actor": "wren", "target": "osk", "dice": dice}
        return reaction(request, strike, "wren", "ignite")

    assert (ignites(), ignites(feats=["fireproof"])) == (True, False)


@pytest.mark.parametrize(
    ("file", "actor"), [("fury", "corin"), ("summons", "fern"), ("ammunition", "ilse")]
)
def test_fights_with_counters_add_up_from_cold_caches(file, actor):
    request = example(file, actor)
    system = request.pop("system")

    def rounds(first, fights):
        body = {**request, "tactic": "tactician", "seed": "s", "first_fight": first}
        reply = call(system, "simulate", {**body, "fights": fights})
        assert reply["unfinished"] == 0
        return reply["total_rounds"], sum(reply["combatants"][actor]["damage_dealt"].values())

    whole, early = rounds(0, 6), rounds(0, 3)
    remembered.clear()
    assert whole == tuple(map(sum, zip(early, rounds(3, 3), strict=True)))
