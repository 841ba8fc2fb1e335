"""The panel as a GM uses it: by what its buttons and fields are called."""

import json
from pathlib import Path

from playwright.sync_api import expect

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

# Playwright's own waits look again only after 100, 250, 500 and then 1,000 ms.
SETTLED = """async (patience) => {
    const deadline = performance.now() + patience;
    while (!document.querySelector("main") || document.querySelector("[aria-busy=true]")) {
        if (performance.now() > deadline) throw new Error("The panel did not settle");
        await new Promise((resume) => setTimeout(resume, 10));
    }
}"""

WILDS = "shattered-wilds"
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


def in_encounter(fight, *others):
    """With further combatants, and the first one's turn begun."""
    combatants = [*fight["state"]["combatants"], *others]
    order = [one["id"] for one in combatants]
    combatants = [{**one, "initiative": 20 - at} for at, one in enumerate(combatants)]
    encounter = {"round": 1, "order": order, "turn": order[0]}
    return {**fight, "state": {"combatants": combatants, "encounter": encounter}}


class PanelPage:
    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")
        self.turn = page.get_by_role("region", name="Turn").get_by_role("heading")
        self.action_form = page.get_by_role("form", name="Chosen action")
        self.commit = self.action_form.locator("button.primary")
        self.entries = page.locator(".entry")
        self.cards = page.locator(".card")
        self.latest = page.locator(".latest p")
        self.alert = page.get_by_role("alert")
        self.questions = []
        """What the browser has asked the GM to confirm."""
        self.says_yes = True

    def second_tab(self):
        tab = PanelPage(self.page.context.new_page())
        tab.page.goto(self.page.url)
        tab.settle()
        return tab

    def key(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def unfold(self, text):
        scope = self.dialog if self.dialog.count() else self.action_form
        scope.locator("summary", has_text=text).first.click()

    def labels(self):
        """Of the fields that can be seen."""
        scope = self.dialog if self.dialog.count() else self.action_form
        return set(scope.locator("label:visible").all_inner_texts())

    def damage(self, name, amount):
        """Shattered Wilds' plain damage."""
        self.press(name)
        self.key("t")
        self.fill({"Amount": amount})
        self.submit("Apply")

    def edit(self, values):
        self.press("Edit")
        self.fill(values)
        self.submit("Save")

    def undo(self, number):
        entry = self.entries.filter(has=self.page.get_by_text(f"#{number}", exact=True))
        if entry.locator(".heading").get_attribute("aria-expanded") == "false":
            entry.locator(".heading").click()
        entry.get_by_role("button", name="Undo this").click()
        self.settle()

    def settle(self):
        """Waits until every request that the page is making has been answered and drawn."""
        self.page.evaluate(SETTLED, PATIENCE_MS)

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

    def pick_action(self, label):
        groups = self.page.get_by_role("group", name="Kind of action").get_by_role("button")
        for group in groups.all():
            if not self.action(label).count():
                group.click()
        self.action(label).click()
        self.settle()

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

    def offer_file(self, content, name="f.json"):
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        with self.page.expect_file_chooser() as chooser:
            self.button("Import").click()
        chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": data})

    def import_file(self, content):
        self.offer_file(content)
        expect(self.page.get_by_text("Imported f.json.")).to_be_visible()
        self.press("Dismiss")
