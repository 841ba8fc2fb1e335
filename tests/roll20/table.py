"""A GM's tab of the fake Roll20, with the userscript running in it."""

import json
from typing import NamedTuple

GM = "Gwen (GM)"
PLAYER = "Ada"
PATIENCE_MILLISECONDS = 60_000


class Card(NamedTuple):
    speaker: str
    to: str | None
    """None for a public card."""
    title: str
    rows: list
    buttons: list
    """What a click on each sends."""

    @property
    def text(self):
        return "\n".join(f"{label}: {text}" for label, text in self.rows)


def square(column, row):
    """The centre of a square of the usual 70 pixels."""
    return 70 * column + 35, 70 * row + 35


def told(cards, to=None):
    """The text of the cards that went to everyone, or of those whispered to `to`."""
    return "\n".join(card.text for card in cards if card.to == to)


class Tab:
    def __init__(self, page, source, *, trusting):
        self.page, self.source, self.trusting = page, source, trusting
        self.errors, self.listeners = [], []
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        self.on("pageerror", lambda error: self.errors.append(str(error)))

    def on(self, event, listener):
        """Listens until the test ends. The page lasts longer."""
        self.listeners.append((event, listener))
        self.page.on(event, listener)

    def js(self, expression, argument=None):
        return self.page.evaluate(expression, argument)

    def until(self, condition, argument=None):
        self.page.wait_for_function(condition, arg=argument, polling=10)

    def open(
        self, url, *, greets=True, profile="home", is_gm=True, late_history=False, has_chat=True
    ):
        self.page.goto(url)
        earlier = len(self.cards())
        options = {
            "profile": profile,
            "isGm": is_gm,
            "hasLateHistory": late_history,
            "hasChat": has_chat,
        }
        self.js("options => fake.open(options)", {"source": self.source, **options})
        if greets:
            assert self.cards_after(earlier)[0].title == "Rulekeeper: Listening"
            if self.trusting:
                self.setting("Trust every whisper", "yes")
        return self

    def reload(self, **options):
        self.js("fake.store()")
        self.open(self.page.url, **options)

    def _publish(self, path, values):
        self.js("news => fake.publish(news)", {"path": path, "values": values})

    def character(self, character_id, attributes, **fields):
        """An attribute is its current value, or a pair of that and its maximum."""
        attribs = {}
        for name, value in attributes.items():
            current, most = value if isinstance(value, tuple) else (value, "")
            attribs[f"-{name}"] = {"name": name, "current": current, "max": most}
        fields |= {"name": character_id, "attribs": attribs}
        self._publish(["characters", character_id], fields)

    def player(self, player_id, name):
        self._publish(["players", player_id], {"displayname": name})

    def token(self, name, attributes=None, **fields):
        token_id = f"-Nx_{len(self.js('fake.game.graphics'))}aB-c"
        if attributes is not None:
            fields["represents"] = f"sheet{token_id}"
            self.character(fields["represents"], attributes)
        self.edit(token_id, **{"name": name, "layer": "objects", **fields})
        return token_id

    def edit(self, token_id, **fields):
        self._publish(["graphics", token_id], fields)

    def grid(self, grid_type="square", engine="legacy", **fields):
        self._publish(["campaign"], {"release": engine})
        self._publish(["page"], {"grid_type": grid_type, "showgrid": True, **fields})

    def place(self, token_id, centre, size=70):
        self.edit(token_id, left=centre[0], top=centre[1], width=size, height=size)
        return token_id

    def centre(self, token_id):
        graphic = self.graphic(token_id)
        return graphic["left"], graphic["top"]

    def graphic(self, token_id):
        return self.js("id => fake.game.graphics[id]", token_id)

    def bars(self, token_id):
        graphic = self.graphic(token_id)
        pairs = [(graphic.get(f"bar{n}_value"), graphic.get(f"bar{n}_max")) for n in (1, 2, 3, 4)]
        return [f"{value}/{most}" for value, most in pairs if value not in (None, "")]

    def markers(self, token_id):
        return set(self.graphic(token_id).get("statusmarkers", "").split(",")) - {""}

    @property
    def tracker(self):
        return json.loads(self.js("fake.game.campaign.turnorder"))

    @tracker.setter
    def tracker(self, rows):
        self._publish(["campaign"], {"turnorder": json.dumps(rows) if rows else ""})

    def add_turns(self, initiative):
        """Adds rows at the end, from token ids to what the GM typed."""
        rows = json.loads(self.js("fake.game.campaign?.turnorder || '[]'"))
        new = [
            {"id": id_, "pr": pr, "custom": "", "_pageid": "-page"}
            for id_, pr in initiative.items()
        ]
        self.tracker = rows + new

    def next_turn(self, clicks=1):
        rows = self.tracker
        self.tracker = rows[clicks:] + rows[:clicks]

    def hears(self, words):
        self.until(
            """(words) => !fake.traffic.inFlight
                && fake.cards().some((card) => JSON.stringify(card).includes(words))""",
            words,
        )

    def cards(self):
        return [Card(**card) for card in self.js("fake.cards()")]

    def cards_after(self, earlier, count=1):
        self.until("count => fake.hasCards(count)", earlier + count)
        return self.cards()[earlier:]

    def send(self, *lines, sender=PLAYER):
        self.js("([who, all]) => all.forEach((line) => fake.send(who, line))", [sender, lines])

    def answer_to(self, line, sender=PLAYER):
        earlier = len(self.cards())
        self.send(line, sender=sender)
        return self.cards_after(earlier)

    def wilds(self, command, sender=PLAYER):
        return self.answer_to(f"/w gm rules:{command} game=shattered-wilds", sender)

    def three_d6(self, command, sender=PLAYER):
        return self.answer_to(f"/w gm rules:{command} game=3d6", sender)

    def undo(self):
        return self.answer_to("/w gm rules:undo")

    def setting(self, label, answer):
        """Uses the manager's menu. Returns the alert, if the answer was refused."""
        return self.js(
            """([label, answer]) => {
                let alerted = null;
                Object.assign(window, {prompt: () => answer, alert: (text) => (alerted = text)});
                fake.manager.menu[label]();
                return alerted;
            }""",
            [label, answer],
        )
