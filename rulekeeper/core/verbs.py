"""The commands that both games have, and the rules that carry them out."""

from rulekeeper.core import commands, encounter
from rulekeeper.core.adjust import adjust
from rulekeeper.core.conditions import set_conditions
from rulekeeper.core.game import Verb
from rulekeeper.core.undo import undo

TABLE_VERBS = {
    "start_encounter": Verb(commands.StartEncounter, encounter.start_encounter),
    "end_turn": Verb(commands.EndTurn, encounter.end_turn),
    "end_encounter": Verb(commands.EndEncounter, encounter.end_encounter),
    "join": Verb(commands.Join, encounter.join),
    "leave": Verb(commands.Leave, encounter.leave),
    "conditions": Verb(commands.SetConditions, set_conditions),
    "adjust": Verb(commands.Adjust, adjust),
    "undo": Verb(commands.Undo, undo),
}
