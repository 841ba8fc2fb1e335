"""A whole chat bot, with the terminal as the chat.

Start `rulekeeper serve`, then: python examples/chat_bot.py [URL [SEED]]
Type commands such as `strike bandit` or `end turn`. The bot plays the monsters' turns, and keeps
the fight in fight.json: run it again to go on, or delete that file to start afresh.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

from rulekeeper_bridge import Client, Game, InvalidError, RefusedError, ServiceError
from rulekeeper_bridge.replies import Json, Prompt, ResolveReply

SAVED = Path("fight.json")
NEW_FIGHT = {
    "combatants": [
        {"id": "Revia", "side": "party", "player": True, "reactions": "ask", "rolls": "ask"}
        | {"stats": {"body": 2, "dex": 3}, "equipment": ["rapier"]},
        {"id": "Bandit", "side": "raiders", "hidden": True, "tactic": "basic"}
        | {"reactions": "auto", "equipment": ["mace"]},
    ]
}


def ask(prompt: Prompt) -> Any:
    """A real bot would post buttons for `prompt["who"]`, and take the default on a timeout."""
    print(prompt["text"])
    offered = {str(number): option for number, option in enumerate(prompt["options"], 1)}
    for number, option in offered.items():
        print(f"  {number}. {option['text']}")
    allowed = {str(face) for face in range(1, (prompt["sides"] or 0) + 1)}
    while typed := sys.stdin.readline().split():
        if len(typed) == prompt["count"] and allowed.issuperset(typed):
            return [int(face) for face in typed]
        if typed[0] in offered:
            return offered[typed[0]]["value"]
        print("Answer with an option's number or the dice, or with an empty line for the default.")
    return prompt["default"]


def tell(reply: ResolveReply) -> None:
    """Saves first, so that nothing which the table has seen can be lost."""
    draft = SAVED.with_suffix(".tmp")
    draft.write_text(json.dumps(reply["state"]), "utf-8")
    draft.replace(SAVED)
    for result in reply["results"]:
        print(result["public_brief"])


def act(game: Game, state: Json, text: str, seed: str | None) -> Json:
    """Plays a typed line to its end, and returns the state to keep for the next."""
    reply = game.resolve(state, game.parse(state, text)["commands"], seed=seed, public={})
    while prompt := reply["prompt"]:
        reply = game.resume(reply, ask(prompt), public={})
    tell(reply)
    return reply["state"]


def sides_standing(game: Game, state: Json) -> set[str]:
    derived = game.resolve(state)["derived"]
    return {who["side"] for who in state["combatants"] if not derived[who["id"]]["down"]}


def play(game: Game, seed: str | None) -> None:
    if SAVED.exists():
        state = json.loads(SAVED.read_text("utf-8"))
    else:
        state = act(game, NEW_FIGHT, "start encounter", seed)
    while state["encounter"] and len(sides_standing(game, state)) > 1:
        actor = next(who for who in state["combatants"] if who["id"] == state["encounter"]["turn"])
        if not actor["player"]:
            turn = game.play_turn(state, answer=ask, seed=seed)
            for step in turn.steps:
                tell(step.reply)
            state = turn.state
            continue
        print(f"{actor['id']}, what do you do?")
        if not (text := sys.stdin.readline()):
            return
        try:
            state = act(game, state, text, seed)
        except (InvalidError, RefusedError) as error:
            print(error.problem.get("public_detail") or error.detail)  # Nothing has changed.
    print("The fight is over.")


def main(url: str = "http://127.0.0.1:8000", seed: str | None = None) -> None:
    with Client(url, api_key=os.environ.get("RULEKEEPER_API_KEY")) as client:
        try:
            play(client.shattered_wilds(), seed)
        except ServiceError as error:
            sys.exit(error.detail)


if __name__ == "__main__":
    main(*sys.argv[1:3])
