"""The comparison fails on what would break a caller, and on nothing else."""

import copy

import pytest

from tests.compatibility import corrections, record
from tests.compatibility.comparing import differences

REPLIES = {exchange["name"]: exchange["reply"] for exchange in record.read(record.EXCHANGES)}
STRIKE, RULES = "shattered-wilds command strike", "shattered-wilds rules"
OPTIONS, ODDS = "shattered-wilds options", "shattered-wilds odds"


def result(reply):
    return reply["results"][0]


BREAKS = {
    "events twice": (STRIKE, lambda r: result(r)["events"].extend(result(r)["events"])),
    "changes twice": (STRIKE, lambda r: r["changes"].extend(r["changes"])),
    "events out of order": (STRIKE, lambda r: result(r)["events"].reverse()),
    "another fact": (STRIKE, lambda r: result(r)["events"][2]["facts"].update(total=0)),
    "a further roll": (STRIKE, lambda r: result(r)["dice"]["a"].update(again=[1, 2])),
    "a further choice": (STRIKE, lambda r: result(r)["choices"].update(a={"taunt": False})),
    "1 for true": (STRIKE, lambda r: result(r)["outcome"].update(success=1)),
    "more in the outcome": (STRIKE, lambda r: result(r)["outcome"].update(resisted=True)),
    "an unused state field": (STRIKE, lambda r: r["state"]["combatants"][0].update(feats=[])),
    "lost meta": (STRIKE, lambda r: r["state"]["combatants"][0].update(meta=None)),
    "a derived condition": (STRIKE, lambda r: r["derived"]["a"]["conditions"].append("prone")),
    "a lost field": (STRIKE, lambda r: r.pop("prompt")),
    "a lost rule": (RULES, lambda r: r["rules"].pop()),
    "a dearer action": (RULES, lambda r: r["actions"][0]["cost"].update(fp=1)),
    "a refused option": (OPTIONS, lambda r: r["options"][0].update(available=False)),
    "odds of more": (ODDS, lambda r: r["conditions"].update(nobody={})),
}
ADDITIONS = {
    "a citation": (STRIKE, lambda r: result(r)["events"][0]["also"].append({"rule": "new"})),
    "wording": (STRIKE, lambda r: result(r)["events"][0].update(text="Other words.")),
    "a reply field": (STRIKE, lambda r: result(r).update(brief="A hits B.")),
    "a null in the outcome": (STRIKE, lambda r: result(r)["outcome"].update(resisted=None)),
    "a rule": (RULES, lambda r: r["rules"].insert(0, {"id": "new"})),
    "a field of a condition": (RULES, lambda r: r["conditions"][0].update(effects=[])),
    "an option": (OPTIONS, lambda r: r["options"].insert(0, {"command": {"type": "cast"}})),
}


def before_and_after(name, change):
    now = copy.deepcopy(REPLIES[name])
    change(now)
    return REPLIES[name], now


@pytest.mark.parametrize("case", BREAKS)
def test_a_break_is_a_difference_until_it_is_accepted(case, monkeypatch):
    then, now = before_and_after(*BREAKS[case])
    assert differences(then, now)
    monkeypatch.setattr(
        corrections, "accepted", lambda: corrections.corrections_for("x", then, now)
    )
    assert differences(corrections.corrected("x", then), now) == []
    assert differences(corrections.corrected("y", then), now)


@pytest.mark.parametrize("case", ADDITIONS)
def test_an_addition_is_no_difference(case):
    assert differences(*before_and_after(*ADDITIONS[case])) == []
