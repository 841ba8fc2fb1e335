"""Random fights, odds, options and simulations come out as they did in the first release."""

from collections import defaultdict

import pytest

from tests.compatibility import corrections, fights, record


@pytest.mark.parametrize("fight", fights.fight_names())
def test_a_recorded_fight_replays(fight):
    reports = [
        corrections.report(
            name, body, corrections.corrected(name, reply), fights.answer(system, operation, body)
        )
        for name, system, operation, body, reply in fights.steps_of(fight)
    ]
    if failures := list(filter(None, reports)):
        heading = f"Steps that differ: {len(failures)}. {corrections.HINT}"
        pytest.fail("\n".join([heading, *failures[:3]]), pytrace=False)


def test_the_fights_use_every_command_of_the_first_release():
    used = defaultdict(set)
    for fight in fights.fight_names():
        for step in fights.steps_of(fight):
            if step.reply.get("status") == "resolved":
                used[step.system] |= {command["type"] for command in step.body.get("commands", ())}
    for exchange in record.read(record.EXCHANGES):
        if "/rules" in exchange["path"] and exchange["body"] is None:
            catalogue = exchange["reply"]
            assert set(catalogue["commands"]) - used[catalogue["system"]] == set()
