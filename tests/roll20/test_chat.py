"""Which whispers are acted on, by which tab, and who sees what."""

import re

import pytest

from tests.roll20.characters import BRUTE, WREN
from tests.roll20.table import GM, PLAYER, told

HOSTILE = "<b>x</b> [[1d6]] @{a}"


def scratch(token):
    return f"/w gm rules:damage game=shattered-wilds target={token} amount=1"


def changes(tab):
    """Every change of VP so far. Commands run in order, so a last one flushes out the rest."""
    assert "succeeds" in told(tab.three_d6("check target=18"))
    return re.findall(r"VP \d to \d", told(tab.cards()))


@pytest.mark.parametrize("late", [False, True], ids=["history first", "history late"])
def test_history_is_never_replayed_even_in_a_new_browser(open_tab, late):
    tab = open_tab(is_gm=False, greets=False)
    brute = tab.token("Brute", BRUTE)
    tab.send(scratch(brute))
    tab.until("fake.game.chat.length")
    tab.reload(late_history=late)
    tab.answer_to(scratch(brute))
    tab.reload(profile="another", late_history=late)
    tab.js("fake.redraw()")
    assert changes(tab) == ["VP 6 to 5"]
    assert tab.bars(brute)[0] == "5/6"


def test_an_end_of_turn_delivered_twice_is_applied_once(tab):
    wren = tab.token("Wren", WREN)
    tab.wilds(f"conditions target={wren} add=blinded turns=2")
    tab.wilds(f"end_turn actor={wren}")
    tab.js("fake.draw(fake.game.chat.findLast(({html}) => html.includes('rules:end_turn')))")
    changes(tab)
    assert tab.markers(wren) == {"bleeding-eye"}


def test_a_second_tab_waits_and_takes_over_when_the_first_closes(open_tab):
    first, second = open_tab(), open_tab(greets=False)
    second.until("fake.manager.shortTimersRun >= 1")
    brute = first.token("Brute", BRUTE)
    first.answer_to(scratch(brute))
    assert changes(first) == ["VP 6 to 5"]
    second.until("fake.cards().some(({title}) => title.endsWith('Check'))")
    assert second.js("fake.manager.requests") == []
    earlier = len(second.cards())
    first.page.close()
    assert second.cards_after(earlier)[0].title == "Rulekeeper: Listening"
    second.answer_to(scratch(brute))
    assert changes(second) == ["VP 6 to 5", "VP 5 to 4"]


def test_of_two_browsers_only_the_later_acts(open_tab):
    first, second = open_tab(), open_tab(profile="laptop")
    second.until("fake.cards().some(({title}) => title.endsWith('Stopped'))")
    second.answer_to(scratch(second.token("Brute", BRUTE)))
    assert changes(second) == ["VP 6 to 5"]
    first.until("fake.cards().some(({title}) => title.endsWith('Check'))")
    assert first.js("fake.manager.requests") == []


def test_only_a_whisper_to_the_gm_is_a_command(tab):
    command = scratch(tab.token("Brute", BRUTE)).removeprefix("/w gm ")
    tab.send(command, f"/w gm try {command}")
    tab.send(f"/w Ada {command}", sender=GM)
    assert changes(tab) == []


def test_the_gms_macro_works_straight_after_a_whisper_to_a_player(tab):
    brute = tab.token("Brute", BRUTE)
    tab.send("hello")
    tab.send("/w Ada psst", sender=GM)
    assert "Sent by: GM" in told(tab.answer_to(scratch(brute), GM))


def test_the_gms_draft_and_speaker_are_kept_and_not_used(tab):
    tab.page.fill("textarea", "The door creaks")
    tab.page.select_option("#speakingas", "The Lich")
    assert [card.speaker for card in tab.three_d6("check target=11")] == [GM]
    assert tab.page.input_value("textarea") == "The door creaks"
    assert tab.page.input_value("#speakingas") == "The Lich"


@pytest.mark.parametrize(
    "name", [HOSTILE, "}} {{x=?{y}", "**a** `b` [c](!d) #e %{f} &#60; Žofie 🐉", "rules:undo"]
)
def test_a_name_stays_text(tab, name):
    cards = tab.answer_to(scratch(tab.token(name, BRUTE)), sender=name)
    assert f"{name}: VP 6 to 5" in told(cards)
    assert f"Sent by: {name}" in told(cards)
    refusal = tab.wilds(f"get_up actor={tab.token(name, BRUTE)}", sender=name)
    assert [card.to for card in refusal] == ["gm"]
    assert f"Why: {name} " in told(refusal, "gm")


def test_a_line_break_in_a_name_starts_no_command_and_a_long_card_is_split(tab):
    cards = tab.answer_to(scratch(tab.token("a\n/roll 1d6" + "@" * 300, BRUTE)))
    assert len([card for card in cards if card.to is None]) > 1
    assert "a /roll 1d6@@" in told(cards)


def test_a_hidden_characters_numbers_reach_only_the_gm(tab):
    wren, boss = tab.token("Wren", WREN), tab.token("Boss", {"hidden": "Yes", "body": 73})
    dice = "dice.actor.attack=3,4 dice.target.defense=11,10"
    cards = tab.wilds(f"strike actor={wren} target={boss} {dice}")
    cards += tab.wilds(f"damage target={boss} amount=19")
    cards += tab.wilds(f"strike actor={boss} target={wren} actor.ap=1")
    assert "11 and 10, +73 Body = 94" in told(cards, "gm")
    assert "Wren rolls to attack: 3 and 4" in told(cards)
    assert not re.search(r"11|73|94|77|58|19|has 1", told(cards) + told(cards, PLAYER))


def test_a_token_on_the_gm_layer_is_not_even_named(tab):
    lurker = tab.token("Lurker", BRUTE, layer="gmlayer")
    cards = tab.answer_to(scratch(lurker), GM) + tab.undo()
    assert "Lurker: VP 5 to 6" in told(cards, "gm")
    assert (told(cards), told(cards, PLAYER)) == ("", "Done: The result went to the GM.")


def test_a_chat_that_is_popped_out_still_works(tab):
    brute = tab.token("Brute", BRUTE)
    tab.page.select_option("#speakingas", "The Lich")
    tab.js("fake.popOut()")
    speakers = {card.speaker for card in tab.answer_to(scratch(brute))}
    assert (speakers, tab.bars(brute)[0]) == ({GM}, "5/6")


def test_a_chat_that_the_page_replaces_is_still_heard_and_not_replayed(tab):
    brute = tab.token("Brute", BRUTE)
    tab.answer_to(scratch(brute))
    tab.js("fake.replace()")
    tab.answer_to(scratch(brute))
    assert changes(tab) == ["VP 6 to 5", "VP 5 to 4"]


def test_a_page_that_does_not_say_who_is_the_gm_gets_a_whisper_and_may_still_start(open_tab):
    tab = open_tab(is_gm=None, greets=False)
    (card,) = tab.cards_after(0)
    assert (card.title, card.to) == ("Rulekeeper: Not started", "gm")
    assert "is_gm" in card.text
    tab.js("fake.page.is_gm = true")
    assert tab.cards_after(1)[0].title == "Rulekeeper: Listening"


def complaints(open_tab, path, *, has_chat):
    """The alerts and cards of a page that keeps the script waiting past its patience."""
    alerts = []
    tab = open_tab(path, is_gm=None, greets=False, has_chat=has_chat)
    tab.on("dialog", lambda dialog: (alerts.append(dialog.message), dialog.dismiss()))
    tab.until("fake.manager.shortTimersRun > 32 && !fake.traffic.inFlight")
    return alerts + tab.cards()


@pytest.mark.parametrize("path", ["/editor", "/editor/?viewas=1"])
def test_a_game_with_no_chat_to_whisper_in_gets_an_alert(open_tab, path):
    (alert,) = complaints(open_tab, path, has_chat=False)
    assert "cannot find the chat" in alert


@pytest.mark.parametrize(
    ("path", "has_chat"), [("/editor/character/7/-Nx_1/true", False), ("/editor/popout", True)]
)
def test_a_pop_out_has_nothing_to_complain_of(open_tab, path, has_chat):
    assert complaints(open_tab, path, has_chat=has_chat) == []
