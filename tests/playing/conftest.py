import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import mcp
import pytest

from rulekeeper_bridge import Table
from rulekeeper_cli.assistant.folder import Folder
from rulekeeper_cli.assistant.limits import Limits
from rulekeeper_cli.assistant.playing import Referee
from rulekeeper_cli.assistant.server import build_server
from rulekeeper_cli.in_process import InProcessClient


def run_async(coroutine):
    """In a thread of its own, since Playwright leaves an event loop running in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class Told(NamedTuple):
    text: str
    is_error: bool

    @classmethod
    def of(cls, result):
        return cls(result.content[0].text, result.is_error)


class Assistant:
    """The SDK's client, on a server in this process. Its usual fight is `duel`."""

    def __init__(self, folder):
        self.folder, self.allowed = folder, []

    def client(self):
        return mcp.Client(build_server(Referee(Folder(self.folder), Limits(self.allowed))))

    def call(self, tool, arguments):
        async def call():
            async with self.client() as client:
                return Told.of(await client.call_tool(tool, arguments))

        return run_async(call())

    def does(self, tool, **arguments):
        told = self.call(tool, {"fight": "duel", **arguments})
        assert not told.is_error, told.text
        return told.text

    def is_refused(self, tool, **arguments):
        """Gives the cause, having seen that no file changed."""
        before = self.files()
        told = self.call(tool, {"fight": "duel", **arguments})
        assert told.is_error, told.text
        assert self.files() == before
        return told.text

    def files(self):
        return {path: path.read_bytes() for path in self.folder.parent.rglob("*") if path.is_file()}

    def sits_at(self, state, system="shattered-wilds"):
        Table.create(self.folder / "duel.table.json", InProcessClient(), system, state, seed="s33d")

    @property
    def table(self):
        return Table.open(self.folder / "duel.table.json", InProcessClient())


@pytest.fixture
def assistant(tmp_path):
    (tmp_path / "fights").mkdir()
    return Assistant(tmp_path / "fights")
