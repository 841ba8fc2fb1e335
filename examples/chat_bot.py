"""A chat bot's ask-and-resume loop, with the terminal as the chat.

Start `rulekeeper serve`, then: python examples/chat_bot.py [URL [SEED]]
"""

import os
import sys
from collections.abc import Mapping
from typing import Any

from rulekeeper_bridge import Client, Game, InvalidError, ServiceError
from rulekeeper_bridge.replies import Json, Prompt

FIGHT = {
    "combatants": [
        {"id": "revia", "name": "Revia", "stats": {"body": 2}, "reactions": "ask", "rolls": "ask"},
        {"id": "bandit", "name": "Bandit", "equipment": ["mace"], "hidden": True},
    ]
}
STRIKE = {"type": "strike", "actor": "bandit", "target": "revia"}


def ask(prompt: Prompt) -> Any:
    """A real bot would post buttons for `prompt["who"]`, and take the default on a timeout."""
    print(prompt["text"])
    offered = {str(number): option for number, option in enumerate(prompt["options"], 1)}
    for number, option in offered.items():
        print(f"  {number}. {option['text']}")
    while typed := sys.stdin.readline().split():
        if prompt["kind"] == "roll" and all(face.isdecimal() for face in typed):
            return [int(face) for face in typed]
        if typed[0] in offered:
            return offered[typed[0]]["value"]
        print("Answer in numbers, or with an empty line for the default.")
    return prompt["default"]


def act(game: Game, state: Mapping[str, Any], command: Json, seed: str | None) -> Json:
    """Plays one command to its end, and returns the state to keep for the next."""
    reply = game.resolve(state, [command], seed=seed)
    while prompt := reply["prompt"]:
        try:
            reply = game.resume(reply, ask(prompt))
        except InvalidError as error:
            print(error.errors[0]["detail"])  # Nothing has changed, so the question still stands.
    print(reply["results"][0]["public_summary"])
    return reply["state"]


def main(url: str = "http://127.0.0.1:8000", seed: str | None = None) -> None:
    with Client(url, api_key=os.environ.get("RULEKEEPER_API_KEY")) as client:
        try:
            state = act(client.shattered_wilds(), FIGHT, STRIKE, seed)
        except ServiceError as error:
            sys.exit(error.detail)
    revia = state["combatants"][0]
    print(f"Revia has {revia['vp']} VP and {revia['ap']} AP.")


if __name__ == "__main__":
    main(*sys.argv[1:3])
