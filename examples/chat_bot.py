"""A whole chat bot. Start `rulekeeper serve`, then: python examples/chat_bot.py [URL [SEED]]

Type `ann: strike bandit`, `ben: dodge`, `gm: undo`, or `gm: monsters` to let them play on. Standard
output is the chat, and standard error is for the GM. To start afresh, delete fight.json.
"""

import os
import sys

from rulekeeper_bridge import Client, ServiceError, Table
from rulekeeper_bridge.replies import PlayReply

PLAYERS = {"ann": ["Revia"], "ben": ["Wren"]}
HERO = {"side": "party", "player": True, "reactions": "ask", "equipment": ["rapier"]}
FOE = {"side": "raiders", "hidden": True, "tactic": "basic", "reactions": "auto"}
PARTY = [HERO | {"id": "Revia", "stats": {"dex": 3}}, HERO | {"id": "Wren", "rolls": "ask"}]
FIGHT = {"combatants": [*PARTY, FOE | {"id": "Bandit"}, FOE | {"id": "Imp", "withheld": True}]}


def tell(reply: PlayReply) -> None:
    sys.stderr.writelines(f"  GM: {x}\n" for x in reply["say"] if x not in reply["public"]["say"])
    sys.stdout.writelines(f"{line}\n" for line in reply["public"]["say"])


def hear(table: Table, name: str, text: str) -> None:
    player = None if name == "gm" else {"controls": PLAYERS.get(name, [])}
    try:
        if (name, text) == ("gm", "undo"):
            table.undo()
            return  # If the monsters played on, the GM could never undo past their turn.
        if (name, text) != ("gm", "monsters"):
            tell((table.answer if table.is_waiting else table.play)(text, player=player))
    except ServiceError as error:
        print(f"@{name} {error.detail}", file=sys.stdout if player else sys.stderr)
        return
    # One round at most: those who only flee are not down, so there may never be a winner.
    for _ in table.view()["order"]:
        seen = table.view()
        if table.is_waiting or seen["winner"] or any(seen["turn"] in x for x in PLAYERS.values()):
            break
        tell(table.play(turn=True))


def main(url: str = "http://127.0.0.1:8000", seed: str | None = None) -> None:
    with Client(url, api_key=os.environ.get("RULEKEEPER_API_KEY")) as client:
        if not os.path.exists("fight.json"):
            table = Table.create("fight.json", client, "shattered-wilds", FIGHT, seed=seed)
            hear(table, "gm", "start encounter")
        elif (table := Table.open("fight.json", client)).is_waiting:
            tell(table.ask())
        for line in sys.stdin:
            name, _, text = line.partition(":")
            if text.strip():
                hear(table, name.strip().lower(), text.strip())


if __name__ == "__main__":
    main(*sys.argv[1:3])
