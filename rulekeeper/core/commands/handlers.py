"""The commands that both games have, and the rules that carry them out."""

from rulekeeper.core.commands import encounter
from rulekeeper.core.commands.conditions import set_conditions
from rulekeeper.core.commands.edit import Edit, adjust, edit
from rulekeeper.core.commands.map import paint, place, set_map, set_zones
from rulekeeper.core.commands.undo import undo
from rulekeeper.core.model import commands
from rulekeeper.core.runtime.handlers import CommandHandler

SHARED_COMMANDS = {
    "start_encounter": CommandHandler(commands.StartEncounter, encounter.start_encounter),
    "end_turn": CommandHandler(commands.EndTurn, encounter.end_turn),
    "end_encounter": CommandHandler(commands.EndEncounter, encounter.end_encounter),
    "join": CommandHandler(commands.Join, encounter.join),
    "leave": CommandHandler(commands.Leave, encounter.leave),
    "conditions": CommandHandler(commands.SetConditions, set_conditions),
    "adjust": CommandHandler(commands.Adjust, adjust),
    "place": CommandHandler(commands.Place, place),
    "set_map": CommandHandler(commands.SetMap, set_map),
    "paint": CommandHandler(commands.Paint, paint),
    "zones": CommandHandler(commands.SetZones, set_zones),
    "edit": CommandHandler(Edit, edit),
    "undo": CommandHandler(commands.Undo, undo),
}
