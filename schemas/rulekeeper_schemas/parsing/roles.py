"""Gives each combatant, cell and door that is named its place in the command."""

from typing import Final

from rulekeeper.core.names import quote
from rulekeeper.core.runtime.positions import position
from rulekeeper.core.space.grids import plus
from rulekeeper_schemas.parsing import places
from rulekeeper_schemas.parsing.draft import HEADINGS, Draft, some_of
from rulekeeper_schemas.parsing.people import People, members, placed_actor
from rulekeeper_schemas.parsing.synonyms import Verb

_AIMED: Final = ("toward", "towards")
_NEAR: Final = ("near", "beside", "next", "closer", "close", "adjacent")
TOWARD: Final = (*_AIMED, *_NEAR)
AWAY: Final = ("away", "from")
AGAINST: Final = ("against", "vs", "versus")
_NOT_AT: Final = ("with", "using", "of", "by")
PREPOSITIONS: Final = (*TOWARD, *AWAY, *AGAINST, "to", "into", "at", "on", "for", *_NOT_AT)
_EACH_ACTOR: Final = ("rest", "check", "leave", "morale", "hide")
_EACH_TARGET: Final = ("damage", "adjust", "conditions")
"""For a group, these commands are played once for each member."""
_FOR_THOSE_UP: Final = ("check", "morale", "hide")
_ON_OTHERS: Final = ("inspire", "use")
_LISTS: Final = ("targets", "observers", "surprised")
_DESTINATIONS: Final = ("to", "path", *HEADINGS)


class Roles:
    def __init__(self, draft: Draft, verb: Verb) -> None:
        self.draft, self.verb, self.type = draft, verb, verb.type
        self.fields, self.command = draft.fields, draft.command
        self.preposition = verb.sense if verb.sense in PREPOSITIONS else ""
        """The one that governs the next name."""
        self.is_listing = False
        """Whether the last words were a name, and then a comma or `and`."""
        self._role, self._is_stepping = "", False
        self._late_actor: str | None = None
        self.is_attack = not {"weapon", "moves", "spell"}.isdisjoint(self.fields)
        self.is_move = "target" not in self.fields and "path" in self.fields

    def put_subject(self, subject: People) -> None:
        if self.type == "start_encounter" and subject.group in ("party", "everyone"):
            return
        role = "actor" if "actor" in self.fields else "target"
        if role in self.fields:
            self._put(role, subject)
        elif subject.group or subject.ids[0] != self.draft.setting.actor:
            raise self.draft.error("That is done for the whole table: leave the name out.")

    def put_people(self, people: People) -> bool:
        """False if the command has no place for them."""
        command, fields, preposition = self.command, self.fields, self.preposition
        if self.is_listing and self._role and self._is_for_each(self._role):
            self._put(self._role, people)
        elif heading := self._heading():
            self._put(heading, people)
        elif preposition in (*_NOT_AT, *_NEAR, *AWAY * self.is_attack):
            return False
        elif self._is_roller():
            self._put_late_actor(people)
        elif "target" in fields and "target" not in command:
            self._put("target", people)
        elif field := next(filter(fields.__contains__, _LISTS), None):
            if field == "observers" and not (preposition or field in command):
                raise self.draft.error("Put who hides before the verb, and who looks after 'from'.")
            self.put_listed(field, people)
        elif self.is_listing and self._role == "target":
            raise self.draft.error("It takes one target: give the command again for the next.")
        elif self._could_act() and "target" not in fields and preposition in ("", "for"):
            self._put_late_actor(people)
        else:
            return False
        return True

    def put_listed(self, field: str, people: People) -> None:
        listed = [*self.command.get(field, ()), *self._able(people)]
        own = self.command.get("target") if field == "targets" else None
        self.command[field] = [who for who in dict.fromkeys(listed) if who != own]

    def _heading(self) -> str | None:
        is_toward = self.preposition in ((*TOWARD, "to", "at") if self.is_move else _AIMED)
        is_away = self.preposition == "away" or (self.is_move and self.preposition == "from")
        field = "toward" if is_toward else "away_from" if is_away else None
        return field if field in self.fields else None

    def _could_act(self) -> bool:
        return "actor" in self.fields and "actor" not in self.command and not self._is_stepping

    def _is_roller(self) -> bool:
        """Who is named in a check rolls it, unless it is `against` them."""
        return self.type == "check" and self._could_act() and self.preposition in ("", "for")

    def _put_late_actor(self, people: People) -> None:
        self._put("actor", people)
        self._late_actor = None if people.group or self.preposition else people.ids[0]

    def _is_for_each(self, role: str) -> bool:
        return self.type in (_EACH_ACTOR if role == "actor" else _EACH_TARGET)

    def _able(self, people: People) -> list[str]:
        """Of a group, those to whom the command can apply."""
        draft, ids = self.draft, members(self.draft, people)
        if not people.group or self.type == "leave":
            return list(ids)
        everyone = [who for who in draft.state.combatants if who.id in ids and who.is_alive]
        if self.type in _ON_OTHERS:
            everyone = [who for who in everyone if who.id != draft.actor]
        if self.type in _FOR_THOSE_UP:
            everyone = [who for who in everyone if not draft.game.is_down(who)]
        if not everyone:
            raise draft.error(f"All of {quote(people.group)} are out of the fight.")
        return [who.id for who in everyone]

    def _put(self, role: str, people: People) -> None:
        draft, ids = self.draft, self._able(people)
        self._refuse_unclear_everyone(people)
        if people.side and role == "actor" and "side" in self.fields and not self._role:
            self.command["side"] = people.side
        elif self._is_for_each(role):
            earlier = [each[role] for each in draft.variants]
            draft.variants = [{role: who} for who in dict.fromkeys((*earlier, *ids))]
            self.command.setdefault(role, ids[0])
        elif len(ids) > 1 and not (role == "target" and "targets" in self.fields):
            raise draft.error(
                f"It takes one {role}: say which of {some_of(map(draft.label, ids))}."
            )
        else:
            draft.put([role], ids[0])
            if ids[1:]:
                self.put_listed("targets", people)
        self._role = role
        draft.actor = self.command.get("actor", draft.actor)

    def _refuse_unclear_everyone(self, people: People) -> None:
        """Where it does no harm, `everyone` is the party."""
        draft = self.draft
        others = [w for w in draft.state.combatants if w.id not in people.ids and w.is_alive]
        if people.group == "everyone" and others and self.type not in ("rest", "check", "hide"):
            raise draft.error("'everyone' could be 'party', or 'party and foes': say which.")

    # Places

    def read_place(self, words: list[str]) -> int | None:
        """How many of the words name a place that the command takes."""
        draft = self.draft
        if field := self._cell_field():
            if cell := places.cell_in(draft, words):
                (draft.append(field, cell[0]) if field == "area" else draft.put([field], cell[0]))
                return cell[1]
            usual = 1 if self.type == "side_step" else None
            if field in ("to", "at") and (steps := places.steps_in(draft, words, usual)):
                start = self.command.pop(field) if self._is_stepping else None
                start = start or position(placed_actor(draft, words[0]))
                draft.put([field], list(plus(start, steps[0])))
                self._is_stepping = True
                return steps[1]
        field = "id" if self.type == "door" else "toward" if self.is_move else None
        if field and field in self.fields and (doors := places.doors_in(draft, words)):
            # With no id, it is the door beside the actor.
            if field == "toward" or len(doors) == 1 or doors[0].length > 1:
                if field == "toward" and self.preposition in AWAY:
                    raise draft.error("A move goes away from a creature: name one, or a cell.")
                draft.put([field], (draft.only(words, doors) or doors[0]).name.value)
            return doors[0].length
        return None

    def _cell_field(self) -> str | None:
        if self.preposition in AWAY:
            return None
        action = self.draft.game.actions.get(self.command.get("action", ""))
        is_aimed = self.preposition in TOWARD or getattr(action, "area", None)
        pushed = ("push_to",) * ("shove" in (self.type, self.command.get("attack")))
        for field in (*("toward",) * bool(is_aimed), "to", "at", *pushed, "area"):
            kind = self.fields.get(field)
            is_list = field == "area" and isinstance(self.command.get(field, []), list)
            if kind and (kind.is_cell or is_list):
                return field
        return None

    def finish(self) -> None:
        """Refuses what could be meant in two ways, once all the words are read."""
        draft, command = self.draft, self.command
        usual, late = draft.combatant(draft.setting.actor), draft.combatant(self._late_actor)
        goes = not command.keys().isdisjoint((*_DESTINATIONS, "hexes"))
        is_plain = self.type == "end_turn" or (self.type == "check" and not self.verb.fields)
        is_action = draft.game.command_handlers[self.type].shape.for_players and not is_plain
        if not (usual and late and is_action and late.is_foe_of(usual)) or goes:
            return
        if self.is_move:
            raise draft.error(f"Say {quote(f'move to {late.label}')}, or where {late.label} goes.")
        raise draft.error(f"It takes no target. To have {late.label} do it, put the name first.")

    @property
    def has_destination(self) -> bool:
        return not self.command.keys().isdisjoint(_DESTINATIONS)
