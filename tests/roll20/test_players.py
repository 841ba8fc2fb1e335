"""What a player may send, and the questions that they are asked, with the default settings."""

import json
import re

import pytest

from tests.roll20.characters import BRUTE, GUARD, WREN
from tests.roll20.table import GM, PLAYER, square, told

OTHER = "Bo"
RAIDER = {"side": "raiders", "tactic": "basic", "equipment": "mace"}
HITS = "dice.actor.attack=10,8 dice.target.defense=2,3"


@pytest.fixture
def tab(open_tab):
    tab = open_tab(trusting=False)
    tab.player("-ada", PLAYER)
    tab.player("-bo", OTHER)
    return tab


@pytest.fixture
def wren(tab):
    return tab.token("Wren", WREN | {"max_vp": 50}, controlledby="-ada")


def question(cards, to=None):
    (card,) = [card for card in cards if card.title == "Rulekeeper: Question" and card.buttons]
    assert card.to == to
    return card


def test_a_player_acts_only_for_the_tokens_that_they_control(tab, wren):
    tab.character("osk", BRUTE, controlledby="-cy,-bo")
    osk, brute = tab.token("Osk", represents="osk"), tab.token("Brute", BRUTE)
    mule = tab.token("", controlledby="all")
    lurker = tab.token("Lurker", controlledby="all", layer="gmlayer")
    for sender, own in {PLAYER: (wren, mule), OTHER: (osk, mule)}.items():
        for token in (wren, osk, brute, mule, lurker):
            cards = tab.wilds(f"stride actor={token}", sender)
            assert (cards[0].title == "Rulekeeper: Stride") == (token in own), cards
    assert "Lurker" not in told(tab.cards()) + told(tab.cards(), PLAYER)


def test_what_is_the_gms_is_refused_until_a_setting_opens_it(tab, wren):
    tab.setting("Game", "shattered-wilds")
    brute = tab.token("Brute", BRUTE)
    strike = f"strike actor={wren} target={brute}"
    refusals = {
        f"damage target={brute} amount=1": "You do not act for",
        f"{strike} modifier=5": "Only the GM may give modifier",
        f"{strike} actor.dex=9": "Only the GM may give stats",
        f"{strike} measure=no": "Only the GM may give measure",
        f"{strike} choices.target.defense=none": "You do not act for",
        f"hit game=3d6 actor={wren} target={brute}": "Only the GM may name a game",
        f"show target={brute}": "Only the GM may show",
        f"reset target={wren}": "Only the GM may use reset",
        **{verb: f"Only the GM may use {verb}" for verb in ("undo", "advise", "play_turn")},
    }
    for text, why in refusals.items():
        assert why in told(tab.answer_to(f"/w gm rules:{text}"), PLAYER), text
    assert tab.bars(wren) == tab.bars(brute) == []
    tab.setting("Players may (shattered-wilds)", "Modifier")
    assert "+5 " in told(tab.wilds(f"{strike} modifier=5"))


def test_a_players_released_macros_work_but_do_not_answer_for_the_target(tab, wren):
    brute = tab.token("Brute", BRUTE | {"reactions": "ask", "hidden": "yes"})
    assert "against DC 20" in told(tab.wilds("check modifier=0 dc=20"))
    assert "VP 50 of 50" in told(tab.wilds(f"show target={wren}"), "gm")
    assert "VP 50 to 47" in told(tab.wilds(f"damage target={wren} amount=3 shrug_off=no"))
    cards = tab.wilds(f"strike actor={wren} target={brute} defense=none shrug_off=no modifier=0")
    assert (told(cards), told(cards, PLAYER)) == ("", "Done: The question went to the GM.")
    assert "Brute uses Dodge" in told(tab.answer_to(question(cards, "gm").buttons[1], GM), "gm")


def test_a_fault_of_a_sheet_in_a_players_command_is_told_only_to_the_gm(tab, wren):
    cards = tab.wilds(f"strike actor={wren} target={tab.token('Brute', {'dex': 'four'})}")
    assert "Brute, dex: " in told(cards, "gm")
    assert "dex" not in told(cards, PLAYER)


def test_a_name_that_may_be_someone_elses_controls_nothing(tab, wren):
    mule = tab.token("Mule", controlledby="all")
    stride = f"stride actor={mule}"
    assert "cannot tell" in told(tab.wilds(stride, "Wren"), "gm")
    for forged in ("GM", "(To GM)", "(From Ada)"):
        tab.send("hello", sender=forged)
        assert "cannot tell" in told(tab.wilds(stride, forged), "gm")
    tab.send("/em waves", sender=OTHER)
    assert "cannot tell" in told(tab.wilds(stride, OTHER), "gm")
    tab.player("-bo", "ada")
    assert "cannot tell" in told(tab.wilds(stride), PLAYER)
    tab.player("-bo", OTHER)
    tab.character(PLAYER, {})
    assert "cannot tell" in told(tab.wilds(stride), PLAYER)
    assert "AP 4 to 3" in told(tab.wilds(stride, OTHER))


def test_a_question_waits_for_its_own_player_through_other_commands_and_a_reload(tab, wren):
    brute = tab.token("[x](!y) Brute", BRUTE)
    defence = question(tab.wilds(f"strike actor={brute} target={wren} {HITS}", GM))
    assert all(re.fullmatch(r"/w gm rules:answer [\w =]+", line) for line in defence.buttons)
    assert "for someone else" in told(tab.answer_to(defence.buttons[1], OTHER), OTHER)
    assert "A question is open" in told(tab.wilds(f"stride actor={wren}"), PLAYER)
    assert "one of: none, dodge" in told(tab.answer_to("/w gm rules:answer flee"), PLAYER)
    seed = json.loads(tab.js("localStorage['home/question/1/7']"))["pending"]["seed"]
    tab.reload()

    earlier = len(tab.cards())
    tab.send(defence.buttons[1], defence.buttons[1])
    cards = tab.cards_after(earlier, 3)
    assert "Shrug Off against" in question(cards).text
    assert "no longer open" in told(cards, PLAYER)
    asked_again = question(tab.answer_to("/w gm rules:answer"))
    cards = tab.answer_to(asked_again.buttons[0], GM)
    assert "Wren uses Dodge" in told(cards)
    assert "Answered by: GM" in told(cards)
    assert tab.bars(wren)[0] == "47/50"
    assert seed not in json.dumps(tab.js("fake.game.chat"))
    tab.wilds(f"damage target={wren} amount=1", GM)
    tab.answer_to("/w gm rules:undo action=1", GM)
    assert tab.bars(wren)[0] == "49/50"


def test_a_player_defends_in_a_monsters_turn_which_then_goes_on(tab, wren):
    tab.grid()
    brute = tab.place(tab.token("Brute", RAIDER), square(1, 1))
    tab.place(wren, square(4, 1))
    tab.add_turns({brute: 20, wren: 10})
    tab.wilds("start_encounter", GM)
    cards = tab.wilds("play_turn", GM)
    assert tab.centre(brute) != square(1, 1)
    tab.next_turn()
    while any(card.buttons for card in cards):
        cards = tab.answer_to(question(cards).buttons[0])
    played = [card for card in tab.cards() if card.to is None and "Action: " in card.text]
    titles = [card.title.removeprefix("Rulekeeper: ") for card in played]
    assert (titles[1:3], titles[-1]) == (["Stride", "Strike"], "End Turn")
    assert "It is Brute's turn" in told(tab.answer_to("/w gm rules:undo", GM))


def test_the_unseen_attack_unnamed_and_the_gms_undo_drops_what_waits(tab, wren):
    lurker = tab.token("Lurker", BRUTE, layer="gmlayer", controlledby="all")
    strike = f"strike actor={lurker} target={wren} {HITS} shrug_off=no"
    dropped = question(tab.wilds(strike, GM))
    assert "A question is open" in told(tab.answer_to("/w gm rules:undo action=1", GM), "gm")
    assert "dropped" in told(tab.answer_to("/w gm rules:undo", GM), "gm")
    defence = question(tab.wilds(strike, GM))
    assert "no longer open" in told(tab.answer_to(dropped.buttons[0]), PLAYER)
    assert "Wren: VP 50 to 4" in told(tab.answer_to(defence.buttons[0]))
    assert "Lurker" not in told(tab.cards()) + told(tab.cards(), PLAYER)
    assert "withheld" not in tab.js("JSON.stringify(localStorage)")


def test_a_roll_takes_typed_faces_and_the_rest_of_the_line_follows(tab):
    tab.token("Guard", GUARD | {"rolls": "ask"}, controlledby="-ada")
    roll = question(tab.three_d6("check agility; check strength"))
    assert "3 faces" in told(tab.answer_to("/w gm rules:answer 7 9"), PLAYER)
    earlier = len(tab.cards())
    tab.send(tab.js("line => fake.expanded(line, {answers: {Faces: '1 2 3'}})", roll.buttons[0]))
    cards = tab.cards_after(earlier, 3)
    assert "1 + 2 + 3" in told(cards)
    assert "Strength" in told(tab.answer_to(question(cards).buttons[1]))


def test_a_player_rolls_for_a_token_that_joins(tab, wren):
    osk = tab.token("Osk", BRUTE | {"rolls": "ask"}, controlledby="-bo")
    tab.add_turns({wren: 20})
    tab.wilds("start_encounter", GM)
    earlier = len(tab.cards())
    tab.add_turns({osk: 0})
    question(tab.cards_after(earlier))
    assert "for someone else" in told(tab.answer_to("/w gm rules:answer 1 2"), PLAYER)
    assert "Osk rolls Initiative: 3 and 4" in told(tab.answer_to("/w gm rules:answer 3 4", OTHER))


def test_a_card_does_not_echo_the_name_of_an_unseen_token_that_did_nothing(tab):
    tab.token("Brute", BRUTE)
    tab.token("Lurker", BRUTE, layer="gmlayer")
    for line in ("brute stride threatened by lurk", "brute is prone source=Lurker"):
        cards = tab.wilds(line, GM)
        assert "Brute" in told(cards)
        assert "lurk" not in told(cards).lower()
        assert re.search("Read as: .*lurk", told(cards, "gm"), re.I)


def test_a_refusal_in_the_rest_of_a_line_goes_to_its_sender_and_not_to_who_answered(tab, wren):
    tab.token("Osk", BRUTE, controlledby="-bo")
    tab.setting("Players may (shattered-wilds)", "modifier")
    tab.wilds("adjust target=Osk set.ap=2", GM)
    defence = question(tab.wilds("strike wren -50; stride", OTHER))
    earlier = len(tab.cards())
    tab.send(defence.buttons[0])
    tab.hears("Nothing changed")
    cards = tab.cards_after(earlier)
    assert (told(cards, PLAYER), "AP" in told(cards, OTHER)) == ("", True)


def test_with_no_game_set_a_player_keeps_to_the_one_that_was_last_played(tab, wren):
    tab.wilds(f"show target={wren}", GM)
    assert "Only the GM may name a game" in told(tab.three_d6(f"recovery actor={wren}"), PLAYER)
    tab.three_d6(f"show target={tab.token('Guard', GUARD)}", GM)
    assert "Only the GM may name a game" in told(tab.wilds(f"check dex actor={wren}"), PLAYER)


def test_a_typed_question_is_answered_to_its_asker_from_what_they_know(tab, wren):
    tab.grid()
    tab.setting("Game", "shattered-wilds")
    brute = tab.token("Brute", BRUTE | {"hidden": "yes"})
    lurker, sleeper = tab.token("Lurker", BRUTE, layer="gmlayer"), tab.token("Sleeper", BRUTE)
    for column, token in enumerate([wren, brute, lurker, sleeper]):
        tab.place(token, square(column, 1))
    tab.add_turns({brute: 9, wren: 5, lurker: 1})
    tab.wilds("start_encounter", GM)
    question(tab.wilds(f"strike actor={brute} target={wren}", GM))

    (card,) = tab.answer_to(f"/w gm rules:status actor={wren} // A comment.")
    assert (card.to, "Brute's turn" in card.text, "VP 50/50" in card.text) == (PLAYER, True, True)
    assert [word for word in ("Lurker", "Sleeper", "6/6") if word in card.text] == []
    (card,) = tab.answer_to("/w gm rules:how far is sleeper from lurker?", GM)
    assert (card.to, "1 square" in card.text) == ("gm", True)
    assert "A question is open" in told(tab.wilds(f"check dex actor={wren}"), PLAYER)
    tab.answer_to("/w gm rules:undo", GM)
    assert "prnoe" in told(tab.wilds(f"conditions target={wren} add=prnoe"), PLAYER)
