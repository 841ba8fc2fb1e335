"""The pieces of a generated page."""

from collections.abc import Iterable, Sequence


def markdown(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def code(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def page(title: str, sections: dict[str, str]) -> str:
    notice = "<!-- Written by `python -m tests.docs.tables`. Do not edit. -->\n"
    body = [f"## {heading}\n\n{text}" for heading, text in sections.items()]
    return "\n".join([notice, f"# {title}\n", *body])
