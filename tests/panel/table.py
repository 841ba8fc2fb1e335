"""The panel as a GM uses it: by what its buttons and fields are called."""

import json
from pathlib import Path

from playwright.sync_api import expect

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

HOSTILE_NAMES = [
    "<img src=x onerror=alert(1)>",
    'O\'Hara "$(touch pwned)" `touch pwned` \\ !! $HOME',
    "x\nJSON\ntouch pwned\n",
    "__proto__",
    'Zoë 🐉 \u202e\x1b[31m {"id": no',
]
"""Each is harmful, or is lost, if it is ever read as HTML, shell or a property."""

GUARD = {
    "stats": {
        "strength": 12,
        "agility": 9,
        "constitution": 11,
        "willpower": 10,
        "initiative": 10,
        "speed": 3,
    },
    "skills": {"sword": 3},
    "max_stamina": 30,
    "max_body": 5,
    "weapon": {
        "name": "Sword",
        "skill": "sword",
        "required_strength": 8,
        "damage_class": 3,
        "damage_type": "impact",
    },
}
SHEETS = {"3d6": GUARD, "shattered-wilds": {"stats": {"body": 1}, "equipment": ["mace"]}}


def duel(system, ann=None, bo=None, **fight):
    """Ann, a player who is asked for her reactions, against Bo."""
    sheet = SHEETS[system]
    player = {"player": True, "reactions": "ask"}
    combatants = [
        {"id": "ann", "name": "Ann", "side": "party", **player, **sheet, **(ann or {})},
        {"id": "bo", "name": "Bo", "side": "foes", "reactions": "auto", **sheet, **(bo or {})},
    ]
    return {"system": system, "seed": "panel", "state": {"combatants": combatants}, **fight}


class Table:
    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")
        self.turn = page.get_by_role("region", name="Turn").get_by_role("heading")
        self.composer = page.get_by_role("form", name="Chosen action")
        self.commit = self.composer.locator("button.primary")
        self.entries = page.locator(".entry")
        self.cards = page.locator(".card")

    def settle(self):
        """Waits until every request that the page is making has been answered and drawn."""
        self.page.locator("main").wait_for()
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        self.settle()

    def act(self):
        self.commit.click()
        self.settle()

    def action(self, label):
        name = self.page.get_by_text(label, exact=True)
        return self.page.locator(".action").filter(has=name)

    def field(self, label):
        scope = self.dialog if self.dialog.count() else self.page
        return scope.get_by_label(label, exact=True).first

    def fill(self, values):
        for label, value in values.items():
            self.field(label).fill(str(value))

    def choose(self, label, option):
        self.field(label).select_option(label=option)
        self.settle()

    def submit(self, verb):
        self.press(verb)
        expect(self.dialog).to_have_count(0)

    def card(self, name):
        return self.page.get_by_role("listitem", name=name, exact=True)

    def meter(self, name, pool):
        return self.card(name).get_by_role("meter", name=pool)

    def expect_points(self, name, pool, text):
        expect(self.meter(name, pool)).to_have_attribute("aria-valuetext", text)

    def readings(self):
        """The turn, and all that the cards show."""
        return [self.turn.inner_text(), *self.page.locator(".bars, .badges").all_inner_texts()]

    def reload(self):
        self.page.reload()
        self.settle()

    def download(self, button):
        with self.page.expect_download() as download:
            button.click()
        return Path(download.value.path()).read_bytes()

    def exported(self):
        return json.loads(self.download(self.button("Export")))

    def combatant(self, who):
        return next(one for one in self.exported()["state"]["combatants"] if one["id"] == who)

    def offer_file(self, content):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        with self.page.expect_file_chooser() as chooser:
            self.button("Import").click()
        chooser.value.set_files({"name": "f.json", "mimeType": "application/json", "buffer": data})

    def import_file(self, content):
        self.offer_file(content)
        expect(self.page.get_by_text("Imported f.json.")).to_be_visible()
        self.press("Dismiss")
