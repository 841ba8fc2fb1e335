"""`python -m benchmarks [NAME...]` runs the benchmarks, and prints their tables as Markdown."""

import argparse
import importlib

NAMES = (
    "engine",
    "map_size",
    "tactics",
    "tactics_cost",
    "tuning",
    "http_strike",
    "hosting_crowding",
    "hosting_growth",
    "hosting_memory",
    "scenarios",
)

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument(
    "names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)}; all by default"
)
chosen = parser.parse_args().names or NAMES
if unknown := [name for name in chosen if name not in NAMES]:
    parser.error(f"no benchmark is named {unknown[0]!r}; choose from {', '.join(NAMES)}")
for name in chosen:
    print(f"\n## {name}\n", flush=True)
    importlib.import_module(f"benchmarks.{name}").main()
