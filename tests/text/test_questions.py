"""Typed questions, and answers to prompts."""

import pytest

from tests.text.evening import HANK, table, typed
from tests.text.tables import THREE_D6, WILDS


@pytest.mark.parametrize("system", [WILDS, THREE_D6])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("status", "Goblin 2 (foes) at E4."),
        ("where's the troll", "Troll (foes) at D6."),
        ("my hp?", "Hank (party) at B2: "),
        ("map", "A B C D E F G H"),
        ("how far is the troll?", "Troll is 4 squares from Hank."),
        ("distance from will to D1", "D1 is 3 squares from Will."),
        ("whose turn is it?", "It is Hank's turn."),
        ("help", "end turn"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(system, text, words):
    reply = typed(text, system, player=HANK)
    assert any(words in line for line in reply["public"]["say"])
    assert (reply["played"], reply["state"]["step"]) == ([], 0)


def test_the_gms_question_is_answered_to_the_gm_alone():
    reply = typed("status imp")
    assert reply["say"][0].startswith("Imp (foes) at H1: VP 3/3")
    assert reply["public"]["say"] == []


def test_help_offers_a_player_only_what_they_may_send():
    assert "add 3 goblins" in typed("help")["say"][0]
    assert "add 3 goblins" not in typed("help", player=HANK)["say"][0]


def test_with_fog_a_question_tells_only_of_what_is_in_sight():
    state = table()
    state["map"] = state["map"] | {
        "terrain": {"solid": [[6, row] for row in range(6)]},
        "doors": [],
    }
    for text in ("status", "map"):
        assert "Goblin 12" in str(typed(text, state=state, player=HANK)["say"])
        assert "Goblin 12" not in str(typed(text, state=state, player=HANK, fog=True)["say"])


def test_a_tables_own_action_comes_before_a_question():
    rules = {"homebrew": {"actions": {"help": {}}}}
    assert typed("help", rules=rules)["played"][0]["command"]["action"] == "help"
    assert typed("help?", rules=rules)["played"] == []


def answered(words, **more):
    asked = typed("attack hank", state=table(turn="goblin-1", hank={"reactions": "ask"}))
    return asked, typed(None, state=asked["state"], pending=asked["pending"], answer=words, **more)


def test_anyone_may_ask_while_a_prompt_is_open():
    asked, reply = answered("whose turn?", player={"controls": ["revia"]})
    assert "It is Goblin 1's turn." in reply["public"]["say"][0]
    assert (reply["prompt"], reply["pending"]) == (asked["prompt"], asked["pending"])


@pytest.mark.parametrize(
    ("words", "same_as"),
    [("I'll dodge!", "dodge"), ("block", "shield_block"), ("nope", "no"), ("take it", "default")],
)
def test_a_prompt_is_answered_in_everyday_words(words, same_as):
    reply = answered(words)[1]
    assert "status" not in reply
    assert reply == answered(same_as)[1]


@pytest.mark.parametrize("words", ["don't dodge", "dodge?", "no dodge", "yes"])
def test_an_answer_that_is_in_doubt_is_asked_for_again(words):
    assert answered(words)[1]["detail"].startswith("Answer with one of")
