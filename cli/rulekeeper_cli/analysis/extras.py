"""What to tell someone who lacks an optional part of the installation."""

import sys

from rulekeeper_cli.analysis.fight_file import UsageError


def missing_extra(flag: str, library: str, extra: str) -> UsageError:
    # The name on PyPI is not ours. Without --editable, `./run` would stop following the clone.
    return UsageError(
        f"{flag} needs {library}. In a clone of Rulekeeper, run: "
        f'{sys.executable} -m pip install --editable ".[{extra}]"'
    )
