"""The example fight, played to its end over HTTP by a caller who does no geometry for the rules."""

from operator import itemgetter
from pathlib import Path

import requests

from rulekeeper.core.space.grids import HEX
from rulekeeper_schemas import operations
from rulekeeper_schemas.files.documents import read_document

EXAMPLE = Path(__file__).parents[2] / "examples" / "shattered-wilds-map.yaml"
FACTS_OF_POSITION = {"distance", "cover", "flankers", "taunters", "threatened_by", "hexes"}
END_TURN = {"type": "end_turn"}
KEEP_THEIR_DISTANCE = ("revia", "miriel", "archer")
PREFERRED = ("Get Up", "Rock Smash", "Sweep Attack", "Strike", "Charge", "Stun")


class Table:
    """The party's players are asked about each reaction, and take any that is not a defence."""

    def __init__(self, url, seed):
        fight = read_document(EXAMPLE).value
        self.url, self.seed, self.rules, self.state = url, seed, fight["rules"], fight["state"]
        for who in self.state["combatants"]:
            who["reactions"] = "ask" if who.get("player") else "auto"
        self.http, self.sent, self.events, self.prompts = requests.Session(), [], [], []
        self.play({"type": "start_encounter"})

    def post(self, route, **body):
        body |= {"rules": self.rules, "state": self.state}
        reply = self.http.post(f"{self.url}/v1/shattered-wilds/{route}", json=body)
        assert reply.ok, reply.text
        return reply.json()

    def play(self, command):
        self.sent.append(command)
        reply = self.post("resolve", commands=[command], seed=self.seed)
        while prompt := reply["prompt"]:
            self.prompts.append(prompt["decision"])
            (command,) = reply["resume"]
            answer = prompt["options"][prompt["decision"] != "defense"]["value"]
            command.setdefault("choices", {}).setdefault(prompt["who"], {})[prompt["key"]] = answer
            reply = self.post("resolve", commands=[command], seed=self.seed)
        self.state, self.derived = reply["state"], reply["derived"]
        self.events += reply["results"][0]["events"]

    def has_cited(self, rule):
        return any(c["rule"] == rule for event in self.events for c in (event, *event["also"]))

    def standing(self):
        return [who for who in self.state["combatants"] if not self.derived[who["id"]]["down"]]

    def next_command(self):
        me = next(
            (who for who in self.standing() if who["id"] == self.state["encounter"]["turn"]), None
        )
        if me is None or not me["ap"]:
            return END_TURN
        foes = {who["id"]: who["at"] for who in self.standing() if who["side"] != me["side"]}
        offers = {o["label"]: o for o in self.post("options", actor=me["id"])["options"]}
        usable = {label: offer for label, offer in offers.items() if offer["available"]}
        moves = [
            (HEX.gap([cell["at"]], [*foes.values()]), cell, usable[name]["command"])
            for name in ("Stride", "Climb")
            if name in usable
            for cell in usable[name]["cells"]
        ]
        if me["id"] in KEEP_THEIR_DISTANCE and any(cell["provokes"] for _, cell, _ in moves):
            _, cell, command = max(moves, key=itemgetter(0))
            if HEX.gap([me["at"]], [*foes.values()]) == 1 and cell["provokes"]:
                return {**command, "to": cell["at"]}
        if "Poison Cloud" in usable and not self.has_cited("spell.poison_cloud"):
            return usable["Poison Cloud"]["command"]
        for label in PREFERRED:
            if label in usable:
                return usable[label]["command"]
        if foes.keys() & offers["Strike"]["targets"] or not moves:
            return END_TURN
        _, cell, command = min(moves, key=itemgetter(0))
        return {**command, "to": cell["at"]}

    def play_to_the_end(self):
        while len({who["side"] for who in self.standing()}) > 1:
            assert self.state["encounter"]["round"] < 30
            self.play(self.next_command())


def test_the_example_is_played_to_its_end_without_stating_a_fact_of_position(server_url):
    table = Table(server_url, "mill")
    table.play_to_the_end()
    assert [command for command in table.sent if FACTS_OF_POSITION & command.keys()] == []
    supplied = {event["facts"]["field"] for event in table.events if event["type"] == "from_map"}
    assert supplied >= {"distance", "cover"}
    assert supplied & {"threatened_by", "flankers", "taunters"}
    assert "defense" in table.prompts
    assert table.has_cited("spell.poison_cloud")
    assert table.has_cited("spell.rock_smash")


def test_options_leaves_a_foe_behind_a_wall_out_of_a_spells_targets():
    pair = [{"id": "seen", "at": [0, 2]}, {"id": "unseen", "at": [2, 0]}]
    fight = read_document(EXAMPLE).value
    miriel = next(who for who in fight["state"]["combatants"] if who["id"] == "miriel")
    state = {
        "map": {"terrain": {"solid": [[1, 0]]}},
        "combatants": [miriel | {"at": [0, 0]}, *pair],
    }
    body = {"rules": fight["rules"], "state": state, "actor": "miriel"}
    offers = {o["label"]: o for o in operations.call("shattered-wilds", "options", body)["options"]}
    assert (offers["Rock Smash"]["targets"], offers["Harden Skin"]["targets"]) == (["seen"], None)
