"""The service's limits. tests/hosting/test_limits.py tries each of the first table on a server."""

import re
from importlib.resources import files
from typing import get_args

from rulekeeper.core.errors import MAX_FAULTS
from rulekeeper.core.model.commands import MAX_CHANGES, MAX_DICE
from rulekeeper.core.model.shapes import MAX_COMBATANTS, Id
from rulekeeper.core.model.state import MAX_CONDITIONS
from rulekeeper.core.runtime.budget import MAX_ENTRIES
from rulekeeper.core.work import HEAVY_UNITS, MAX_UNITS
from rulekeeper.odds.readings import MAX_RUNS
from rulekeeper.shattered_wilds.model.state import MAX_ITEMS
from rulekeeper_schemas.operations.analysis import MAX_COMBATANT_FIGHTS, MAX_SIMULATED_COMMANDS
from rulekeeper_schemas.operations.requests import MAX_CHARACTER_TEXT, MAX_COMMANDS, MAX_SEED
from rulekeeper_schemas.validation.fields import MAX_FREE_DEPTH
from rulekeeper_service.routes import concurrency_limits as heavy
from rulekeeper_service.settings import Settings
from tests.docs.markdown import markdown

SIZES = {
    "Levels of nesting in `meta`": MAX_FREE_DEPTH,
    "Combatants in a state": MAX_COMBATANTS,
    "Commands in a request": MAX_COMMANDS,
    "Conditions on a combatant": MAX_CONDITIONS,
    "Items on a combatant": MAX_ITEMS,
    "Dice in a roll": MAX_DICE,
    "Changes in an `undo`": MAX_CHANGES,
    "Characters in an id or a name": get_args(Id)[1].high,
    "Characters in a seed": MAX_SEED,
    "Characters in a share string": MAX_CHARACTER_TEXT,
}
WORK = {
    "Units of work in any request": MAX_UNITS,
    "Work in one `resolve`: its events and changes": MAX_ENTRIES,
    "Ways for a command to go, in `odds`": MAX_RUNS,
    "Fights times combatants, in `simulate`": MAX_COMBATANT_FIGHTS,
    "Commands played, in `simulate`": MAX_SIMULATED_COMMANDS,
}
REQUESTS = [
    ("Bytes in a body", Settings().max_body_bytes, "413 `too_large`"),
    *((what, limit, "422 `invalid`") for what, limit in SIZES.items()),
    *((what, limit, "422 `over_budget`") for what, limit in WORK.items()),
]
# Read and not imported, since gunicorn cannot be imported on Windows.
_SERVER = (files("rulekeeper_service") / "server" / "gunicorn_server.py").read_text("utf-8")
GUNICORN = {name: int(n) for name, n in re.findall(r"^(\w+): Final = (\d+)$", _SERVER, re.M)}
CONNECTIONS = [
    ("Open connections", GUNICORN["CONNECTIONS"], "The next one waits"),
    ("Requests being received or worked on", GUNICORN["THREADS"], "The next one waits"),
    ("Seconds idle", GUNICORN["IDLE_SECONDS"], "The connection is closed"),
    ("Bytes in the request line", GUNICORN["MAX_REQUEST_LINE"], "414"),
    ("Headers", GUNICORN["MAX_HEADERS"], "431"),
    ("Bytes in a header", GUNICORN["MAX_HEADER_BYTES"], "431"),
    ("Seconds to finish after SIGTERM", GUNICORN["STOP_SECONDS"], "The worker is killed"),
]


def _table(rows: list[tuple[str, int, str]]) -> str:
    return markdown(["What", "Limit", "Past it"], [(w, f"{n:,}", past) for w, n, past in rows])


def _heavy_work() -> str:
    kinds = vars(heavy.ConcurrencyLimits()).values()
    rows = [[f"`{kind.name}`", kind.at_once, kind.wait_seconds] for kind in kinds]
    return (
        f"{markdown(['Kind', 'At once', 'Seconds of waiting'], rows)}\n"
        f"Up to {heavy.MAX_WAITING} more of each kind wait. The rest get 503 `busy` with "
        f"`Retry-After: {heavy.RETRY_AFTER_SECONDS}`. Any other request is `large` if its body is "
        f"over {heavy.LARGE_BODY_BYTES:,} bytes, or once it has done {HEAVY_UNITS:,} units of "
        "work.\n"
    )


def limits() -> dict[str, str]:
    return {
        "Requests": f"{_table(REQUESTS)}\nA reply lists at most {MAX_FAULTS} faults.\n",
        "Heavy work": _heavy_work(),
        "Connections of a gunicorn worker": _table(CONNECTIONS),
    }
