"""With no map, an event is all that tells the table how far Magic Shove pushes."""

from rulekeeper_schemas.operations import call


def test_it_pushes_one_hex_and_one_for_the_shift():
    mira = {"id": "mira", "primary": "int", "feats": ["arcane_casting"]}
    # 21 + 1 INT + 2 for components - 3 for the spell is one Shift above 15.
    dice = {"mira": {"cast": [10, 11]}, "osk": {"defense": [2, 3]}}
    cast = {"type": "cast", "actor": "mira", "spell": "magic_shove", "target": "osk"}
    request = {
        "state": {"combatants": [mira, {"id": "osk"}]},
        "commands": [{**cast, "push_hexes": 1, "dice": dice}],
    }
    events = call("shattered-wilds", "resolve", request)["results"][0]["events"]
    assert [event["facts"]["hexes"] for event in events if event["type"] == "pushed"] == [2]
