"""A fight with its log of entries, kept as a client keeps it."""

from rulekeeper_schemas import operations
from tests.engine.fights import through_json


def entry_of(command, result):
    played = {**command, "dice": result["dice"], "choices": result["choices"]}
    return {"command": played, "changes": result["changes"]}


class FightLog:
    def __init__(self, system, state):
        self.system, self.state, self.rules, self.entries = system, state, {}, []
        self.state = self.send()["state"]

    def __getitem__(self, who):
        return next(one for one in self.state["combatants"] if one["id"] == who)

    def send(self, *commands):
        body = {"state": self.state, "rules": self.rules, "commands": commands, "seed": "log"}
        return through_json(operations.call(self.system, "resolve", through_json(body)))

    def play(self, *commands):
        for command in commands:
            reply = self.send(command)
            self.state = reply["state"]
            self.entries.append({**entry_of(command, reply["results"][0]), "rules": self.rules})
        return self

    def undo(self, index):
        undone, *later = self.entries[index:]
        reply = self.send({"type": "undo", "changes": undone["changes"], "later": later})
        self.state, self.entries[index:] = reply["state"], reply["results"][0]["later"]
        return reply
