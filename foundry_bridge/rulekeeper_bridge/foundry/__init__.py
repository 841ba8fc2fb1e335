"""The Foundry VTT module, as the files of a folder or as the zip that Foundry installs."""

import io
import json
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution, version
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Final

from rulekeeper_bridge import common

MODULE_ID: Final = "rulekeeper"
MANIFEST_PATH: Final = "/bridge/foundry/module.json"
ARCHIVE_PATH: Final = "/bridge/foundry/rulekeeper.zip"


def manifest(service_url: str | None = None) -> dict[str, Any]:
    """module.json. With `service_url`, the module calls that service and updates from it."""
    described: dict[str, Any] = {
        "id": MODULE_ID,
        "title": "Rulekeeper",
        "description": "<p>Resolves Shattered Wilds and 3d6 combat with a Rulekeeper service.</p>",
        "version": version("rulekeeper"),
        "authors": [{"name": "The Rulekeeper authors"}],
        "license": "LICENSE",
        "compatibility": {"minimum": "13"},
        "esmodules": ["scripts/main.js"],
        "styles": ["rulekeeper.css"],
        "languages": [{"lang": "en", "name": "English", "path": "lang/en.json"}],
        "socket": True,
    }
    if service_url is not None:
        address = service_url.rstrip("/")
        described["url"] = address
        described["manifest"] = address + MANIFEST_PATH
        described["download"] = address + ARCHIVE_PATH
        described["flags"] = {MODULE_ID: {"serviceUrl": address}}
    return described


def module_files(service_url: str | None = None) -> dict[str, bytes]:
    """Every file, by its path inside the module's folder."""
    written = json.dumps(manifest(service_url), indent=2) + "\n"
    shared = {
        path: content
        for path, content in _files_under(common.FOLDER, "scripts/common/")
        if not path.endswith((".py", ".pyc", ".d.ts"))
    }
    own = dict(_files_under(files(__name__) / "module"))
    licence = distribution("rulekeeper").read_text("licenses/LICENSE")
    assert licence is not None
    return {"module.json": written.encode(), "LICENSE": licence.encode(), **own, **shared}


def archive(service_url: str | None = None) -> bytes:
    """The zip of `module_files`. It holds no dates, so every replica serves the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as bundle:
        for path, content in module_files(service_url).items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            bundle.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _files_under(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _files_under(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry.read_bytes()
