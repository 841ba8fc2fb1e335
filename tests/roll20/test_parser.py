"""Whispers as the service reads them: pairs, words, slips and fuzz."""

import json
import os
import random
import re

import pytest

from tests.roll20.characters import BRUTE, GOBLIN, GUARD, WREN
from tests.roll20.table import GM, PLAYER, told

# Raise it for a long run.
FUZZ_SCALE = int(os.environ.get("RULEKEEPER_FUZZ_SCALE", "1"))

VERBS = [
    *("check", "strike", "grapple", "hit", "damage", "conditions", "adjust", "end_turn", "show"),
    *("reset", "undo", "rest", "hide", "prepare_action", "trigger_prepared", "recovery", "morale"),
    *("sheathe", "join", "constructor", "__proto__"),
]
KEYS = [
    *("actor", "target", "game", "amount", "amount.body", "add", "remove", "turns", "source"),
    *("custom", "dice", "dice.actor.attack", "dice.target", "choices.target.defense", "defense"),
    *("shrug_off", "by.vp", "set.dead", "set.hidden", "stat", "dc", "modifier", "actor.body"),
    *("target.vp", "actor.equipment", "target.weapon_skill", "target.skill_x", "actor.name"),
    *("actor.hidden", "flankers", "observers", "secret", "type", "force", "state", "rules"),
    *("command.type", "moves.charge", "damage_class", "damage_type", "add.x", "by", "."),
    *("__proto__.x", "constructor.prototype.x", "dice.actor.__proto__", "a.b.c.d.e"),
]
VALUES = [
    *("0", "1", "-3", "+2", "7,9", "1,2,3", "2.5", "1e9", "yes", "no", "null", ","),
    *("prone", "dodge", "dex", "agility", "impact", "strike", "mace"),
    *("9" * 400, "x" * 300, "__proto__", "toString", "[[1d6]]", "@{a}", "}}", "a=b", "//", "="),
    *("\ud800", "\x00", "\u202e", "\xa0", "🐉", "١٢"),
]
SOUND = [
    "strike game=shattered-wilds actor={actor} target={target} force=yes",
    "grapple game=shattered-wilds actor={actor} target={target} force=yes",
    "damage game=shattered-wilds target={target} amount=2",
    "conditions game=shattered-wilds target={target} add=blinded",
    "rest game=shattered-wilds actor={actor}",
    "hit game=3d6 actor={actor} target={target}",
    "undo",
]


def fuzzed(dice, tokens, *, mangle):
    actor, target = dice.choices(tokens, k=2)
    pairs = {"game": dice.choice(["shattered-wilds", "3d6"]), "actor": actor, "target": target}
    pairs = {key: value for key, value in pairs.items() if dice.random() < 0.8}
    start = dice.choice(VERBS)
    if dice.random() < 0.5:
        start, pairs = dice.choice(SOUND).format(actor=actor, target=target), {}
    pairs |= {dice.choice(KEYS): dice.choice(VALUES + tokens) for _ in range(dice.randrange(3))}
    text = " ".join([start, *(f"{key}={value}" for key, value in pairs.items())])
    for _ in range(dice.randrange(mangle + 1)):
        cut = dice.randrange(len(text) + 1)
        piece = dice.choice([" ", ".", "=", "\n", chr(dice.randrange(0x3000)), text, *VALUES])
        text = text[:cut] + piece + text[cut + dice.randrange(3) :]
    return f"rules:{text}"


def test_case_spacing_blanks_and_comments_do_not_matter(tab):
    wren, brute = tab.token("Wren", WREN), tab.token("Brute", BRUTE)
    cards = tab.answer_to(
        f"/w gm  Rules: Focused Strike  GAME = Shattered Wilds\xa0Actor={wren} target={brute} "
        "weapon= modifier=+2 dice.actor.attack=5,4 dice.target.defense=2,3 // x=1"
    )
    assert cards[0].title == "Rulekeeper: Focused Strike"
    assert re.search(r"5 and 4, .*\+2 ", told(cards))
    assert "modifier +2" in told(cards)


FAULTS = {
    "dance game=3d6": "Unknown command",
    "check target=11": "Add game=shattered-wilds or game=3d6",
    "check game=dnd": "Unknown game",
    "check game=3d6x target=11": 'Unknown game "3d6x"',
    "check game=3d6 target=1 Target=2": "given twice",
    "check game=3d6 target=11 seed=lucky": "seed",
    "check game=3d6 target=11 secret=maybe": "yes or no",
    "hit game=3d6": "It needs an actor",
    "recovery game=3d6 actor=a defense=dodge": "the command does not name",
    "recovery game=3d6 actor=a target.agility=3": "the command does not name",
    "hit game=3d6 actor=a target=b dice.attack=1,2,3": "Say whose",
    "hit game=3d6 actor=a target=b type=join": "given twice",
    "le_ave game=3d6 actor=a": "Roll20's tracker",
    "undo target=a": "takes only action=",
    "undo action=last": "takes only action=",
    "check game=3d6 " + "a" * 2000: "2000",
}


def test_a_fault_is_named(tab):
    for text, cause in FAULTS.items():
        assert cause in told(tab.answer_to(f"/w gm rules:{text}"), PLAYER).replace("2,0", "20"), (
            text
        )


def test_typed_words_name_tokens_and_what_they_carry(tab):
    """A dagger is +3 and the rapier, which would be the default, is +4."""
    tab.token("Wren", WREN | {"Equipment": "rapier, dagger"})
    raiders = [tab.token(f"Raider {number}", BRUTE) for number in (1, 2)]
    cards = tab.wilds("wren strikes raider 2 with dagger +2 dice.actor.attack=5,4")
    assert re.search(r"5 and 4, \+4 DEX, \+3 [Dd]agger, \+2 ", told(cards))
    assert [bool(tab.bars(raider)) for raider in raiders] == [False, True]
    assert "'Raider 1', 'Raider 2': say which" in told(tab.wilds("wren strike raider"), PLAYER)


def test_in_an_encounter_words_need_neither_the_game_nor_the_actor(tab):
    wren, brute = tab.token("Wren", WREN), tab.token("Brute", BRUTE)
    tab.add_turns({wren: 20, brute: 10})
    tab.wilds("start_encounter")
    assert "succeeds against DC 1" in told(tab.wilds("check dc=1 dice=5,6"))
    tab.send("/w gm rules:stride; brute is prone; end turn")
    tab.hears("Wren: AP 3 to 4")
    assert tab.markers(brute) == {"back-pain"}
    tab.until("id => JSON.parse(fake.game.campaign.turnorder)[0].id === id", brute)


def test_the_menu_gives_the_game_of_a_command_that_names_none(tab):
    assert "shattered-wilds or 3d6" in tab.setting("Game", "chess")
    tab.setting("Game", "3D6")
    tab.token("Goblin", GOBLIN)
    assert "Stamina 8 to 5" in told(tab.answer_to("/w gm rules:damage goblin 3 stamina"))


def test_a_players_words_find_out_nothing_that_is_hidden(tab):
    tab.token("Wren", WREN)
    tab.token("Boss", {"hidden": "yes", "equipment": "rapier"})
    lurker = tab.token("Lurker", BRUTE, layer="gmlayer")
    cards = [
        card
        for text in ("wren strike lurker", "strike", "boss strike wren with rapeir")
        for card in tab.wilds(text)
    ]
    assert [card.title for card in cards] == ["Rulekeeper: Nothing changed"] * 6
    assert not re.search("Lurker|rapier", told(cards, PLAYER))
    tab.wilds("damage lurker 2", GM)
    assert tab.bars(lurker)[0] == "4/6"


@pytest.mark.parametrize("seed", range(FUZZ_SCALE))
def test_fuzzed_commands_each_get_a_card_and_never_a_server_error(tab, seed):
    """The fixture also demands no Fault card, no live chat syntax and no unsound write."""
    sheets = (WREN, BRUTE | GOBLIN, GUARD, None)
    tokens, dice = [tab.token("Token", sheet) for sheet in sheets], random.Random(seed)
    texts = [fuzzed(dice, tokens, mangle=number % 3 // 2) for number in range(200)]
    lines = [f"/w gm {text}" for text in [*texts, "rules:check game=3d6 target=777"]]
    tab.js(
        "([who, all]) => JSON.parse(all).forEach((l) => fake.send(who, l))", [GM, json.dumps(lines)]
    )
    tab.until("fake.game.chat.at(-1).html.includes('target 777')")
    answered = tab.js("fake.cards().filter(({rows}) => rows.some(([l]) => l === 'Sent by')).length")
    assert answered == len(lines)
    statuses = set(tab.js("fake.manager.requests.map(({status}) => status)"))
    assert {200, 422} <= statuses <= {200, 400, 409, 422}
