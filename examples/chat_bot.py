"""A whole chat bot. Start `rulekeeper serve`, then: python examples/chat_bot.py [URL [SEED]]

Type `gm: add 2 goblins, start combat`, `ann: strike goblin 1`, `ben: dodge`, `gm: undo`, or
`gm: monsters` to let them play on. Standard output is the chat, and standard error is the GM's.
"""

import os
import sys

from rulekeeper_bridge import Client, ServiceError, Table
from rulekeeper_bridge.replies import PlayReply

PLAYERS = {"ann": ["Revia"], "ben": ["Wren"]}
HERO = {"side": "party", "player": True, "reactions": "ask", "level": 4, "equipment": ["rapier"]}
PARTY = [HERO | {"id": "Revia", "stats": {"dex": 3}}, HERO | {"id": "Wren", "rolls": "ask"}]
SAVED = "fight.json"  # To start afresh, delete it.


def tell(reply: PlayReply) -> bool:
    sys.stderr.writelines(f"  GM: {x}\n" for x in reply["say"] if x not in reply["public"]["say"])
    sys.stdout.writelines(f"{line}\n" for line in reply["public"]["say"])
    return bool(reply["played"])


def hear(table: Table, name: str, text: str) -> None:
    player = None if name == "gm" else {"controls": PLAYERS.get(name, [])}
    play = table.answer if table.is_waiting else table.play
    try:
        if (name, text) == ("gm", "undo"):
            table.undo()  # The monsters wait, or the GM could never undo past their turn.
            print("The GM takes that back.")
        elif (name, text) == ("gm", "monsters") or tell(play(text, player=player)):
            # One round at most: if both sides give up, there is never a winner.
            for _ in table.view()["order"]:
                seen = table.view()
                is_players = any(seen["turn"] in own for own in PLAYERS.values())
                if table.is_waiting or seen["winner"] or is_players:
                    break
                tell(table.play(turn=True))
    except ServiceError as error:
        print(f"@{name} {error.detail}", file=sys.stdout if player else sys.stderr)


def main(url: str = "http://127.0.0.1:8000", seed: str | None = None) -> None:
    with Client(url, api_key=os.environ.get("RULEKEEPER_API_KEY")) as client:
        if not os.path.exists(SAVED):
            table = Table.create(SAVED, client, "shattered-wilds", {"combatants": PARTY}, seed=seed)
        elif (table := Table.open(SAVED, client)).is_waiting:
            tell(table.ask())
        for line in sys.stdin:
            name, _, text = line.partition(":")
            if text.strip():
                hear(table, name.strip().lower(), text.strip())


if __name__ == "__main__":
    main(*sys.argv[1:3])
