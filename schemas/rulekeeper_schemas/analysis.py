"""The routes that look ahead: `odds` and `simulate`."""

from fractions import Fraction
from typing import Any, Final

from rulekeeper.core.commands import Command
from rulekeeper.core.dice import draw_seed
from rulekeeper.core.errors import OverBudgetError, invalid
from rulekeeper.core.game import AnyGame
from rulekeeper.core.layout import plain
from rulekeeper.core.narration import narrate
from rulekeeper.core.resolve import resolve
from rulekeeper.odds import odds
from rulekeeper.simulate import Simulation, Tally, interval
from rulekeeper_schemas import replies
from rulekeeper_schemas.play import leftovers
from rulekeeper_schemas.requests import OddsRequest, SimulateRequest

MAX_COMBATANT_FIGHTS: Final = 20_000
"""The most that fights times combatants may come to in one request."""
MAX_SIMULATED_COMMANDS: Final = 300_000
COMBATANTS_PER_CHARGE: Final = 20
"""A command counts once more for each so many combatants, as choosing it takes longer."""
PLACES: Final = 4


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
    found = odds(game, request.state, request.command)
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
        **leftovers(found),
        "assumptions": [
            "Dice are fair. Dice and choices that the command gives are held fixed.",
            "Other decisions follow each combatant's reactions, with ask counted as auto.",
            f"Auto: {game.reaction_tactic}",
            "Damage is counted before any floor on points. Costs are not damage.",
        ],
    }


def simulation_of(game: AnyGame, request: SimulateRequest) -> Simulation[Any]:
    seed = draw_seed() if request.seed is None else request.seed
    all_react = request.reactions == "auto"
    return Simulation(game, request.state, seed, request.max_rounds, all_react=all_react)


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
    replay = {"rules": request.rules, "seed": seed, "state": state, "commands": commands}
    return {
        **report(simulation, request, tally),
        "replay": plain(replay),
        "events": [e for result in results for e in narrate(game, result.events, result.cast)],
    }


def report(
    simulation: Simulation[Any], request: SimulateRequest, tally: Tally
) -> replies.SimulateReply:
    """The reply for a tally, which may have been added up from several ranges."""
    game = simulation.game
    reacting = "Everyone reacts" if request.reactions == "auto" else "All but `never` react"
    return {
        "seed": simulation.seed,
        "first_fight": request.first_fight,
        "fights": tally.fights,
        "wins": dict(tally.wins),
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "total_rounds": tally.total_rounds,
        "mean_rounds": round(tally.total_rounds / tally.fights, PLACES),
        "lengths": [{"rounds": n, "fights": count} for n, count in sorted(tally.rounds.items())],
        "downs": dict(tally.downs),
        "win_rate": {side: _win_rate(wins, tally.fights) for side, wins in tally.wins.items()},
        "assumptions": [
            "There is no map: no movement, range, cover, flanking or Opportunity Attacks.",
            f"On its turn: {game.turn_tactic}",
            f"{reacting} by this tactic: {game.reaction_tactic}",
            "A side wins when it alone has someone standing. A fight is unfinished after "
            f"{request.max_rounds} rounds.",
            "Odd-numbered fights list the combatants backwards, so that ties favour nobody.",
        ],
        "replay": None,
        "events": None,
    }


def _win_rate(wins: int, fights: int) -> replies.WinRate:
    low, high = (round(end, PLACES) for end in interval(wins, fights))
    return {"value": round(wins / fights, PLACES), "low": low, "high": high}
