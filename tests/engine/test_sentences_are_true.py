"""A sentence that could go two ways goes the way of its facts, in the snapshot's plain requests."""

import re
from collections import defaultdict

import pytest

from tests.compatibility import replay

# By game and type of event: words, and the facts under which the sentence should have them.
CLAIMS = {
    ("3d6", "absorbed"): {"armour": lambda f: f["by"] == "armor"},
    ("3d6", "action"): {
        " attacks ": lambda f: f["action"] == "hit",
        "the GM rules": lambda f: f["action"] == "other",
    },
    ("3d6", "spent"): {
        "Speed Bank": lambda f: f["field"] == "speed_bank",
        "an extra action": lambda f: f["field"] == "extra_actions",
    },
    ("3d6", "exerted"): {"extra strength": lambda f: f["extra_strength"]},
    ("3d6", "result"): {"misses|fails": lambda f: not f["success"]},
    ("3d6", "roll"): {
        " damage:": lambda f: f["key"] == "damage",
        "Rank": lambda f: f["key"] == "initiative",
    },
    ("3d6", "defended"): {"stops the blow": lambda f: not f["lands"]},
    ("3d6", "shield_tested"): {
        "shield counts": lambda f: f["used"],
        "no parry": lambda f: f["parry_score"] is None,
    },
    ("shattered-wilds", "action"): {"paying": lambda f: f["paid"]},
    ("shattered-wilds", "roll"): {"crit": lambda f: f["crit"], "valid to": lambda f: f["limits"]},
    ("shattered-wilds", "result"): {
        "succeeds": lambda f: f["success"],
        "outright": lambda f: f["auto_fail"],
        "Shift": lambda f: f["success"] and f["shifts"],
    },
    ("shattered-wilds", "hit"): {"Shift": lambda f: f["shifts"]},
    ("shattered-wilds", "moved"): {"at most": lambda f: f["allowance"]},
    ("shattered-wilds", "condition_gained"): {
        "rank": lambda f: f["rank"],
        "turn": lambda f: f["turns"],
    },
}


@pytest.fixture(scope="module")
def events():
    by_kind = defaultdict(list)
    for file in (replay.FOLDER / "commands.txt", *sorted(replay.FOLDER.glob("*-plain-*.txt"))):
        for _, path, body in replay.requests_in(file):
            if path.endswith("/resolve"):
                for result in replay.reply_to(path, body).get("results", ()):
                    for event in result["events"]:
                        by_kind[path.split("/")[2], event["type"]].append(event)
    return by_kind


@pytest.mark.parametrize(("kind", "words"), [(k, w) for k in CLAIMS for w in CLAIMS[k]], ids=str)
@pytest.mark.slow
def test_words_are_said_exactly_when_they_are_true(events, kind, words):
    seen = set()
    for event in events[kind]:
        is_true = bool(CLAIMS[kind][words](event["facts"]))
        assert bool(re.search(words, event["text"])) is is_true, event
        seen.add(is_true)
    assert seen == {True, False}


def test_a_change_of_points_is_told_from_before_to_after(events):
    changes = [
        (event["text"], event["facts"]["before"], event["facts"]["after"])
        for of_kind in events.values()
        for event in of_kind
        if type(event["facts"].get("before")) is int and re.search(r"\d to -?\d", event["text"])
    ]
    assert len(changes) > 100
    assert [text for text, before, after in changes if f"{before} to {after}" not in text] == []


def test_bought_dice_are_cited_only_for_a_roll_that_has_them(events):
    for event in events["shattered-wilds", "roll"]:
        if "check.heroic_dice" in {citation["rule"] for citation in event["also"]}:
            assert event["facts"]["limits"], event
