"""What `rulekeeper tune` gains over the tactician's defaults, in mirror fights."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.parties import Json, mirrored
from benchmarks.tactics import SETTINGS, Setting, parties_in
from benchmarks.timing import print_table

FIGHTS = 100
PARTY = 1


def _tuned(setting: Setting, folder: Path) -> Json:
    state = mirrored(parties_in(setting, PARTY + 1)[PARTY], PARTY, on_map=setting.on_map)
    file = folder / "mirror.json"
    file.write_text(json.dumps({"system": setting.system, "rules": setting.rules, "state": state}))
    command = Path(sys.executable).with_name("rulekeeper")
    flags = ["--fights", str(FIGHTS), "--turns", "1", "--json", "--quiet"]
    report: Json = json.loads(subprocess.check_output([command, "tune", file, *flags]))
    return report


def _found(side: Json) -> str:
    if not side["settings"]:
        return "Nothing"
    change, low, high = (100 * side["against_default"][key] for key in ("change", "low", "high"))
    return f"`{json.dumps(side['settings'])}`: {change:+.0f} ({low:+.0f} to {high:+.0f})"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        reports = {setting.name: _tuned(setting, Path(folder)) for setting in SETTINGS}
    rows = [[name, *map(_found, report["sides"].values())] for name, report in reports.items()]
    print_table(["Tuning", "For one side", "For the other"], rows)
