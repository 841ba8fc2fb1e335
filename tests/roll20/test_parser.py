"""The command parser, alone and fuzzed."""

import json
import os
import random

import pytest

from rulekeeper_bridge.roll20 import joined
from tests.roll20.cast import BRUTE, GOBLIN, GUARD, WREN
from tests.roll20.table import GM

# Raise it for a long run.
FUZZ_SCALE = int(os.environ.get("RULEKEEPER_FUZZ_SCALE", "1"))

PARSE_ALL = """(texts) => {
  %s
  const orders = JSON.parse(texts).map((text) => {
    try {
      const { command, verb } = orderOf(text);
      return { verb, command };
    } catch (error) {
      return error instanceof Trouble ? { trouble: error.message } : { crash: `${text}: ${error}` };
    }
  });
  const polluted = [...Object.keys(Object.prototype), ...Object.keys(Object)];
  return JSON.stringify({ orders, polluted });
}"""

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


@pytest.fixture(scope="module")
def parse(browser):
    page = browser.new_page()

    def parse_all(*texts):
        reply = json.loads(page.evaluate(PARSE_ALL % joined("order.js"), json.dumps(texts)))
        assert reply["polluted"] == []
        return reply["orders"]

    yield parse_all
    page.close()


def test_case_spacing_blanks_and_comments_do_not_matter(parse):
    plain, typed = parse(
        "rules:focused_strike game=shattered-wilds actor=-Aa target=-Bb modifier=2",
        " Rules: Focused Strike  GAME = Shattered Wilds\xa0Actor=-Aa target=-Bb weapon= "
        "modifier=+2 // x=1",
    )
    expected = {"type": "focused_strike", "actor": "-Aa", "target": "-Bb", "modifier": 2}
    assert plain["command"] == typed["command"] == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Cannot read"),
        ("check target=11", "Add game=shattered-wilds or game=3d6"),
        ("check game=dnd", 'Unknown game "dnd"'),
        ("check game=3d6 target=1 Target=2", "given twice"),
        ("check game=3d6 target=11 seed=lucky", "cannot set seed"),
        ("check game=3d6 secret=maybe", "yes or no"),
        ("hit game=3d6", "Name a token"),
        ("hit game=3d6 actor=a defense=dodge", "which the command does not name"),
        ("hit game=3d6 actor=a dice.attack=1,2,3", "Say whose"),
        ("hit game=3d6 actor=a type=join", "has set already"),
        ("parry game=3d6 actor=a", "defense=parry"),
        ("start encounter game=3d6", "Roll20's tracker"),
        ("undo target=a", "takes no keys"),
        pytest.param("check " + "a" * 2000, "at most 2000", id="too long"),
    ],
)
def test_a_fault_is_named(parse, text, cause):
    assert cause in parse(f"rules:{text}")[0]["trouble"]


def test_fuzzed_text_is_an_order_or_a_short_message(parse):
    dice = random.Random(20)
    for _ in range(FUZZ_SCALE):
        orders = parse(*(fuzzed(dice, ["-Aa", "-Bb"], mangle=4) for _ in range(20_000)))
        assert [order for order in orders if "crash" in order] == []
        troubles = [order["trouble"] for order in orders if "trouble" in order]
        assert max(map(len, troubles)) < 250
        assert 0.1 < len(troubles) / len(orders) < 0.9


@pytest.mark.parametrize("seed", range(FUZZ_SCALE))
def test_fuzzed_commands_each_get_a_card_and_never_a_server_error(tab, seed):
    """The fixture also demands no Fault card, no live chat syntax and no unsound write."""
    sheets = (WREN, BRUTE | GOBLIN, GUARD, None)
    tokens, dice = [tab.token("Token", sheet) for sheet in sheets], random.Random(seed)
    texts = [fuzzed(dice, tokens, mangle=0) for _ in range(200)]
    lines = [f"/w gm {text}" for text in [*texts, "rules:check game=3d6 target=777"]]
    tab.js(
        "([who, all]) => JSON.parse(all).forEach((l) => fake.send(who, l))", [GM, json.dumps(lines)]
    )
    tab.until("fake.game.chat.at(-1).html.includes('with target 777')")
    answered = tab.js("fake.cards().filter(({rows}) => rows.some(([l]) => l === 'Sent by')).length")
    assert answered == len(lines)
    statuses = set(tab.js("fake.manager.requests.map(({status}) => status)"))
    assert {200, 422} <= statuses <= {200, 400, 409, 422}
