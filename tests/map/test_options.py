"""The cells and targets that `options` lists, on maps small enough to work out by hand."""

from rulekeeper_schemas import operations

CORRIDOR = {"bounds": {"columns": [-9, 9], "rows": [0, 0]}}
MARA = {"id": "mara", "side": "party", "at": [0, 0]}


def foe(name, at):
    return {"id": name, "side": "raiders", "at": at}


def offer(kind, ground, *combatants):
    request = {"state": {"map": ground, "combatants": list(combatants)}, "actor": "mara"}
    offers = operations.call("shattered-wilds", "options", request)["options"]
    return next(each for each in offers if each["type"] == kind)


def ends(entry):
    return sorted(cell["at"] for cell in entry["cells"])


def test_a_stride_lists_what_the_last_ap_pays_for_and_whom_it_provokes():
    ground = {**CORRIDOR, "terrain": {"difficult": [[2, 0]]}}
    stride = offer("stride", ground, {**MARA, "ap": 1}, foe("brock", [-1, 0]))
    assert stride["cells"] == [
        {"at": [1, 0], "cost": 1, "ap": 1, "provokes": ["brock"]},
        {"at": [2, 0], "cost": 3, "ap": 1, "provokes": ["brock"]},
    ]
    assert stride["command"]["to"] == [1, 0]


def test_one_hex_is_listed_whatever_it_costs_but_not_through_a_wall():
    ground = {**CORRIDOR, "terrain": {"difficult": [[1, 0]]}, "walls": [[[0, 0], [-1, 0]]]}
    assert ends(offer("stride", ground, {**MARA, "movement": 1})) == [[1, 0]]


def test_stumble_through_lists_the_foes_other_neighbours_and_offers_the_opposite_one():
    stumble = offer("stumble_through", {}, MARA, foe("brock", [1, 0]))
    assert ends(stumble) == [[0, 1], [1, -1], [1, 1], [2, -1], [2, 0]]
    assert stumble["command"]["to"] == [2, 0]


def test_each_attack_lists_the_foes_that_it_reaches():
    fight = CORRIDOR, MARA, foe("near", [1, 0]), foe("far", [-5, 0])
    assert offer("strike", *fight)["targets"] == ["near"]
    fight = CORRIDOR, MARA, foe("near", [3, 0]), foe("far", [-5, 0]), foe("too_far", [9, 0])
    charge = offer("charge", *fight)
    assert (charge["targets"], charge["command"]["to"]) == (["near", "far"], [2, 0])
