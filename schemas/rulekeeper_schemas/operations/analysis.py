"""The routes that look ahead: `odds` and `simulate`."""

from fractions import Fraction
from typing import Any, Final

from rulekeeper.core.commands.results import with_choices
from rulekeeper.core.errors import OverBudgetError, invalid
from rulekeeper.core.game.game import AnyGame
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.state import State
from rulekeeper.core.model.tactics import Tactic
from rulekeeper.core.narration.events import narrate
from rulekeeper.core.players import rights
from rulekeeper.core.players.knowledge import known_state
from rulekeeper.core.resolve import resolve
from rulekeeper.core.runtime.dice_source import draw_seed
from rulekeeper.core.text.phrases import one_line
from rulekeeper.odds import odds
from rulekeeper.simulate import Simulation, Tally, interval
from rulekeeper.tactician.policy import REACTION_TACTIC, TURN_TACTIC
from rulekeeper_schemas.operations import replies
from rulekeeper_schemas.operations.requests import OddsRequest, SimulateRequest
from rulekeeper_schemas.operations.wording import unused_inputs

MAX_COMBATANT_FIGHTS: Final = 20_000
"""The limit on fights multiplied by combatants, in one request."""
MAX_SIMULATED_COMMANDS: Final = 300_000
COMBATANTS_PER_CHARGE: Final = 20
"""For every this many combatants a command counts once more, as choosing it takes longer."""
PLACES: Final = replies.PLACES
TACTIC_IN_WORDS: Final = "Those who name no tactic of their own play as `{}`."


def _fraction(value: Fraction) -> str:
    return f"{value.numerator}/{value.denominator}"


def probability(chance: Fraction) -> replies.Probability:
    return {"exact": _fraction(chance), "value": round(float(chance), PLACES)}


def _damage_odds(chances: dict[int, Fraction]) -> replies.DamageOdds:
    mean = sum((amount * chance for amount, chance in chances.items()), Fraction())
    return {
        "mean": round(float(mean), PLACES),
        "mean_exact": _fraction(mean),
        "distribution": [{"amount": n, **probability(chance)} for n, chance in chances.items()],
    }


def exact_odds(game: AnyGame, request: OddsRequest) -> replies.OddsReply:
    player, state = request.player, known_state(game, request.state, request.player)
    if player:
        rights.authorize(player, state, request.command, "command")
    found = odds(game, state, request.command)
    secret = [
        one_line(f"{who.label}'s numbers are hidden, so there are no odds.")
        for who in state.combatants
        if player and who.hidden and who.id in found.involved and who.id not in player.controls
    ]
    if secret:
        return {
            "success": None,
            "damage": {},
            "conditions": {},
            "cost": dict(found.cost),
            **unused_inputs(found),
            "assumptions": secret,
        }
    has_tactician = any(c.tactic and c.tactic.is_tactician for c in state.combatants)
    return {
        "success": None if found.success is None else probability(found.success),
        "damage": {
            who: {pool: _damage_odds(chances) for pool, chances in pools.items()}
            for who, pools in found.damage.items()
        },
        "conditions": {
            who: {name: probability(chance) for name, chance in chances.items()}
            for who, chances in found.conditions.items()
        },
        "cost": dict(found.cost),
        **unused_inputs(found),
        "assumptions": [
            "Dice are fair. Dice and choices that the command gives are held fixed.",
            "Other decisions follow each combatant's reactions, with ask counted as auto.",
            f"Auto: {game.reaction_tactic}",
            *([f"Auto, for a tactician: {REACTION_TACTIC}"] if has_tactician else []),
            "Damage is counted before any floor on points. Costs are not damage.",
        ],
    }


def simulation_of(game: AnyGame, request: SimulateRequest) -> Simulation[Any]:
    seed = draw_seed() if request.seed is None else request.seed
    all_react = request.reactions == "auto"
    return Simulation(
        game, request.state, seed, request.max_rounds, all_react=all_react, tactic=request.tactic
    )


def simulate(game: AnyGame, request: SimulateRequest) -> replies.SimulateReply:
    simulation = simulation_of(game, request)
    most = MAX_COMBATANT_FIGHTS // len(request.state.combatants)
    if request.fights > most:
        raise OverBudgetError(
            f"One request plays at most {most:,} fights of this size. Ask for ranges with "
            "first_fight and one seed, which add up exactly, or use `rulekeeper simulate`."
        )
    budget = MAX_SIMULATED_COMMANDS // (1 + len(request.state.combatants) // COMBATANTS_PER_CHARGE)
    if not request.replay:
        tally = simulation.run(request.first_fight, request.fights, budget)
        return report(simulation, request, tally)
    if request.fights != 1:
        raise invalid("A replay is of one fight: set fights to 1.", "replay")
    commands: list[Command] = []
    tally = simulation.run(request.first_fight, 1, budget, commands.append)
    state, seed = simulation.setup(request.first_fight)
    results = resolve(game, state, commands, seed).results
    # With every answer written down, refusals to react included, no tactic is asked again.
    answered = [with_choices(result.command, result) for result in results]
    replay = {"rules": request.rules, "seed": seed, "state": state, "commands": answered}
    return {
        **report(simulation, request, tally),
        "replay": to_json(replay),
        "events": [
            e for result in results for e in narrate(game, result.events, result.participants)
        ],
    }


def tactic_name(request: SimulateRequest) -> str:
    """The name of the tactic for combatants who have none of their own."""
    tactic = request.tactic or Tactic()
    return tactic.base or ("tactician" if tactic.is_tactician else "basic")


def report(
    simulation: Simulation[Any], request: SimulateRequest, tally: Tally
) -> replies.SimulateReply:
    """The reply for a tally, which may have been added up from several ranges."""
    game = simulation.game
    reacting = "All react" if request.reactions == "auto" else "All but `never` react"
    tactic = tactic_name(request)
    return {
        "seed": simulation.seed,
        "first_fight": request.first_fight,
        "fights": tally.fights,
        "tactic": tactic,
        "wins": dict(tally.wins),
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "total_rounds": tally.total_rounds,
        "mean_rounds": round(tally.total_rounds / tally.fights, PLACES),
        "lengths": [{"rounds": n, "fights": count} for n, count in sorted(tally.rounds.items())],
        "downs": dict(tally.downs),
        "combatants": _totals(game, tally),
        "win_rate": {side: win_rate(wins, tally.fights) for side, wins in tally.wins.items()},
        "assumptions": [
            use_of_map(game, request.state),
            TACTIC_IN_WORDS.format(tactic),
            f"{reacting} as their tactic has it.",
            *_tactics_in_words(simulation),
            f"{game.victory} A fight is unfinished after {request.max_rounds} rounds.",
            "Odd-numbered fights list the combatants backwards, so that ties favour nobody.",
        ],
        "replay": None,
        "events": None,
    }


def _totals(game: AnyGame, tally: Tally) -> dict[str, replies.CombatantTotals]:
    totals: dict[str, replies.CombatantTotals] = {
        who: {
            "damage_dealt": dict.fromkeys(game.pools, 0),
            "damage_taken": dict.fromkeys(game.pools, 0),
            "points_left": dict.fromkeys(game.pools, 0),
            "actions": {},
            "feats": {},
        }
        for who in tally.downs
    }
    for (who, figure, name), total in sorted(tally.usage.items()):
        if who in totals:  # The summoned are not.
            totals[who][figure][name] = total
    return totals


def use_of_map(game: AnyGame, state: State[Any]) -> str:
    if state.map is None:
        return "There is no map: no movement, range, cover, flanking or Opportunity Attacks."
    if not game.has_movement:
        return "The map is ignored, as this game has no rules for moving: everyone is in reach."
    return "The map gives distances, sight and paths. Anyone not on it is always in reach."


def _tactics_in_words(simulation: Simulation[Any]) -> list[str]:
    game, lines = simulation.game, []
    tactics = [who.tactic for who in simulation.state.combatants]
    if any(tactic is None or not tactic.is_tactician for tactic in tactics):
        lines.append(f"The basic tactic: {game.turn_tactic} In a reaction: {game.reaction_tactic}")
    if simulation.looks_ahead:
        lines.append(f"The tactician: {TURN_TACTIC} In a reaction: {REACTION_TACTIC}")
    if any(tactic and tactic.is_adjusted for tactic in tactics):
        lines.append("A combatant's own attack, target, focus and reserve come before all that.")
    if any(tactic and tactic.settings.flee_below for tactic in tactics):
        lines.append("We assume that whoever flees gets away at once. They do not count as down.")
    return lines


def win_rate(wins: int, fights: int) -> replies.WinRate:
    low, high = (round(end, PLACES) for end in interval(wins, fights))
    return {"value": round(wins / fights, PLACES), "low": low, "high": high}
