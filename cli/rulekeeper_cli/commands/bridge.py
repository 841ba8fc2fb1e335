"""`rulekeeper bridge`."""

import argparse
import sys
from collections.abc import Mapping
from pathlib import Path

from rulekeeper_bridge import foundry, roll20
from rulekeeper_bridge.address import DEFAULT_SERVICE_URL, service_address
from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.terminal import ERROR, print_lines


def _address(written: str) -> str:
    try:
        return service_address(written)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def register(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("bridge", help="write the files for a virtual tabletop")
    tabletops = parser.add_subparsers(required=True, metavar="TABLETOP")
    for name, summary, where, run in (
        ("foundry", "write the Foundry VTT module", "Foundry's Data/modules folder", _foundry),
        ("roll20", "write the Roll20 userscript", "the folder to write it in", _roll20),
    ):
        tabletop = tabletops.add_parser(name, help=summary)
        tabletop.add_argument("--out", required=True, type=Path, metavar="DIR", help=where)
        tabletop.add_argument(
            "--service-url",
            type=_address,
            metavar="URL",
            help=f"the service that it calls until the GM says ({DEFAULT_SERVICE_URL})",
        )
        tabletop.set_defaults(run=run)


def _foundry(options: argparse.Namespace) -> int:
    folder = options.out
    # Foundry finds a module only directly under `modules`, so never write `rulekeeper/rulekeeper`.
    if folder.resolve().parts[-2:] != ("modules", foundry.MODULE_ID):
        folder /= foundry.MODULE_ID
    done = f"Wrote {folder}. Restart Foundry, then enable Rulekeeper in Manage Modules."
    return _write(folder, foundry.module_files(options.service_url), done)


def _roll20(options: argparse.Namespace) -> int:
    script = roll20.userscript(options.service_url).encode()
    done = f"Wrote {options.out / roll20.FILE_NAME}. Install it in the GM's userscript manager."
    return _write(options.out, {roll20.FILE_NAME: script}, done)


def _write(folder: Path, contents: Mapping[str, bytes], done: str) -> int:
    try:
        for name, content in contents.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        print(f"rulekeeper bridge: cannot write {folder}: {error.strerror}", file=sys.stderr)
        return ERROR
    print_lines([done])
    return 0
