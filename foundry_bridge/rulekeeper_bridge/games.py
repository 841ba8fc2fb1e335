"""The routes of one game, under one set of house rules."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack, cast

from rulekeeper_bridge import keywords, replies
from rulekeeper_bridge.transport import Transport, route

Given = Mapping[str, Any]


class Game:
    """What both games share. No method changes its arguments; each raises `ServiceError`."""

    def __init__(self, transport: Transport, system: str, rules: Given | None) -> None:
        self._transport = transport
        self.system = system
        self.rules = rules
        """Sent with every request, so that a resumed action cannot lose them."""

    def _post(self, operation: str, **fields: Any) -> Any:
        return self._transport.post(self.system, operation, {"rules": self.rules, **fields})

    def resolve(
        self, state: Given, commands: Sequence[Given] = (), *, seed: str | None = None
    ) -> replies.ResolveReply:
        """Resolves all the commands or none. With none, it validates and derives the state."""
        reply = self._post("resolve", state=state, commands=commands, seed=seed)
        return cast(replies.ResolveReply, reply)

    def resume(
        self, pending: replies.ResolveReply, answer: Any, *, state: Given | None = None
    ) -> replies.ResolveReply:
        """Answers a reply's prompt with an option's `value`, or with faces for a roll.

        Give `state` if the fight has moved on meanwhile. Dice already shown stand.
        """
        prompt, commands = pending["prompt"], list(pending.get("resume") or ())
        if prompt is None or not commands:
            raise ValueError("Only a pending reply of `resolve` or `resume` can be resumed.")
        section, who = "dice" if prompt["kind"] == "roll" else "choices", prompt["who"]
        waiting = commands[prompt["command"]]
        given = waiting.get(section, {})
        answered = {**given, who: {**given.get(who, {}), prompt["key"]: answer}}
        commands[prompt["command"]] = {**waiting, section: answered}
        current = pending["state"] if state is None else state
        return self.resolve(current, commands, seed=pending["seed"])

    def conditions(
        self, combatant: Given, **fields: Unpack[keywords.Conditions]
    ) -> replies.CombatantReply:
        """Adds conditions to one combatant, or removes them."""
        return cast(replies.CombatantReply, self._post("conditions", combatant=combatant, **fields))

    def options(self, state: Given, actor: str, target: str | None = None) -> replies.OptionsReply:
        """Each command that the actor might try now, with its cost or why not."""
        reply = self._post("options", state=state, actor=actor, target=target)
        return cast(replies.OptionsReply, reply)

    def odds(self, state: Given, command: Given) -> replies.OddsReply:
        """The exact odds of one command."""
        return cast(replies.OddsReply, self._post("odds", state=state, command=command))

    def simulate(self, state: Given, **fields: Unpack[keywords.Simulate]) -> replies.SimulateReply:
        """Plays whole fights from the state."""
        return cast(replies.SimulateReply, self._post("simulate", state=state, **fields))

    def catalogue(self) -> replies.Catalogue:
        """Actions, conditions, equipment and rules of the edition, with no other house rule."""
        query = {"edition": (self.rules or {}).get("edition")}
        return cast(replies.Catalogue, self._transport.get(route(self.system, "rules"), query))


class ShatteredWilds(Game):
    def check(self, **fields: Unpack[keywords.ShatteredWildsCheck]) -> replies.CheckReply:
        """One 2d12 roll, against a `dc`, an opponent or nothing."""
        return cast(replies.CheckReply, self._post("check", **fields))

    def damage(
        self, combatant: Given, **fields: Unpack[keywords.ShatteredWildsDamage]
    ) -> replies.CombatantReply:
        """Takes an `amount` off one of the combatant's pools."""
        return cast(replies.CombatantReply, self._post("damage", combatant=combatant, **fields))

    def import_character(self, **fields: Unpack[keywords.Import]) -> replies.ImportReply:
        """A combatant from a `share_string`, or from a Foundry actor's `props`."""
        return cast(replies.ImportReply, self._post("import", **fields))


class ThreeD6(Game):
    def check(self, **fields: Unpack[keywords.ThreeD6Check]) -> replies.CheckReply:
        """One 3d6 roll under a `target`."""
        return cast(replies.CheckReply, self._post("check", **fields))

    def damage(
        self, combatant: Given, **fields: Unpack[keywords.ThreeD6Damage]
    ) -> replies.CombatantReply:
        """Absorbs damage into the combatant: rolled by `damage_class`, or a fixed `amount`."""
        return cast(replies.CombatantReply, self._post("damage", combatant=combatant, **fields))
