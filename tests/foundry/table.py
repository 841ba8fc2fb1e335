"""Drives the fake Foundry: one page is the server, and each frame in it is a user's client."""

import json
from contextlib import contextmanager
from itertools import count

from tests.foundry.official_system import STATUSES

USERS = {"gm": True, "assistant": True, "ann": False, "bob": False}
MODES = {13: "rollMode", 14: "messageMode"}
_numbers = count()


class Client:
    """One user's browser tab."""

    def __init__(self, table, frame):
        self.table = table
        self.frame = frame

    def run(self, script, *values):
        """Runs an expression, with `values` as `a`, `b` and `c`, and lets the table settle."""
        result = self.frame.evaluate(f"async ([a, b, c]) => {script}", list(values))
        self.table.settle()
        return result

    def start(self, script, *values):
        """The same without waiting. Returns a function that waits for the result."""
        key = f"started{next(_numbers)}"
        self.frame.evaluate(f"([a, b, c]) => void (window.{key} = {script})", list(values))
        return lambda: self.run(f"window.{key}")

    def point(self, selected=(), targets=()):
        self.frame.evaluate(
            """([selected, targets]) => {
                const tokens = (ids) => ids.map((id) => canvas.scene.tokens.get(id).object);
                canvas.tokens.controlled = tokens(selected);
                game.user.targets = new Set(tokens(targets));
            }""",
            [list(selected), list(targets)],
        )
        return self

    def set(self, key, value):
        self.run("game.settings.set('rulekeeper', a, b)", key, value)

    def set_mode(self, mode):
        generation = self.table.generation
        value = f"{mode}roll" if generation == 13 else mode
        self.run("game.settings.set('core', a, b)", MODES[generation], value)

    def macro(self, name):
        return self.start("game.macros.find((macro) => macro.name === a).execute()", name)

    def tracker(self, button):
        self.run("void (await game.combat[a]())", button)

    @property
    def dialog(self):
        return self.frame.get_by_role("dialog")

    def unfold(self):
        """A folded part of a form is drawn only once it is open."""
        self.dialog.locator("footer button").wait_for()
        self.dialog.evaluate(
            """async (dialog) => {
                for (let fold; (fold = dialog.querySelector("details:not([open])")); ) {
                    fold.open = true;
                    await new Promise((toggled) => fold.addEventListener("toggle", toggled));
                }
            }"""
        )

    def add(self, to, member):
        """Adds a member to a list or a table of the open form."""
        self.unfold()
        control = self.dialog.get_by_label(f"New in {to}")
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(member)
        else:
            control.fill(member)
        for button in self.dialog.get_by_role("button", name=f"Add to {to}").all():
            button.click()

    def submit(self, fields=None, tick=()):
        """Ticks boxes by their labels, fills in controls by their names, and presses the button."""
        self.unfold()
        for label in tick:
            self.dialog.get_by_role("checkbox", name=label, exact=True).first.check()
        for name, value in (fields or {}).items():
            control = self.dialog.locator(f'[name="{name}"]')
            if control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(label=value)
            else:
                control.fill(str(value))
        self.dialog.locator("footer button").click()

    @property
    def cards(self):
        return self.frame.locator(".chat-message:visible")

    @property
    def chat(self):
        """Everything in this user's chat log, shown or not."""
        return self.frame.locator("#chat").text_content()

    @property
    def lines(self):
        """The sentences of the latest card."""
        return self.cards.last.locator(".rulekeeper-text").all_text_contents()

    @property
    def notices(self):
        return self.frame.locator("#notifications li").all_text_contents()

    @property
    def rolls(self):
        """The faces of every Roll that this user can see."""
        return self.run(
            """game.messages.filter((message) => message.isContentVisible)
                .flatMap((message) => message.source.rolls)
                .map((roll) => roll.terms[0].results.map(({ result }) => result))"""
        )

    def bars(self, token):
        return self.run("canvas.scene.tokens.get(a).object.bars", token)

    def icons(self, token):
        return self.run("[...canvas.scene.tokens.get(a).actor.statuses].sort()", token)


class Table:
    """A world with one scene, a GM, and the player Ann."""

    def __init__(self, page, generation, system, settings):
        self.page = page
        self.generation = generation
        self.game = settings.get("game", "shattered-wilds")
        world = {
            "generation": generation,
            "system": system,
            "users": USERS,
            "officialStatuses": STATUSES,
        }
        page.evaluate(
            """([world, settings]) => {
                server.world = world;
                server.records.set("Scene.map", {});
                for (const key in settings) server.settings.set(`rulekeeper.${key}`, settings[key]);
                return Promise.all([server.connect("gm", "gm"), server.connect("ann", "ann")]);
            }""",
            [world, settings],
        )
        self.gm, self.ann = (Client(self, page.frame(name)) for name in ("gm", "ann"))

    def connect(self, user, tab=None):
        self.page.evaluate("([user, tab]) => server.connect(user, tab)", [user, tab or user])
        frames = [f for f in self.page.frames if f.name == (tab or user) and not f.is_detached()]
        return Client(self, frames[-1])

    def disconnect(self, tab):
        self.page.evaluate("(tab) => server.disconnect(tab)", tab)

    def settle(self):
        self.page.evaluate("server.settle()")

    @contextmanager
    def slow_service(self):
        """Keeps back every `play`, in the list that it gives, until the block ends."""
        held = []

        def hold(route):
            held.append(route)
            self.page.evaluate("window.held = true")

        self.page.evaluate("server.isServiceHeld = true")
        self.page.route("**/play", hold)
        yield held
        # That sends on the requests that are still held.
        self.page.unroute("**/play", hold)
        self.page.evaluate("server.isServiceHeld = window.held = false")

    def add_actor(self, actor, fields=None, *, name=None, owner=None, tokens=(), **data):
        """An actor with a linked token of the same id, or with the unlinked `tokens`."""
        name = name or actor.title()
        record = {"_id": actor, "name": name, "owners": [owner] if owner else [], **data}
        self.gm.run("void (await Actor.create(a))", record)
        for token in tokens or [actor]:
            placed = {"_id": token, "name": name, "actorId": actor, "actorLink": not tokens}
            self.gm.run("void (await TokenDocument.create(a, canvas.scene))", placed)
        if fields is not None:
            saved = self.gm.run("api.edit(a)", {"actor": f"Actor.{actor}", "rolls": None, **fields})
            assert saved["status"] == "resolved", saved

    def change(self, uuid, **changes):
        self.gm.run("void (await fromUuidSync(a).update(b))", uuid, changes)

    def add_to_tracker(self, *tokens, **data):
        self.gm.run("void (game.combat ?? (await Combat.create({})))")
        for token in tokens:
            actor = self.gm.run("canvas.scene.tokens.get(a).actorId", token)
            entry = {"_id": token, "token": f"Scene.map.Token.{token}", "actorId": actor, **data}
            self.gm.run("void (await Combatant.create(a, game.combat))", entry)

    def flags(self, token):
        return self.gm.run("canvas.scene.tokens.get(a).actor.flags", token)

    def fields(self, token):
        """The combatant as the module stores it."""
        return json.loads(self.flags(token)["rulekeeper"][self.game])["fields"]

    def tracker(self, client=None):
        """What a tracker shows: its rows, the round, and whose turn it is."""
        return tuple(
            (client or self.ann).run(
                """[game.combat.turns.map((entry) => entry.id), game.combat.round,
                    game.combat.combatant?.id ?? null]"""
            )
        )

    def everything(self):
        """Every record of the world."""
        return json.loads(self.page.evaluate("JSON.stringify([...server.records])"))
