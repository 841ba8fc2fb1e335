"""The reference of the Foundry module and of the Roll20 script, read from their sources."""

import json
import re
import tomllib
from pathlib import Path

import rulekeeper_bridge
from tests.docs.markdown import code, markdown

BRIDGE = Path(rulekeeper_bridge.__file__).parent
FOUNDRY, ROLL20 = BRIDGE / "foundry" / "module", BRIDGE / "roll20"
GAME_NAMES = {"both": "Both", "shattered-wilds": "Shattered Wilds", "3d6": "3d6"}
NO_CARD = " // No card? The GM must be online, with the Rulekeeper script on."
"""A player sees this comment in their own whisper, which is all that they get with no GM."""


def _source(path: Path) -> str:
    return path.read_text("utf-8")


def _between(text: str, start: str, end: str) -> str:
    return text.split(start, 1)[1].split(end, 1)[0]


def _strings(text: str) -> list[str]:
    return re.findall(r'"([\w-]+)"', text)


def _foundry_macros() -> str:
    listed = _between(_source(FOUNDRY / "scripts" / "macros.js"), "const MACROS = {", "\n};")
    macro = r"""\["(.+?)", "\w+", ["'](.+\))["'](, true)?\]"""
    rows = [
        [name, GAME_NAMES[game], "The GM" if is_for_gm else "Anyone", f"`{call}`"]
        for game, macros in re.findall(r'^  "?([\w-]+)"?: \[(.*?)^  \]', listed, re.M | re.S)
        for name, call, is_for_gm in re.findall(macro, macros)
    ]
    return markdown(["Macro", "Game", "For", "Calls"], rows)


def _foundry_functions() -> str:
    api = _between(_source(FOUNDRY / "scripts" / "api.js"), "export const api", "\n});")
    rows = []
    for comment, name in re.findall(r"/\*\*(.*?)\*/\n  (\w+):", api, re.S):
        words, _, signature = comment.partition("@type")
        arguments = ", ".join(re.findall(r"(?:\(|, )(\w+)\??:", signature))
        rows.append([f"`{name}({arguments})`", " ".join(words.replace("*", "").split())])
    return markdown(["Function", "Does"], rows)


def _foundry_settings() -> str:
    words = json.loads(_source(FOUNDRY / "lang" / "en.json"))["RULEKEEPER"]["settings"]
    source = _source(FOUNDRY / "scripts" / "storage" / "settings.js")
    defaults = dict(re.findall(r'world\("(\w+)", (?:.*\?\? )?"?([^",)]*)', source))
    switches = {"true": "On", "false": "Off"}
    rows = [
        [text["name"], switches.get(default, default), text.get("hint", "")]
        for key, text in words.items()
        for default in [defaults.get(key, "")]
    ]
    return markdown(["Setting", "Default", "Meaning"], sorted(rows))


def _foundry_codes() -> str:
    sources = [*(FOUNDRY / "scripts").rglob("*.js"), BRIDGE / "common" / "http.js"]
    raised = r'(?:UserError\(\s*|code: )"(\w+)"'
    codes = {found for path in sources for found in re.findall(raised, _source(path))}
    codes.remove("unreadable")  # The module passes it on as `unreachable`.
    return f"A result's `code` is one of [the service's](errors.md), or: {code(sorted(codes))}.\n"


def foundry() -> dict[str, str]:
    return {
        "Ready macros": _foundry_macros(),
        "Functions": _foundry_functions(),
        "Settings": _foundry_settings(),
        "Codes of failure": _foundry_codes(),
    }


def _roll20_macros() -> dict[str, str]:
    return {
        heading: "\n".join(
            f"{name}\n```text\n/w gm rules:{macro}{NO_CARD}\n```\n"
            for name, macro in macros.items()
        )
        for heading, macros in tomllib.loads(_source(ROLL20 / "macros.toml")).items()
    }


def _roll20_attributes() -> str:
    games = _source(ROLL20 / "script" / "games.js")
    common = _between(_source(ROLL20 / "script" / "sheet.js"), "COMMON_FIELDS = [", "];")
    weapon = _strings(_between(games, "WEAPON_PARTS = [", "];"))
    gear = [f"{hand}_{part}" for hand in ("weapon", "off_hand") for part in weapon]
    gear += [f"shield_{part}" for part in _strings(_between(games, "shield: [", "]"))]
    rows = [["Both", code(name for name in _strings(common) if name != "name"), ""]]
    for game, text in re.findall(r'id: "(.+?)",(.*?)placeholder', games, re.S):
        names = _strings(text.partition("fields:")[2]) + (gear if game == "3d6" else [])
        bars = _strings(_between(text, "counters: [", "]"))
        rows.append([GAME_NAMES[game], code(names), code(bars)])
    return markdown(["Game", "Attributes, besides stats", "What a bar can show"], rows)


def _roll20_markers() -> str:
    pairs = _strings(_source(ROLL20 / "script" / "games.js").partition("MARKERS = ")[2])
    rows = zip(pairs[::2], pairs[1::2], strict=True)
    return markdown(["Condition", "Marker"], [[f"`{name}`" for name in row] for row in rows])


def roll20() -> dict[str, str]:
    return _roll20_macros() | {"Attributes": _roll20_attributes(), "Markers": _roll20_markers()}
