"""The routes of one game, under one set of house rules."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack, cast

from rulekeeper_bridge import keywords, replies, turns
from rulekeeper_bridge.backend import Backend
from rulekeeper_bridge.errors import error_for
from rulekeeper_bridge.undo import UndoPreview

JsonMapping = Mapping[str, Any]


class Game:
    """What both games share. No method changes its arguments; each raises `ServiceError`."""

    def __init__(self, transport: Backend, system: str, rules: JsonMapping | None) -> None:
        self._transport = transport
        self.system = system
        self.rules = rules
        """Sent with every request, so that a resumed action cannot lose them."""

    def _post(self, operation: str, **fields: Any) -> Any:
        for newer in ("player", "explain"):
            if fields.get(newer) is None:
                fields.pop(newer, None)  # An older service does not know the field.
        return self._transport.post(self.system, operation, {"rules": self.rules, **fields})

    def resolve(
        self,
        state: JsonMapping,
        commands: Sequence[JsonMapping] = (),
        *,
        seed: str | None = None,
        public: JsonMapping | None = None,
        explain: bool | None = None,
    ) -> replies.ResolveReply:
        """Resolves all the commands or none. With none, it validates and derives the state."""
        reply = self._post(
            "resolve", state=state, commands=commands, seed=seed, public=public, explain=explain
        )
        return cast(replies.ResolveReply, reply)

    def resume(
        self,
        pending: replies.ResolveReply,
        answer: Any,
        *,
        state: JsonMapping | None = None,
        public: JsonMapping | None = None,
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
        return self.resolve(current, commands, seed=pending["seed"], public=public)

    def entries(
        self, commands: Sequence[JsonMapping], reply: replies.ResolveReply
    ) -> list[replies.Json]:
        """What to add to a log for `undo`: the commands that were sent, and their final reply."""
        if reply["status"] != "resolved" or len(commands) != len(reply["results"]):
            raise ValueError("Give the commands that were sent, and the reply that resolved them.")
        return [
            {
                "command": {**command, "dice": result["dice"], "choices": result["choices"]},
                "changes": result["changes"],
                "rules": dict(self.rules or {}),
            }
            for command, result in zip(commands, reply["results"], strict=True)
        ]

    def undo(
        self, state: JsonMapping, entries: Sequence[JsonMapping], index: int = -1
    ) -> UndoPreview:
        """The fight as it would be without that entry of the log, by default the newest."""
        index = range(len(entries))[index]
        later = list(entries[index + 1 :])
        command = {"type": "undo", "changes": entries[index]["changes"], "later": later}
        reply = self.resolve(state, [command])
        earlier = [dict(entry) for entry in entries[:index]]
        return UndoPreview(reply, earlier + (reply["results"][0]["later"] or []))

    def change_rules(
        self,
        to: JsonMapping,
        state: JsonMapping | None = None,
        *,
        edited_from: JsonMapping | None = None,
        public: JsonMapping | None = None,
    ) -> replies.RulesReply:
        """Other house rules, and the state fitted to them. This game keeps its own."""
        fields = {"to": to, "from": edited_from, "state": state, "public": public}
        return cast(replies.RulesReply, self._post("change-rules", **fields))

    def undo_entries(
        self,
        state: JsonMapping,
        entries: Sequence[JsonMapping],
        later: Sequence[JsonMapping],
        *,
        public: JsonMapping | None = None,
    ) -> replies.UndoReply:
        """As `undo`, for a log that also has changes of house rules."""
        fields = {"entries": list(entries), "later": list(later), "public": public}
        return cast(replies.UndoReply, self._post("undo", state=state, **fields))

    def conditions(
        self, combatant: JsonMapping, **fields: Unpack[keywords.Conditions]
    ) -> replies.CombatantReply:
        """Adds conditions to one combatant, or removes them."""
        return cast(replies.CombatantReply, self._post("conditions", combatant=combatant, **fields))

    def options(
        self,
        state: JsonMapping,
        actor: str,
        target: str | None = None,
        *,
        player: JsonMapping | None = None,
    ) -> replies.OptionsReply:
        """Each command that the actor might try now, with its cost or why not."""
        reply = self._post("options", state=state, actor=actor, target=target, player=player)
        return cast(replies.OptionsReply, reply)

    def parse(
        self,
        state: JsonMapping,
        text: str,
        *,
        actor: str | None = None,
        target: str | None = None,
        player: JsonMapping | None = None,
    ) -> replies.ParseReply:
        """The commands that a typed line stands for. Nothing is played."""
        reply = self._post(
            "parse", state=state, text=text, actor=actor, target=target, player=player
        )
        return cast(replies.ParseReply, reply)

    def play(self, state: JsonMapping, **fields: Unpack[keywords.Play]) -> replies.PlayReply:
        """Plays `commands`, a line of `text` or a `turn`, or gives an `answer` to `pending`."""
        return cast(replies.PlayReply, self._post("play", state=state, **fields))

    def view(
        self,
        state: JsonMapping,
        *,
        player: JsonMapping | None = None,
        fog: bool = False,
        memory: JsonMapping | None = None,
    ) -> replies.ViewReply:
        """The table as that player sees it, or with none as the GM does."""
        reply = self._post("view", state=state, player=player, fog=fog, memory=memory)
        return cast(replies.ViewReply, reply)

    def measure(
        self, state: JsonMapping, command: JsonMapping | None = None
    ) -> replies.MeasureReply:
        """The cells of the command's route or area, or with no command those of each aura."""
        return cast(replies.MeasureReply, self._post("measure", state=state, command=command))

    def advise(self, state: JsonMapping, actor: str, *, limit: int = 5) -> replies.AdviseReply:
        """What the actor should do now, best first. The first is what its tactic would do."""
        reply = self._post("advise", state=state, actor=actor, limit=limit)
        return cast(replies.AdviseReply, reply)

    def play_turn(
        self,
        state: JsonMapping,
        actor: str | None = None,
        *,
        answer: turns.Answerer | None = None,
        seed: str | None = None,
    ) -> turns.PlayedTurn:
        """Plays the whole of the current turn by the actor's tactic, and ends it.

        `answer` gets each prompt that comes up. Without it, each gets its `default`.
        """
        if not (actor or state.get("encounter")):
            raise ValueError("With no encounter, play_turn needs an actor.")
        reply = self.play(state, turn=True, actor=actor, seed=seed)
        played = reply["played"]
        while prompt := reply["prompt"]:
            given = answer(prompt) if answer else prompt["default"]
            # To `play`, a bare string is typed words, and None asks again.
            exact = {"value": given} if isinstance(given, str | None) else given
            reply = self.play(reply["state"], pending=reply["pending"], answer=exact)
            played += reply["played"]
        if reply["refused"]:
            raise error_for(reply["refused"])
        return turns.PlayedTurn(reply["state"], self._steps(state, played, reply["seed"]))

    def _steps(self, state: JsonMapping, played: list[replies.Json], seed: str) -> list[turns.Step]:
        """A step has the state after it, which only resolving its command again gives."""
        steps = []
        for entry in played:
            reply = self.resolve(state, [entry["command"]], seed=seed, public={})
            bare = {k: v for k, v in entry["command"].items() if k not in ("dice", "choices")}
            steps.append(turns.Step(bare, entry["why"], reply))
            state = reply["state"]
        return steps

    def odds(
        self, state: JsonMapping, command: JsonMapping, *, player: JsonMapping | None = None
    ) -> replies.OddsReply:
        """The exact odds of one command."""
        reply = self._post("odds", state=state, command=command, player=player)
        return cast(replies.OddsReply, reply)

    def simulate(
        self, state: JsonMapping, **fields: Unpack[keywords.Simulate]
    ) -> replies.SimulateReply:
        """Plays whole fights from the state."""
        return cast(replies.SimulateReply, self._post("simulate", state=state, **fields))

    def difficulty(self, state: JsonMapping, side: str) -> replies.DifficultyReply:
        """How hard the fight is for that side, in a word."""
        return cast(replies.DifficultyReply, self._post("difficulty", state=state, side=side))

    def import_map(self, **fields: Unpack[keywords.ImportMap]) -> replies.ImportMapReply:
        """A map from `uvtt`, `text`, a `share_string` or a `map`. A file's picture is not sent."""
        if uvtt := fields.get("uvtt"):
            fields["uvtt"] = {key: value for key, value in uvtt.items() if key != "image"}
        return cast(replies.ImportMapReply, self._post("import-map", **fields))

    def catalogue(self) -> replies.Catalogue:
        """Actions, conditions, equipment and rules of the edition, with no other house rule."""
        edition = (self.rules or {}).get("edition")
        return cast(replies.Catalogue, self._transport.catalogue(self.system, edition))

    def house_catalogue(self) -> replies.Catalogue:
        """The catalogue under all of this game's house rules, homebrew included."""
        return cast(replies.Catalogue, self._post("rules"))


class ShatteredWilds(Game):
    """A `Game`, with the routes whose fields belong to Shattered Wilds."""

    def check(self, **fields: Unpack[keywords.ShatteredWildsCheck]) -> replies.CheckReply:
        """One 2d12 roll, against a `dc`, an opponent or nothing."""
        return cast(replies.CheckReply, self._post("check", **fields))

    def damage(
        self, combatant: JsonMapping, **fields: Unpack[keywords.ShatteredWildsDamage]
    ) -> replies.CombatantReply:
        """Takes an `amount` off one of the combatant's pools."""
        return cast(replies.CombatantReply, self._post("damage", combatant=combatant, **fields))

    def import_character(self, **fields: Unpack[keywords.Import]) -> replies.ImportReply:
        """A combatant from a `share_string`, or from a Foundry actor's `props`."""
        return cast(replies.ImportReply, self._post("import", **fields))


class ThreeD6(Game):
    """A `Game`, with the routes whose fields belong to the 3d6 game."""

    def check(self, **fields: Unpack[keywords.ThreeD6Check]) -> replies.CheckReply:
        """One 3d6 roll under a `target`."""
        return cast(replies.CheckReply, self._post("check", **fields))

    def damage(
        self, combatant: JsonMapping, **fields: Unpack[keywords.ThreeD6Damage]
    ) -> replies.CombatantReply:
        """Absorbs damage into the combatant: rolled by `damage_class`, or a fixed `amount`."""
        return cast(replies.CombatantReply, self._post("damage", combatant=combatant, **fields))
