"""The Roll20 userscript, joined from its modules so that users need no build step."""

import json
import posixpath
import re
from importlib.metadata import version
from importlib.resources import files
from typing import Final
from urllib.parse import urlsplit

from rulekeeper_bridge import common
from rulekeeper_bridge.address import DEFAULT_SERVICE_URL, service_address

FILE_NAME: Final = "rulekeeper.user.js"

_SOURCES: Final = files(__name__) / "script"
_IMPORT: Final = re.compile(r'^import \{[^}]*\} from "(\.[\w./-]+\.js)";\n', re.MULTILINE)
_EXPORT: Final = re.compile(r"^export ", re.MULTILINE)

_HEADER: Final = """\
// ==UserScript==
// @name         Rulekeeper for Roll20
// @namespace    rulekeeper
// @version      {version}
// @description  An unofficial bridge: resolves whispered commands with a Rulekeeper service.
// @license      MIT
// @match        https://app.roll20.net/editor
// @match        https://app.roll20.net/editor/*
// @noframes
// @grant        GM_xmlhttpRequest
// @grant        GM_getValue
// @grant        GM_setValue
// @grant        GM_registerMenuCommand
// @grant        unsafeWindow
// @connect      {host}
// @connect      *
// ==/UserScript==
"""


def userscript(service_url: str | None = None) -> str:
    """The whole script. It calls `service_url` until the GM sets another address.

    Raises ValueError unless that is a plain http or https address.
    """
    address = service_address(service_url or DEFAULT_SERVICE_URL)
    header = _HEADER.format(version=version("rulekeeper"), host=urlsplit(address).hostname)
    body = joined("main.js")
    return f'{header}\n(() => {{\n"use strict";\n\n{body}\nstart({json.dumps(address)});\n}})();\n'


def joined(entry: str) -> str:
    """Bundles a module with its imports, since userscript managers cannot load modules."""
    texts: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in texts:
            folder = common.FOLDER.parent if name.startswith("common/") else _SOURCES
            source = (folder / name).read_text("utf-8")
            for imported in _IMPORT.findall(source):
                add(posixpath.normpath(posixpath.join(posixpath.dirname(name), imported)))
            texts[name] = _EXPORT.sub("", _IMPORT.sub("", source))

    add(entry)
    return "\n".join(f"// ---- {name} ----\n{text}" for name, text in texts.items())
