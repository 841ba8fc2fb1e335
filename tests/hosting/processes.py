"""What Linux says of a server's processes."""

import os
from pathlib import Path


def workers_of(pid: int) -> list[int]:
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def _stat(pid: int) -> list[str]:
    """The fields that follow the program's name, which may itself hold spaces."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def processor_seconds(pid: int) -> float:
    return sum(map(int, _stat(pid)[11:13])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, measure: str = "VmRSS") -> float:
    """Resident memory, pages shared with other workers included. `VmHWM` is its peak."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{measure}:")[2].split()[0]) * 1024 / 1e6
