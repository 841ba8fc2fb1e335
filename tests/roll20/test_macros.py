"""Runs each macro of docs/reference/roll20.md as it is printed there, adding only the dice."""

import re
from pathlib import Path

import pytest

from tests.roll20.characters import BRUTE, GOBLIN, GUARD, MIRA, WREN
from tests.roll20.table import GM, PLAYER, square, told

MANUAL = (Path(__file__).resolve().parents[2] / "docs/reference/roll20.md").read_text("utf-8")
MACROS = {
    re.sub(r"\W+", "_", f"{heading} {name}".lower()): macro
    for heading, section in re.findall(r"^#+ (.*)\n((?:(?!#).*\n)*)", MANUAL, re.M)
    for name, macro in re.findall(r"^([^,\n]+).*\n```text\n(.*)\n```", section, re.M)
}


@pytest.fixture
def macro(tab, request):
    """Runs the macro that the test is named after."""
    text = MACROS[request.node.originalname.removeprefix("test_")]

    def run(dice="", sender=PLAYER, **context):
        line = tab.js("([text, context]) => fake.expanded(text, context)", [text, context])
        command, mark, comment = line.partition(" // ")
        return tab.answer_to(f"{command} {dice}{mark}{comment}", sender)

    return run


def test_every_macro_in_the_manual_has_a_test():
    assert len(MACROS) == MANUAL.count("/w gm ")
    assert [name for name in MACROS if f"test_{name}" not in globals()] == []


def test_each_ready_macro_says_what_to_do_when_no_gm_answers(open_tab):
    tab = open_tab(is_gm=False, greets=False)
    assert all("// No card? The GM must be online" in text for text in MACROS.values())
    tab.send(MACROS["both_games_undo"])
    tab.until("fake.manager.shortTimersRun > 4")
    assert "The GM must be online" in tab.page.inner_text("#textchat")
    assert tab.cards() == []


def test_shattered_wilds_check(tab, macro):
    answers = {"Stat": "Finesse", "DC": 15, "Modifier": "+1"}
    (card,) = macro("dice.actor.check=9,8", selected=tab.token("Wren", WREN), answers=answers)[:1]
    assert (card.title, card.to) == ("Rulekeeper: Check", None)
    assert re.search(r"9 and 8, \+4 Finesse.* = 22", card.text)
    assert "succeeds against DC 15, with 1 Shift" in card.text
    assert "Sent by: Ada" in card.text


def test_shattered_wilds_attack(tab, macro):
    """18 + 8 against 5 + 2 + 3 + 1 is 2 Shifts and 3 VP; Shrug Off at 21 takes 1 off."""
    wren, brute = tab.token("Wren", WREN), tab.token("Brute", BRUTE)
    dice = "dice.actor.attack=10,8 dice.target.defense=2,3 dice.target.shrug_off=10,9"
    cards = macro(f"{dice} defense=dodge shrug_off=yes", selected=wren, target=brute)
    assert (tab.bars(wren), tab.bars(brute)) == (["6/6", "5/5", "5/5"], ["4/6", "5/5", "5/5"])
    assert "Wren: AP 4 to 2" in told(cards)
    assert "Brute: VP 6 to 4, AP 4 to 2" in told(cards)

    kinds = {"focused_strike": None, "stun": "broken-shield", "feint": "half-haze"}
    kinds |= {"trip": "back-pain", "shove": None, "disarm": None, "grapple": "fishing-net"}
    for kind, marker in kinds.items():
        actor, target = tab.token("Wren", WREN), tab.token("Brute", BRUTE)
        dice = "dice.actor.attack=5,4 dice.target.defense=2,3"
        cards = macro(dice, selected=actor, target=target, answers={"Attack": kind})
        assert "succeeds against Brute" in told(cards), cards
        assert tab.markers(target) == {marker} - {None}


def test_shattered_wilds_cast(tab, macro):
    """19, +4 INT, +2 for words and gestures, +2 Wand, -3 volume, +1 FP: 1 Shift over 15."""
    mira, brute = tab.token("Mira", MIRA), tab.token("Brute", {"body": 2})
    dice = "dice.actor.cast=9,10 dice.target.defense=4,6"
    assert "= 25" in told(macro(dice, selected=mira, target=brute, answers={"FP": 2}))
    assert (tab.bars(mira), tab.bars(brute)[0]) == (["5/5", "3/5", "4/5"], "4/6")


def test_shattered_wilds_cast_at_nobody(tab, macro):
    tab.grid()
    mira = tab.place(tab.token("Mira", MIRA), square(1, 1))
    tab.place(tab.token("Brute", BRUTE), square(4, 4))
    light = told(macro("dice.actor.cast=9,10", selected=mira))
    assert "Evoke Light" in light
    assert "Brute" not in light
    answers = {"Spell": "conjure debris", "Cells": "2,1 3,1"}
    assert "[3, 1]" in told(macro("dice.actor.cast=9,10", selected=mira, answers=answers))


def test_shattered_wilds_drop_spell(tab, macro):
    mira = tab.token("Mira", MIRA)
    tab.wilds(f"cast actor={mira} spell=mage hand dice.actor.cast=9,10")
    assert "no longer Holding Spell" in told(macro(selected=mira))


def test_shattered_wilds_feat(tab, macro):
    osk = tab.token("Osk", BRUTE | {"feats": "Rage, Sweep Attack", "primary": "con"})
    assert "now Enraged" in told(macro(selected=osk))
    tab.wilds(f"end_turn actor={osk}")
    foes = [tab.token(name, {"body": 1}) for name in ("Rat 1", "Rat 2")]
    answers = {"Feat": "sweep attack", "At": "rat 1, Rat 2"}
    macro("modifier=40", selected=osk, answers=answers)
    assert [tab.bars(foe)[0] for foe in foes] == ["0/5", "0/5"]


def test_shattered_wilds_attack_with_a_feat(tab, macro):
    paladin = tab.token("Paladin", BRUTE | {"feats": "divine smite", "primary": "div"})
    cards = macro(selected=paladin, target=tab.token("Brute", BRUTE))
    assert "Divine Smite" in told(cards)
    assert tab.bars(paladin)[2] == "3/5"


def test_shattered_wilds_damage(tab, macro):
    brute = tab.token("Brute", BRUTE)
    cards = macro(target=brute, answers={"Damage": 9, "Pool": "fp"})
    assert tab.bars(brute) == ["6/6", "0/5", "5/5"]
    assert tab.markers(brute) == {"skull", "sleepy", "back-pain", "fishing-net"}
    assert "Brute: FP 5 to 0" in told(cards)


def test_shattered_wilds_condition(tab, macro):
    brute = tab.token("Brute", BRUTE, statusmarkers="red@3,Flame::12")
    names = re.search(r"Condition\|([^}]*)", MACROS["shattered_wilds_condition"])[1].split("|")
    for name in names:
        macro(target=brute, answers={"Condition": name})
    documented = dict(re.findall(r"`(\w+)` \| `([\w-]+)`", MANUAL))
    assert tab.markers(brute) == {"red@3", "Flame::12", *map(documented.get, names)}
    cards = macro(target=brute, answers={"Change": "remove", "Condition": "blinded"})
    assert "bleeding-eye" not in tab.markers(brute)
    assert "Brute: no longer Blinded" in told(cards)


def test_shattered_wilds_end_turn(tab, macro):
    wren = tab.token("Wren", WREN)
    tab.wilds(f"adjust target={wren} set.ap=1")
    assert "Strike needs 2 AP; Wren has 1" in told(
        tab.wilds(f"strike actor={wren} target={tab.token('Brute', BRUTE)}"), PLAYER
    )
    assert "Wren: AP 1 to 4" in told(macro(selected=wren))


def test_shattered_wilds_heal(tab, macro):
    wren = tab.token("Wren", WREN, bar1_value=2)
    assert "Wren: VP 2 to 5" in told(macro(target=wren, answers={"Points": 3}))
    assert tab.bars(wren)[0] == "5/6"


def test_shattered_wilds_show(tab, macro):
    wren = tab.token("Wren", WREN)
    cards = macro(selected=wren, sender=GM)
    assert [card.to for card in cards] == ["gm"]
    assert "VP 6 of 6, FP 5 of 5, SP 5 of 5, AP 4 of 4, Heroism 3 of 3" in told(cards, "gm")
    assert "Carries: rapier" in told(cards, "gm")
    assert tab.bars(wren) == ["6/6", "5/5", "5/5"]


def test_3d6_check(tab, macro):
    guard = tab.token("Guard", GUARD)
    skilled = macro("dice.actor.check=3,4,4", selected=guard, answers={"Skill": "sword"})
    assert "succeeds" in told(skilled)
    assert "fails" in told(macro("dice.actor.check=3,4,4", selected=guard))


def test_3d6_hit(tab, macro):
    """The Hit costs 8 ÷ 4 Stamina; impact faces 6 and 4 read 6/2 and 4/1."""
    guard, goblin = tab.token("Guard", GUARD), tab.token("Goblin", GOBLIN)
    dice = "dice.actor.attack=3,3,3 dice.target.defense=6,6,5 dice.actor.damage=6,4"
    cards = macro(f"{dice} defense=dodge", selected=guard, target=goblin)
    assert (tab.bars(guard), tab.bars(goblin)) == (["18/20", "10/10"], ["-2/8", "3/6"])
    assert tab.markers(goblin) == {"pummeled"}
    assert "Goblin: Stamina 8 to -2, Body 6 to 3" in told(cards)
    assert "Assumed rules" in told(cards)
    assert "Unused dice" not in told(cards)


def test_3d6_damage(tab, macro):
    """Piercing 6 and 5 read 7/4 in all, and armour 3 takes Stamina, Body, Stamina."""
    goblin = tab.token("Goblin", GOBLIN | {"armor": 3})
    macro("dice.target.damage=6,5", target=goblin, answers={"Type": "piercing"})
    assert tab.bars(goblin) == ["3/8", "3/6"]
    dodged = macro(target=goblin, answers={"Hit score": 1, "Dodge score": 2})
    assert "Goblin's dodge stops the blow" in told(dodged)
    assert tab.bars(goblin) == ["3/8", "3/6"]


def test_3d6_condition(tab, macro):
    goblin = tab.token("Goblin", GOBLIN)
    assert "Goblin: now Withdrawing" in told(macro(target=goblin))
    assert tab.markers(goblin) == {"flying-flag"}
    macro(target=goblin, answers={"Change": "remove"})
    assert tab.markers(goblin) == set()


def test_3d6_rally(tab, macro):
    guard = tab.token("Guard", GUARD, bar1_value="-3")
    macro("dice.actor.willpower=2,2,2", selected=guard, answers={"Roll": "stay_active"})
    assert tab.markers(guard) == {"pummeled", "strong"}
    macro("dice.actor.recovery=2,2,3", selected=guard)
    assert (tab.bars(guard)[0], tab.markers(guard)) == ("3/20", set())
    macro("dice.actor.willpower=6,6,6", selected=guard, answers={"Roll": "morale"})
    assert tab.markers(guard) == {"flying-flag"}


def test_3d6_show(tab, macro):
    guard = tab.token("Guard", GUARD | {"shield_resilience": 2})
    assert "Carries: Sword, shield" in told(macro(selected=guard), "gm")
    assert tab.bars(guard) == ["20/20", "10/10"]


def test_both_games_start_encounter(tab, macro):
    """A row at 0 rolls, and no roll of a level 3 character reaches 90."""
    wren, brute = tab.token("Wren", WREN), tab.token("Brute", BRUTE)
    assert "Add the tokens" in told(macro(), PLAYER)
    tab.add_turns({wren: 0, brute: 90})
    assert "Wren rolls" in told(macro())
    assert [row["id"] for row in tab.tracker] == [brute, wren]
    assert tab.tracker[1]["pr"] > 0
    assert "under way" in told(macro(), PLAYER)


def test_both_games_command(tab, macro):
    tab.setting("Game", "shattered-wilds")
    assert "+4 DEX" in told(macro(selected=tab.token("Wren", WREN)))
    tab.setting("Game", "3d6")
    guard, goblin = tab.token("Guard", GUARD), tab.token("Goblin", GOBLIN)
    macro("dice.actor.attack=6,6,5", selected=guard, answers={"Command": "hit gob"})
    assert (tab.bars(guard)[0], tab.bars(goblin)[0]) == ("18/20", "8/8")


def test_both_games_advice(tab, macro):
    guard = tab.token("Guard", GUARD | {"side": "town", "speed": 1})
    goblin = tab.token("Goblin", {"template": "goblin"})
    tab.add_turns({guard: 9, goblin: 1})
    tab.three_d6("start_encounter")
    before, cards = tab.js("fake.game.graphics"), macro()
    assert re.search(r"1\.: .*Goblin", told(cards, "gm"))
    assert (told(cards), told(cards, PLAYER)) == ("", "Done: The result went to the GM.")
    assert tab.js("fake.game.graphics") == before
    tab.three_d6("end_turn")
    assert "Goblin has no side" in told(macro(), "gm")


def test_both_games_play_turn(tab, macro):
    """A Stride of 3 brings it within reach, and leaves AP for one Strike."""
    tab.grid()
    foe = BRUTE | {"side": "raiders", "tactic": "basic", "equipment": "mace"}
    brute, friend = tab.token("Brute", foe), tab.token("Thug", foe)
    wren = tab.token("Wren", WREN)
    for token, cell in {brute: (1, 1), friend: (0, 1), wren: (4, 1)}.items():
        tab.place(token, square(*cell))
    assert "running encounter" in told(tab.wilds("play turn"), PLAYER)
    tab.add_turns({brute: 20, wren: 10, friend: 5})
    tab.wilds("start_encounter")
    macro(sender=GM)
    tab.until("id => JSON.parse(fake.game.campaign.turnorder)[0].id === id", wren)
    assert tab.centre(brute)[0] == square(3, 1)[0]
    assert "Brute uses Strike on Wren" in told(tab.cards())
    assert "Why: " in told(tab.cards(), "gm")
    assert "Why: " not in told(tab.cards())


def test_both_games_end_encounter(tab, macro):
    guard = tab.token("Guard", GUARD | {"speed": 2})
    assert "No 3d6 encounter" in told(macro(answers={"Game": "3d6"}), PLAYER)
    tab.add_turns({guard: 3})
    tab.three_d6("start_encounter")
    assert "Actions 1 to 0" in told(macro(answers={"Game": "3d6"}))


def test_both_games_undo_an_earlier_action(tab, macro):
    brute = tab.token("Brute", BRUTE)
    for _ in range(2):
        tab.wilds(f"conditions target={brute} add=prone")
    assert "Played again" in told(macro(sender=GM, answers={"Action": 1}), "gm")
    macro(sender=GM, answers={"Action": 1, "Confirm": "yes"})
    assert tab.markers(brute) == {"back-pain"}
    tab.undo()
    assert tab.markers(brute) == set()


def test_both_games_undo(tab, macro):
    brute, goblin = tab.token("Brute", BRUTE), tab.token("Goblin", GOBLIN)
    tab.wilds(f"damage target={brute} amount=6")
    tab.three_d6(f"damage target={goblin} amount.stamina=5")
    assert "Goblin: Stamina 3 to 8" in told(macro())
    tab.three_d6(f"damage target={goblin} amount.stamina=5")
    tab.edit(goblin, bar1_value="1")
    assert "stamina has changed since" in told(macro(), "gm")
    macro()
    assert (tab.bars(brute)[0], tab.markers(brute)) == ("6/6", set())
    assert "nothing to undo" in told(macro(), PLAYER)


def test_writing_your_own_plain_check(macro):
    assert "succeeds against DC 20" in told(macro("dice=10,8", answers={"Modifier": 3}))


def test_writing_your_own_secret_roll(macro):
    cards = macro(faces=[6, 5, 1])
    assert "6 + 5 + 1 = 12 against 11" in told(cards, "gm")
    assert (told(cards), told(cards, PLAYER)) == ("", "Done: The result went to the GM.")


def test_writing_your_own_timed_condition(tab, macro):
    wren = tab.token("Wren", WREN)
    macro(target=wren, answers={"Turns": 2})
    tab.wilds(f"end_turn actor={wren}")
    assert tab.markers(wren) == {"bleeding-eye"}
    tab.reload()
    tab.wilds(f"end_turn actor={wren}")
    assert tab.markers(wren) == set()


def test_writing_your_own_stats_for_a_token_with_no_character(tab, macro):
    thug = tab.token("Thug")
    macro(selected=thug)
    tab.wilds(f"damage target={thug} amount=1")
    assert tab.bars(thug)[0] == "5/6"
    assert "Carries: mace, light_armor" in told(tab.wilds(f"show target={thug}"), "gm")


def test_writing_your_own_reset(tab, macro):
    thug = tab.token("Thug", bar1_value="2")
    tab.wilds(f"stride actor={thug} actor.body=3")
    tab.wilds(f"conditions target={thug} add=prone")
    assert "VP 2 of 5, FP 5 of 5, SP 5 of 5, AP 4 of 4" in told(macro(selected=thug), "gm")
    assert (tab.bars(thug)[0], tab.markers(thug)) == ("2/5", set())
