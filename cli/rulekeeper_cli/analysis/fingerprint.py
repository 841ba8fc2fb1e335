"""Names the code that plays fights. The version alone is the same for many commits."""

import hashlib
from pathlib import Path
from typing import Final

import rulekeeper
import rulekeeper_cli
import rulekeeper_schemas


def digest(*packages: Path) -> str:
    """The same in a clone and in an installed copy, and with either kind of line ending."""
    sources = {
        file.relative_to(package.parent).as_posix(): file.read_text("utf-8")
        for package in packages
        for file in package.rglob("[!.]*.py")
    }
    return hashlib.sha256(ascii(sorted(sources.items())).encode()).hexdigest()[:12]


_PACKAGES: Final = [Path(p.__path__[0]) for p in (rulekeeper, rulekeeper_schemas, rulekeeper_cli)]

FINGERPRINT: Final = f"{rulekeeper.__version__} (code {digest(*_PACKAGES)})"
"""Taken on import, since a worker goes on running the code it loaded after the files change."""
