"""Actors of the official Shattered Wilds system."""

import json

import pytest

from rulekeeper_schemas import operations
from tests.foundry import official_system as system
from tests.foundry.characters import both, uuid

EDITION = {"edition": "2026-02"}
CROSSBOW = {
    "name": "Crossbow Mk. II",
    "slot": "Two Hands",
    "isEquipped": True,
    "traits": ["Reloadable"],
    "modes": [
        {"__type": "WeaponMode", "type": "Ranged", "bonus": {"value": 5}, "range": {"value": 8}}
    ],
}
PROPS = {
    "name": "Kael",
    "Level": "3",
    "Body": "2",
    "VitalityPoint": "-1",
    "feat_1_Minor_0": "WeaponHoning",
    "equipment": system.equipment_prop(CROSSBOW),
}


@pytest.fixture
def official(open_table):
    table = open_table("shattered-wilds", playerReactions="never")
    table.add_actor("kael", owner="ann", **system.actor_data(PROPS))
    table.add_actor("bandit", {"reactions": "never"})
    table.gm.point(["kael"])
    return table


def props(table, token="kael"):
    return table.flags(token)["shattered-wilds"]["props"]


def sheet(table, token="kael"):
    """What the system's own sheet shows, once the bars and icons are seen to agree with it."""
    actor = table.ann.run(
        "(({ flags, system, statuses }) => ({ flags, system, statuses: [...statuses].sort() }))"
        "(canvas.scene.tokens.get(a).actor)",
        token,
    )
    shown = system.read(actor["flags"]["shattered-wilds"]["props"])
    assert actor["system"]["resources"] == shown["resources"]
    assert [icon for icon in actor["statuses"] if icon.startswith("sw-")] == shown["statuses"]
    return shown


def edit_on_sheet(table, **changes):
    update = {"flags": {"shattered-wilds": {"props": changes}}}
    table.ann.run("void (await game.actors.get('kael').update(a))", update)


@both
def test_only_changed_props_are_written_with_bars_and_icons_in_step(official):
    gm = official.gm
    gm.run("api.damage({ amount: 2 })")
    assert props(official) == PROPS | {"VitalityPoint": "4"}
    assert sheet(official)["resources"]["hp"] == {"value": 3, "max": 3}

    gm.run("api.conditions({ add: ['off guard', { name: 'frightened', rank: 2, dc: 15 }] })")
    assert sheet(official)["conditions"] == {"Frightened": 2, "Off Guard": 0}
    gm.run("api.undo()")
    assert (props(official)["conditions"], sheet(official)["statuses"]) == ("", [])

    gm.run("api.damage({ amount: 5 })")
    assert props(official)["VitalityPoint"] == "0"
    assert sheet(official)["conditions"] == {"Incapacitated": 0}
    gm.run("api.act('adjust', { by: { vp: 1 } })")
    shown = sheet(official)
    assert (shown["conditions"], shown["consequences"]) == ({"Prone": 0}, {"Exhaustion": 1})

    gm.run("api.act('adjust', { set: { dead: true } })")
    assert sheet(official)["consequences"] == {"Exhaustion": 1, "Death": 0}
    assert "dead" in gm.icons("kael")


def test_the_edition_is_2026_02_whatever_the_settings_say(official):
    official.gm.set("houseRules", '{"edition": "2025-07"}')
    assert official.ann.point(["kael"]).run("api.act('calm')")["status"] == "resolved"
    assert props(official)["ActionPoint"] == "3"


def test_an_edit_on_the_sheet_wins(official):
    official.gm.run("api.conditions({ add: [{ name: 'blinded', turns: 2 }] })")
    edit_on_sheet(
        official, VitalityPoint="2", conditions="Hexed:0,Silenced", consequences="Curse:1"
    )
    official.gm.run("api.damage({ amount: 1 })")
    written = props(official)
    assert (written["VitalityPoint"], written["consequences"]) == ("1", "Curse:1")
    assert written["conditions"] == "Hexed:0,Silenced:0"
    assert official.gm.icons("kael") == ["sw-silenced"]


def warnings(table):
    return table.gm.frame.locator("#notifications .warn").all_text_contents()


@pytest.mark.parametrize("also", ["", ",Unconscious:0"])
def test_incapacitated_ticked_at_full_points_counts_and_stays(official, also):
    gm = official.gm
    edit_on_sheet(official, conditions=f"Incapacitated:0{also}")
    assert "Unconscious" in gm.run("api.act('stride')")["detail"]
    gm.run("api.damage({ amount: 1 })")
    assert set(props(official)["conditions"].split(",")) == set(f"Incapacitated:0{also}".split(","))
    assert ["played as Unconscious" in text for text in warnings(official)] == [True]
    edit_on_sheet(official, conditions="")
    assert gm.run("api.act('stride')")["status"] == "resolved"


def test_incapacitated_that_the_module_wrote_ends_when_the_sheet_is_healed(official):
    official.gm.run("api.damage({ amount: 6 })")
    edit_on_sheet(official, VitalityPoint="3")
    assert official.gm.run("api.act('stride')")["status"] == "resolved"
    assert sheet(official)["conditions"] == {}


def test_poison_lowers_the_points_and_the_bar_keeps_the_sheets_maximum(official):
    gm = official.gm
    gm.run("api.act('adjust', { set: { poisoned: 2 } })")
    assert (sheet(official)["resources"]["vp"], warnings(official)) == ({"value": 4, "max": 6}, [])
    edit_on_sheet(official, VitalityPoint="6")
    gm.run("api.act('stride')")
    assert "shows 6 VP, but Poisoned allows 4" in warnings(official)[0]
    assert sheet(official)["resources"]["vp"] == {"value": 4, "max": 6}


@pytest.mark.parametrize("level", [10, 11])
def test_fatal_exhaustion_on_the_sheet_is_announced_and_not_rewritten(official, level):
    edit_on_sheet(official, consequences=f"Exhaustion:{level}")
    assert official.gm.run("api.damage({ amount: 1, force: true })")["status"] == "resolved"
    assert sheet(official)["consequences"] == {"Exhaustion": level}
    assert "Kael counts as dead" in warnings(official)[0]


def test_a_rest_on_the_sheet_offers_to_end_the_conditions_in_the_flag(official):
    gm = official.gm
    added = ["prone", "inspired", {"name": "Cursed", "custom": True}]
    gm.run("api.damage({ amount: 3 })")
    gm.run("api.conditions({ add: a })", added)
    gm.run("api.act('adjust', { by: { vp: 1 } })")
    edit_on_sheet(official, VitalityPoint="5")
    edit_on_sheet(official, VitalityPoint="6", conditions="", consequences="Exhaustion:1")
    assert "does not list: Inspired." in gm.dialog.text_content()
    gm.submit()
    gm.cards.nth(3).wait_for()
    assert (gm.icons("kael"), gm.dialog.count()) == (["rulekeeper-Cursed"], 0)


def test_on_an_older_sheet_stowing_one_item_leaves_the_others_equipped(official):
    older = {key: value for key, value in CROSSBOW.items() if key != "isEquipped"}
    edit_on_sheet(official, equipment=system.equipment_prop(older, {"name": "Rope", "modes": []}))
    official.gm.run("api.act('sheathe')")
    assert [item["isEquipped"] for item in sheet(official)["items"]] == [False, True]


def test_what_props_have_no_place_for_is_kept_beside_them(official):
    gm = official.gm
    added = [{"name": "blinded", "turns": 1}, "inspired", {"name": "On: fire, 2", "custom": True}]
    gm.run("api.conditions({ add: a })", added)
    assert sheet(official)["conditions"] == {"Blinded": 0}
    gm.run("api.act('end_turn')")
    assert sheet(official)["conditions"] == {}
    assert gm.icons("kael") == ["rulekeeper-On: fire, 2", "rulekeeper-inspired"]

    gm.point(["kael"], ["bandit"]).run("api.act('strike', a)", {"modifier": -50})
    assert gm.run("api.act('strike')")["code"] == "needs_equipment"
    assert props(official)["equipment"] == PROPS["equipment"]
    gm.run("api.act('sheathe')")
    assert sheet(official)["items"] == [CROSSBOW | {"isEquipped": False}]


@pytest.mark.parametrize("reader", ["gm", "ann"])
def test_an_open_sheet_is_left_to_set_its_own_icons(official, reader):
    getattr(official, reader).run("void (game.actors.get('kael').sheet.rendered = true)")
    official.gm.run("api.conditions({ add: ['prone'] })")
    assert (props(official)["conditions"], official.gm.icons("kael")) == ("Prone:0", [])


def test_the_gms_characters_are_foes_though_the_system_makes_every_token_friendly(official):
    official.add_actor("orc", **system.actor_data({"name": "Orc", "Level": "3"}))
    official.gm.run("void (await canvas.scene.tokens.get('orc').update({ disposition: 1 }))")
    stride = "api.act('stride', { threatened_by: [a] })"
    assert "Opportunity Attack" in official.gm.run(stride, uuid("orc"))["summary"]

    official.gm.run("api.edit({ actor: a, side: 'party' })", uuid("orc"))
    official.gm.run("api.act('end_turn', { actor: a })", uuid("orc"))
    assert "Opportunity Attack" not in official.gm.run(stride, uuid("orc"))["summary"]


def test_a_sheet_saved_just_after_a_write_is_not_taken_for_a_veto(official):
    saved = {"flags": {"shattered-wilds": {"props": {"VitalityPoint": "1"}}}}
    official.page.evaluate(
        "(next) => (server.mishaps['Actor.kael'] = [{ followedBy: next }])", saved
    )
    assert official.gm.run("api.damage({ amount: 2 })")["status"] == "resolved"
    assert props(official)["VitalityPoint"] == "1"


def test_unlinked_tokens_have_their_own_props(official):
    official.add_actor("goblin", tokens=["g1", "g2"], **system.actor_data(PROPS))
    official.gm.point(["g1"]).run("api.damage({ amount: 1 })")
    assert [props(official, token)["VitalityPoint"] for token in ("g1", "g2")] == ["5", "-1"]


def test_the_dialog_holds_only_what_the_sheet_lacks(official):
    gm = official.gm
    saved = gm.start("api.edit()")
    assert "Weapon Honing" in gm.dialog.text_content()
    assert gm.dialog.locator("input, select").count() == 4
    gm.submit({"hidden": "Yes"})
    saved()
    gm.run("api.check({ stat: 'dex' })")
    assert (official.ann.rolls, props(official)) == ([], PROPS)
    assert "own character sheet" in gm.run("api.edit({ vp: 1 })")["detail"]


def test_unreadable_props_are_named_to_the_gm(official):
    edit_on_sheet(official, Level="three")
    official.ann.point(["kael"]).run("api.check({ stat: 'dex' })")
    assert "Cannot read Kael" in official.gm.notices[-1]
    assert "The GM has the details" in official.ann.notices[-1]


class Mirror:
    """The same fight in the engine alone, with no Foundry to store it in between."""

    def __init__(self, combatants):
        self.reply = {"state": {"combatants": combatants}}

    def do(self, command, seed):
        state = self.reply["state"] | {"step": 0}
        body = {"rules": EDITION, "state": state, "commands": [command], "seed": seed}
        self.reply = json.loads(json.dumps(operations.call("shattered-wilds", "resolve", body)))

    def __getitem__(self, who):
        return next(one for one in self.reply["state"]["combatants"] if one["id"] == who)

    def standing(self):
        combatants = self.reply["state"]["combatants"]
        return [one for one in combatants if not self.reply["derived"][one["id"]]["down"]]


def test_the_published_characters_play_a_whole_fight(open_table, reference_characters):
    table = open_table("shattered-wilds", playerReactions="auto")
    gm, originals, combatants = table.gm, {}, []
    for number, character in enumerate(reference_characters[:9]):
        token, expected, is_player = f"c{number}", character["expect"], number % 2 == 0
        originals[token] = system.props_of(character["share_string"])
        assert system.maxima_of(originals[token])["vp"] == expected["max_vp"]
        data = system.actor_data(originals[token])
        table.add_actor(token, name=expected["name"], owner="ann" if is_player else None, **data)
        body = {"rules": EDITION, "share_string": character["share_string"], "id": uuid(token)}
        place = {"player": is_player, "side": "party" if is_player else "foes", "reactions": "auto"}
        combatants.append(operations.call("shattered-wilds", "import", body)["combatant"] | place)
    table.add_to_tracker(*originals)
    mirror = Mirror(combatants)
    seeds = (f"published {number}" for number in range(400))

    def play(kind, **fields):
        seed = next(seeds)
        result = gm.run("api.act(a, b, { seed: c })", kind, fields, seed)
        assert result["status"] == "resolved", result
        mirror.do({"type": kind, **fields}, seed)
        assert result["summary"] == mirror.reply["results"][0]["summary"]
        for who in {change["combatant"] for change in result["changes"]} - {None}:
            token = who.removeprefix("Actor.")
            shown = sheet(table, token)
            assert shown["resources"]["vp"]["value"] == mirror[who]["vp"]
            assert ("Incapacitated" in shown["conditions"]) == mirror.reply["derived"][who]["down"]

    play("start_encounter")
    while len({one["side"] for one in mirror.standing()}) == 2:
        actor = mirror.reply["state"]["encounter"]["turn"]
        assert uuid(table.tracker()[2]) == actor
        for kind, cost in (("stun", 1), ("strike", 2), ("trip", 1)):
            foes = [one for one in mirror.standing() if one["side"] != mirror[actor]["side"]]
            if foes and mirror[actor] in mirror.standing() and mirror[actor]["ap"] >= cost:
                play(kind, actor=actor, target=min(foes, key=lambda foe: foe["vp"])["id"])
        play("end_turn", actor=actor)
    gm.tracker("endCombat")

    assert len(mirror.standing()) <= 5
    for token, original in originals.items():
        kept = {k: v for k, v in props(table, token).items() if k not in system.CIRCUMSTANCES}
        assert kept == {k: v for k, v in original.items() if k not in system.CIRCUMSTANCES}
        assert sheet(table, token)["resources"]["ap"]["value"] == 4


def test_a_counter_is_kept_in_the_flag(official):
    gm = official.gm
    quaff = {"cost": {"potions": 1}}
    homebrew = {"counters": {"potions": {"max": 1}}, "actions": {"quaff": quaff}}
    gm.set("houseRules", json.dumps({"homebrew": homebrew}))
    assert gm.run("api.run('quaff')")["status"] == "resolved"
    assert gm.run("api.run('quaff')")["code"] == "cannot_pay"
    gm.run("api.undo()")
    assert gm.run("api.run('quaff')")["status"] == "resolved"


def test_an_item_of_the_official_sheet_does_not_change_hands(official):
    official.add_actor("osk", {"equipment": ["dagger"]}, owner="bob")
    before = official.everything()
    for line in ("kael gives osk crossbow", "osk gives kael dagger"):
        assert "from one sheet to the other" in official.gm.run("api.run(a)", line)["detail"]
    assert official.everything() == before
